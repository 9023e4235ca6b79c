import { victimOf } from "../data/actors/models.ts";
import type { GearData } from "../data/items/gear.ts";
import { kitOf } from "../data/items/kits.ts";
import type { TalentData } from "../data/items/talent.ts";
import { type CardStrike, MAX_EXTENT } from "../data/messages/attack.ts";
import { apps } from "../platform/apps.ts";
import { rollDice } from "../platform/dice.ts";
import { actorByUuid, nameOf } from "../platform/lookup.ts";
import { explaining, Refusal, requireOwner } from "../platform/refusal.ts";
import { natureOf } from "../rules/combat/strike.ts";
import { MAX_FLAT_DAMAGE, parseDamage } from "../rules/dice/damage-dice.ts";
import { costDice, needsExtent, wilCostOf } from "../rules/psionics/cost.ts";
import type { StrikeKind } from "../rules/terms.ts";
import { partyOf, refTo, targetedRefs, type TargetRef } from "./attack/parties.ts";
import { requestStep } from "./attack/settle.ts";
import { type AttackOptions, NO_ATTACK, postAttack } from "./attack/start.ts";
import { expend, plainStrike } from "./attack/strikes.ts";
import { requirePerson } from "./saves.ts";

export interface UseOptions extends AttackOptions {
  /** Minutes or kilometres, for a talent whose cost depends on them. Without it, the user is asked. */
  extent?: number;
}

function strikeWith(
  actor: Actor.Implementation,
  item: Item.Implementation,
  kind: StrikeKind,
  dice: string,
): CardStrike {
  requireOwner(actor);
  if (actor.pack) throw new Refusal("InPack");
  if (actor.statuses.has("dead")) throw new Refusal("Dead", { name: nameOf(actor) });
  const { uuid: weapon, name: weaponName, img } = item;
  const strike = plainStrike(foundry.utils.randomID(8), parseDamage(dice));
  return { ...strike, kind, attacker: partyOf(actor), weapon, weaponName, img: img ?? "" };
}

function chosenTargets({ targets }: UseOptions): TargetRef[] {
  return targets?.map((target) => refTo(target)) ?? targetedRefs();
}

/** Healing is for one, and is not wasted: with no single target the user is asked. Null if they think again. */
async function patientFor(
  healer: Actor.Implementation,
  item: Item.Implementation,
  options: UseOptions,
): Promise<TargetRef | null> {
  const [first = null, second] = chosenTargets(options);
  const ref = first && !second ? first : await (await apps.carePrompts()).promptForPatient(healer, item);
  const patient = actorByUuid(ref?.actor);
  if (patient?.statuses.has("dead")) throw new Refusal("Dead", { name: nameOf(patient) });
  if (patient && !patient.isOwner && !game.users.activeGM) throw new Refusal("NoReferee");
  return ref;
}

/** Spends WIL on a talent, and applies what it does to its targets. Null if the user cancels. */
export async function useTalent(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { wilCost, mends, damage, damageType, tags }: TalentData,
  options: UseOptions,
): Promise<ChatMessage.Implementation | null> {
  const kind = mends ? "mend" : damage ? "attack" : "talent";
  const { stance } = options;
  const marks = { impaired: stance === "impaired", enhanced: stance === "enhanced" };
  const strike = { ...strikeWith(actor, item, kind, mends ? "" : damage), ...marks, damageType, tags: [...tags] };
  const psion = requirePerson(actor);
  if (psion.psionicsInhibited) throw new Refusal("Inhibited", { name: nameOf(actor) });

  const extent = needsExtent(wilCost)
    ? (options.extent ?? (await (await apps.carePrompts()).promptForExtent(item, wilCost)))
    : 0;
  if (extent === null) return null;
  if (needsExtent(wilCost) && !(extent > 0 && extent <= MAX_EXTENT)) {
    throw new RangeError(`The extent must be above 0 and at most ${MAX_EXTENT}`);
  }
  const patient = mends && (await patientFor(actor, item, options));
  if (patient === null) return null;

  const { results, rolls } = await rollDice(costDice(wilCost), { keep: "all" });
  const amount = Math.min(wilCostOf(wilCost, { results, extent, baseWil: psion.effectiveMax.wil }), MAX_FLAT_DAMAGE);
  const payer = { ...partyOf(actor), id: foundry.utils.randomID(), volley: 0, nature: natureOf(psion.defence) };
  const cost = { ...payer, receipt: null, amount, results, extent: Math.ceil(extent), unit: wilCost.unit };
  const targets = patient ? [patient] : chosenTargets(options);
  const message = await postAttack({ ...NO_ATTACK, cost, strikes: [strike] }, targets, { speaker: actor, rolls });
  // The cost goes first and alone, since with no referee online it is all that can be applied.
  await requestStep(message, "apply", cost.id);
  await explaining(() => requestStep(message, "apply"));
  return message;
}

/** Spends one use of a healing kit. Null if the user cancels. */
export async function useKit(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { heal, healOnlyAtZero }: GearData,
  options: UseOptions,
): Promise<ChatMessage.Implementation | null> {
  const strike = strikeWith(actor, item, "heal", heal);
  const { name, quantity, spent } = kitOf(item);
  if (quantity === 0 || spent) throw new Refusal(spent ? "NoUsesLeft" : "NoneLeft", { name });
  const ref = await patientFor(actor, item, options);
  const patient = actorByUuid(ref?.actor);
  const defence = victimOf(patient)?.defence;
  if (!ref || !patient || !defence) return null;
  if (!defence.critical) {
    const words = { name: nameOf(patient), kit: name };
    if (defence.deprived) throw new Refusal("Deprived", words);
    if (defence.missing.hp === 0) throw new Refusal("Unhurt", words);
    if (healOnlyAtZero && defence.hp > 0) throw new Refusal("OnlyAtZero", words);
  }
  const message = await postAttack({ ...NO_ATTACK, strikes: [strike] }, [ref], { speaker: actor });
  await expend(strike);
  await requestStep(message, "apply");
  return message;
}
