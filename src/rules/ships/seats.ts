/** Who sits where aboard, and who works each seat. */
import { whyUnable } from "../characters/conditions.ts";
import type { Condition } from "../terms.ts";
import { type CrewMember, type Ship, type ShipState, workingModule } from "./ship.ts";
import type { Seat } from "./terms.ts";

export type Operator = Pick<CrewMember, "actor" | "name" | "wil" | "save">;

/** Who works a seat. House: with nobody in it, a foe's ship or one with a working AI uses SYS. */
export function operatorAt(ship: Ship, seat: Seat, by: string, now: number): Operator | null {
  const seated = ship.crew.filter((member) => member.seat === seat && member.able);
  if (by) return seated.find(({ actor }) => actor === by) ?? null;
  const { value } = ship.scores.sys;
  const automatic = seated.length === 0 && (ship.foe || workingModule(ship, "ai", now));
  return automatic ? { actor: "", name: "", wil: value, save: value } : null;
}

/** A gunner runs a drone for every 3 WIL. */
export function dronesFor({ wil }: Operator): number {
  return Math.floor(wil / 3);
}

/** Whoever has been stabilised is not fit for a seat until they have rested. */
export function canWorkSeat(conditions: ReadonlySet<string>): boolean {
  return whyNotSeated(conditions) === null;
}

export function whyNotSeated(conditions: ReadonlySet<string>): Condition | null {
  return whyUnable(conditions) ?? (conditions.has("stabilised") ? "stabilised" : null);
}

type Seated = Pick<CrewMember, "seat" | "actor">;

/** Who must get up when someone takes a seat. There is room for many gunners, and for one in each other seat. */
export function displacedFromSeat<T extends Seated>(crew: readonly T[], { seat, actor }: Seated): T[] {
  return crew.filter((member) => member.seat === seat && (seat !== "gunner" || member.actor === actor));
}

/** A gunner's drones and a comms officer's jamming end when they leave that seat. */
export function afterLeavingSeat<T extends Seated>(
  crew: readonly T[],
  { wings, jam }: Pick<ShipState, "wings" | "jam">,
  { seat, actor }: Seated,
): { crew: T[]; state: Pick<ShipState, "wings" | "jam"> } {
  return {
    crew: crew.filter((member) => member.seat !== seat || member.actor !== actor),
    state: {
      wings: wings.filter(({ by }) => seat !== "gunner" || by !== actor),
      jam: seat === "comms" && jam?.by === actor ? null : jam,
    },
  };
}

/** House: the seats that matter most in a fight go to the highest WIL, and whoever is left over takes a gun. */
const SEAT_PRIORITY = ["pilot", "gunner", "engineer", "comms"] as const;

/** A seat for each of `people` who has none. Nobody who is seated is moved. */
export function seatsFor(
  crew: readonly Seated[],
  people: readonly { actor: string; wil: number }[],
  seats: readonly Seat[],
): Seated[] {
  const vacant = SEAT_PRIORITY.filter((seat) => seats.includes(seat) && !crew.some((member) => member.seat === seat));
  return people
    .filter(({ actor }) => !crew.some((member) => member.actor === actor))
    .sort((a, b) => b.wil - a.wil)
    .map(({ actor }, index) => ({ actor, seat: vacant[index] ?? "gunner" }));
}
