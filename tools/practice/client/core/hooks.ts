/** Callbacks are never awaited. One that throws does not stop the others, but is logged as an error. */
import { fail } from "../../common/strict.ts";

type Callback = (...args: never[]) => unknown;

const RETIRED =
  /^(renderChatMessage|render(Actor|Item)Sheet|renderApplication|get\w+EntryContext|get\w+HeaderButtons)$/;

let entries: { id: number; hook: string; callback: Callback; once: boolean }[] = [];
let lastId = 0;

/** Runs a package's code where Foundry would log an error and carry on. */
export function guarded(step: () => unknown): unknown {
  try {
    return step();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, callback, once } of entries.filter((entry) => entry.hook === hook)) {
    if (once) Hooks.off(hook, id);
    if (guarded(() => callback(...(args as never[]))) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  get events(): Partial<Record<string, { hook: string; id: number; fn: Callback; once: boolean }[]>> {
    const events: typeof Hooks.events = {};
    for (const { callback, ...entry } of entries) (events[entry.hook] ??= []).push({ ...entry, fn: callback });
    return events;
  },
  on(hook: string, callback: Callback, { once = false } = {}): number {
    if (RETIRED.test(hook)) fail(`The hook "${hook}" is deprecated or never fires on Foundry 13 and later.`);
    entries.push({ id: ++lastId, hook, callback, once });
    return lastId;
  },
  once: (hook: string, callback: Callback): number => Hooks.on(hook, callback, { once: true }),
  off(hook: string, which: number | Callback): void {
    entries = entries.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.callback !== which));
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
