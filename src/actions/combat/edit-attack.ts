import * as v from "valibot";
import { actorByUuid, tokenByUuid } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { between, IdSchema } from "../../common/schemas.ts";
import { actorModel } from "../../data/actors/models.ts";
import type { Attack, CardStrike, CardTarget } from "../../data/messages/attack.ts";
import { requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { isConcealed, owns, type TargetRef, toParticipant } from "../../operations/visibility.ts";
import { showDice } from "../../platform/dice-so-nice.ts";
import { rollDice } from "../../platform/dice.ts";
import { blastCountDie, freeVolley } from "../../rules/combat/attack.ts";
import { isHealing, natureOf } from "../../rules/combat/strike.ts";
import { MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { attackCard, PoolSchema, rollMissing, withDice } from "./hit-card.ts";
import { canTake, isAimable, isJoinable, isLocked, MARKS } from "./hit-state.ts";
import { withAdjustments } from "./hooks.ts";
import { applyHitsStep } from "./settle.ts";
import { buildStrike, isFollowUp, orderStrike, spendWeaponSteps } from "./strikes.ts";
import { canEditAttack, isApplied, receiptOf } from "./targets.ts";

const MAX_TARGETS = 100;
const MAX_DECLARED = 1000;

const Ref = v.object({ actor: v.string(), token: v.nullable(v.string()) });

const Edit = v.variant("kind", [
  v.object({ kind: v.literal("mark"), strike: IdSchema, mark: v.picklist(MARKS), on: v.boolean() }),
  v.object({ kind: v.literal("modify"), strike: IdSchema, modifier: between(-MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE) }),
  v.object({
    kind: v.literal("declare"),
    strike: IdSchema,
    key: v.pipe(v.string(), v.maxLength(MAX_DECLARED)),
    value: v.nullable(v.pipe(v.string(), v.maxLength(MAX_DECLARED))),
  }),
  v.object({ kind: v.literal("leave"), strike: IdSchema }),
  v.object({ kind: v.literal("aim"), targets: v.array(Ref) }),
  v.object({ kind: v.literal("count"), result: v.number() }),
  v.object({
    kind: v.literal("join"),
    order: v.object({
      id: IdSchema,
      attacker: Ref,
      weapon: v.nullable(v.string()),
      stance: v.picklist(STANCES),
      clumsyRoll: v.nullable(between(1, SAVE_DIE)),
    }),
  }),
]);
export type Edit = v.InferOutput<typeof Edit>;

/** Replaces the targets, except those already hit and those that this user cannot see. */
export function withTargets(attack: Attack, refs: readonly TargetRef[], user: User.Implementation): Attack {
  const stays = (target: CardTarget): boolean =>
    refs.some((ref) => ref.actor === target.actor) ||
    isConcealed(target, user) ||
    (isApplied(target) && actorByUuid(target.actor) !== null);
  const targets = attack.targets.filter(stays);
  for (const ref of refs) {
    if (targets.some((target) => target.actor === ref.actor)) continue;
    const actor = actorByUuid(ref.actor);
    const victim = actorModel(actor);
    if (!actor || !victim) throw new Refusal("Gone");
    const named = tokenByUuid(ref.token);
    const party = toParticipant(actor, named?.actor?.uuid === actor.uuid ? named : actor.token);
    const known = party.token === null ? actor.testUserPermission(user, "LIMITED") : !isConcealed(party, user);
    if (!known) throw new Refusal("Unseen");
    const volley = freeVolley(targets.map((target) => target.volley));
    targets.push({ ...party, id: foundry.utils.randomID(), volley, nature: natureOf(victim.defence), receipt: null });
  }
  if (targets.length > 1 && attack.strikes.some(isHealing)) {
    throw new Refusal("OnePatient");
  }
  if (targets.length > MAX_TARGETS) throw new Refusal("TooManyTargets", { max: MAX_TARGETS });
  return { ...attack, targets };
}

export function withStrike(attack: Attack, strike: CardStrike): Attack {
  const followUp = isFollowUp(strike, attack.targets[0]?.actor);
  return { ...attack, strikes: [...attack.strikes, { ...strike, followUp }] };
}

function changeTo(strike: CardStrike, edit: Edit & { kind: "mark" | "modify" | "declare" }): Partial<CardStrike> {
  if (edit.kind === "modify") return { modifier: edit.modifier };
  if (edit.kind === "mark") return { [edit.mark]: edit.on };
  const { key, value } = edit;
  const others = strike.declared.filter((each) => each.key !== key);
  return { declared: value === null ? others : [...others, { key, value }] };
}

/** The attack as an edit would leave it. The asking client and the referee's both run this. */
function edited(attack: Attack, edit: Edit, user: User.Implementation): Attack {
  if (edit.kind === "aim" || edit.kind === "count") {
    if (!canEditAttack(user, attack) || !isAimable(attack)) throw new Refusal("NotYours");
    if (edit.kind === "count") {
      if (!v.is(between(1, blastCountDie(attack.strikes) ?? 0), edit.result)) throw new Refusal("BadRequest");
      return { ...attack, blastCount: attack.blastCount ?? edit.result };
    }
    const aimed = withTargets(attack, edit.targets, user);
    const main = aimed.targets[0]?.actor;
    if (main === attack.targets[0]?.actor || isLocked(attack)) return aimed;
    return { ...aimed, strikes: aimed.strikes.map((strike) => ({ ...strike, followUp: isFollowUp(strike, main) })) };
  }

  if (isLocked(attack)) throw new Refusal("AlreadyApplied");
  if (edit.kind === "join") {
    if (!isJoinable(attack)) throw new Refusal("BadRequest");
    if (attack.strikes.some(({ id }) => id === edit.order.id)) throw new Refusal("AlreadyJoined");
    return withStrike(attack, buildStrike(edit.order, attack.strikes, user));
  }

  const strike = present(attack.strikes.find(({ id }) => id === edit.strike));
  if (!(edit.kind === "modify" ? user.isGM : owns(user, strike.attacker))) throw new Refusal("NotYours");
  if (edit.kind === "leave") {
    return attack.strikes.length > 1
      ? { ...attack, strikes: attack.strikes.filter((each) => each !== strike) }
      : attack;
  }
  if (edit.kind === "mark" && edit.mark === "followUp" && !strike.tags.includes("recoilless")) {
    throw new Refusal("BadRequest");
  }
  const change = changeTo(strike, edit);
  return { ...attack, strikes: attack.strikes.map((each) => (each === strike ? { ...strike, ...change } : each)) };
}

function isShownTo({ whisper, author }: ChatMessage.Implementation, user: User.Implementation): boolean {
  return user.isGM || whisper.length === 0 || whisper.includes(user.id) || author === user;
}

const Request = v.object({ card: IdSchema, edit: Edit, dice: PoolSchema });

const editAttack = defineOperation({
  name: "editAttack",
  schema: Request,
  once: "state",
  incidental: ["dice"],
  rights({ card, edit }, user) {
    const { message, attack } = attackCard(card);
    requireWritable(message);
    if (edit.kind === "join" && !isShownTo(message, user)) throw new Refusal("NotYours");
    // Who may make an edit depends on its kind, so making it is the check.
    return { message, after: edited(attack, edit, user) };
  },
  async run({ card, edit, dice }, { message, after }, { user }) {
    const attack = await withDice(withAdjustments(after), dice);
    const joined = edit.kind === "join" && attack.strikes.at(-1);
    const lands = edit.kind === "aim" && (game.settings.get("plerion", "autoDamage") || attack.strikes.some(isHealing));
    const fresh = attack.targets.filter((target) => !receiptOf(target) && canTake("apply", user, attack, target));
    return [
      [{ do: "update", uuid: message.uuid, set: { system: attack } }, ...(joined ? spendWeaponSteps(joined) : [])],
      lands ? [applyHitsStep({ card, targets: fresh.map(({ id }) => id) })] : [],
    ];
  },
});

/** Changes a card. The user who asks rolls whatever new dice the change needs. */
export async function requestEdit(message: ChatMessage.Implementation, edit: Edit): Promise<void> {
  if (!game.users.activeGM) requireWritable(message);
  const rolled = await rollMissing(withAdjustments(edited(attackCard(message.id).attack, edit, game.user)));
  await showDice(rolled, message);
  await editAttack({ card: message.id ?? "", edit, dice: rolled.dice });
}

export async function joinAttack(
  message: ChatMessage.Implementation,
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
): Promise<void> {
  const { order, rolled } = await orderStrike(actor, weapon, "normal");
  await showDice(rolled, message);
  await requestEdit(message, { kind: "join", order });
}

export async function rollBlastCount(message: ChatMessage.Implementation): Promise<void> {
  const die = blastCountDie(attackCard(message.id).attack.strikes);
  const rolled = await rollDice(die ? [die] : []);
  await showDice(rolled, message);
  for (const result of rolled.results) await requestEdit(message, { kind: "count", result });
}
