/** What a user may know of an actor or a token, and by what name. */
import { actorByUuid, nameOf, namingToken, tokenByUuid } from "../common/lookup.ts";
import { isHiddenFrom, isHiddenToken, targetedTokens, visibleTokens } from "../common/tokens.ts";
import { actorModel } from "../data/actors/models.ts";
import type { Participant } from "../data/messages/attack.ts";
import { canControl } from "./permissions.ts";

/** Points at someone to attack. */
export interface TargetRef {
  actor: string;
  token: string | null;
}

export function refTo(actor: Actor.Implementation, token = namingToken(actor)): TargetRef {
  return { actor: actor.uuid, token: token?.uuid ?? null };
}

export function toParticipant(actor: Actor.Implementation, token = namingToken(actor)): Participant {
  return { ...refTo(actor, token), name: token?.name ?? nameOf(actor), hidden: token !== null && isHiddenToken(token) };
}

export function owns(user: User.Implementation, party: Participant | null): boolean {
  const actor = actorByUuid(party?.actor);
  return user.isGM || (actor !== null && canControl(actor, user));
}

/** Whether a hidden token must be kept from this user. */
export function isConcealed(party: Participant, user: User.Implementation): boolean {
  const token = tokenByUuid(party.token);
  return (token ? isHiddenFrom(token, user) : party.hidden) && !owns(user, party);
}

/** Whether everyone may be told who this is. */
export function isPublic(party: Participant): boolean {
  const token = tokenByUuid(party.token);
  return !(token ? isHiddenToken(token) : party.hidden);
}

/** Whether a user knows of an actor: from its sheet, or from a token that is not hidden. A hidden copy stays unknown. */
export function isKnownTo(actor: Actor.Implementation, user: User.Implementation): boolean {
  if (actor.token && isHiddenFrom(actor.token, user)) return actor.testUserPermission(user, "OWNER");
  if (actor.testUserPermission(user, "LIMITED")) return true;
  const tokens = actor.token ? [actor.token] : actor.getDependentTokens({ linked: true });
  return tokens.some((token) => !isHiddenFrom(token, user));
}

export function targetedRefs(): TargetRef[] {
  return targetedTokens().flatMap((token) => (token.actor && actorModel(token.actor) ? refTo(token.actor, token) : []));
}

/** Everyone whom this user can pick: tokens in sight, then the known actors that have none on this map. */
export function knownActors(): { actor: Actor.Implementation; party: Participant }[] {
  const onMap = visibleTokens().flatMap((token) => (token.actor ? { actor: token.actor, token } : []));
  const elsewhere = game.actors.filter((actor) => actor.visible && actor.getActiveTokens(false, true).length === 0);
  const all = [...onMap, ...elsewhere.map((actor) => ({ actor, token: null }))].filter(({ actor }) =>
    actorModel(actor),
  );
  const distinct = new Map(all.map(({ actor, token }) => [actor.uuid, { actor, party: toParticipant(actor, token) }]));
  return [...distinct.values()];
}

export function isHidden(actor: Actor.Implementation): boolean {
  const token = namingToken(actor);
  return token !== null && isHiddenToken(token);
}

/** A player's hidden character is no secret from the table, and a hidden foe is. */
export function isHiddenFoe(actor: Actor.Implementation | null): boolean {
  return actor !== null && isHidden(actor) && !actor.hasPlayerOwner;
}
