/** A generated document remembers what it was made from. It is rewritten only when that changes. */
import { Refusal } from "../common/refusal.ts";
import { hash } from "../rules/hash.ts";

export interface Signature {
  flags: { plerion: { madeFrom: number } };
}

export function withSignature<T extends object>(data: T, source: unknown = data): T & Signature {
  return { ...data, flags: { plerion: { madeFrom: hash(JSON.stringify(source)) } } };
}

/** Undefined on what the referee made. */
export function signatureOf({ flags }: { flags: object }): unknown {
  return foundry.utils.getProperty(flags, "plerion.madeFrom");
}

export function isStale(document: { flags: object } | undefined, wanted: Signature): boolean {
  return document !== undefined && signatureOf(document) !== signatureOf(wanted);
}

/** Foundry leaves out what is invalid or vetoed, and resolves all the same. */
export async function writeAll<T>(data: T[], write: (data: T[]) => Promise<unknown[] | undefined>): Promise<void> {
  if (data.length > 0 && (await write(data))?.length !== data.length) throw new Refusal("NotSaved");
}

/** A document id that follows from its parts, so that making it twice makes one. */
export function idFrom(...parts: string[]): string {
  return parts.join("").padEnd(16, "X");
}

/** An id that follows from an order's, and from what it is for. */
export function partId(order: string, name: string): string {
  return `${(hash(name) >>> 0).toString(36).padStart(7, "0")}${order.slice(7)}`;
}
