/** Migration as plain functions on a document's `system` data. */

export type Fields = Record<string, unknown>;

export interface Stored {
  documentName: "Actor" | "Item" | "ChatMessage" | "JournalEntryPage";
  type: string;
  system: Fields;
}

/** Takes one document to the next format, by changing `system` in place. It throws if it cannot. */
export type Migration = (stored: Stored) => void;

/** A copy of the data, taken from a format through every later step, and stamped. */
export function migrated(stored: Stored, from: number, steps: readonly Migration[]): Fields {
  const copy = structuredClone(stored);
  for (const step of steps.slice(from - 1)) step(copy);
  return { ...copy.system, formatVersion: steps.length + 1 };
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a token must store to be `own`: the fields that it had for itself, and those in which its base differs. */
export function ownFields(own: Fields, base: unknown, had: unknown): Fields {
  const entries = Object.entries(own).flatMap(([key, value]): [string, unknown][] => {
    const [shared, kept] = [base, had].map((fields) => (isFields(fields) ? fields[key] : undefined));
    if (isFields(value) && isFields(shared)) {
      const inner = ownFields(value, shared, kept);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }
    return kept !== undefined || JSON.stringify(value) !== JSON.stringify(shared) ? [[key, value]] : [];
  });
  return Object.fromEntries(entries);
}
