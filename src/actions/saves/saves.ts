import { requirePerson, vehicleOf } from "../../data/actors/models.ts";
import { postCard } from "../../operations/cards.ts";
import { requireControl } from "../../operations/permissions.ts";
import { isHidden } from "../../operations/visibility.ts";
import { timerTime } from "../../platform/clock.ts";
import { diceLanded } from "../../platform/dice-so-nice.ts";
import { rollDice } from "../../platform/dice.ts";
import { keptSaveRoll, passesSave, saveDice } from "../../rules/dice/saves.ts";
import { type Stance, stanceOf, STANCES } from "../../rules/dice/stance.ts";
import { engSaveEnhanced } from "../../rules/ships/ship.ts";
import { abilityOf, SHIP_ABILITIES, type ShipAbility } from "../../rules/ships/terms.ts";
import { ABILITIES, type Ability, isOneOf } from "../../rules/terms.ts";
import { announceSave, saveStance, withLoneDie } from "./hooks.ts";

export interface SaveOptions {
  stance?: Stance;
}

export interface SaveOutcome {
  ability: Ability | ShipAbility;
  score: number;
  roll: number;
  passed: boolean;
  message: ChatMessage.Implementation;
}

/** How a save that a user asks for in this stance would be rolled. */
export function plainSaveStance(actor: Actor.Implementation, ability: Ability | ShipAbility, asked?: Stance): Stance {
  const ship = vehicleOf(actor);
  const boosted = ability === "eng" && ship !== null && engSaveEnhanced(ship, timerTime());
  return saveStance({ actor, ability, reason: null }, stanceOf(asked === "impaired", asked === "enhanced" || boosted));
}

/** Rolls a save and posts its card. `score` is for a save against a number other than the current score. */
export async function rollSave(
  actor: Actor.Implementation,
  asked: Ability | ShipAbility,
  options: SaveOptions & { score?: number } = {},
): Promise<SaveOutcome> {
  const vehicle = vehicleOf(actor);
  const known = [...ABILITIES, ...(vehicle ? SHIP_ABILITIES : [])];
  if (!isOneOf(known, asked)) throw new RangeError(`The ability must be one of ${known.join(", ")}`);
  if (!isOneOf(STANCES, options.stance ?? "normal"))
    throw new RangeError(`The stance must be one of ${STANCES.join(", ")}`);
  requireControl(actor);
  const ability = isOneOf(ABILITIES, asked) ? abilityOf(asked, vehicle !== null) : asked;
  const save = { actor, ability, reason: null };
  const stance = plainSaveStance(actor, ability, options.stance);
  const score =
    options.score ??
    vehicle?.saveScore(ability) ??
    (isOneOf(ABILITIES, ability) ? requirePerson(actor).saveScore(ability) : 0);
  const { results, rolls, luck } = await withLoneDie(
    actor,
    await rollDice(saveDice(stance), { keep: stance === "impaired" ? "highest" : "lowest" }),
  );
  const message = await postCard(
    { type: "save", system: { actor: actor.uuid, ability, score, stance, results, luck } },
    { speaker: actor, rolls, secret: isHidden(actor) },
  );
  await diceLanded(message);
  const roll = keptSaveRoll(results, stance);
  announceSave(save, roll);
  return { ability, score, roll, passed: passesSave(roll, score), message };
}
