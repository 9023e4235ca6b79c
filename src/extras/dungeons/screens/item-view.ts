import { t } from "../../shared/language.ts";
import { dataAs, GearData, SpiritData } from "../models.ts";
import { isWeapon } from "../rules/arms.ts";
import { GEAR_KINDS, GRIPS } from "../rules/terms.ts";
import { domainName } from "./words.ts";

/** One labelled control: a checkbox for a boolean, a list if it has options, and otherwise text. */
export function fieldView(path: string, value: string | number | boolean, options?: Record<string, string>) {
  return {
    path,
    label: t(`Dungeons.Field.${path}`),
    value: typeof value === "number" ? value.toLocaleString(game.i18n.lang) : value,
    check: typeof value === "boolean",
    options: options && Object.entries(options).map(([key, label]) => ({ key, label, on: key === value })),
  };
}

export function labelled(keys: readonly string[], label: (key: string) => string): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, label(key)]));
}

function gearFields(gear: GearData) {
  const worn = gear.kind === "armor" || gear.kind === "shield";
  return [
    fieldView(
      "kind",
      gear.kind,
      labelled(GEAR_KINDS, (key) => t(`Dungeons.Kind.${key}`)),
    ),
    fieldView("price", gear.price),
    fieldView("quantity", gear.quantity),
    worn ? fieldView("armor", gear.armor) : fieldView("damage", gear.damage),
    isWeapon(gear) &&
      fieldView(
        "grip",
        gear.grip,
        labelled(GRIPS, (key) => t(`Dungeons.Grip.${key}`)),
      ),
    isWeapon(gear) && fieldView("blessed", gear.blessed),
    gear.kind === "armor" && fieldView("heavy", gear.heavy),
  ];
}

function spiritFields({ first, second, bound }: SpiritData) {
  return [fieldView("first", domainName(first)), fieldView("second", domainName(second)), fieldView("bound", bound)];
}

export function itemView(item: Item.Implementation) {
  const [gear, spirit] = [dataAs(item, GearData), dataAs(item, SpiritData)];
  return { fields: gear ? gearFields(gear).filter(Boolean) : spirit && spiritFields(spirit) };
}
