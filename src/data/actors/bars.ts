import type { Score } from "../../rules/characters/change.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";

/** The score behind a token bar's path. */
export function scoreAt(path: string): Score | null {
  const ability = /^abilities\.(\w+)$/.exec(path)?.[1];
  return path === "hp" ? path : isOneOf(ABILITIES, ability) ? ability : null;
}
