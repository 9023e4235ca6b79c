import * as v from "valibot";
import { requireActor } from "../../common/lookup.ts";
import { iconPath } from "../../common/templates.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { effectsOfItem } from "../../data/items/working.ts";
import { type Attack, AttackData, type CardStrike } from "../../data/messages/attack.ts";
import { postCard } from "../../operations/cards.ts";
import { defineStep, trusted } from "../../operations/steps.ts";
import { toParticipant, refTo } from "../../operations/visibility.ts";
import { type DicePool, resolveVolley } from "../../rules/combat/attack.ts";
import { strikingEffects } from "../../rules/combat/item-effects.ts";
import type { Salvo } from "../../rules/ships/encounter.ts";
import { NO_ATTACK, repeatTarget } from "../combat/attack.ts";
import { withTargets } from "../combat/edit-attack.ts";
import { attackCard, PoolSchema, storeAttack, withDice } from "../combat/hit-card.ts";
import { settleAll } from "../combat/settle.ts";
import { plainStrike } from "../combat/strikes.ts";
import { aimAt, isApplied } from "../combat/targets.ts";

function strikeOf({ kind, from, part, name, damage, impairedBy, enhancedBy, disables }: Salvo, id: string): CardStrike {
  const ship = requireActor(from);
  const launchers = kind === "torpedo" ? ship.itemTypes.module.filter(({ system }) => system.role === "torpedoes") : [];
  const launcher = launchers.find((each) => each.name === name) ?? launchers[0];
  const item = launcher ?? ship.items.get(part ?? "");
  const gun = item?.system instanceof WeaponData ? item.system : null;
  return {
    ...plainStrike(id, damage),
    attacker: toParticipant(ship),
    weapon: item?.uuid ?? null,
    weaponName: name,
    label: name ? "" : `Ship.Salvo.${kind}`,
    img: item?.img ?? (kind === "torpedo" ? iconPath("torpedo") : iconPath("spaceship")),
    damageType: gun?.damageType ?? (kind === "trample" ? "crushing" : "kinetic"),
    tags: kind === "swarm" ? ["swarm"] : kind === "trample" ? ["blast"] : [...((item && itemModel(item)?.tags) ?? [])],
    effects: item ? strikingEffects(effectsOfItem(item)) : [],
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

/** `card` is the one to join, or else to make. */
const Firing = v.object({
  salvo: trusted<Salvo>(),
  strike: v.string(),
  card: v.string(),
  dice: PoolSchema,
  audience: v.array(v.string()),
});

/** Puts a salvo on its hit card. A strike that is there already is not added again. */
export const salvoStep = defineStep("salvo", Firing, {
  async write({ salvo, strike, card, dice, audience }) {
    const [attack, shown] = [attackOf(salvo, strike), game.messages.get(card)?.system];
    if (!(shown instanceof AttackData)) {
      const system = await withDice(attack, dice);
      await postCard({ _id: card, type: "attack", system }, { speaker: requireActor(salvo.from), audience });
    } else if (!shown.strikes.some(({ id }) => id === strike)) return join(card, attack.strikes, dice);
    if (salvo.kind === "destruct" || game.settings.get("plerion", "autoDamage")) await settleAll("apply", card);
  },
  reverse: ({ card }) => [
    { do: "undoHits", card },
    { do: "removeCards", ids: [card] },
  ],
});
