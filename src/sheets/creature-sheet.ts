import { CreatureData } from "../data/actors/creature.ts";
import { t } from "../platform/language.ts";
import { DAMAGE_TYPES, HARMS } from "../rules/terms.ts";
import { actorParts, PlerionActorSheet } from "./actor-sheet.ts";
import { attacksView } from "./views/attacks.ts";
import { fieldView } from "./views/fields.ts";
import { vitalsView } from "./views/vitals.ts";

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

export class CreatureSheet extends PlerionActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["creature"], position: { width: 560, height: 620 } };

  static override PARTS = actorParts("header", "vitals", "attacks", "nature", "description", "notes");

  protected override view(): object {
    const { actor } = this;
    if (!(actor.system instanceof CreatureData)) return {};
    return {
      ...vitalsView(actor, actor.system),
      ...attacksView(actor, actor.system),
      creature: true,
      canAddToFight: game.user.isGM,
      natureSummary: natureSummary(actor.system),
      nature: [
        ...["detachment", "machine"].map((path) => fieldView(actor, path)),
        fieldView(actor, "numberAppearing", { dice: true }),
        ...Object.entries(WEAKNESSES).map(([path, words]) => fieldView(actor, path, { words, group: "Harm" })),
      ],
    };
  }
}
