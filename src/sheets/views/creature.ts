import { formatNumber, t } from "../../common/language.ts";
import type { CreatureData } from "../../data/actors/creature.ts";
import { DAMAGE_TYPES, HARMS } from "../../rules/terms.ts";
import { attacksView } from "./attacks.ts";
import { fieldView } from "./fields.ts";
import { vitalsView } from "./vitals.ts";

const WEAKNESSES = { immune: HARMS, resistant: DAMAGE_TYPES, vulnerable: DAMAGE_TYPES };

function natureSummary(system: CreatureData): string[] {
  const label = (path: string): string => t(`Field.${path}.Label`);
  const listed = (["immune", "resistant", "vulnerable"] as const)
    .filter((path) => system[path].length > 0)
    .map((path) => `${label(path)}: ${system[path].map((harm) => t(`Harm.${harm}`)).join(", ")}`);
  return [
    ...(["detachment", "machine"] as const).filter((path) => system[path]).map(label),
    ...listed,
    ...(system.numberAppearing ? [`${label("numberAppearing")}: ${system.numberAppearing}`] : []),
  ];
}

export async function creatureView(actor: Actor.Implementation, creature: CreatureData) {
  return {
    ...vitalsView(actor, creature),
    ...(await attacksView(actor, creature)),
    creature: true,
    credits: formatNumber(creature.credits),
    canAddToFight: game.user.isGM,
    natureSummary: natureSummary(creature),
    nature: [
      ...["detachment", "machine"].map((path) => fieldView(actor, path)),
      fieldView(actor, "numberAppearing", { dice: true }),
      ...Object.entries(WEAKNESSES).map(([path, words]) => fieldView(actor, path, { words, group: "Harm" })),
    ],
  };
}
