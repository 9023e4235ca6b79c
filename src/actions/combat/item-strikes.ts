/** What talents and healing kits share: each goes on a hit card. */
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { TalentData } from "../../data/items/talent.ts";
import { effectsOfItem } from "../../data/items/working.ts";
import type { CardStrike } from "../../data/messages/attack.ts";
import type { Prompts } from "../../documents/prompts.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { toParticipant, refTo, targetedRefs, type TargetRef } from "../../operations/visibility.ts";
import { effectsOfUse } from "../../rules/combat/item-effects.ts";
import { isHealing } from "../../rules/combat/strike.ts";
import { parseDamage } from "../../rules/dice/damage-dice.ts";
import type { StrikeKind } from "../../rules/terms.ts";
import type { AttackOptions } from "./attack.ts";
import { plainStrike } from "./strikes.ts";

export interface UseOptions extends AttackOptions {
  /** Minutes or kilometres, for a talent whose cost depends on them. Without it, the user is asked. */
  extent?: number;
  /** It comes from a click, whose user is asked about a condition that stops them, and about a cost that reaches STR. */
  clicked?: boolean;
}

export function itemStrike(
  actor: Actor.Implementation,
  item: Item.Implementation,
  kind: StrikeKind,
  dice: string,
  anyway = false,
): CardStrike {
  requireOwner(actor);
  if (actor.pack) throw new Refusal("InPack");
  if (actor.statuses.has("dead") && !anyway) throw new Refusal("Dead", { name: nameOf(actor) });
  const { uuid: weapon, name: weaponName, img } = item;
  const strike = plainStrike(foundry.utils.randomID(8), parseDamage(dice));
  return { ...strike, kind, attacker: toParticipant(actor), weapon, weaponName, img: img ?? "" };
}

export function chosenTargets({ targets }: UseOptions): TargetRef[] {
  return targets?.map((target) => refTo(target)) ?? targetedRefs();
}

/** Healing is for one, and is not wasted: with no single target the user is asked. Null if they think again. */
export async function patientFor(
  healer: Actor.Implementation,
  item: Item.Implementation,
  options: UseOptions,
  prompts: Prompts,
): Promise<TargetRef | null> {
  const [first = null, second] = chosenTargets(options);
  const ref = first && !second ? first : await prompts.patient(healer, item);
  const patient = actorByUuid(ref?.actor);
  if (patient?.statuses.has("dead")) throw new Refusal("Dead", { name: nameOf(patient) });
  if (patient && !patient.isOwner && !game.users.activeGM) throw new Refusal("NoReferee");
  return ref;
}

/** A strike with the effects of a use. Damage that no save avoids is an attack like any other. */
export function withEffectsOfUse(strike: CardStrike, item: Item.Implementation, on: "use" | "self"): CardStrike {
  const effects = effectsOfUse(effectsOfItem(item), on);
  const blow =
    !strike.damage &&
    !isHealing(strike) &&
    effects.find(({ trigger, result, save }) => trigger === on && result === "damage" && !save);
  if (!blow) {
    const acts = strike.kind === "talent" && effects.length > 0;
    // Every talent has a damage type, but only a mental one says what its other effects work through.
    const damageType = strike.damageType === "mental" ? strike.damageType : null;
    return { ...strike, effects, ...(acts && { kind: "effect", damageType }) };
  }
  const rest = effects.filter((effect) => effect !== blow);
  return { ...strike, kind: "attack", damage: parseDamage(blow.dice), damageType: blow.damageType, effects: rest };
}

/** What using a talent, or any other item with effects, brings against its targets or its user. */
export function strikeOfUse(
  actor: Actor.Implementation,
  item: Item.Implementation,
  on: "use" | "self",
  anyway = false,
): CardStrike {
  const talent = on === "use" && item.system instanceof TalentData ? item.system : null;
  const kind = talent?.mends ? "mend" : talent?.damage ? "attack" : "talent";
  const base = itemStrike(actor, item, kind, kind === "attack" ? (talent?.damage ?? "") : "", anyway);
  const tags = on === "use" ? [...toInventoryItem(item).tags] : [];
  return withEffectsOfUse({ ...base, tags, damageType: talent?.damageType ?? null }, item, on);
}
