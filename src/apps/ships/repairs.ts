/** One dialog for a repair of several points. */
import { requestRepairApproval, subjectLine } from "../../actions/ships/jobs.ts";
import { textOf } from "../../platform/lines.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import type { Order } from "../../rules/ships/orders.ts";
import { lostPoints, repairable } from "../../rules/ships/parts.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import { REPAIRABLE } from "../../rules/ships/terms.ts";
import { isOneOf } from "../../rules/terms.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { confirmHours } from "../prompts/days.ts";
import { askForm } from "../prompts/form.ts";
import { purseText } from "../prompts/trade.ts";

interface Repair {
  choices: Pick<Order, "subject" | "points">;
  /** The referee has said to pay and to pass the hours without being asked again. */
  atOnce: boolean;
}

const lossOf = (ship: Ship, what: string): number => (isOneOf(REPAIRABLE, what) ? lostPoints(ship, what) : 1);

/** With no more than one point lost of anything, the book's single try is all that there is to ask for. */
export function hasManyRepairs(ship: Ship): boolean {
  return repairable(ship).some((what) => lossOf(ship, what) > 1);
}

export function askForRepair(actor: Actor.Implementation, ship: Ship): Promise<Repair | null> {
  const options = repairable(ship).map((what) => {
    const line = subjectLine(requireVehicle(actor), what, lossOf(ship, what));
    return [what, textOf(line)] as const;
  });
  const title = t("Ship.Action.repair.Label");
  return askForm({
    title,
    hint: `${t("Ship.Ask.repairs")} ${purseText(actor)}`,
    button: title,
    fields: [
      { name: "what", label: t("Ship.Ask.repairWhat"), value: options[0]?.[0] ?? "", options },
      { name: "points", label: t("Ship.Ask.points"), hint: t("Ship.Ask.pointsHint"), value: "" },
      ...(game.user.isGM
        ? [{ name: "atOnce", label: t("Ship.Ask.atOnce"), hint: t("Ship.Ask.atOnceHint"), value: true }]
        : []),
    ],
    read(text) {
      const [subject, typed] = [text("what"), text("points").trim()];
      const lost = lossOf(ship, subject);
      return { choices: { subject, points: typed ? readWhole(typed, 1, lost) : lost }, atOnce: text("atOnce") !== "" };
    },
  });
}

/** Carries a job out on the terms that were rolled. If it is refused, it goes on waiting on its card. */
export async function carryOut(ship: Actor.Implementation, id: string): Promise<void> {
  const job = requireVehicle(ship).state.jobs.find((each) => each.id === id);
  if (!job || !(await confirmHours(t("Report.Offer.job"), job.hours * HOUR))) return;
  await requestRepairApproval({ ship: ship.uuid, job: id, terms: { hours: job.hours, cost: job.cost } });
}
