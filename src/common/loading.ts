import { Refusal } from "./refusal.ts";

const LONGEST_IDLE_WAIT_MS = 3000;

/** Fetches a script or a template. A second failure may mean that the package was updated under this tab. */
export async function fetchOrAskToReload<T>(fetch: () => Promise<T>): Promise<T> {
  try {
    return await fetch().catch(fetch);
  } catch (error) {
    console.error(error);
    const refusal = new Refusal("NotLoaded");
    // It is shown here, because the caller may be core's render or another user's request.
    refusal.show();
    throw refusal;
  }
}

/** Safari has no idle callback. */
export function whenIdle(work: () => Promise<unknown>): void {
  const run = (): void => void work().catch(console.warn);
  if (Reflect.has(globalThis, "requestIdleCallback")) requestIdleCallback(run, { timeout: LONGEST_IDLE_WAIT_MS });
  else setTimeout(run, LONGEST_IDLE_WAIT_MS);
}
