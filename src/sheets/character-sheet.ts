import { CharacterData } from "../data/actors/character.ts";
import { formatNumber } from "../platform/language.ts";
import { actorParts, PlerionActorSheet } from "./actor-sheet.ts";
import { attacksView } from "./views/attacks.ts";
import { fieldView } from "./views/fields.ts";
import { inventoryView, slotlessView } from "./views/inventory.ts";
import { upkeepView } from "./views/upkeep.ts";
import { vitalsView } from "./views/vitals.ts";

export class CharacterSheet extends PlerionActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["character"], position: { width: 940, height: 660 } };

  static override PARTS = actorParts(
    "header",
    "vitals",
    "attacks",
    "inventory",
    "traits",
    "slotless",
    "upkeep",
    "description",
    "notes",
  );

  protected override view(): object {
    const { actor } = this;
    if (!(actor.system instanceof CharacterData)) return {};
    const traits = ["age", ...Object.keys(actor.system.traits).map((trait) => `traits.${trait}`)];
    return {
      ...vitalsView(actor, actor.system),
      ...attacksView(actor, actor.system),
      inventory: inventoryView(actor, actor.system),
      slotless: slotlessView(actor, actor.system),
      upkeep: upkeepView(actor, actor.system),
      archetype: actor.system.archetype,
      credits: formatNumber(actor.system.credits),
      traits: traits.map((path) => fieldView(actor, path)),
    };
  }
}
