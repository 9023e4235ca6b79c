/** Who sits where aboard, and who works each seat. */
import { type CrewMember, type Ship, workingModule } from "./ship.ts";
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
