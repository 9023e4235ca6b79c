import * as v from "valibot";
import { Refusal, saved } from "../../common/refusal.ts";
import { type Attack, AttackData } from "../../data/messages/attack.ts";
import { rollDice, type Rolled } from "../../platform/dice.ts";
import { addDice, type DicePool, type Die, missingDice } from "../../rules/combat/attack.ts";
import { aimAt } from "./targets.ts";

export const PoolSchema = v.record(v.string(), v.number());

export interface AttackCard {
  message: ChatMessage.Implementation;
  attack: Attack;
}

export function attackCard(id: string | null): AttackCard {
  const message = game.messages.get(id ?? "");
  if (!(message?.system instanceof AttackData)) throw new Refusal("CardGone");
  return { message, attack: message.system.attack };
}

function diceToRoll({ strikes, targets, dice }: Attack): Die[] {
  return missingDice(strikes, targets.map(aimAt), dice);
}

/** Rolls the dice that an attack lacks. */
export async function rollMissing(attack: Attack, interactive = true): Promise<Rolled & { dice: DicePool }> {
  const wanted = diceToRoll(attack);
  const rolled = await rollDice(
    wanted.map((die) => die.faces),
    { interactive },
  );
  return { ...rolled, dice: Object.fromEntries(wanted.map((die, index) => [die.key, rolled.results[index] ?? 0])) };
}

/** Takes the dice that a user rolled. If the card has changed under them, whatever is still lacking is rolled here. */
export async function withDice(attack: Attack, offered: DicePool): Promise<Attack> {
  const taken = { ...attack, dice: addDice(attack.dice, diceToRoll(attack), offered) };
  return { ...taken, dice: { ...taken.dice, ...(await rollMissing(taken, false)).dice } };
}

export async function storeAttack(message: ChatMessage.Implementation, attack: Attack): Promise<void> {
  // The card may have been deleted meanwhile, and with no referee online it may be someone else's.
  if (!game.messages.has(message.id ?? "") || !message.canUserModify(game.user, "update")) return;
  saved(await message.update({ system: attack }, { diff: false }));
}
