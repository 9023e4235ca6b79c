import { actorByUuid } from "../../common/lookup.ts";
import { actorModel, personOf, vehicleOf } from "../../data/actors/models.ts";

/** A token's disposition decides. With no token, characters are the crew and creatures their foes. */
export function isFoe({ actor, token }: Combatant.Implementation): boolean {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (actor?.hasPlayerOwner || vehicleOf(actor)?.ours) return false;
  const disposition = (token ?? actor?.prototypeToken)?.disposition;
  return actor?.type === "character" ? disposition === HOSTILE : disposition !== FRIENDLY;
}

export function isDown({ isDefeated, actor }: Combatant.Implementation): boolean {
  const broken = personOf(actor)?.defence.detachment ? "routed" : "critical";
  return isDefeated || (actor?.statuses.has(broken) ?? false);
}

export function peopleIn(combatants: readonly Combatant.Implementation[]): Actor.Implementation[] {
  return [...new Set(combatants.flatMap(({ actor }) => (actor && personOf(actor) ? actor : [])))];
}

/** People and ships. */
export function fightersIn(combatants: readonly Combatant.Implementation[]): Actor.Implementation[] {
  return [...new Set(combatants.flatMap(({ actor }) => (actor && actorModel(actor) ? actor : [])))];
}

/** The people and ships of a fight, with those who left its tracker early. */
export function tookPart(combat: Combat.Implementation): Actor.Implementation[] {
  const left = (combat.getFlag("plerion", "left") ?? []).flatMap((uuid) => actorByUuid(uuid) ?? []);
  return [...new Set([...fightersIn(combat.combatants.contents), ...left])];
}
