import { existsSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BuildError, codeOf, messageOf } from "./problems.ts";

const ATTEMPTS = 10;
const PAUSE_MS = 100;

function moveIfPresent(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

/**
 * Puts a finished folder in the place of `target` by renaming, so that `target` is never half written. The old one
 * ends up beside `fresh`, for the caller to delete, or is put back if the new one cannot be moved. It tries again when another build gets there between the two
 * renames, or when Windows holds a file open for a moment. Resolves to where the old one is, if there was one.
 */
export async function swapIn(fresh: string, target: string): Promise<string | null> {
  for (let attempt = 1; ; attempt++) {
    const old = `${fresh}.old${attempt}`;
    try {
      const replaced = moveIfPresent(target, old);
      renameSync(fresh, target);
      return replaced ? old : null;
    } catch (error) {
      if (!existsSync(target)) moveIfPresent(old, target);
      if (attempt === ATTEMPTS) {
        throw new BuildError(`Cannot replace ${target}. Stop whatever is using it. ${messageOf(error)}`);
      }
      await sleep(PAUSE_MS);
    }
  }
}
