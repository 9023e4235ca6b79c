/** What is confirmed is what was shown. A request carries what its user saw, and is refused if that has changed. */
import * as v from "valibot";
import { Refusal } from "../common/refusal.ts";
import { canonical } from "../common/stored.ts";
import { hash } from "../rules/hash.ts";

/** A request without it, such as a macro's, saw nothing and takes things as they are. */
export const SeenSchema = v.optional(v.number());

/** Stands for what a window shows: any plain data, in the same shape on both clients. */
export function fingerprint(shown: unknown): number {
  return hash(canonical(shown));
}

export function requireAsSeen(seen: number | undefined, now: unknown): void {
  if (seen !== undefined && seen !== fingerprint(now)) throw new Refusal("Changed");
}
