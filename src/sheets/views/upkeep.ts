import { formatNumber, t } from "../../common/language.ts";
import { actorByUuid } from "../../common/lookup.ts";
import type { CharacterData } from "../../data/actors/character.ts";
import { allCharacters } from "../../data/actors/models.ts";
import { LIFESTYLES } from "../../rules/terms.ts";
import { LIVING_EXPENSES } from "../../rules/time/upkeep.ts";
import { fieldView } from "./fields.ts";

export function upkeepView(actor: Actor.Implementation, character: CharacterData) {
  const { assistant, wage, employer, lifestyle, away } = character;
  const living = LIFESTYLES.map((word) => {
    return [
      word,
      t("Upkeep.Lifestyle", { name: t(`Lifestyle.${word}`), cost: formatNumber(LIVING_EXPENSES[word]) }),
    ] as const;
  });
  const bosses = new Set([
    ...allCharacters().filter((other) => other !== actor && other.visible),
    ...[actorByUuid(employer) ?? []].flat(),
  ]);
  const costs = assistant
    ? [
        fieldView(actor, "wage"),
        fieldView(actor, "employer", { named: Array.from(bosses, ({ uuid, name }) => [uuid, name]) }),
      ]
    : [fieldView(actor, "lifestyle", { named: living, wide: true })];
  const cost = assistant
    ? t("Upkeep.Daily", { wage: formatNumber(wage) })
    : (living.find(([word]) => word === lifestyle)?.[1] ?? "—");
  return {
    summary: away ? t("FIELDS.away.label") : cost,
    fields: [...costs, fieldView(actor, "assistant"), fieldView(actor, "away")],
  };
}
