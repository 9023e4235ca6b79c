import type { Migration } from "./migration.ts";

/** In order: the first takes format 1 to 2. There is one fewer than `FORMAT_VERSION`. */
export const STEPS: readonly Migration[] = [
  // Format 2 changed only tokens, which `tokens.ts` takes care of.
  () => undefined,
];
