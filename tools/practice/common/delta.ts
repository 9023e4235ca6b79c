/** An unlinked token stores only how its actor differs from the base actor. */
import { applyChanges } from "./changes.ts";
import type { Stored } from "./protocol.ts";
import { type Data, deepClone } from "./utils.ts";

export function listAt(data: Data, key: string): Stored[] {
  return (data[key] ?? []) as Stored[];
}

/** Fields merge one by one. An embedded document in the delta replaces the base's whole, or buries it. */
export function applyDelta(base: Data, delta: Data = {}): Stored {
  const actor = deepClone(base) as Stored;
  for (const [key, value] of Object.entries(delta)) {
    if (key === "_id" || value === null) continue;
    if (key !== "items" && key !== "effects") {
      applyChanges(actor, { [key]: value });
      continue;
    }
    const merged = new Map([...listAt(actor, key), ...deepClone(listAt(delta, key))].map((one) => [one._id, one]));
    actor[key] = [...merged.values()].filter((one) => !one._tombstone);
  }
  return actor;
}
