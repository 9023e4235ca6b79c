let last: Promise<unknown> = Promise.resolve();

/** This client's changes wait for each other, so that two quick clicks never start from the same value. */
export function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  const result = last.then(work);
  last = result.catch(() => null);
  return result;
}
