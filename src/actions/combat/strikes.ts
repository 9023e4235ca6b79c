import { actorByUuid, itemByUuid, tokenByUuid } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { CharacterData } from "../../data/actors/character.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { stoppedBy } from "../../data/conditions.ts";
import { itemModel, toInventoryItem } from "../../data/items/inventory.ts";
import { effectsWithTags } from "../../data/items/tag-effects.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { AttackData, type CardStrike } from "../../data/messages/attack.ts";
import { requireOwner } from "../../operations/permissions.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { refTo, type TargetRef, toParticipant } from "../../operations/visibility.ts";
import { dayTime } from "../../platform/clock.ts";
import type { Rolled } from "../../platform/dice.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { type ItemEffect, strikingEffects } from "../../rules/combat/item-effects.ts";
import { canWieldTogether, wielder } from "../../rules/combat/wielding.ts";
import { type DamageDice, parseDamage, UNARMED_DIE } from "../../rules/dice/damage-dice.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import type { Stance } from "../../rules/dice/stance.ts";
import { afterUse, isWeapon } from "../../rules/inventory/item.ts";
import type { Tag } from "../../rules/terms.ts";
import { announceSave, rollSaveDice, saveStance } from "../saves/hooks.ts";

/** What a user decides about a strike. The rest is read from the attacker, by whoever builds it. */
export interface StrikeOrder {
  id: string;
  attacker: TargetRef;
  /** Null for bare hands. */
  weapon: string | null;
  stance: Stance;
  clumsyRoll: number | null;
}

export function plainStrike(id: string, damage: DamageDice | null): CardStrike {
  return {
    id,
    kind: "attack",
    loses: null,
    damage,
    attacker: null,
    position: "",
    weapon: null,
    weaponName: "",
    img: iconPath("bleeding-wound"),
    effect: "",
    hands: 0,
    damageType: null,
    tags: [],
    save: null,
    inflicts: null,
    venom: null,
    despite: null,
    by: "",
    apart: false,
    figure: null,
    impaired: false,
    enhanced: false,
    clumsySave: null,
    followUp: false,
    modifier: 0,
    byDetachment: false,
    cows: false,
    ignoresArmor: false,
    impairedBy: [],
    enhancedBy: [],
    disables: null,
    label: "",
    adjustments: [],
    declared: [],
    effects: [],
    asPrinted: houseRules().enhancedAsPrinted,
  };
}

export function attacksOf(actor: Actor.Implementation): Item.OfType<"weapon">[] {
  return actor.itemTypes.weapon.filter(({ system }) => system.attacks).sort((a, b) => a.sort - b.sort);
}

/** A weapon's damage and tags in this attacker's hands, attachments and worn armor included. */
export function profileOf(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  wield = wielder(requirePerson(actor).kits),
): { damage: DamageDice | null; tags: Tag[]; hands: number } {
  const { tags, damageBonus, hands } = wield(weapon && toInventoryItem(weapon));
  if (!weapon) return { damage: { dice: [UNARMED_DIE], bonus: 0 }, tags, hands };
  const own = weapon.system instanceof WeaponData ? parseDamage(weapon.system.damage) : null;
  return { damage: own && { dice: own.dice, bonus: own.bonus + damageBonus }, tags, hands };
}

/** Rolls the STR save that clumsy gear asks for. */
export async function orderStrike(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  stance: Stance,
): Promise<{ order: StrikeOrder; rolled: Pick<Rolled, "rolls"> }> {
  const { tags, damage } = profileOf(actor, weapon);
  const save = { actor, ability: "str", reason: "clumsy" } as const;
  const rolled = await rollSaveDice(tags.includes("clumsy") && damage ? [saveStance(save)] : [], [actor]);
  const clumsyRoll = rolled.each[0]?.roll ?? null;
  if (clumsyRoll !== null) announceSave(save, clumsyRoll);
  const id = foundry.utils.randomID(8);
  return { order: { id, attacker: refTo(actor), weapon: weapon?.uuid ?? null, stance, clumsyRoll }, rolled };
}

/** Why an actor cannot strike with a weapon beside the strikes that it is already making, if it cannot. */
export function objectionTo(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  own: readonly Pick<CardStrike, "weapon" | "hands">[],
): Refusal | null {
  if (weapon) {
    const { name, quantity, spent } = toInventoryItem(weapon);
    if (!(weapon.system instanceof WeaponData && weapon.system.attacks)) return new Refusal("NoAttack", { name });
    if (quantity === 0 || spent) return new Refusal(spent ? "NoUsesLeft" : "NoneLeft", { name });
  }
  if (own.some((strike) => strike.weapon === (weapon?.uuid ?? null))) return new Refusal("AlreadyJoined");
  const hands = [profileOf(actor, weapon).hands, ...own.map((strike) => strike.hands)];
  const handsFull = actor.system instanceof CharacterData && !canWieldTogether(hands);
  return handsFull ? new Refusal("NoFreeHand", { name: actor.name }) : null;
}

/** The effects of a weapon, of its attachments and of their tags. */
export function effectsOfAttack(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  tags: readonly Tag[],
): ItemEffect[] {
  const parts = weapon
    ? [
        weapon,
        ...actor.items.filter(
          (item) =>
            itemModel(item)?.fittedTo === weapon.id && item.type === "weapon" && !isWeapon(toInventoryItem(item)),
        ),
      ]
    : [];
  return strikingEffects(effectsWithTags({ effects: parts.flatMap((item) => itemModel(item)?.effects ?? []), tags }));
}

/** What the attacker and the weapon bring to a strike. A clumsy save counts as failed until it is rolled. */
export function strikeWith(actor: Actor.Implementation, weapon: Item.Implementation | null, id: string): CardStrike {
  const person = requirePerson(actor);
  const system = weapon?.system instanceof WeaponData ? weapon.system : null;
  const { damage, tags, hands } = profileOf(actor, weapon);
  const clumsy = tags.includes("clumsy") && damage !== null;
  return {
    ...plainStrike(id, damage),
    weapon: weapon?.uuid ?? null,
    weaponName: weapon?.name ?? "",
    img: weapon?.img ?? iconPath("punch"),
    effect: system?.effect ?? "",
    hands,
    tags,
    damageType: system?.damageType ?? "crushing",
    save: system?.save ?? null,
    inflicts: system?.inflicts ?? null,
    venom: system?.poison ?? null,
    effects: effectsOfAttack(actor, weapon, tags),
    despite: stoppedBy(actor),
    clumsySave: clumsy ? { roll: SAVE_DIE, score: person.saveScore("str") } : null,
    byDetachment: person.defence.detachment,
    cows: actor.itemTypes.weapon.some((each) => each.system.inflicts === "cowed"),
  };
}

/** Builds the strike that a user has ordered, if they may make it alongside the others. */
export function buildStrike(order: StrikeOrder, others: readonly CardStrike[], user: User.Implementation): CardStrike {
  const actor = actorByUuid(order.attacker.actor);
  const weapon = itemByUuid(order.weapon);
  if (!actor || (order.weapon !== null && weapon?.actor?.uuid !== actor.uuid)) throw new Refusal("Gone");
  requireOwner(actor, user);
  const own = others.filter((strike) => strike.attacker?.actor === actor.uuid);
  const objection = objectionTo(actor, weapon, own);
  if (objection) throw objection;

  const strike = strikeWith(actor, weapon, order.id);
  const token = tokenByUuid(order.attacker.token);
  return {
    ...strike,
    attacker: toParticipant(actor, token?.actor?.uuid === actor.uuid ? token : null),
    position: token ? `${token.x},${token.y}` : "",
    impaired: order.stance === "impaired",
    enhanced: order.stance === "enhanced",
    clumsySave: strike.clumsySave && { ...strike.clumsySave, roll: order.clumsyRoll ?? SAVE_DIE },
  };
}

const RECENT_CARDS = 50;

/** Whether this attacker's last attack was with the same recoilless weapon, at this target, from the same spot. */
export function isFollowUp(strike: CardStrike, target: string | null | undefined): boolean {
  if (!target || !strike.tags.includes("recoilless")) return false;
  for (const { system } of game.messages.contents.slice(-RECENT_CARDS).reverse()) {
    if (!(system instanceof AttackData) || system.strikes.some(({ id }) => id === strike.id)) continue;
    const earlier = system.strikes.filter(({ attacker }) => attacker?.actor === strike.attacker?.actor);
    if (earlier.length === 0) continue;
    const same = earlier.some(({ weapon, position }) => weapon === strike.weapon && position === strike.position);
    return same && system.targets.some(({ actor }) => actor === target);
  }
  return false;
}

/** House: a thrown weapon is used up. Anything with limited uses spends one. */
function afterStrike(weapon: Item.Implementation): { quantity?: number; uses?: object; lastUse?: object } | null {
  const [uses, { form, quantity }] = [itemModel(weapon)?.uses, toInventoryItem(weapon)];
  if (uses && form === "thrown") return { quantity: Math.max(0, quantity - 1) };
  // An implant's uses come back each day, counted from its last.
  if (uses?.value && weapon.type === "implant") return { uses: { value: uses.value - 1 }, lastUse: { at: dayTime() } };
  return uses && uses.value > 0 ? afterUse(quantity, uses) : null;
}

export const isSpentByUse = (item: Item.Implementation): boolean => afterStrike(item) !== null;

export async function spendWeapon(strike: CardStrike): Promise<void> {
  const weapon = itemByUuid(strike.weapon);
  if (!weapon?.actor) return;
  await enqueue(weapon.actor.uuid, async () => {
    const system = afterStrike(weapon);
    if (system) await weapon.update({ system });
  });
}

export function spendWeaponSteps(strike: CardStrike): PlanStep[] {
  const weapon = itemByUuid(strike.weapon);
  const after = weapon && afterStrike(weapon);
  if (!weapon?.actor || !after) return [];
  const { id, quantity: had } = toInventoryItem(weapon);
  const { quantity = had, ...set } = after;
  return [{ do: "item", actor: weapon.actor.uuid, id, quantity: quantity - had, set }];
}
