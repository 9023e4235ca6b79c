/** What the server and its clients say to each other, and the shape of a world. */
import type { Data } from "./utils.ts";

/** Top-level document types and the collections that hold them, in the order they are prepared. */
export const COLLECTIONS: Record<string, string> = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

/** For each parent type, its embedded types and their fields. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Drawing: "drawings", Note: "notes", Wall: "walls", AmbientLight: "lights" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export const BUILDS = { 13: 347, 14: 367 } as const;

export type Stored = Data & { _id: string };
export type WorldData = Record<string, Stored[]>;

export interface PackFolder {
  name: string;
  sorting?: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface PackManifest {
  name: string;
  label: string;
  path: string;
  type: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  media?: { type: string; url: string; thumbnail?: string }[];
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackManifest[];
  packFolders?: PackFolder[];
}

export interface PackageInfo {
  kind: "system" | "module";
  /** Relative to the route prefix, such as `systems/name`. */
  route: string;
  manifest: Manifest;
}

export interface PackInfo {
  metadata: PackManifest & { id: string; packageName: string; packageType: string };
  index: Stored[];
  folders: Stored[];
}

export type Action = "create" | "update" | "delete";

export interface Write {
  action: Action;
  type: string;
  parentUuid: string | null;
  /** Whole documents, differences or bare ids, by action. */
  entries: Data[];
  options: Data;
}

/** A write that happened, with the top-level documents it touched as they now stand. */
export interface Written extends Write {
  entries: Stored[];
  userId: string;
  roots: Stored[];
}

export type Request =
  | { kind: "write"; write: Write }
  | { kind: "pack"; pack: string; indexOnly: boolean; ids?: string[] }
  | { kind: "query"; userId: string; name: string; data: unknown; timeout?: number }
  | { kind: "answer"; queryId: number; result?: unknown; error?: string }
  | { kind: "targets"; tokenIds: string[] }
  | { kind: "images" }
  | { kind: "ping" };

export interface Welcome {
  kind: "welcome";
  userId: string;
  packages: PackageInfo[];
  packs: PackInfo[];
  world: WorldData;
  active: string[];
}

export type Notice =
  | Welcome
  | { kind: "reply"; id: number; result?: unknown; error?: string }
  | { kind: "written"; written: Written; id?: number }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "targets"; userId: string; tokenIds: string[] }
  | { kind: "query"; queryId: number; name: string; data: unknown; timeout?: number };

/** A module's sub-types carry its id as a prefix. */
export function subTypes(
  packages: PackageInfo[],
  documentName: string,
): Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }> {
  return Object.fromEntries(
    packages.flatMap(({ kind, manifest }) =>
      Object.entries(manifest.documentTypes?.[documentName] ?? {}).map(([type, rules]) => [
        kind === "module" ? `${manifest.id}.${type}` : type,
        rules,
      ]),
    ),
  );
}
