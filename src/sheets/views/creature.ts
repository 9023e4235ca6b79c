import { formatNumber, t } from "../../common/language.ts";
import type { CreatureData } from "../../data/actors/creature.ts";
import { harmLabel } from "../../platform/labels.ts";
import { allHarms, keysOf } from "../../platform/open-lists.ts";
import { attacksView } from "./attacks.ts";
import { fieldView } from "./fields.ts";
import { vitalsView } from "./vitals.ts";

function natureSummary(system: CreatureData): string[] {
  const label = (path: string): string => t(`FIELDS.${path}.label`);
  const listed = (["immune", "resistant", "vulnerable"] as const)
    .filter((path) => system[path].length > 0)
    .map((path) => `${label(path)}: ${system[path].map((harm) => harmLabel(harm)).join(", ")}`);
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
      fieldView(actor, "immune", { words: allHarms(), group: "Harm" }),
      ...["resistant", "vulnerable"].map((path) =>
        fieldView(actor, path, { words: keysOf("damageTypes"), group: "Harm" }),
      ),
    ],
  };
}
