import { iconPath } from "../platform/templates.ts";
import { type Condition, CONDITIONS } from "../rules/terms.ts";

const ICONS: Record<Condition, string> = {
  critical: "bleeding-wound",
  stunned: "knocked-out-stars",
  poisoned: "poison-bottle",
  cowed: "terror",
  deprived: "stomach",
  paralysed: "frozen-body",
  delirious: "spiral-bloom",
  routed: "run",
  dead: "death-skull",
};

/** The token status for each condition. They change no numbers: the rules read `actor.statuses`. */
export function statusEffects(): { id: Condition; name: string; img: string }[] {
  return CONDITIONS.map((id) => ({ id, name: `PLERION.Condition.${id}.Label`, img: iconPath(ICONS[id]) }));
}

/** Safe to repeat. */
export async function setConditions(
  actor: Actor.Implementation,
  conditions: readonly Condition[],
  active: boolean,
): Promise<void> {
  const changing = conditions.filter((condition) => actor.statuses.has(condition) !== active);
  // In turn: on an unlinked token each of these rewrites the same list of effects.
  for (const id of changing) await actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
}
