/** Where documents are found: the world's collections, the packs, and UUIDs into both. */
import { EMBEDDED } from "../../common/protocol.ts";
import { fail } from "../../common/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Folder, JournalEntry, Macro, Setting } from "../documents/library.ts";
import type { CompendiumCollection } from "../documents/pack.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { Collection } from "./collection.ts";
import { session } from "./session.ts";

interface Kinds {
  Actor: Actor;
  ChatMessage: ChatMessage;
  Combat: Combat;
  Folder: Folder;
  JournalEntry: JournalEntry;
  Macro: Macro;
  Scene: Scene;
  Setting: Setting;
  User: User;
}

type Kind<Name> = Name extends keyof Kinds ? Kinds[Name] : Document;

export const collections = new Map<string, WorldCollection>();
export const packs = new Collection<CompendiumCollection>();

export function all<Name extends string>(documentName: Name): WorldCollection<Kind<Name>> {
  const collection = collections.get(documentName) ?? fail(`${documentName} documents are not loaded until setup.`);
  return collection as WorldCollection<Kind<Name>>;
}

export function me(): User {
  return all("User").get(session.userId) ?? fail("There is no user until setup.");
}

function descend(root: Document | undefined, parts: string[]): Document | null {
  let found = root;
  for (let at = 0; found && at < parts.length; at += 2) {
    const [type = "", id] = parts.slice(at);
    if (found.documentName === "Token" && type === "Actor") {
      const { actor, actorLink } = found as TokenDocument;
      if (actorLink) throw new Error("Actor is not a valid embedded Document within the Token Document");
      found = actor && actor.id === id ? actor : undefined;
    } else if (EMBEDDED[found.documentName]?.[type]) found = found.getEmbeddedCollection(type).get(id);
    else throw new Error(`${type} is not a valid embedded Document within the ${found.documentName} Document`);
  }
  return found ?? null;
}

export function worldDocument(uuid: string): Document | null {
  const [type = "", id, ...rest] = uuid.split(".");
  return descend(collections.get(type)?.get(id), rest);
}

function inPack(uuid: string): { pack?: CompendiumCollection; id: string; rest: string[] } {
  const [, scope, name, type, id = "", ...rest] = uuid.split(".");
  const pack = packs.get(`${scope}.${name}`);
  return { pack: pack?.documentName === type ? pack : undefined, id, rest };
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) return worldDocument(uuid);
  const { pack, id, rest } = inPack(uuid);
  return descend((await pack?.getDocument(id)) ?? undefined, rest);
}

/** Pack content always comes back as a bare index entry, since Foundry's cache may have let it go. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): object | null {
  if (typeof uuid !== "string") return null;
  if (!uuid.startsWith("Compendium.")) return worldDocument(uuid);
  const { pack, id, rest } = inPack(uuid);
  if (rest.length && strict) throw new Error(`fromUuidSync cannot reach the embedded pack document ${uuid}.`);
  return rest.length ? null : (pack?.index.get(id) ?? null);
}
