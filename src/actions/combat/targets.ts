import { actorByUuid } from "../../common/lookup.ts";
import { actorModel } from "../../data/actors/models.ts";
import { affectedBy, type Attack, AttackData, type CardTarget } from "../../data/messages/attack.ts";
import { isConcealed, isKnownTo, owns } from "../../operations/visibility.ts";
import type { Aim } from "../../rules/combat/attack.ts";
import { newerReceipt, type Receipt } from "../../rules/combat/receipts.ts";

/** The referee, the attackers' owners and whoever rolled a hazard direct an attack. */
export function canEditAttack(user: User.Implementation, attack: Attack): boolean {
  return user.isGM || attack.strikes.some((strike) => strike.by === user.id || owns(user, strike.attacker));
}

/** A card's author can write any target on it, so the actor itself says whether they know of it. */
export function maySettle(user: User.Implementation, attack: Attack, target: CardTarget): boolean {
  if (owns(user, target)) return true;
  const actor = actorByUuid(target.actor);
  return canEditAttack(user, attack) && !isConcealed(target, user) && (!actor || isKnownTo(actor, user));
}

/** The victim's own receipt is written first, so it can be ahead of the card's. */
export function receiptOf(target: CardTarget): Receipt | null {
  const own = actorModel(actorByUuid(target.actor))?.receipts.find((receipt) => receipt.id === target.id);
  return newerReceipt(own, target.receipt);
}

export function isApplied(target: CardTarget): boolean {
  return receiptOf(target)?.undone === false;
}

/** An applied hit is shown against the target as it was then. */
export function aimAt(target: CardTarget): Aim {
  const now = isApplied(target) ? null : actorModel(actorByUuid(target.actor))?.defence;
  return { volley: target.volley, nature: now ?? target.nature };
}

/** The card is written last, so a card that is behind its victim marks work that was left unfinished. */
export function isBehind(target: CardTarget): boolean {
  return (receiptOf(target)?.revision ?? 0) > (target.receipt?.revision ?? 0);
}

const RECENT_CARDS = 200;

/** The cards that a dropped connection, or the want of a referee, left behind their victims. */
export function interruptedCards(): ChatMessage.Implementation[] {
  return game.messages.contents
    .slice(-RECENT_CARDS)
    .filter(({ system }) => system instanceof AttackData && affectedBy(system).some(isBehind));
}
