const tails = new Map<string, Promise<unknown>>();

/** Runs work on one subject one piece at a time, so that two quick clicks never both start from the same value. */
export function enqueue<T>(subject: string, work: () => T | Promise<T>): Promise<T> {
  const result = (tails.get(subject) ?? Promise.resolve()).then(work);
  const forget = (): void => {
    if (tails.get(subject) === tail) tails.delete(subject);
  };
  const tail: Promise<void> = result.then(forget, forget);
  tails.set(subject, tail);
  return result;
}

/** Waits for all of the work, even if some of it fails, and then throws the first failure. */
export async function allOf(work: readonly unknown[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}
