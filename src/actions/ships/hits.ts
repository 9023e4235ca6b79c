import { vehicleOf } from "../../data/actors/models.ts";
import { AttackData, type CardStrike } from "../../data/messages/attack.ts";
import { GroupSaveData } from "../../data/messages/group-save.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { actorByUuid } from "../../platform/lookup.ts";
import type { Audience } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { failedSaves } from "../../rules/combat/outcome.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { EFFECT_DAMAGE, effectOn, rollEffect } from "../../rules/ships/effects.ts";
import type { Ship, ShipEffect } from "../../rules/ships/ship.ts";
import { refTo } from "../attack/parties.ts";
import { settleAll } from "../attack/settle.ts";
import { NO_ATTACK, postAttack } from "../attack/start.ts";
import { plainStrike } from "../attack/strikes.ts";
import { audienceFor } from "../cards.ts";
import { askForSaves } from "../group-saves.ts";
import { shipOf } from "./fleet.ts";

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

/** Inside an operation: an Effect's d6 to one of the crew. Several rounds of it wait on the card for the referee. */
export async function hurtByEffect(
  victim: Actor.Implementation,
  kind: "fire" | "controls",
  cause: string,
  times = 1,
): Promise<void> {
  const plain = plainStrike(foundry.utils.randomID(8), EFFECT_DAMAGE);
  const tags = times > 1 ? ["swarm" as const] : [];
  const strike = {
    ...plain,
    label: `Ship.Effect.${kind}.Label`,
    img: iconPath("burning-dot"),
    damageType: "energy" as const,
    tags,
  };
  const options = { speaker: victim, audience: audienceFor(victim), cause, times };
  const message = await postAttack({ ...NO_ATTACK, strikes: [strike] }, [refTo(victim)], options);
  if (times === 1) await settleAll("apply", message.id);
}

function cardsCausedBy(effects: readonly ShipEffect[]): ChatMessage.Implementation[] {
  return game.messages.filter(({ system }) => {
    return (
      (system instanceof AttackData || system instanceof GroupSaveData) && effects.some(({ id }) => id === system.cause)
    );
  });
}

/** Exploding controls call for the crew's saves. Undo takes back whatever an Effect has done to them. Safe to repeat. */
export async function showEffects(actor: Actor.Implementation, { effects, undone, card }: Receipt): Promise<void> {
  if (undone) {
    for (const message of cardsCausedBy(effects).toReversed()) {
      if (message.system instanceof AttackData) await settleAll("undo", message.id);
      if (message.canUserModify(game.user, "delete")) await message.delete();
    }
    return;
  }
  await askForControls(actor, effects, game.messages.get(card)?.whisper.flatMap((id) => id ?? []) ?? []);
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
