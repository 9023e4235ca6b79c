import type { Migration } from "./migration.ts";

/** The first step takes format 1 to 2, and so on. There is one fewer than `FORMAT_VERSION`. */
export const STEPS: readonly Migration[] = [
  // Format 2 changed only tokens, which `tokens.ts` takes care of.
  () => undefined,
];
