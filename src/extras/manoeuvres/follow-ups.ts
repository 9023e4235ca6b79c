/** What follows by itself from a hit or a rest. It runs inside the system's operation, and is safe to repeat. */
import type { HitInfo, StrikeInfo } from "../../platform/hooks.ts";
import type { Rest } from "../../rules/characters/rest.ts";
import { numberAt } from "../shared/actors.ts";
import { roundsFrom } from "../shared/rules/deadlines.ts";
import { plerion, toolkit } from "../shared/system.ts";
import { nowFor } from "../shared/time.ts";
import { healsLeft } from "./rules/feats.ts";
import { exposureAfter } from "./rules/manoeuvres.ts";
import { inForce, inspiration, LAPSING, mark, rested, spend, undone, withMark } from "./rules/marks.ts";
import { declaredFor, hasFeat, INSPIRATION, marksOf, reachOf, storedMarks } from "./state.ts";
import { addMark, announce, changeMarks } from "./write-marks.ts";

function strChanged(actor: Actor.Implementation, points: number): object {
  return { abilities: { str: { value: numberAt(actor, "abilities.str.value") + points } } };
}

async function healFast(actor: Actor.Implementation, hit: string | null): Promise<boolean> {
  const str = numberAt(actor, "effective.str");
  const able = hasFeat(actor, "fast-healer") && !["dead", "deprived"].some((status) => actor.statuses.has(status));
  if (!able || str >= numberAt(actor, "effectiveMax.str")) return false;
  const healed = mark(`healed ${hit ?? foundry.utils.randomID()}`, "healed", { hit });
  return changeMarks(
    actor,
    (marks) => (healsLeft(marks) > 0 ? withMark(marks, healed) : marks),
    () => strChanged(actor, 1),
  );
}

async function markAttacker({ id, actor: target }: HitInfo, strike: StrikeInfo): Promise<void> {
  const { attacker } = strike;
  if (!attacker?.isOwner || !strike.dice) return;
  const declared = reachOf(strike) === "melee" ? declaredFor(strike) : {};
  const amount = exposureAfter(declared);
  const until = roundsFrom(nowFor(attacker), 1, "own");
  await changeMarks(attacker, (marks) => {
    const used = ["feintWon", "feintLost", ...(declared.windup ? (["windup"] as const) : [])] as const;
    const left = spend(
      marks,
      used.flatMap((kind) => inForce(marks, kind, target.uuid)),
      id,
    );
    return amount > 0 ? withMark(left, mark(`exposed ${id}`, "exposed", { amount, hit: id, until })) : left;
  });
}

async function applied(hit: HitInfo): Promise<void> {
  const { id, actor, kept, strikes, damage, strAfter } = hit;
  for (const strike of strikes) await markAttacker(hit, strike);
  if (strikes.some(({ kind }) => kind === "heal")) await healFast(actor, id);
  const part = kept && !kept.tags.includes("blast") && declaredFor(kept).called;
  if (part && damage > 0 && strAfter > 0) await addMark(actor, mark(`called ${id}`, part, { hit: id, due: true }));
}

async function saved({ id, actor, saves }: HitInfo): Promise<void> {
  await changeMarks(actor, (marks) => {
    const paid = marks.some(({ kind, spentBy }) => kind === "inspired" && spentBy === id);
    const owes = !paid && saves.some(({ passedBy }) => passedBy === INSPIRATION);
    const left = owes ? spend(marks, inForce(marks, "inspired"), id) : marks;
    const earns = actor.type === "character" && saves.some(({ roll }) => roll === 1);
    return earns ? withMark(left, { ...inspiration(`inspired ${id}`, plerion().timerTime()), hit: id }) : left;
  });
}

async function takeBack({ id, actor, strikes }: HitInfo): Promise<void> {
  const made = marksOf(actor).filter(({ hit }) => hit === id);
  const { undoDamage } = await toolkit();
  for (const card of inForce(made, "pierced").flatMap(({ others }) => others)) await undoDamage(card);
  const healed = inForce(made, "healed").length > 0 && numberAt(actor, "effective.str") > 1;
  await changeMarks(actor, (marks) => undone(marks, id), healed ? () => strChanged(actor, -1) : undefined);
  for (const { attacker } of strikes) if (attacker?.isOwner) await changeMarks(attacker, (marks) => undone(marks, id));
}

export const FOLLOW_HIT = { apply: applied, save: saved, undo: takeBack };

export async function followRest(actor: Actor.Implementation, rest: Rest, recovers: boolean): Promise<void> {
  const now = plerion().timerTime();
  // These are left to lapse at this time and not removed, so that undoing the night brings them back.
  const lapsed = (rest === "short" ? [] : LAPSING.flatMap((kind) => inForce(storedMarks(actor), kind))).map((each) => ({
    ...each,
    until: { time: Math.min(now, each.until?.time ?? now), fight: null },
  }));
  await changeMarks(actor, (marks) => [...rested(marks, rest), ...lapsed]);
  if (rest !== "short" || !recovers || !(await healFast(actor, null))) return;
  await announce(actor, { icon: "healing", key: "Manoeuvres.Report.Healed", audience: [] });
}
