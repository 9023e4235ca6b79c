/** Reading and flagging the system's actors, by the paths that its API documents. */
import * as v from "valibot";
import { toStored } from "../../common/stored.ts";
import { MODULE_ID } from "./settings.ts";

export function isPerson({ type }: Actor.Implementation): boolean {
  return type === "character" || type === "creature";
}

/** The world's actors and those of unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors.contents, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

export function systemValue(document: Actor.Implementation | Item.Implementation, path: string): unknown {
  return foundry.utils.getProperty(document.system, path);
}

export function numberAt(actor: Actor.Implementation, path: string): number {
  return Number(systemValue(actor, path));
}

export function flagOf(actor: Actor.Implementation, key: string): unknown {
  return foundry.utils.getProperty(actor.flags, `${MODULE_ID}.${key}`);
}

/** Any owner can write a flag, so an entry that makes no sense is left out. */
export function listOf<T>(actor: Actor.Implementation, key: string, schema: v.GenericSchema<T>): T[] {
  const stored = flagOf(actor, key);
  return Array.isArray(stored) ? stored.filter((each): each is T => v.is(schema, each)) : [];
}

/** Writes both in one update, so that a number and the flag that records its change cannot part. */
export async function store(actor: Actor.Implementation, flags: object, system?: object): Promise<void> {
  const update: object = { flags: { [MODULE_ID]: flags }, ...(system && { system: toStored(actor, system) }) };
  await actor.update(update);
}
