import { runClick, runDrop } from "../common/clicks.ts";
import { dataOf } from "../common/dom.ts";
import { Refusal } from "../common/refusal.ts";
import { templatePath } from "../common/templates.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { load } from "../platform/lazy.ts";
import { SEATS } from "../rules/ships/terms.ts";
import { isOneOf } from "../rules/terms.ts";
import { actorParts, type Layout, PlerionActorSheet } from "./actor-sheet.ts";

const shipParts = (...names: string[]): typeof PlerionActorSheet.PARTS =>
  Object.fromEntries(names.map((name) => [name, { template: templatePath(`ship/${name}`) }]));

const COMPACT: Layout = { name: "compact", parts: ["header", "vitals", "seats", "systems"], width: 680, height: 620 };

export class StarshipSheet extends PlerionActorSheet {
  static override DEFAULT_OPTIONS: typeof PlerionActorSheet.DEFAULT_OPTIONS = {
    classes: ["ship"],
    position: { width: 1000, height: 720 },
    actions: { toggleCompact: StarshipSheet.#onToggleCompact },
  };

  static override PARTS = {
    ...shipParts("header", "vitals", "seats", "systems", "stores"),
    ...actorParts("effects", "description", "notes"),
  };

  #whole = false;

  /** A fight needs no more of a foe's ship than its scores, seats and systems. */
  get #isFoe(): boolean {
    const { actor } = this;
    return !actor.pack && !actor.hasPlayerOwner && vehicleOf(actor)?.ours === false;
  }

  protected override layout(): Layout | null {
    return super.layout() ?? (this.#isFoe && !this.#whole ? COMPACT : null);
  }

  protected override async view() {
    const vehicle = vehicleOf(this.actor);
    const sizes = this.#isFoe && { whole: this.#whole };
    return vehicle ? { ...(await load("sheets/ships/view")).shipView(this.actor, vehicle), sizes } : {};
  }

  static async #onToggleCompact(this: StarshipSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
    await runClick(this.id, button, event, () => {
      this.#whole = !this.#whole;
      return this.render();
    });
  }

  protected override async _onDropActor(
    event: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    const seat = dataOf(event.target, "seat");
    return runDrop(event, async () => {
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
