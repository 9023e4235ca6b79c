/** A query that nobody answers must fail in time, whether or not core enforces its `timeout` on the asker's side. */
export function withDeadline<T>(timeout: number, ask: (options: { timeout: number }) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer within ${timeout} ms.`)), timeout);
    void ask({ timeout })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
