/** How each converted number came about. */
import { t } from "../../common/language.ts";
import type { StatBlock } from "../../formats/stat-blocks/block.ts";
import { convertOsr, type OsrSource } from "../../formats/stat-blocks/osr.ts";
import { convertTraveller, standingOf, type TravellerSource } from "../../formats/stat-blocks/traveller.ts";

function travellerFormulas(source: TravellerSource): string[] {
  const { characteristics, wearing } = source;
  const { hp, armor, abilities } = convertTraveller(source);
  const { str = 0, dex = 0, wil = 0 } = abilities;
  const words = { ...characteristics, standing: standingOf(source) };
  return [
    t("Import.Traveller.Hp", { ...words, score: hp }),
    t("Import.Traveller.Str", { ...words, score: str }),
    t("Import.Traveller.Dex", { ...words, score: dex }),
    t("soc" in characteristics ? "Import.Traveller.Wil" : "Import.Traveller.WilOfAnimal", { ...words, score: wil }),
    t(`Import.Traveller.Armor.${wearing ?? "none"}`, { score: armor }),
  ];
}

function osrFormulas(source: OsrSource): string[] {
  const { hd, acAscending, acDescending, morale, humanoid } = source;
  const { hp, armor, wil } = convertOsr(source);
  const ac = acAscending ?? acDescending;
  return [
    t(humanoid ? "Import.Osr.HpOfHumanoid" : "Import.Osr.Hp", { score: hp, hd: hd < 1 ? "½" : hd }),
    ...(ac === null
      ? []
      : [t(acAscending === null ? "Import.Osr.Descending" : "Import.Osr.Ascending", { score: armor, ac })]),
    ...(morale === null ? [] : [t("Import.Osr.Wil", { score: wil })]),
    t("Import.Osr.Rest"),
  ];
}

export function formulasOf({ source }: StatBlock): string[] {
  return !source ? [] : source.system === "osr" ? osrFormulas(source) : travellerFormulas(source);
}
