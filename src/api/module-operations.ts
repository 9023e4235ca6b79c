/** The relay, as other modules use it. */
import * as v from "valibot";
import { Refusal } from "../common/refusal.ts";
import type { Audience } from "../operations/cards.ts";
import { defineOperation } from "../operations/requests.ts";

type Run = (request: unknown, user: User.Implementation, audience: Audience) => Promise<void>;

const requests = new Map<string, (request: unknown) => Promise<unknown>>();

/** The module checks its own requests and rights, and makes a repeat harmless itself. */
export function registerModuleOperation(name: string, run: Run): void {
  if (!/^[\w-]+\.[\w.-]+$/.test(name))
    throw new RangeError(`An operation's name is "<module id>.<name>", not "${name}"`);
  const request = defineOperation({
    // The prefix keeps a module from replacing one of the system's own.
    name: `module:${name}`,
    schema: v.unknown(),
    once: "state",
    rights: () => null,
    async run(given, _subject, { user, audience }) {
      await run(given, user, audience);
    },
  });
  requests.set(name, request);
}

export async function submitModuleOperation(name: string, given: unknown): Promise<true> {
  const request = requests.get(name);
  if (!request) throw new Refusal("BadRequest");
  // It goes as JSON, so that a referee's own request arrives just as a player's does.
  await request(JSON.parse(JSON.stringify(given ?? null)));
  return true;
}
