import { actorByUuid, ownActors, selectedTokens } from "../../common/lookup.ts";
import { iconPath } from "../../common/templates.ts";
import { actorModel } from "../../data/actors/models.ts";
import { refTo, targetedRefs, type TargetRef } from "../../operations/visibility.ts";
import { type DamageDice, MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import type { Ability, Harm, Tag } from "../../rules/terms.ts";
import { NO_ATTACK, postAttack } from "./attack.ts";
import { requestStep } from "./settle.ts";
import { plainStrike } from "./strikes.ts";

/** Harm that has no attacker. */
export interface Hazard {
  name: string;
  damage: DamageDice;
  harm: Harm | null;
  /** The ability that it comes straight off. */
  loses: Ability | null;
  ignoresArmor: boolean;
  tags: Tag[];
  apart?: boolean;
}

/** The targeted tokens; with none, the selected ones, or a player's own character. */
function likelyVictims(): TargetRef[] {
  const own = game.user.isGM && selectedTokens().length === 0 ? [] : ownActors();
  const targeted = targetedRefs();
  return targeted.length > 0 ? targeted : own.filter((actor) => actorModel(actor)).map((actor) => refTo(actor));
}

/** With `victims` the hazard lands at once. Without them it waits on its card, as an attack does. */
export async function rollHazard(
  hazard: Hazard,
  victims?: readonly Actor.Implementation[],
  likely: Actor.Implementation | null = null,
): Promise<ChatMessage.Implementation> {
  const { name, damage, harm, ...rest } = hazard;
  const strike = { ...plainStrike(foundry.utils.randomID(8), damage), ...rest };
  const strikes = [{ ...strike, weaponName: name, damageType: harm, img: iconPath("hazard-sign"), by: game.user.id }];
  const targets = victims?.map((victim) => refTo(victim)) ?? (likely ? [refTo(likely)] : likelyVictims());
  const message = await postAttack({ ...NO_ATTACK, strikes }, targets, { speaker: null });
  if (victims || game.settings.get("plerion", "autoDamage")) await requestStep(message, "apply");
  return message;
}

/** Any roll as damage. It lands at once on those whom this user owns, and otherwise waits on its card. */
export async function applyTotal(total: number): Promise<void> {
  const bonus = Math.min(MAX_FLAT_DAMAGE, Math.max(0, Math.floor(total)));
  const hazard = { name: "", damage: { dice: [], bonus }, harm: null, loses: null, ignoresArmor: false, tags: [] };
  const victims = likelyVictims().flatMap(({ actor }) => actorByUuid(actor) ?? []);
  await rollHazard(hazard, victims.length > 0 && victims.every(({ isOwner }) => isOwner) ? victims : undefined);
}
