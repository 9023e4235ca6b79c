/** Who may see and write what, with Foundry's default role permissions. Shared by the server and its clients. */
import { bareKey } from "./changes.ts";
import { applyDelta, listAt } from "./delta.ts";
import type { Action, PackManifest } from "./protocol.ts";
import type { Data } from "./utils.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  JOURNAL_CREATE: ROLES.TRUSTED,
  NOTE_CREATE: ROLES.TRUSTED,
  DRAWING_CREATE: ROLES.TRUSTED,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  MANUAL_ROLLS: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
};

/** A document and its ancestors, as plain data. */
export interface Link {
  type: string;
  data: Data;
  parent?: Link;
}

export interface Asker {
  id: string;
  role: number;
  find: (type: string, id: unknown) => Data | undefined;
}

function actorLevel(asker: Asker, token: Data): number {
  const base = asker.find("Actor", token.actorId);
  if (!base) return LEVELS.NONE;
  const data = token.actorLink ? base : applyDelta({ ownership: base.ownership }, token.delta as Data | undefined);
  return levelOf(asker, { type: "Actor", data });
}

export function levelOf(asker: Asker, { type, data, parent }: Link): number {
  if (asker.role >= ROLES.ASSISTANT || data.author === asker.id) return LEVELS.OWNER;
  if (type === "User") return data._id === asker.id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Setting") return data.user === asker.id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Token") return actorLevel(asker, data);
  if (type === "Combatant") {
    const token = listAt(asker.find("Scene", data.sceneId) ?? {}, "tokens").find(({ _id }) => _id === data.tokenId);
    return actorLevel(asker, token ?? { actorId: data.actorId, actorLink: true });
  }
  if (parent && type !== "Actor" && type !== "JournalEntryPage") return levelOf(asker, parent);
  const ownership = (data.ownership ?? {}) as Record<string, number | undefined>;
  const level = ownership[asker.id] ?? ownership.default ?? LEVELS.INHERIT;
  if (level !== LEVELS.INHERIT) return level;
  return parent && type !== "Actor" ? levelOf(asker, parent) : LEVELS.NONE;
}

const PLAYER_KEYS: Record<string, string[]> = {
  User: ["_id", "flags", "hotbar", "character", "color", "avatar", "pronouns"],
  Combatant: ["_id", "flags", "initiative"],
};
const PLAYER_MADE = ["ChatMessage", "Macro", "Setting", "Combatant"];
const PARTS_OF_A_PARENT = ["Item", "ActiveEffect", "JournalEntryPage", "TableResult"];

export function mayWrite(asker: Asker, action: Action, link: Link, changes: Data = {}): boolean {
  if (asker.role >= ROLES.ASSISTANT) return true;
  const { type, parent } = link;
  if (action === "update") {
    const allowed = (key: string): boolean =>
      PLAYER_KEYS[type]?.includes(key) ?? !["ownership", "author", "user", "actorId"].includes(key);
    return levelOf(asker, link) === LEVELS.OWNER && Object.keys(changes).map(bareKey).every(allowed);
  }
  if (parent && PARTS_OF_A_PARENT.includes(type)) return levelOf(asker, parent) === LEVELS.OWNER;
  return PLAYER_MADE.includes(type) && levelOf(asker, link) === LEVELS.OWNER;
}

export function packLevel(role: number, pack: PackManifest): number {
  if (role === ROLES.GAMEMASTER) return LEVELS.OWNER;
  const grants = Object.entries(pack.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
  const held = grants.filter(([name]) => role >= ROLES[name as keyof typeof ROLES]);
  return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level as keyof typeof LEVELS]));
}
