/** Every change to a construct's injuries. Each finds its injury in one state and leaves it in another, so a repeat does nothing. */
import * as v from "valibot";
import { Refusal } from "../../common/refusal.ts";
import { between } from "../../common/schemas.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import { everyActor, store } from "../shared/actors.ts";
import { ownHit, ownPerson, parsed } from "../shared/requests.ts";
import { type Run, toolkit } from "../shared/system.ts";
import { isPast, nowFor } from "../shared/time.ts";
import {
  choicesOf,
  diceWanted,
  filed,
  type Injury,
  isInForce,
  picked,
  rolled,
  saved,
  shutsDown,
} from "./rules/injury.ts";
import { RESULTS, TABLE_DIE } from "./rules/tables.ts";
import { expiredOn, injuriesOf, injuryFrom, isConstruct, strLostTo } from "./state.ts";

const onCard = { card: v.string(), hit: v.string() };
const onActor = { actor: v.string(), hit: v.string() };

const Request = v.variant("do", [
  v.object({ do: v.literal("roll"), ...onCard, dice: v.array(between(1, TABLE_DIE)) }),
  v.object({ do: v.literal("pick"), ...onCard, result: v.picklist(RESULTS) }),
  v.object({ do: v.literal("save"), ...onActor, roll: between(1, SAVE_DIE), passed: v.boolean() }),
  v.object({ do: v.literal("repair"), ...onActor }),
  v.object({ do: v.literal("expire") }),
  v.object({ do: v.literal("catchUp") }),
]);
export type Request = v.InferOutput<typeof Request>;

const HALTED = "paralysed";

/** Stores an injury, and brings the Paralysed status in line with the shutdowns that are left. */
async function record(actor: Actor.Implementation, injury: Injury): Promise<void> {
  const before = injuriesOf(actor);
  const ours = before.some(({ halted }) => halted) || !actor.statuses.has(HALTED);
  const injuries = filed(before, injury).map((each) => ({ ...each, halted: ours && shutsDown(each) }));
  const active = injuries.some(({ halted }) => halted);
  // A status is lifted before its record, and set after it, so that a cut never leaves one that nothing will lift.
  if (!active && before.some(({ halted }) => halted)) await actor.toggleStatusEffect(HALTED, { active });
  await store(actor, { injuries });
  if (active && shutsDown(injury)) await actor.toggleStatusEffect(HALTED, { active });
}

async function roll(request: Request & { do: "roll" }, user: User.Implementation): Promise<void> {
  const hit = await ownHit(request.card, request.hit, user);
  const { actor, id } = hit;
  const [earlier, strLost] = [injuryFrom(actor, id), strLostTo(hit)];
  if (earlier && earlier.state !== "undone") return;
  if (!isConstruct(actor) || strLost === 0 || request.dice.length !== diceWanted(strLost, earlier))
    throw new Refusal("BadRequest");
  const blow = { id, strLost, crushing: hit.kept?.damageType === "crushing" };
  await record(actor, rolled(blow, [...(earlier?.dice ?? []), ...request.dice], nowFor(actor)));
}

async function pick({ card, hit, result }: Request & { do: "pick" }, user: User.Implementation): Promise<void> {
  const { actor } = await ownHit(card, hit, user);
  const injury = injuryFrom(actor, hit);
  if (injury?.state !== "offered") return;
  if (!choicesOf(injury).includes(result)) throw new Refusal("BadRequest");
  await record(actor, picked(injury, result, nowFor(actor)));
}

async function end(actor: Actor.Implementation, injuries: readonly Injury[]): Promise<void> {
  for (const injury of injuries) await record(actor, { ...injury, state: "over" });
}

export const run: Run = async (given, user) => {
  const request = parsed(Request, given);
  if (request.do === "roll") return roll(request, user);
  if (request.do === "pick") return pick(request, user);
  if (request.do === "expire") {
    for (const actor of everyActor().filter(({ isOwner }) => isOwner)) await end(actor, expiredOn(actor));
    return;
  }
  if (request.do === "catchUp") {
    const undone = (await toolkit()).undoneHits();
    for (const actor of everyActor().filter(({ isOwner }) => isOwner))
      for (const { hit, state } of injuriesOf(actor))
        if (undone.has(hit) && state !== "undone") await undoInjury(actor, hit);
    return;
  }
  const actor = await ownPerson(request.actor, user);
  const injury = injuryFrom(actor, request.hit);
  if (!injury || !isInForce(injury) || isPast(injury.until)) return;
  if (request.do === "repair") await end(actor, [injury]);
  else if (injury.state === "due") await record(actor, saved(injury, request, nowFor(actor)));
};

export async function undoInjury(actor: Actor.Implementation, hit: string): Promise<void> {
  const injury = injuryFrom(actor, hit);
  if (injury) await record(actor, { ...injury, state: "undone" });
}

/** What lasts a round does not outlast a rest, even at a table that never moves the clock. */
export function endPassingInjuries(actor: Actor.Implementation): Promise<void> {
  return end(
    actor,
    injuriesOf(actor).filter((each) => isInForce(each) && each.until !== null),
  );
}
