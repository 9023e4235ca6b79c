/** All that the set remembers about someone is a list of marks. */
import * as v from "valibot";
import type { Rest } from "../../../rules/characters/rest.ts";
import { DAY } from "../../../rules/time/clock.ts";
import { Deadline } from "../../shared/rules/deadlines.ts";

export const PARTS = ["legs", "weaponArm", "shieldArm", "vitals"] as const;
export type Part = (typeof PARTS)[number];

/** These only count something, and are not shown. */
const TALLIES = ["healed", "linked", "pierced"] as const;

const KINDS = [
  ...PARTS,
  ...TALLIES,
  "exposed",
  "prone",
  "windup",
  "feintWon",
  "feintLost",
  "wall",
  "link",
  "quick",
  "slow",
  "inspired",
] as const;
export type Kind = (typeof KINDS)[number];

/** These outlast a fight, and stay stored once they lapse, in case the days that ended them are undone. */
export const LAPSING: readonly Kind[] = ["inspired", "link"];

export const Mark = v.object({
  id: v.string(),
  kind: v.picklist(KINDS),
  amount: v.number(),
  /** The UUIDs of the others in it, or the id of the card that it led to. */
  others: v.array(v.string()),
  /** The hit that made it, and whose Undo removes it. */
  hit: v.nullable(v.string()),
  /** The hit that used it up, and whose Undo brings it back. */
  spentBy: v.nullable(v.string()),
  /** It waits for a save. */
  due: v.boolean(),
  /** When a charged attack is ready. */
  ready: v.nullable(Deadline),
  until: v.nullable(Deadline),
});
export type Mark = v.InferOutput<typeof Mark>;

export function mark(id: string, kind: Kind, details: Partial<Mark> = {}): Mark {
  return {
    id,
    kind,
    amount: 0,
    others: [],
    hit: null,
    spentBy: null,
    due: false,
    ready: null,
    until: null,
    ...details,
  };
}

/** It is lost overnight, so it lasts a day at most, whether or not anyone presses Night. */
export function inspiration(id: string, now: number): Mark {
  return mark(id, "inspired", { until: { time: now + DAY, fight: null } });
}

export function isTally({ kind }: Mark): boolean {
  return TALLIES.some((tally) => tally === kind);
}

/** The marks of a kind that are in force, and that name `other` if it is given. */
export function inForce(marks: readonly Mark[], kind: Kind, other?: string | null): Mark[] {
  const names = ({ others }: Mark): boolean => other === undefined || (other !== null && others.includes(other));
  return marks.filter((each) => each.kind === kind && !each.due && each.spentBy === null && names(each));
}

export function has(marks: readonly Mark[], kind: Kind, other?: string | null): boolean {
  return inForce(marks, kind, other).length > 0;
}

export function without(marks: readonly Mark[], ...kinds: Kind[]): Mark[] {
  return marks.filter(({ kind }) => !kinds.includes(kind));
}

/** Safe to repeat. Nobody holds two inspirations. */
export function withMark(marks: readonly Mark[], added: Mark): Mark[] {
  const needless = marks.some(({ id }) => id === added.id) || (added.kind === "inspired" && has(marks, "inspired"));
  return needless ? [...marks] : [...marks, added];
}

export function spend(marks: readonly Mark[], spent: readonly Mark[], hit: string): Mark[] {
  return marks.map((each) => (spent.includes(each) ? { ...each, spentBy: hit } : each));
}

export function undone(marks: readonly Mark[], hit: string): Mark[] {
  const left = marks.filter((each) => each.hit !== hit);
  const restored = left.map((each) => (each.spentBy === hit ? { ...each, spentBy: null } : each));
  const [, ...spare] = inForce(restored, "inspired");
  return restored.filter((each) => !spare.includes(each));
}

/** Nothing of a fight outlasts a rest, even at a table that never moves the clock. */
export function rested(marks: readonly Mark[], rest: Rest): Mark[] {
  const lasting: Kind[] = rest === "short" ? ["pierced", "inspired", "healed", "link"] : ["pierced"];
  return marks.filter(({ kind }) => lasting.includes(kind));
}
