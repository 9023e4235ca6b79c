/** The document types that a pack can hold. A new one needs a line here and a function that makes it. */
import type { Data } from "../shape.ts";
import { actorOf } from "./actor.ts";
import type { Context } from "./context.ts";
import { itemOf } from "./item.ts";
import { journalOf } from "./journal.ts";
import { tableOf } from "./table.ts";

export type PackType = "Item" | "Actor" | "RollTable" | "JournalEntry";

interface Kind {
  /** As in a LevelDB key. */
  collection: string;
  make: (fields: Data, context: Context, address: string) => Data;
}

export const KINDS: Record<PackType, Kind> = {
  Item: { collection: "items", make: (fields, context) => itemOf(fields, context) },
  Actor: { collection: "actors", make: actorOf },
  RollTable: { collection: "tables", make: tableOf },
  JournalEntry: { collection: "journal", make: journalOf },
};

export function isPackType(type: unknown): type is PackType {
  return typeof type === "string" && Object.hasOwn(KINDS, type);
}
