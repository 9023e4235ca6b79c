import type { Dice } from "../dice/seeded.ts";
import { type Part, type Ship, type ShipEffect, workingParts } from "./ship.ts";
import { type EffectKind, EFFECTS } from "./terms.ts";

/** A fire's damage each round, and that of exploding controls. */
export const EFFECT_DAMAGE = { dice: [6], bonus: 0 };

/** House: to whoever fails their DEX save aboard a ship as it is wrecked. */
export const WRECK_DAMAGE = { dice: [12], bonus: 0 };

/** Rolls only if there is a choice. */
export function anyOf<T>(dice: Dice, choices: readonly T[]): T | undefined {
  return choices[choices.length > 1 ? dice(choices.length) - 1 : 0];
}

/** The book strikes a secondary module. House: with none left, it is a standard one. */
export function moduleToLose(ship: Ship, now: number, dice: Dice): Part | undefined {
  const modules = workingParts({ ...ship, state: { ...ship.state, timers: [] } }, now).filter(({ gun }) => !gun);
  const secondary = modules.filter(({ standard }) => !standard);
  return anyOf(dice, secondary.length > 0 ? secondary : modules);
}

export function effectOn(part: Part, id: string, at: number, kind?: EffectKind): ShipEffect {
  return { id, kind: kind ?? (part.gun ? "weapon" : "module"), victim: part.id, name: part.name, at };
}

/** Picks an Effect's victim. House: one with no module or weapon left to strike breaches the hull instead. */
export function makeEffect(
  kind: EffectKind,
  ship: Ship,
  { id, now }: { id: string; now: number },
  dice: Dice,
): ShipEffect {
  const plain = { id, kind, victim: null, name: "", at: now };
  if (kind === "module" || kind === "weapon" || kind === "overload") {
    const guns = ship.parts.filter(
      ({ id: part, gun }) => gun && !ship.state.effects.some(({ victim }) => victim === part),
    );
    const part = kind === "weapon" ? anyOf(dice, guns) : moduleToLose(ship, now, dice);
    return part ? effectOn(part, id, now, kind) : makeEffect("breach", ship, { id, now }, dice);
  }
  const aboard = [...new Map(ship.crew.map((member) => [member.actor, member])).values()];
  if (kind === "controls") return { ...plain, name: aboard.map(({ name }) => name).join(", ") };
  const member = kind === "engines" ? undefined : anyOf(dice, aboard);
  return member ? { ...plain, victim: member.actor, name: member.name } : plain;
}

export function rollEffect(ship: Ship, origin: { id: string; now: number }, dice: Dice): ShipEffect {
  return makeEffect(EFFECTS[dice(EFFECTS.length) - 1] ?? "module", ship, origin, dice);
}
