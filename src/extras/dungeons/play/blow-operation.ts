/** Every change to a damage card. They run on the referee's client, one at a time, and each is safe to repeat. */
import * as v from "valibot";
import { actorByUuid, tokenByUuid } from "../../../common/lookup.ts";
import { isHiddenFrom } from "../../../common/tokens.ts";
import { knows, parsed } from "../../shared/requests.ts";
import { refusal, type Run, submit, toolkit } from "../../shared/system.ts";
import { storeSystem } from "../../shared/writes.ts";
import { BlowData, bodyOf, dataAs, DenizenData } from "../models.ts";
import { amountOf, damageOf } from "../rules/arms.ts";
import { afterUndo, hpLost } from "../rules/health.ts";
import { armorOf } from "./state.ts";

const KEPT_RECEIPTS = 20;

export type Target = BlowData["targets"][number];
type Receipt = Pick<Target, "id" | "revision" | "armor" | "before" | "lost">;

const Aim = v.object({
  actor: v.string(),
  token: v.string(),
  name: v.string(),
  hidden: v.exactOptional(v.boolean()),
});
const Change = v.variant("do", [
  v.object({ do: v.literal("settle"), target: v.string(), seen: v.number() }),
  v.object({ do: v.literal("aim"), aims: v.array(Aim) }),
  v.object({ do: v.literal("drop"), target: v.string() }),
  v.object({ do: v.literal("backstab"), on: v.boolean() }),
  v.object({ do: v.literal("reroll"), dice: v.array(v.pipe(v.number(), v.integer(), v.minValue(1))) }),
  v.object({ do: v.literal("burn") }),
]);
export type Change = v.InferOutput<typeof Change>;

/** The victim's own receipt is written first, so it can be ahead of the card's. */
export function receiptOf(target: Target): Receipt {
  const own = bodyOf(actorByUuid(target.actor))?.receipts.find(({ id }) => id === target.id);
  const { id, revision, armor, before, lost } = own && own.revision > target.revision ? own : target;
  return { id, revision, armor, before, lost };
}

export const isApplied = (target: Target): boolean => receiptOf(target).revision % 2 === 1;

function owns(user: User.Implementation, uuid: string): boolean {
  return user.isGM || (actorByUuid(uuid)?.testUserPermission(user, "OWNER") ?? false);
}

export function canEditBlow(user: User.Implementation, blow: BlowData): boolean {
  return owns(user, blow.actor);
}

/** Whether a hidden token must be kept from this user. */
export function isConcealed({ actor, token, hidden }: Target, user: User.Implementation): boolean {
  const placed = tokenByUuid(token);
  return (placed ? isHiddenFrom(placed, user) : hidden) && !owns(user, actor);
}

/** A card's author can write any target on it, so the actor itself says whether they know of it. */
export async function maySettle(user: User.Implementation, blow: BlowData, target: Target): Promise<boolean> {
  if (owns(user, target.actor)) return true;
  const actor = actorByUuid(target.actor);
  return canEditBlow(user, blow) && !isConcealed(target, user) && (!actor || (await knows(user, actor)));
}

export function damageTo(actor: Actor.Implementation | null, blow: BlowData): number {
  return damageOf(blow, dataAs(actor, DenizenData)?.magical ?? false);
}

/** Applies a blow, or undoes it. The HP and the receipt are one update. */
async function settle(blow: BlowData, target: Target, seen: number): Promise<Receipt> {
  const [actor, last] = [actorByUuid(target.actor), receiptOf(target)];
  const body = bodyOf(actor);
  if (!actor || !body) throw refusal("Dungeons.Refused.Gone");
  if (last.revision !== seen) return last;
  (await toolkit()).requireWritable(actor);
  const [armor, before] = [amountOf(armorOf(actor)), body.hp.value];
  const lost = hpLost(damageTo(actor, blow), armor, before);
  const receipt = { id: target.id, revision: seen + 1, armor, before, lost };
  const value = isApplied(target) ? afterUndo(body.hp, last.lost) : before - lost;
  const others = body.toObject().receipts.filter(({ id }) => id !== target.id);
  await storeSystem(actor, { hp: { value }, receipts: [...others, receipt].slice(-KEPT_RECEIPTS) });
  return receipt;
}

async function changed(blow: BlowData, change: Change, user: User.Implementation): Promise<object> {
  const { targets } = blow.toObject();
  if (change.do === "settle") {
    const target = targets.find(({ id }) => id === change.target);
    if (!target || !(await maySettle(user, blow, target))) throw refusal("Dungeons.Refused.NotYours");
    Object.assign(target, await settle(blow, target, change.seen));
    return { targets };
  }
  if (!canEditBlow(user, blow)) throw refusal("Dungeons.Refused.NotYours");
  if (change.do === "burn") {
    if (blow.burns === 0) throw refusal("Dungeons.Refused.Spent");
    return { burns: 0 };
  }
  if (change.do === "drop") {
    return {
      targets: targets.filter((each) => each.id !== change.target || isApplied(each) || isConcealed(each, user)),
    };
  }
  if (change.do === "aim") {
    for (const aim of change.aims) {
      const actor = actorByUuid(aim.actor);
      if (!actor || !bodyOf(actor) || !(await knows(user, actor))) throw refusal("Dungeons.Refused.Gone");
      const unhurt = { id: foundry.utils.randomID(), revision: 0, armor: 0, before: 0, lost: 0 };
      if (!targets.some((each) => each.actor === aim.actor)) targets.push({ hidden: false, ...aim, ...unhurt });
    }
    return { targets };
  }
  if (targets.some(isApplied)) throw refusal("Dungeons.Refused.UndoFirst");
  if (change.do === "backstab") return { backstab: change.on && blow.mayBackstab };
  const fair =
    change.dice.length === blow.faces.length && blow.faces.every((faces, at) => (change.dice[at] ?? 0) <= faces);
  if (!blow.mayReroll || blow.rerolled || !fair) throw refusal("Dungeons.Refused.Spent");
  return { dice: change.dice, rerolled: true };
}

export const runBlow: Run = async (request, user) => {
  const { card, change } = parsed(v.object({ card: v.string(), change: Change }), request);
  const message = game.messages.get(card);
  const blow = dataAs(message, BlowData);
  if (!message || !blow) throw refusal("Dungeons.Refused.Gone");
  const writable = message.canUserModify(game.user, "update");
  // With no referee online a player still takes a blow from another's card, which catches up from the receipt.
  if (!writable && change.do !== "settle") throw refusal("Shared.NoReferee");
  const system = await changed(blow, change, user);
  if (writable) await storeSystem(message, system);
};

export function changeBlow({ id }: ChatMessage.Implementation, change: Change): Promise<true | null> {
  return submit("blow", { card: id, change });
}
