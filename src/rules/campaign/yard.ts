import type { Dice } from "../dice/seeded.ts";
import { finishJob } from "../ships/jobs.ts";
import { lostPoints, repairable } from "../ships/parts.ts";
import type { Ship } from "../ships/ship.ts";
import { REPAIRABLE } from "../ships/terms.ts";
import { isOneOf } from "../terms.ts";

/** House: a port's yard mends everything and never fails, at the book's price and pace for each point or Effect. */
export function yardRepair(ship: Ship, dice: Dice): { ship: Ship; count: number; cost: number; hours: number } {
  const done = { ship, count: 0, cost: 0, hours: 0 };
  for (const what of repairable(ship)) {
    const amount = isOneOf(REPAIRABLE, what) ? lostPoints(ship, what) : 1;
    const { scores, state } = finishJob(done.ship, { id: "", what, amount, hours: 0, cost: 0 });
    done.ship = { ...done.ship, scores, state };
    for (let point = 0; point < amount; point++) {
      done.count += 1;
      done.hours += dice(6) + dice(6) + 6;
      done.cost += Math.ceil((ship.price * dice(6)) / 100);
    }
  }
  return done;
}
