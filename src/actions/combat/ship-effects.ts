import { actorByUuid } from "../../common/lookup.ts";
import { allShipStates, shipOf } from "../../data/actors/fleet.ts";
import { activeCrew, vehicleOf } from "../../data/actors/models.ts";
import { shipsSeating } from "../../data/actors/ships.ts";
import { AttackData, type CardStrike } from "../../data/messages/attack.ts";
import { GroupSaveData } from "../../data/messages/group-save.ts";
import { type Audience, referees } from "../../operations/cards.ts";
import { timerTime } from "../../platform/clock.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { failedSaves, isAgainstCritical } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { effectOn, rollEffect } from "../../rules/ships/effects.ts";
import { homeShip, type Ship, type ShipEffect, workingModule } from "../../rules/ships/ship.ts";
import { askForSaves } from "../saves/group-saves.ts";

async function roll(ship: Ship, pending: readonly ShipEffect[], id: string): Promise<ShipEffect> {
  const struck = { ...ship, state: { ...ship.state, effects: [...ship.state.effects, ...pending] } };
  return (await rollAsNeeded([], false, (dice) => rollEffect(struck, { id, now: timerTime() }, dice))).value;
}

/** The Effects of a hit as it lands: its called shots, and exactly 0 hull. One that was undone is not rolled again. */
export async function effectsOfHit(
  actor: Actor.Implementation,
  made: Receipt,
  strikes: readonly CardStrike[],
  earlier: Receipt | null,
): Promise<ShipEffect[]> {
  const ship = shipOf(actor);
  const now = timerTime();
  const called = ship.parts
    .filter(
      ({ id }) =>
        strikes.some(({ disables }) => disables === id) && !ship.state.effects.some(({ victim }) => victim === id),
    )
    .map((part) => effectOn(part, `${made.id}-${part.id}`, now));
  if (!made.rollsEffect) return called;
  const id = `${made.id}-hull`;
  const known = earlier?.effects.find((effect) => effect.id === id);
  return [...called, known ? { ...known, at: now } : await roll(ship, called, id)];
}

export async function withSaveEffect(actor: Actor.Implementation, saved: Receipt): Promise<Receipt> {
  const due = { save: failedSaves(saved).some(isAgainstCritical), hull: saved.rollsEffect };
  const effects = [...saved.effects];
  for (const id of Object.entries(due).flatMap(([cause, holds]) => (holds ? `${saved.id}-${cause}` : [])))
    if (!effects.some((effect) => effect.id === id))
      effects.push(await roll(shipOf(actor), effects.slice(saved.effects.length), id));
  return { ...saved, effects };
}

export function cardsCausedBy(effects: readonly { id: string }[]): ChatMessage.Implementation[] {
  return game.messages.filter(({ system }) => {
    return (
      (system instanceof AttackData || system instanceof GroupSaveData) && effects.some(({ id }) => id === system.cause)
    );
  });
}

export async function askForControls(
  actor: Actor.Implementation,
  effects: readonly ShipEffect[],
  audience: Audience,
): Promise<void> {
  const crew = [...new Set(vehicleOf(actor)?.crew.flatMap((member) => actorByUuid(member.actor) ?? []))];
  for (const effect of effects.filter((each) => each.kind === "controls" && cardsCausedBy([each]).length === 0)) {
    if (crew.length > 0) await askForSaves(crew, { purpose: "controls", ability: "dex", cause: effect.id }, audience);
  }
}

/** House: the referee is offered DEX saves for all aboard a wreck, enhanced if its Escape Pod was working. */
export async function askForEscapes(actor: Actor.Implementation, cause: string): Promise<void> {
  const ship = shipOf(actor);
  const { patients, sleepers = [] } = ship.state;
  const listed = [...ship.crew, ...patients, ...sleepers].flatMap((each) => actorByUuid(each.actor) ?? []);
  // The crew lives aboard its starship, so those with no seat there or anywhere else are on it too.
  const home = homeShip([{ ...ship, wreck: false }, ...allShipStates().filter(({ id }) => id !== ship.id)]);
  const unseated = home?.id === ship.id ? activeCrew().filter((each) => shipsSeating(each).length === 0) : [];
  const aboard = [...new Set([...listed, ...unseated])].filter(({ statuses }) => !statuses.has("dead"));
  if (aboard.length === 0 || cardsCausedBy([{ id: cause }]).length > 0) return;
  const stance = workingModule({ ...ship, wreck: false }, "escape-pod", timerTime()) ? "enhanced" : "normal";
  await askForSaves(aboard, { purpose: "wreck", ability: "dex", stance, cause }, referees());
}
