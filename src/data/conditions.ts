import { combatantOf, fightOf, toFight } from "../common/fights.ts";
import { iconPath } from "../common/templates.ts";
import { dayTime, timerTime } from "../platform/clock.ts";
import { termChip } from "../platform/labels.ts";
import { conditionsThat, keysOf, type Term, termOf } from "../platform/open-lists.ts";
import { iconAlwaysShown } from "../platform/version.ts";
import { whyUnable } from "../rules/characters/conditions.ts";
import { bonusIn } from "../rules/combat/item-effects.ts";
import { type Condition, CONDITIONS, isOneOf } from "../rules/terms.ts";
import { deadlineInFight, type Onset } from "../rules/time/durations.ts";

export function conditionImage(condition: Condition): string {
  return termOf("conditions", condition)?.img ?? iconPath(bonusIn(condition) ? "syringe" : "hazard-sign");
}

/** The token status for a condition. It changes no numbers: the rules read `actor.statuses`. */
function statusFor(id: Condition, term: Term | undefined): CONFIG.StatusEffect {
  return { id, name: term?.label ?? id, img: term?.img ?? iconPath("hazard-sign"), ...iconAlwaysShown() };
}

/** The book's, and those of core's that it reads itself for vision and movement. */
export function tokenStatuses(): CONFIG.StatusEffect[] {
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !isOneOf(CONDITIONS, id));
  return [
    ...CONDITIONS.map((id) => statusFor(id, CONFIG.PLERION.conditions[id])),
    ...kept.map((status) => ({ ...status, ...iconAlwaysShown() })),
  ];
}

let listed: string[] = [];

/** Puts the conditions of modules and of this world on the token's HUD. */
export function listAddedConditions(): void {
  const others = CONFIG.statusEffects.filter(({ id }) => !listed.includes(id));
  listed = keysOf("conditions").filter((key) => !others.some(({ id }) => id === key));
  CONFIG.statusEffects = [...others, ...listed.map((id) => statusFor(id, termOf("conditions", id)))];
}

/** The gravest of the conditions that stop someone acting, the added ones included. */
export function stoppedBy({ statuses }: Actor.Implementation): Condition | null {
  return whyUnable(statuses, conditionsThat("stops"));
}

/** Core toggles only the statuses that it lists, and a passing bonus or a departed module's condition is not one. */
async function toggle(actor: Actor.Implementation, id: Condition, active: boolean): Promise<unknown> {
  if (CONFIG.statusEffects.some((status) => status.id === id))
    return actor.toggleStatusEffect(id, { active, overlay: id === "dead" });
  if (!active) return effectOf(actor, id)?.delete();
  const { label: name } = termChip("conditions", id, actor.type === "vehicle" || actor.type === "starship");
  return actor.createEmbeddedDocuments("ActiveEffect", [
    { name, img: conditionImage(id), statuses: [id], ...iconAlwaysShown() },
  ]);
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
  for (const id of changing) await toggle(actor, id, active);
  // A toggle reaches only the actor's own effects that have the one status.
  const isSet = (id: Condition): boolean =>
    actor.effects.some(({ statuses }) => statuses.size === 1 && statuses.has(id));
  if (changing.some((id) => isSet(id) !== active)) return false;
  return !active || !conditions.includes("critical") || setConditions(actor, ["stabilised"], false);
}
