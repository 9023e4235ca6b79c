/** Finds what is stored in an older format. This much runs at every start; the runner is loaded only for work. */
import * as v from "valibot";
import { actorModel } from "../actors/models.ts";
import { FORMAT_VERSION } from "../format.ts";
import { tokenFormat } from "./tokens.ts";

export type Stamped =
  Actor.Implementation | Item.Implementation | ChatMessage.Implementation | JournalEntryPage.Implementation;

const Stamp = v.object({ formatVersion: v.number() });

/** The UUIDs of what could not be migrated. It is tried again at the next start, and not at each change. */
export const givenUp = new Set<string>();

/** What an unlinked token stores for itself. */
export function deltaOf(token: TokenDocument.Implementation): { system: object; items: string[] } {
  const Delta = v.object({
    system: v.fallback(v.looseObject({}), {}),
    items: v.fallback(v.array(v.object({ _id: v.string() })), []),
  });
  const { system, items } = v.parse(v.fallback(Delta, { system: {}, items: [] }), token._source.delta);
  return { system, items: items.map(({ _id }) => _id) };
}

/** A token's actor shows its base's stamp, which says nothing of the token's own data. Others' types have none. */
export function formatOf(document: Stamped): number {
  const stamp = (system: unknown): number | undefined => (v.is(Stamp, system) ? system.formatVersion : undefined);
  const format = document.type.includes(".") ? undefined : stamp(document._source.system);
  const token = document instanceof CONFIG.Actor.documentClass ? document.token : null;
  if (!token || format === undefined) return format ?? FORMAT_VERSION;
  return stamp(deltaOf(token).system) ?? token.getFlag("plerion", "formatVersion") ?? 1;
}

/** A document and those inside it, as far as they bear a stamp. */
function stampedIn(document: unknown): Stamped[] {
  if (document instanceof CONFIG.Scene.documentClass) return document.tokens.contents.flatMap(stampedIn);
  if (document instanceof CONFIG.JournalEntry.documentClass) return document.pages.contents;
  if (document instanceof CONFIG.Token.documentClass) return document.actorLink ? [] : stampedIn(document.actor);
  if (document instanceof CONFIG.Actor.documentClass) {
    const own = document.token && deltaOf(document.token).items;
    return [document, ...document.items.filter(({ id }) => own?.includes(id ?? "") ?? true)];
  }
  const { Item, ChatMessage, JournalEntryPage } = CONFIG;
  return document instanceof Item.documentClass ||
    document instanceof ChatMessage.documentClass ||
    document instanceof JournalEntryPage.documentClass
    ? [document]
    : [];
}

function isOutdated(document: Stamped): boolean {
  return formatOf(document) < FORMAT_VERSION && !document.pack && !givenUp.has(document.uuid);
}

function everything(): unknown[] {
  const { scenes, actors, items, journal, messages } = game;
  return [...scenes, ...actors, ...items, ...journal, ...messages];
}

export function outdatedInWorld(): Stamped[] {
  return everything().flatMap(stampedIn).filter(isOutdated);
}

export type Migrating = Stamped | TokenDocument.Implementation;

/** Gives the update that one of a module's documents needs, or null. It is asked again after each. */
export type ModuleMigration = (document: Migrating) => object | null;

const moduleMigrations: ModuleMigration[] = [];

export function registerMigration(migration: ModuleMigration): void {
  if (typeof migration !== "function") throw new TypeError("A migration must be a function");
  moduleMigrations.push(migration);
}

/** One that throws counts as owing an update, so that the runner comes to name its document. */
export function updatesOwed(document: Migrating): object[] {
  return moduleMigrations.flatMap((migration) => {
    try {
      return migration(document) ?? [];
    } catch {
      return {};
    }
  });
}

/** What modules have yet to migrate: within one document, or in the whole world. */
export function owedToModules(within: unknown[] = everything()): Migrating[] {
  const tokensIn = (each: unknown): Migrating[] =>
    each instanceof CONFIG.Scene.documentClass
      ? each.tokens.contents
      : each instanceof CONFIG.Token.documentClass
        ? [each]
        : [];
  return (moduleMigrations.length > 0 ? within : [])
    .flatMap((each) => [...stampedIn(each), ...tokensIn(each)])
    .filter((each) => !each.pack && !givenUp.has(each.uuid) && updatesOwed(each).length > 0);
}

/** Placed tokens of our own types of actor. */
export function outdatedTokens(scenes: Iterable<Scene.Implementation>): TokenDocument.Implementation[] {
  return Array.from(scenes, ({ tokens }) => tokens.contents)
    .flat()
    .filter((token) => tokenFormat(token) < FORMAT_VERSION && actorModel(token.actor) && !givenUp.has(token.uuid));
}

/** An import is a creation or, from a file, an update. */
export function watchImports(onOutdated: () => void): void {
  const check = (document: unknown): void => {
    if (!game.user.isActiveGM) return;
    const scenes = document instanceof CONFIG.Scene.documentClass && !document.pack ? [document] : [];
    if (stampedIn(document).some(isOutdated) || [...outdatedTokens(scenes), ...owedToModules([document])].length > 0)
      onOutdated();
  };
  for (const name of ["Actor", "Item", "Scene", "Token", "JournalEntry", "JournalEntryPage", "ChatMessage"] as const)
    for (const action of ["create", "update"] as const) Hooks.on(`${action}${name}`, check);
}
