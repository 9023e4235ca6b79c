import { CharacterData } from "../data/actors/character.ts";
import { load } from "../platform/lazy.ts";
import { actorParts, PlerionActorSheet } from "./actor-sheet.ts";

export class CharacterSheet extends PlerionActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["character"], position: { width: 940, height: 700 } };

  static override PARTS = actorParts(
    "header",
    "vitals",
    "attacks",
    "inventory",
    "traits",
    "slotless",
    "upkeep",
    "effects",
    "description",
    "notes",
  );

  protected override async view() {
    const { characterView } = await load("sheets/views/character");
    const { actor } = this;
    return actor.system instanceof CharacterData ? characterView(actor, actor.system) : {};
  }
}
