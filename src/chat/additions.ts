/** What other modules add to a hit card. */
import type { AttackCard } from "../actions/combat/hit-card.ts";
import { isLocked } from "../actions/combat/hit-state.ts";
import { attackInfo, hitInfo } from "../actions/combat/hooks.ts";
import { receiptOf } from "../actions/combat/targets.ts";
import type { CardStrike, CardTarget } from "../data/messages/attack.ts";
import { isConcealed, owns } from "../operations/visibility.ts";
import type { Addition } from "../platform/hooks.ts";

export function strikeAdditions({ message, attack }: AttackCard, strike: CardStrike): Addition[] {
  const { attacker } = strike;
  if (attacker && isConcealed(attacker, game.user)) return [];
  const target = attack.targets.find((each) => !isConcealed(each, game.user));
  const open = attacker !== null && owns(game.user, attacker) && !isLocked(attack);
  const additions: Addition[] = [];
  Hooks.callAll("plerion.drawStrike", { ...attackInfo(attack, strike, target), message, open }, additions);
  return additions;
}

export function hitAdditions({ message, attack }: AttackCard, target: CardTarget): Addition[] {
  const receipt = receiptOf(target);
  const hit = receipt && !receipt.undone && hitInfo(message, attack, target, receipt);
  const additions: Addition[] = [];
  if (hit) Hooks.callAll("plerion.drawHit", hit, additions);
  return additions;
}
