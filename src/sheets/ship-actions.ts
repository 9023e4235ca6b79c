import { apps } from "../platform/apps.ts";
import { dataOf } from "../common/dom.ts";
import { requireActor } from "../platform/lookup.ts";
import { openSheet } from "../platform/sheets.ts";
import { SEATS } from "../rules/ships/terms.ts";
import { isOneOf } from "../rules/terms.ts";
import type { Berthing } from "../actions/ships/seats.ts";
import type { Click, SheetAction } from "./actor-actions.ts";

/** A seat is drawn on its occupant's sheet too, so it names its ship. */
const shipAt = ({ actor, button }: Click): Actor.Implementation => {
  const uuid = dataOf(button, "ship");
  return uuid && uuid !== actor.uuid ? requireActor(uuid) : actor;
};
const idAt = ({ button }: Click): string => button.dataset.id ?? "";
const overruling = (): Promise<typeof import("../actions/ships/overruling.ts")> =>
  import("../actions/ships/overruling.ts");

export async function berth(ship: Actor.Implementation, change: Berthing): Promise<void> {
  await (await import("../actions/ships/seats.ts")).requestBerth(ship, change);
}

/** The crew use these without owning the ship, so each checks the user's rights for itself. */
export const SHIP_ACTIONS: Record<string, SheetAction> = {
  async order(click) {
    const { button, shift } = click;
    const [{ promptOrder }, { CREW_ACTIONS }] = await Promise.all([
      apps.shipOrders(),
      import("../rules/ships/orders.ts"),
    ]);
    const [action, seat, by = ""] = ["order", "seat", "by"].map((name) => dataOf(button, name));
    if (isOneOf(CREW_ACTIONS, action) && isOneOf(SEATS, seat)) {
      await promptOrder(shipAt(click), { action, seat, by, shift, called: "called" in button.dataset });
    }
  },
  async takeSeat({ actor, button, shift }) {
    const seat = dataOf(button, "seat");
    if (isOneOf(SEATS, seat)) await (await apps.shipPrompts()).promptSeat(actor, seat, shift);
  },
  async leaveSeat(click) {
    const [seat, actor = ""] = ["seat", "by"].map((name) => dataOf(click.button, name));
    if (isOneOf(SEATS, seat)) await berth(shipAt(click), { kind: "leave", seat, actor });
  },
  openShip: (click) => openSheet(shipAt(click)),
  unlock: (click) => berth(click.actor, { kind: "unlock", target: idAt(click) }),
  dropCourse: ({ actor }) => berth(actor, { kind: "dropCourse" }),
  discharge: (click) => berth(click.actor, { kind: "discharge", actor: idAt(click) }),
  admit: async ({ actor }) => (await apps.shipPrompts()).promptPatient(actor),
  refuel: async ({ actor }) => (await apps.shipPrompts()).promptRefuel(actor),
  job: async (click) => (await apps.shipPrompts()).promptJob(click.actor, idAt(click)),
  cancelJob: async (click) =>
    (await import("../actions/ships/jobs.ts")).requestVerdict({
      ship: click.actor.uuid,
      job: idAt(click),
      terms: null,
    }),
  addEffect: async ({ actor }) => (await apps.shipPrompts()).promptEffect(actor),
  dismiss: async (click) => (await overruling()).dismiss(click.actor, idAt(click)),
  toggleDamaged: async ({ actor, button }) =>
    (await overruling()).toggleDamaged(actor, dataOf(button, "item-id") ?? ""),
  nextRound: async ({ actor }) => (await overruling()).nextRound(actor),
  toggleOurs: async ({ actor, button }) =>
    (await import("../actions/ships/seats.ts")).setOurs(actor, button.ariaPressed !== "true"),
  travel: async ({ actor }) => (await apps.starMap()).openHelm(actor),
  market: async ({ actor }) => (await apps.market()).openMarket(actor),
  refit: async ({ actor }) => (await apps.shipbuilder()).openShipbuilder(actor),
};
