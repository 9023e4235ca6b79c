import { CreatureData } from "../data/actors/creature.ts";
import { load } from "../platform/lazy.ts";
import { actorParts, PlerionActorSheet } from "./actor-sheet.ts";

export class CreatureSheet extends PlerionActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["creature"], position: { width: 560, height: 620 } };

  static override PARTS = actorParts("header", "vitals", "attacks", "nature", "effects", "description", "notes");

  protected override async view() {
    const { creatureView } = await load("sheets/views/creature");
    const { actor } = this;
    return actor.system instanceof CreatureData ? creatureView(actor, actor.system) : {};
  }
}
