import { keyIn, packTables } from "../shared/packs.ts";
import type { Loot } from "./rules/moves.ts";

export interface Lists {
  location(row: number): { name: string; hook: string };
  loot(loot: Loot): string;
  image(key: string): string;
}

/** A game stores only row numbers, so each user reads the board in their own language. */
export async function readLists(): Promise<Lists> {
  const tables = await packTables("tpk");
  const tableOf = (key: string): RollTable.Implementation | undefined =>
    tables.find((table) => keyIn(table) === `tpk-${key}`);
  const text = (key: string, row: number): string =>
    tableOf(key)?.results.find(({ range }) => range.flat()[0] === row)?.name ?? String(row);
  return {
    location(row) {
      const [name = "", hook = ""] = text("locations", row).split(": ");
      return { name, hook };
    },
    loot: ({ column, row }) => text(`loot-${column}`, row),
    image: (key) => tableOf(key)?.img ?? "",
  };
}
