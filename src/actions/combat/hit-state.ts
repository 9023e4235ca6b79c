/** What a hit card shows and allows as it stands. The start loads this, and the code that writes comes at the first click. */
import { actorByUuid } from "../../common/lookup.ts";
import type { ActorModel } from "../../data/actors/base.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import type { Attack, CardTarget } from "../../data/messages/attack.ts";
import type { Line } from "../../data/messages/report.ts";
import { owns } from "../../operations/visibility.ts";
import type { Growth } from "../../rules/characters/scars.ts";
import { resolveVolley } from "../../rules/combat/attack.ts";
import { resolveCost, resolveHit } from "../../rules/combat/hit.ts";
import { type Hit, type HitSave, pendingSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import type { Stance } from "../../rules/dice/stance.ts";
import { abilityOf } from "../../rules/ships/terms.ts";
import { saveStance } from "../saves/hooks.ts";
import { aimAt, isApplied, maySettle, receiptOf } from "./targets.ts";

export const MARKS = ["impaired", "enhanced", "followUp"] as const;

/** Changing the dice under a hit that has landed would make its card lie. */
export function isLocked(attack: Attack): boolean {
  return attack.targets.some((target) => isApplied(target) && actorByUuid(target.actor));
}

/** Only an attack that a person makes can be joined. A ship's guns join each other by themselves. */
export function isJoinable({ strikes }: Attack): boolean {
  return strikes.some(({ attacker, kind }) => attacker && kind === "attack" && !vehicleOf(actorByUuid(attacker.actor)));
}

/** Drones, and the saves that an implant calls for, stay with the target that they were given. */
export function isAimable({ strikes }: Attack): boolean {
  return strikes.some(({ kind, tags }) => kind !== "talent" && kind !== "overload" && !tags.includes("swarm"));
}

export const HIT_ACTIONS = ["apply", "save", "undo"] as const;

export type HitAction = (typeof HIT_ACTIONS)[number];

/** What applying the attack would do to a target as it stands. */
export function previewHit(attack: Attack, target: CardTarget, victim: ActorModel): Hit {
  if (target.id === attack.cost?.id) return resolveCost(attack.cost.amount, victim.defence);
  return resolveHit(resolveVolley(attack.strikes, aimAt(target), attack.dice), victim.defence);
}

/** Whether a step can be taken on a target now, by this user. */
export function canTake(step: HitAction, user: User.Implementation, attack: Attack, target: CardTarget): boolean {
  const changes = target.id === attack.cost?.id || attack.strikes.some(({ kind }) => kind !== "talent");
  return (
    changes &&
    isDue(step, receiptOf(target)) &&
    mayTake(step, user, attack, target) &&
    actorByUuid(target.actor) !== null
  );
}

export function isDue(step: HitAction, receipt: Receipt | null): boolean {
  if (!receipt || receipt.undone) return step === "apply";
  return step === "undo" || (step === "save" && pendingSaves(receipt).length > 0);
}

export function mayTake(step: HitAction, user: User.Implementation, attack: Attack, target: CardTarget): boolean {
  return step === "save" ? owns(user, target) : maySettle(user, attack, target);
}

export function hitSaveStance(target: CardTarget, { ability, reason }: HitSave): Stance {
  const actor = actorByUuid(target.actor);
  return actor ? saveStance({ actor, ability: abilityOf(ability, target.nature.vehicle), reason }) : "normal";
}

export function growthLine({ score, saveRoll, results, before, after }: Growth): Line {
  const outcome = results.length === 0 ? "SaveFailed" : before === after ? "Stays" : "Changes";
  return {
    key: `Scar.Growth.${outcome}`,
    words: { before, after },
    labels: { score: score === "hp" ? "Vitals.Hp" : `Ability.${score}.Short` },
    dice: saveRoll === null ? results : [saveRoll, ...results],
  };
}
