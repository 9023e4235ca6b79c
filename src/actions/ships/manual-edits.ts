import { fightOf } from "../../common/fights.ts";
import { enqueue } from "../../common/queue.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { toStored } from "../../common/stored.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { setConditions } from "../../data/conditions.ts";
import { audienceFor, EVERYONE } from "../../operations/cards.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { timerTime } from "../../platform/clock.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { withMaximum } from "../../rules/characters/scores.ts";
import { effectOn, makeEffect } from "../../rules/ships/effects.ts";
import { roundOf, type Ship, type ShipState, withoutDrone, withoutTimers } from "../../rules/ships/ship.ts";
import type { EffectKind, Repairable } from "../../rules/ships/terms.ts";
import { askForControls, askForEscapes } from "../combat/ship-effects.ts";

/** What an owner changes by hand on a ship's sheet. */
function edit(
  actor: Actor.Implementation,
  change: (ship: Ship) => Partial<ShipState> | Promise<Partial<ShipState>>,
): Promise<void> {
  requireOwner(actor);
  return enqueue(actor.uuid, async () => {
    await actor.update({ system: { state: await change(shipOf(actor)) } });
  });
}

export function setShipScore(
  actor: Actor.Implementation,
  score: Repairable,
  part: "value" | "max",
  to: number,
): Promise<void> {
  return enqueue(actor.uuid, async () => {
    const before = shipOf(actor).scores[score];
    if (part === "value" && to > before.max) throw new Refusal("AboveMaximum", { max: before.max });
    const pool = part === "max" ? withMaximum(before, to) : { ...before, value: to };
    const wasWreck = before.value === 0;
    await actor.update({
      system: toStored(
        actor,
        score === "hp" || score === "armor" ? { [score]: pool } : { abilities: { [score]: pool } },
      ),
    });
    if (score === "int" && wasWreck !== (pool.value === 0)) {
      await setConditions(actor, ["dead"], pool.value === 0);
      if (pool.value === 0) await askForEscapes(actor, foundry.utils.randomID());
    }
  });
}

export async function addEffect(actor: Actor.Implementation, kind: EffectKind): Promise<void> {
  const origin = { id: foundry.utils.randomID(), now: timerTime() };
  await edit(actor, async (ship) => {
    const { value } = await rollAsNeeded([], false, (dice) => makeEffect(kind, ship, origin, dice));
    return { effects: [...ship.state.effects, value] };
  });
  const { state, foe } = shipOf(actor);
  const added = state.effects.filter(({ id }) => id === origin.id);
  await askForControls(actor, added, foe ? audienceFor(actor) : EVERYONE);
}

export function toggleDamaged(actor: Actor.Implementation, id: string): Promise<void> {
  return edit(actor, ({ parts, state }) => {
    const others = state.effects.filter(({ victim }) => victim !== id);
    const sound = others.length === state.effects.length ? parts.filter((part) => part.id === id) : [];
    return {
      effects: [...others, ...sound.map((part) => effectOn(part, foundry.utils.randomID(), timerTime()))],
    };
  });
}

/** Removes an Effect or a torpedo by its id, ends the timers of a kind, or loses a drone. */
export function dismiss(actor: Actor.Implementation, id: string): Promise<void> {
  return edit(actor, ({ state }) => ({
    effects: state.effects.filter((effect) => effect.id !== id),
    incoming: state.incoming.filter((ordnance) => ordnance.id !== id),
    timers: withoutTimers(state.timers, id),
    wings: id === "drone" ? withoutDrone(state.wings) : state.wings,
    jam: id === "jam" ? null : state.jam,
  }));
}

/** With no tracker, rounds are only the clock moving on. */
export async function nextRound(actor: Actor.Implementation): Promise<void> {
  requireReferee();
  await (fightOf(actor)?.nextRound() ?? game.time.advance(roundOf(requireVehicle(actor))));
}
