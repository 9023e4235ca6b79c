/** What a user may know of an actor, a token, a star, a world, a site or a faction, and by what name. `mayKnow` is the one judge. */
import * as v from "valibot";
import { t } from "../common/language.ts";
import { actorByUuid, nameOf, namingToken, tokenByUuid } from "../common/lookup.ts";
import { isHiddenFrom, isHiddenToken, targetedTokens, visibleTokens } from "../common/tokens.ts";
import { actorModel, vehicleOf } from "../data/actors/models.ts";
import type { Participant } from "../data/messages/attack.ts";
import { sitePages } from "../data/pages/site.ts";
import { subsectorPages } from "../data/pages/subsector.ts";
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
  return {
    ...refTo(actor, token),
    name: token?.name ?? nameOf(actor),
    hidden: token ? isHiddenToken(token) : isHiddenWithoutToken(actor),
  };
}

export function owns(user: User.Implementation, party: Participant | null): boolean {
  const actor = actorByUuid(party?.actor);
  return user.isGM || (actor !== null && canControl(actor, user));
}

export function targetedRefs(): TargetRef[] {
  return targetedTokens().flatMap((token) => (token.actor && actorModel(token.actor) ? refTo(token.actor, token) : []));
}

/** Everyone whom this user can pick: tokens in sight, then the known actors that have none on this map. */
export function knownActors(): { actor: Actor.Implementation; party: Participant }[] {
  const onMap = visibleTokens().flatMap((token) => (token.actor ? { actor: token.actor, token } : []));
  const elsewhere = game.actors.filter(
    (actor) => actor.visible && actor.getActiveTokens(false, true).length === 0 && mayKnow(actor, game.user),
  );
  const all = [...onMap, ...elsewhere.map((actor) => ({ actor, token: null }))].filter(({ actor }) =>
    actorModel(actor),
  );
  const distinct = new Map(all.map(({ actor, token }) => [actor.uuid, { actor, party: toParticipant(actor, token) }]));
  return [...distinct.values()];
}

/** A star, or one of its bodies. */
export interface PlaceRef {
  subsector: string;
  star: string;
  body?: string;
}

/** Whom a public card reaches. */
export const ANYONE = "anyone";

const Bodies = v.array(v.object({ id: v.string(), parent: v.nullable(v.string()), secret: v.boolean() }));

function isCharted({ subsector, star: id, body }: PlaceRef): boolean {
  const star = subsectorPages().find((page) => page.id === subsector)?.system.stars[id];
  if (star?.revealed !== true) return false;
  const bodies = body !== undefined && body !== id && v.parse(v.fallback(Bodies, []), star.bodies);
  const own = bodies && bodies.find((each) => each.id === body);
  return !bodies || Boolean(own && !own.secret && !bodies.some((each) => each.id === own.parent && each.secret));
}

function isExplored(site: string): boolean {
  return Object.values(sitePages().find(({ id }) => id === site)?.system.rooms ?? {}).some(({ revealed }) => revealed);
}

/** A character is Limited to players by default, so one that none of them has a right to, or can see, is kept from them. */
function isOffstage(actor: Actor.Implementation): boolean {
  return (
    actor.type === "character" &&
    actor.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE &&
    !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED")) &&
    actor.getDependentTokens({ linked: true }).every((token) => isHiddenToken(token))
  );
}

/** With no map, the tracker's eye is how a foe is hidden. */
function isHiddenWithoutToken(actor: Actor.Implementation | null): boolean {
  if (actor === null || actor.hasPlayerOwner) return false;
  const rows = game.combats.contents.flatMap(({ combatants }) => combatants.filter((each) => each.actor === actor));
  return rows.length > 0 ? rows.every(({ hidden, tokenId }) => hidden && !tokenId) : isOffstage(actor);
}

/**
 * Whether a reader may be told of something. A participant is judged as it stands or, once it is gone, as it was. An
 * actor is known to a user from its sheet or from a token in sight, and may be named to anyone unless it is hiding.
 */
export function mayKnow(
  subject: Actor.Implementation | Participant | PlaceRef | { site: string } | { met: boolean },
  reader: User.Implementation | typeof ANYONE,
): boolean {
  const user = reader === ANYONE ? null : reader;
  const veiled = (token: TokenDocument.Implementation): boolean =>
    user ? isHiddenFrom(token, user) : isHiddenToken(token);
  if (user?.isGM) return true;
  if ("subsector" in subject) return isCharted(subject);
  if ("met" in subject) return subject.met;
  if ("site" in subject) return isExplored(subject.site);
  if ("hidden" in subject) {
    const [token, actor] = [tokenByUuid(subject.token), actorByUuid(subject.actor)];
    const hidden = token ? veiled(token) : actor && !subject.token ? isHiddenWithoutToken(actor) : subject.hidden;
    return !hidden || (user !== null && owns(user, subject));
  }
  if (!user) return mayKnow(toParticipant(subject), ANYONE);
  if (subject.token ? veiled(subject.token) : isHiddenWithoutToken(subject))
    return subject.testUserPermission(user, "OWNER");
  const tokens = subject.token ? [subject.token] : subject.getDependentTokens({ linked: true });
  return subject.testUserPermission(user, "LIMITED") || tokens.some((token) => !veiled(token));
}

export const isConcealed = (party: Participant, user: User.Implementation): boolean => !mayKnow(party, user);
export const isPublic = (party: Participant): boolean => mayKnow(party, ANYONE);
export const isKnownTo = (actor: Actor.Implementation, user: User.Implementation): boolean => mayKnow(actor, user);
export const isHidden = (actor: Actor.Implementation): boolean => !mayKnow(actor, ANYONE);

/** A player's hidden character is no secret from the table, and a hidden foe is. */
export function isHiddenFoe(actor: Actor.Implementation | null): boolean {
  return actor !== null && isHidden(actor) && !actor.hasPlayerOwner && vehicleOf(actor)?.ours !== true;
}

export const isPublicActor = (uuid: string): boolean => !isHiddenFoe(actorByUuid(uuid));

/** The name that someone on a card goes by now. */
export function currentName({ actor, token, name }: Participant): string {
  return (token ? tokenByUuid(token) : actorByUuid(actor))?.name ?? name;
}

/** The name of an actor that a record points at, for this user. `stored` is for when the actor is gone. */
export function shownName(uuid: string, stored: string): string {
  const actor = actorByUuid(uuid);
  if (!actor) return `${stored} (${t("Ship.Missing")})`;
  return isHiddenFoe(actor) && !actor.isOwner ? t("Card.UnseenAttacker") : nameOf(actor);
}
