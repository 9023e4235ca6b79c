import { Refusal } from "../common/refusal.ts";

interface Deletable {
  delete(options: object): Promise<unknown>;
}

/** Waits for writes that go side by side, and notes the documents that they made. */
export type Keep = (...writes: Promise<Deletable | readonly Deletable[] | undefined>[]) => Promise<void>;

/** Makes several documents. If any step fails, those that were made are deleted again, and `failure` is thrown. */
export async function allOrNothing(failure: Refusal, work: (keep: Keep) => Promise<void>): Promise<void> {
  const made: Deletable[] = [];
  try {
    await work(async (...writes) => {
      const results = await Promise.allSettled(writes);
      made.push(...results.flatMap((result) => (result.status === "fulfilled" ? (result.value ?? []) : [])));
      for (const result of results) if (result.status === "rejected") throw result.reason;
    });
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    // The hook that vetoed a write must not veto the clearing up.
    await Promise.all(made.map((document) => document.delete({ noHook: true })));
    throw error instanceof Refusal && error.key !== "NotSaved" ? error : failure;
  }
}
