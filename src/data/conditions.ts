import { combatantOf, fightOf, toFight } from "../common/fights.ts";
import { iconPath } from "../common/templates.ts";
import { dayTime, timerTime } from "../platform/clock.ts";
import { iconAlwaysShown } from "../platform/version.ts";
import { type Condition, CONDITIONS, isOneOf } from "../rules/terms.ts";
import { deadlineInFight, type Onset } from "../rules/time/durations.ts";

const ICONS: Record<Condition, string> = {
  critical: "bleeding-wound",
  stabilised: "heart-beats",
  stunned: "knocked-out-stars",
  poisoned: "poison-bottle",
  cowed: "terror",
  deprived: "stomach",
  paralysed: "frozen-body",
  delirious: "spiral-bloom",
  routed: "run",
  stimulated: "syringe",
  invisible: "invisible-face",
  dead: "death-skull",
};

/** The token status for each condition. They change no numbers: the rules read `actor.statuses`. */
export function statusEffects(): { id: Condition; name: string; img: string }[] {
  return CONDITIONS.map((id) => ({ id, name: `PLERION.Condition.${id}.Label`, img: iconPath(ICONS[id]) }));
}

/** Ours, and those of core's that it reads itself for vision and movement. */
export function tokenStatuses(): CONFIG.StatusEffect[] {
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isOneOf(CONDITIONS, id));
  return [...statusEffects(), ...kept].map((status) => ({ ...status, ...iconAlwaysShown() }));
}

/** The onset of a condition that begins now. It is kept in its effect's flags, and so goes when the condition does. */
export function currentOnset(actor: Actor.Implementation, condition: string | undefined): Partial<Onset> {
  const combat = fightOf(actor);
  const own = combat && combatantOf(combat, actor)?.id;
  return {
    since: condition === "deprived" ? dayTime() : timerTime(),
    fight: combat?.id ?? "",
    ends: own && isOneOf(CONDITIONS, condition) ? deadlineInFight(condition, toFight(combat), own) : null,
  };
}

function effectOf(actor: Actor.Implementation, condition: Condition): ActiveEffect.Implementation | undefined {
  return actor.effects.find(({ statuses, disabled }) => statuses.has(condition) && !disabled);
}

/** Null without the condition. An effect that came by import may lack any of it. */
export function onsetOf(actor: Actor.Implementation, condition: Condition): Partial<Onset> | null {
  const effect = effectOf(actor, condition);
  return effect ? { ...effect.flags.plerion } : null;
}

/** False if the write was vetoed. */
export async function setOnset(
  actor: Actor.Implementation,
  condition: Condition,
  onset: Partial<Onset>,
  options = {},
): Promise<boolean> {
  const effect = effectOf(actor, condition);
  return !effect || Boolean(await effect.update({ flags: { plerion: { ...onset } } }, { diff: false, ...options }));
}

/** It is safe to repeat. False if a write was vetoed. */
export async function setConditions(
  actor: Actor.Implementation,
  conditions: readonly Condition[],
  active: boolean,
): Promise<boolean> {
  const changing = conditions.filter((condition) => actor.statuses.has(condition) !== active);
  // The toggles go one at a time, because on an unlinked token each rewrites the same list of effects.
  for (const id of changing) await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
  // A toggle reaches only the actor's own effects that have the one status.
  const isSet = (id: Condition): boolean =>
    actor.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(id));
  if (changing.some((id) => isSet(id) !== active)) return false;
  return !active || !conditions.includes("critical") || setConditions(actor, ["stabilised"], false);
}
