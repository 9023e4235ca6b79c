import { present } from "./refusal.ts";
import { isHiddenToken } from "./tokens.ts";

/** Actors are named by UUID, never by id: an unlinked token shares its id with its base actor. */
export function actorByUuid(uuid: string | null | undefined): Actor.Implementation | null {
  const found = worldDocument(uuid);
  return found instanceof CONFIG.Actor.documentClass ? found : null;
}

export function requireActor(uuid: string | null | undefined): Actor.Implementation {
  return present(actorByUuid(uuid));
}

export function itemByUuid(uuid: string | null | undefined): Item.Implementation | null {
  const found = worldDocument(uuid);
  return found instanceof CONFIG.Item.documentClass ? found : null;
}

export function tokenByUuid(uuid: string | null | undefined): TokenDocument.Implementation | null {
  const found = worldDocument(uuid);
  return found instanceof CONFIG.Token.documentClass ? found : null;
}

function worldDocument(uuid: string | null | undefined): unknown {
  if (!uuid || !/^(Actor|Item|Scene)(\.\w+)+$/.test(uuid)) return null;
  try {
    return fromUuidSync(uuid, { strict: false });
  } catch {
    // Core throws on the UUID of a token's own actor once that token has been linked.
    return null;
  }
}

/** The token that stands for an actor, if any does. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  return actor.token ?? actor.getActiveTokens(true, true)[0] ?? null;
}

/** The token by which cards name an actor. A foe may be hiding on another scene than the one that this client shows. */
export function namingToken(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const token = tokenOf(actor);
  if (token || game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"))) return token;
  const elsewhere = actor.getDependentTokens({ linked: true });
  return elsewhere.every(isHiddenToken) ? (elsewhere[0] ?? null) : null;
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).map((token) => token.document) : [];
}

/** An unlinked token's actor bears its base actor's name; the token's is the one that tells copies apart. */
export function nameOf(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

export function mayObserve(actor: Actor.Implementation | null): boolean {
  return actor ? actor.testUserPermission(game.user, "OBSERVER") : game.user.isGM;
}

/** Whether a user may look at what they have named: an entry of a pack or a list, or an item on a sheet. */
export function mayRead(document: Actor.Implementation | Item.Implementation, user: User.Implementation): boolean {
  return document.testUserPermission(user, document.isEmbedded ? "OBSERVER" : "LIMITED");
}

/** The user's character or, once that is dead, the one living character that a player has made since. */
export function ownCharacter(): Actor.Implementation | null {
  const { character, isGM } = game.user;
  if (!character?.statuses.has("dead")) return character;
  const isHeir = (actor: Actor.Implementation): boolean =>
    actor.type === "character" &&
    actor.isOwner &&
    !actor.statuses.has("dead") &&
    !foundry.utils.getProperty(actor, "system.assistant");
  const [heir = null, another] = isGM ? [] : game.actors.filter(isHeir);
  return another ? null : heir;
}

/** The actors that a user means when no sheet says: their selected tokens or, with none, their character. */
export function ownActors(): Actor.Implementation[] {
  const selected = selectedTokens().flatMap(({ actor }) => actor ?? []);
  const character = ownCharacter();
  return selected.length > 0 ? [...new Set(selected)] : character ? [character] : [];
}

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  if (document?.sheet instanceof foundry.applications.api.ApplicationV2) await document.sheet.render({ force: true });
}

/** The actors that are left of a list of UUIDs, apart by spaces. */
export function actorsIn(uuids: string): Actor.Implementation[] {
  return uuids.split(" ").flatMap((uuid) => actorByUuid(uuid) ?? []);
}
