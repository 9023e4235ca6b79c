import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { withDeadline } from "../../src/platform/deadline.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it("fails a query that never settles", async () => {
  const failed = expect(withDeadline(4000, () => new Promise(() => undefined))).rejects.toThrow("4000 ms");
  await vi.advanceTimersByTimeAsync(4000);
  await failed;
});

it("passes on the time limit and the answer, and leaves no timer", async () => {
  expect(await withDeadline(4000, async (options) => options)).toEqual({ timeout: 4000 });
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});
