import type { Attack } from "../../data/messages/attack.ts";
import { explaining, Refusal, requireOwner } from "../../platform/refusal.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import type { Stance } from "../../rules/dice/stance.ts";
import { isHidden, postCard } from "../cards.ts";
import { attackCard, rollMissing } from "./card.ts";
import { withStrike, withTargets } from "./edit.ts";
import { receiptOf, refTo, targetedRefs } from "./parties.ts";
import { requestStep } from "./settle.ts";
import { buildStrike, expend, orderStrike, plainStrike } from "./strikes.ts";

export interface AttackOptions {
  stance?: Stance;
  /** A second weapon, used at the same time. */
  secondWeapon?: Item.Implementation;
  /** By default, the user's targeted tokens. */
  targets?: Actor.Implementation[];
}

const NO_ATTACK: Attack = { strikes: [], targets: [], dice: {}, blastCount: null };

/** Rolls an attack with a weapon, or with bare hands, and posts its card. */
export async function rollAttack(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  options: AttackOptions = {},
): Promise<ChatMessage.Implementation> {
  const { stance = "normal", secondWeapon, targets } = options;
  requireOwner(actor);
  if (actor.pack) throw new Refusal("InPack");
  let attack = withTargets(NO_ATTACK, targets?.map((target) => refTo(target)) ?? targetedRefs(), game.user);
  const rolls: Roll[] = [];
  for (const each of secondWeapon ? [weapon, secondWeapon] : [weapon]) {
    const { order, rolled } = await orderStrike(actor, each, stance);
    attack = withStrike(attack, buildStrike(order, attack.strikes, game.user));
    rolls.push(...rolled.rolls);
  }
  const damage = await rollMissing(attack);
  const message = await postCard(
    { type: "attack", system: { ...attack, dice: damage.dice } },
    { speaker: actor, rolls: [...damage.rolls, ...rolls] },
  );
  await Promise.all(attack.strikes.map(expend));
  if (game.settings.get("plerion", "autoDamage")) await explaining(() => requestStep(message, "apply"));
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
  const attack = withTargets({ ...NO_ATTACK, strikes: [strike] }, [refTo(actor)], game.user);
  const message = await postCard({ type: "attack", system: attack }, { speaker: null, secret: isHidden(actor) });
  await requestStep(message, "apply");
  const [target] = attackCard(message.id).attack.targets;
  return target ? receiptOf(target) : null;
}
