import { type Person, personOf } from "../data/actors/models.ts";
import { rollDice } from "../platform/dice.ts";
import { Refusal, requireOwner } from "../platform/refusal.ts";
import { keptSaveRoll, passesSave, saveDice } from "../rules/dice/saves.ts";
import { type Stance, STANCES } from "../rules/dice/stance.ts";
import { ABILITIES, type Ability, isOneOf } from "../rules/terms.ts";
import { isHidden, postCard } from "./cards.ts";

export interface SaveOptions {
  stance?: Stance;
}

export interface SaveOutcome {
  ability: Ability;
  score: number;
  roll: number;
  passed: boolean;
  message: ChatMessage.Implementation;
}

export function requirePerson(actor: Actor.Implementation): Person {
  const person = personOf(actor);
  if (!person) throw new Refusal("NotAPerson", { name: actor.name });
  return person;
}

/** Rolls a save and posts its card. `score` is for a save against a number other than the current score. */
export async function rollSave(
  actor: Actor.Implementation,
  ability: Ability,
  options: SaveOptions & { score?: number } = {},
): Promise<SaveOutcome> {
  const { stance = "normal" } = options;
  if (!isOneOf(ABILITIES, ability)) throw new RangeError(`The ability must be one of ${ABILITIES.join(", ")}`);
  if (!isOneOf(STANCES, stance)) throw new RangeError(`The stance must be one of ${STANCES.join(", ")}`);
  requireOwner(actor);
  const score = options.score ?? requirePerson(actor).saveScore(ability);
  const { results, rolls } = await rollDice(saveDice(stance), { keep: stance === "impaired" ? "highest" : "lowest" });
  const message = await postCard(
    { type: "save", system: { actor: actor.uuid, ability, score, stance, results } },
    { speaker: actor, rolls, secret: isHidden(actor) },
  );
  const roll = keptSaveRoll(results, stance);
  return { ability, score, roll, passed: passesSave(roll, score), message };
}
