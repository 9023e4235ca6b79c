/** The relay, as other modules use it. */
import * as v from "valibot";
import { Refusal } from "../platform/refusal.ts";
import { type Operation, registerOperation, submit } from "../platform/relay.ts";

const operations = new Map<string, Operation<unknown>>();

export function registerModuleOperation(name: string, run: Operation<unknown>["run"]): void {
  if (!/^[\w-]+\.[\w.-]+$/.test(name))
    throw new RangeError(`An operation's name is "<module id>.<name>", not "${name}"`);
  // The prefix keeps a module from replacing one of the system's own.
  const operation = { name: `module:${name}`, schema: v.unknown(), run };
  operations.set(name, operation);
  registerOperation(operation.name, async () => operation);
}

export async function submitModuleOperation(name: string, request: unknown): Promise<true> {
  const operation = operations.get(name);
  if (!operation) throw new Refusal("BadRequest");
  // As JSON, so that a referee's own request arrives just as a player's does.
  await submit(operation, JSON.parse(JSON.stringify(request ?? null)));
  return true;
}
