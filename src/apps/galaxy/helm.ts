import { starLabel } from "../../actions/galaxy/describe.ts";
import { requestJump, requestPlacing, voyageLines, voyageOf, voyageRefusal } from "../../actions/galaxy/jump.ts";
import { locationOf, ownStarships } from "../../actions/galaxy/location.ts";
import { textOf } from "../../platform/lines.ts";
import type { Clicks } from "../../common/clicks.ts";
import { formatNumber, t } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { load } from "../../platform/lazy.ts";
import { type Star, starIn, type Subsector } from "../../rules/galaxy/model.ts";
import { confirmHours } from "../prompts/days.ts";

/** The id of a refuelling that waits for the referee's say. */
const fuelOrderOf = (ship: Actor.Implementation): string | undefined =>
  requireVehicle(ship).state.jobs.find(({ what }) => what === "fuel")?.id;

/** The bar under the star map: one ship, and its voyage to the selected star. */
export class Helm {
  /** The UUID of the ship that was picked. */
  picked = "";
  wormholes = true;
  /** What is on show, which is what the buttons act on. */
  #shown: { ship: Actor.Implementation; subsector: string; from: string; to: string; known: boolean } | null = null;

  /** The time that the voyage on show takes. */
  #seconds = 0;
  /** The barrels that the ship lacks for it. */
  #lacking = 0;

  readonly clicks: Clicks = {
    jump: async () => {
      if (!this.#shown) return;
      const { ship, ...way } = this.#shown;
      if (!(await confirmHours(t("Travel.Jump"), this.#seconds))) return;
      await requestJump({ id: foundry.utils.randomID(), ship: ship.uuid, ...way, wormholes: this.wormholes });
    },
    place: async () => {
      if (!this.#shown) return;
      const { ship, subsector, to } = this.#shown;
      await requestPlacing({ ship: ship.uuid, subsector, star: to });
    },
    refuel: async () => {
      if (!this.#shown) return;
      const [{ ship }, { promptJob, promptRefuel }] = [this.#shown, await load("apps/ships/prompts")];
      const order = fuelOrderOf(ship);
      await (order ? promptJob(ship, order) : promptRefuel(ship, this.#lacking));
    },
    market: async () => (await load("market")).open(this.#shown?.ship),
  };

  get ship(): Actor.Implementation | undefined {
    const ships = ownStarships();
    return ships.find(({ uuid }) => uuid === this.picked) ?? ships[0];
  }

  /** The ship's star, if it is in this subsector. */
  starIn(subsector: string): string {
    const location = this.ship && locationOf(this.ship);
    return location?.subsector === subsector ? location.star : "";
  }

  view(subsector: string, chart: Subsector, star: Star | undefined, known: boolean) {
    const { ship } = this;
    const from = this.starIn(subsector);
    this.#shown = ship && star && subsector ? { ship, subsector, from, to: star.id, known } : null;
    if (!ship || !star || !this.#shown) return null;
    const here = from === star.id;
    const [shortest, direct] = [true, false].map((use) => (from && !here ? voyageOf(ship, chart, star.id, use) : null));
    const voyage = this.wormholes ? shortest : direct;
    this.#seconds = voyage?.seconds ?? 0;
    const stops = voyage ? [from, ...voyage.legs.map(({ to }) => to)].flatMap((id) => starIn(chart, id) ?? []) : [];
    const { fuel, credits } = requireVehicle(ship);
    this.#lacking = Math.max(0, (voyage?.barrels ?? 0) - fuel);
    const ordered = this.#lacking > 0 && fuelOrderOf(ship) !== undefined;
    const alone = game.users.activeGM ? undefined : t("Travel.NeedsReferee");
    const ships = ownStarships();
    const bar = {
      name: nameOf(ship),
      ships: ships.length > 1 && ships.map((each) => ({ uuid: each.uuid, name: nameOf(each), on: each === ship })),
      means: t("Travel.Means", { fuel, credits: formatNumber(credits) }),
      route: voyage
        ? stops.map(starLabel).join(" → ")
        : t(here ? "Travel.Here" : from ? "Refused.Travel.noRoute" : "Travel.NotHere"),
      cost: voyage && voyageLines(voyage).map(textOf).join(" "),
      why: voyage && (voyageRefusal(ship, voyage)?.text ?? alone),
      ordered,
      refuel: this.#lacking > 0 && (!ordered || game.user.isGM) && t(ordered ? "Travel.CarryOut" : "Ship.Refuel"),
      here,
      canPlace: game.user.isGM && !here,
      choice: shortest?.legs.some(({ wormhole }) => wormhole),
      wormholes: this.wormholes,
    };
    return { bar, legs: voyage?.legs ?? [] };
  }
}
