import { actorByUuid } from "../../common/lookup.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { AttackData, type CardStrike } from "../../data/messages/attack.ts";
import { GroupSaveData } from "../../data/messages/group-save.ts";
import type { Audience } from "../../operations/cards.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { failedSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { effectOn, rollEffect } from "../../rules/ships/effects.ts";
import type { Ship, ShipEffect } from "../../rules/ships/ship.ts";
import { askForSaves } from "../saves/group-saves.ts";

async function roll(ship: Ship, pending: readonly ShipEffect[], id: string): Promise<ShipEffect> {
  const struck = { ...ship, state: { ...ship.state, effects: [...ship.state.effects, ...pending] } };
  return (await rollAsNeeded([], false, (dice) => rollEffect(struck, { id, now: game.time.worldTime }, dice))).value;
}

/** The Effects of a hit as it lands: its called shots, and exactly 0 hull. One that was undone is not rolled again. */
export async function effectsOfHit(
  actor: Actor.Implementation,
  made: Receipt,
  strikes: readonly CardStrike[],
  earlier: Receipt | null,
): Promise<ShipEffect[]> {
  const ship = shipOf(actor);
  const now = game.time.worldTime;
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
  if (failedSaves(saved).length === 0) return saved;
  return { ...saved, effects: [...saved.effects, await roll(shipOf(actor), [], `${saved.id}-save`)] };
}

export function cardsCausedBy(effects: readonly ShipEffect[]): ChatMessage.Implementation[] {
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
