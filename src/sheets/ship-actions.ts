import { requestRepairApproval } from "../actions/ships/jobs.ts";
import { dismiss, nextRound, toggleDamaged } from "../actions/ships/manual-edits.ts";
import { requestCrewChange, setOurs } from "../actions/ships/seats.ts";
import { dataOf } from "../common/dom.ts";
import { openSheet, requireActor } from "../common/lookup.ts";
import { load } from "../platform/lazy.ts";
import { CREW_ACTIONS } from "../rules/ships/crew-actions.ts";
import { SEATS } from "../rules/ships/terms.ts";
import { isOneOf } from "../rules/terms.ts";
import type { Click, SheetAction } from "./actor-actions.ts";

/** A seat is drawn on its occupant's sheet too, so it names its ship. */
const shipAt = ({ actor, button }: Click): Actor.Implementation => {
  const uuid = dataOf(button, "ship");
  return uuid && uuid !== actor.uuid ? requireActor(uuid) : actor;
};
const idAt = ({ button }: Click): string => button.dataset.id ?? "";

/** The crew use these without owning the ship, so each checks the user's rights for itself. */
export const SHIP_ACTIONS: Record<string, SheetAction> = {
  async order(click) {
    const { button, shift } = click;
    const [action, seat, by = ""] = ["order", "seat", "by"].map((name) => dataOf(button, name));
    if (isOneOf(CREW_ACTIONS, action) && isOneOf(SEATS, seat)) {
      await (
        await load("apps/ships/orders")
      ).promptOrder(shipAt(click), { action, seat, by, shift, called: "called" in button.dataset });
    }
  },
  async takeSeat({ actor, button, shift }) {
    const seat = dataOf(button, "seat");
    if (isOneOf(SEATS, seat)) await (await load("apps/ships/prompts")).promptSeat(actor, seat, shift);
  },
  async leaveSeat(click) {
    const [seat, actor = ""] = ["seat", "by"].map((name) => dataOf(click.button, name));
    if (isOneOf(SEATS, seat)) await requestCrewChange(shipAt(click), { kind: "leave", seat, actor });
  },
  seatAll: ({ actor }) => requestCrewChange(actor, { kind: "seatAll" }),
  aim: async ({ actor }) => (await load("apps/ships/orders")).promptTarget(actor),
  openShip: (click) => openSheet(shipAt(click)),
  unlock: (click) => requestCrewChange(click.actor, { kind: "unlock", target: idAt(click) }),
  dropCourse: ({ actor }) => requestCrewChange(actor, { kind: "dropCourse" }),
  discharge: (click) => requestCrewChange(click.actor, { kind: "discharge", actor: idAt(click) }),
  wake: (click) => requestCrewChange(click.actor, { kind: "wake", actor: idAt(click) }),
  freeze: async ({ actor }) => (await load("apps/ships/prompts")).promptSleepers(actor),
  admit: async ({ actor }) => (await load("apps/ships/prompts")).promptPatient(actor),
  refuel: async ({ actor }) => (await load("apps/ships/prompts")).promptRefuel(actor),
  job: async (click) => (await load("apps/ships/prompts")).promptJob(click.actor, idAt(click)),
  cancelJob: async (click) =>
    requestRepairApproval({
      ship: click.actor.uuid,
      job: idAt(click),
      terms: null,
    }),
  addEffect: async ({ actor }) => (await load("apps/ships/prompts")).promptEffect(actor),
  dismiss: async (click) => dismiss(click.actor, idAt(click)),
  toggleDamaged: async ({ actor, button }) => toggleDamaged(actor, dataOf(button, "item-id") ?? ""),
  nextRound: async ({ actor }) => nextRound(actor),
  toggleOurs: async ({ actor, button }) => setOurs(actor, button.ariaPressed !== "true"),
  travel: async ({ actor }) => (await load("starMap")).openHelm(actor),
  market: async ({ actor }) => (await load("market")).open(actor),
  refit: async ({ actor }) => (await load("builder")).open(actor),
};
