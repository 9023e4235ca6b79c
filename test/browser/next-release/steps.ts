/** The steps of an imagined later release. Taking one twice, or the two out of order, gives other numbers. */
import type { Migration } from "../../../src/data/migrations/migration.ts";

const revalue: Migration = ({ documentName, type, system }) => {
  if (system.key === "cursed") throw new Error("This cannot be revalued");
  if (documentName === "Actor") system.credits *= 10;
  if (documentName === "Item" && system.cost !== null) system.cost *= 10;
  if (type === "ledger") for (const row of Object.values(system.rows)) row.credits *= 10;
  if (type === "markets") delete system.worlds.s1h1;
};

const tip: Migration = ({ documentName, system }) => {
  if (documentName === "Actor") system.credits += 1;
  if (system.key === "flashlight") system.location = "nowhere";
};

export const STEPS: readonly Migration[] = [revalue, tip];
