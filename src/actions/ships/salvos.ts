import { type Attack, AttackData, type CardStrike } from "../../data/messages/attack.ts";
import { requireActor } from "../../platform/lookup.ts";
import type { Audience } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { type DicePool, resolveVolley } from "../../rules/combat/attack.ts";
import type { Salvo } from "../../rules/ships/encounter.ts";
import { systemOf } from "../../data/items/kits.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { attackCard, storeAttack, withDice } from "../attack/card.ts";
import { withTargets } from "../attack/edit.ts";
import { aimAt, isApplied, partyOf, refTo } from "../attack/parties.ts";
import { settleAll } from "../attack/settle.ts";
import { NO_ATTACK, repeatTarget } from "../attack/start.ts";
import { plainStrike } from "../attack/strikes.ts";
import { postCard } from "../cards.ts";

function strikeOf({ kind, from, part, name, damage, impairedBy, enhancedBy, disables }: Salvo, id: string): CardStrike {
  const ship = requireActor(from);
  const launcher = kind === "torpedo" ? ship.itemTypes.module.find(({ system }) => system.role === "torpedoes") : null;
  const item = launcher ?? ship.items.get(part ?? "");
  const gun = item?.system instanceof WeaponData ? item.system : null;
  return {
    ...plainStrike(id, damage),
    attacker: partyOf(ship),
    weapon: item?.uuid ?? null,
    weaponName: name,
    label: name ? "" : `Ship.Salvo.${kind}`,
    img: item?.img ?? (kind === "torpedo" ? iconPath("torpedo") : iconPath("spaceship")),
    damageType: gun?.damageType ?? "kinetic",
    tags: kind === "swarm" ? ["swarm"] : [...((item && systemOf(item)?.tags) ?? [])],
    ignoresArmor: disables !== null || kind === "destruct",
    impairedBy,
    enhancedBy,
    disables,
  };
}

/** A salvo as an attack that has yet to roll. Its strike's id is given, so that the dice of whoever asked will fit it. */
export function attackOf(salvo: Salvo, id: string): Attack {
  const refs = [...new Set(salvo.targets)].map((uuid) => refTo(requireActor(uuid)));
  const attack = withTargets({ ...NO_ATTACK, strikes: [strikeOf(salvo, id)] }, refs, game.user);
  return salvo.kind === "swarm" ? repeatTarget(attack, salvo.targets.length) : attack;
}

/** Guns on one target keep the highest. If the hit has landed and this one beats it, it is undone and lands again. */
async function join(card: string, strikes: CardStrike[], dice: DicePool): Promise<void> {
  const { message, attack: before } = attackCard(card);
  const after = await withDice({ ...before, strikes: [...before.strikes, ...strikes] }, dice);
  const rollOf = (attack: Attack, index: number): number => {
    const target = attack.targets[index];
    return (target && resolveVolley(attack.strikes, aimAt(target), attack.dice).roll) ?? 0;
  };
  const beats =
    strikes.some(({ disables }) => disables) ||
    before.targets.some((_, index) => rollOf(after, index) > rollOf(before, index));
  const redone = beats && before.targets.some(isApplied);
  if (redone) await settleAll("undo", card);
  await storeAttack(message, { ...after, targets: attackCard(card).attack.targets });
  if (redone) await settleAll("apply", card);
}

export interface Firing {
  strike: string;
  /** The card to join, or else to make. */
  card: string;
  dice: DicePool;
  audience: Audience;
}

/** Inside an operation: puts a salvo on its hit card. */
export async function fireSalvo(salvo: Salvo, { strike, card, dice, audience }: Firing): Promise<void> {
  const attack = attackOf(salvo, strike);
  if (game.messages.get(card)?.system instanceof AttackData) return join(card, attack.strikes, dice);
  const speaker = requireActor(salvo.from);
  await postCard({ _id: card, type: "attack", system: await withDice(attack, dice) }, { speaker, audience });
  if (salvo.kind === "destruct" || game.settings.get("plerion", "autoDamage")) await settleAll("apply", card);
}
