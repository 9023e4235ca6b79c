import { dataOf } from "../common/dom.ts";
import { showingRefusals, Refusal } from "../common/refusal.ts";
import { templatePath } from "../common/templates.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { load } from "../platform/lazy.ts";
import { SEATS } from "../rules/ships/terms.ts";
import { isOneOf } from "../rules/terms.ts";
import { actorParts, PlerionActorSheet } from "./actor-sheet.ts";

const shipParts = (...names: string[]): typeof PlerionActorSheet.PARTS =>
  Object.fromEntries(names.map((name) => [name, { template: templatePath(`ship/${name}`) }]));

export class StarshipSheet extends PlerionActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ship"], position: { width: 1000, height: 720 } };

  static override PARTS = {
    ...shipParts("header", "vitals", "seats", "systems", "stores"),
    ...actorParts("description", "notes"),
  };

  protected override async view() {
    const vehicle = vehicleOf(this.actor);
    return vehicle ? (await load("sheets/ships/view")).shipView(this.actor, vehicle) : {};
  }

  protected override async _onDropActor(
    event: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    const seat = dataOf(event.target, "seat");
    return showingRefusals(async () => {
      if (actor.pack) throw new Refusal("InPack");
      if (!isOneOf(SEATS, seat)) throw new Refusal("Ship.dropOnSeat");
      await (await load("actions/ships/seats")).requestCrewChange(this.actor, { kind: "sit", seat, actor: actor.uuid });
      return actor;
    });
  }
}

/** The same sheet, with three seats and usually no modules, in a smaller window. */
export class VehicleSheet extends StarshipSheet {
  static override DEFAULT_OPTIONS = { classes: ["vehicle"], position: { width: 900, height: 580 } };
}
