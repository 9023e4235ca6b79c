import { showingRefusals, Refusal } from "../../common/refusal.ts";
import type { Attack, CardTarget } from "../../data/messages/attack.ts";
import { type CardOptions, cardStep, postCard } from "../../operations/cards.ts";
import { requireOwner } from "../../operations/permissions.ts";
import type { Plan } from "../../operations/steps.ts";
import { isHidden, refTo, targetedRefs, type TargetRef } from "../../operations/visibility.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import type { Stance } from "../../rules/dice/stance.ts";
import { withStrike, withTargets } from "./edit-attack.ts";
import { attackCard, rollMissing } from "./hit-card.ts";
import { withAdjustments } from "./hooks.ts";
import { applyHitsStep, requestStep } from "./settle.ts";
import { buildStrike, spendWeapon, orderStrike, plainStrike } from "./strikes.ts";
import { receiptOf } from "./targets.ts";

export interface AttackOptions {
  stance?: Stance;
  /** A second weapon, used at the same time. */
  secondWeapon?: Item.Implementation;
  /** By default, the user's targeted tokens. */
  targets?: Actor.Implementation[];
}

export const NO_ATTACK: Attack = { cost: null, strikes: [], targets: [], dice: {}, blastCount: null };

/** The same target several times over, each with dice of its own: once for each drone, or each round of a fire. */
export function repeatTarget(attack: Attack, times: number): Attack {
  const copies = (target: CardTarget): CardTarget[] =>
    Array.from({ length: times }, (_, volley) => ({ ...target, id: foundry.utils.randomID(), volley }));
  return times > 1 ? { ...attack, targets: attack.targets.flatMap(copies) } : attack;
}

type PostOptions = CardOptions & { cause?: string; description?: string; times?: number };

async function rollCard(
  unaimed: Attack,
  targets: readonly TargetRef[],
  { cause = "", description: about = "", times = 1, ...options }: PostOptions,
): Promise<[ChatMessage.CreateData, CardOptions]> {
  const attack = withAdjustments(repeatTarget(withTargets(unaimed, targets, game.user), times));
  const { dice, rolls } = await rollMissing(attack, !options.audience);
  return [
    { type: "attack", system: { ...attack, dice, cause, about } },
    { ...options, rolls: [...rolls, ...(options.rolls ?? [])] },
  ];
}

/** Aims an attack, rolls its dice and posts its card. */
export async function postAttack(...given: Parameters<typeof rollCard>): Promise<ChatMessage.Implementation> {
  return postCard(...(await rollCard(...given)));
}

/** The same as two stages of a plan: the card, and then applying its hits. */
export async function attackPlan(...given: Parameters<typeof rollCard>): Promise<Plan> {
  const [[data, options], card] = [await rollCard(...given), foundry.utils.randomID()];
  return [[cardStep(data, options, card)], [applyHitsStep({ card, targets: null })]];
}

/** Rolls an attack with a weapon, or with bare hands, and posts its card. */
export async function rollAttack(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation> {
  const { stance = "normal", secondWeapon, targets } = options;
  requireOwner(actor);
  if (actor.pack) throw new Refusal("InPack");
  const aimed = targets?.map((target) => refTo(target)) ?? targetedRefs();
  let attack = withTargets(NO_ATTACK, aimed, game.user);
  const rolls: Roll[] = [];
  for (const each of secondWeapon ? [weapon, secondWeapon] : [weapon]) {
    const { order, rolled } = await orderStrike(actor, each, stance);
    attack = withStrike(attack, buildStrike(order, attack.strikes, game.user));
    rolls.push(...rolled.rolls);
  }
  const message = await postAttack(attack, aimed, { speaker: actor, rolls });
  await Promise.all(attack.strikes.map(spendWeapon));
  if (game.settings.get("plerion", "autoDamage")) await showingRefusals(() => requestStep(message, "apply"));
  return message;
}

export interface DamageOptions {
  ignoreArmor?: boolean;
}

/** Applies damage that has no attacker, on a card that holds the save and the Undo. */
export async function applyDamage(
  actor: Actor.Implementation,
  roll: number | Roll,
  { ignoreArmor = false }: DamageOptions = {},
): Promise<Receipt | null> {
  const total = roll instanceof Roll ? roll.total : roll;
  if (total === undefined || !Number.isInteger(total) || total < 0 || total > MAX_FLAT_DAMAGE) {
    throw new RangeError(`Damage must be a whole number from 0 to ${MAX_FLAT_DAMAGE}, or an evaluated Roll`);
  }
  requireOwner(actor);
  if (actor.pack) throw new Refusal("InPack");
  const strike = { ...plainStrike(foundry.utils.randomID(8), { dice: [], bonus: total }), ignoresArmor: ignoreArmor };
  const options = { speaker: null, secret: isHidden(actor) };
  const message = await postAttack({ ...NO_ATTACK, strikes: [strike] }, [refTo(actor)], options);
  await requestStep(message, "apply");
  const [target] = attackCard(message.id).attack.targets;
  return target ? receiptOf(target) : null;
}
