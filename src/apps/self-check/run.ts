/** Runs the steps of a self-check, each by itself, and notes what the console hears meanwhile. */
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";

export interface CheckStep {
  label: string;
  /** Throws if something is wrong. It may give a remark for the report. */
  run: () => Promise<string | void>;
}

export interface Result {
  label: string;
  state: "passed" | "failed" | "skipped";
  notes: string[];
}

/** The step had nothing to work on. */
export class Skipped extends Error {}

const STEP_LIMIT_MS = 60_000;
const WAIT_LIMIT_MS = 10_000;
const MAX_NOTES = 5;

/** `what` is code, such as the path of a field, and is the same in every language. */
export function expectSame(what: string, found: unknown, wanted: unknown): void {
  const [is, ought] = [JSON.stringify(found) ?? "undefined", JSON.stringify(wanted)];
  if (is !== ought) throw new Error(t("SelfCheck.Mismatch", { what, found: is, wanted: ought }));
}

/** What an earlier step should have made. */
export function needed<T>(made: T | null | undefined): T {
  if (made === null || made === undefined) throw new Skipped(t("SelfCheck.Needs"));
  return made;
}

/** Waits for something that core does in its own time. */
export async function until(what: string, holds: () => boolean): Promise<void> {
  const limit = Date.now() + WAIT_LIMIT_MS;
  while (!holds() && Date.now() < limit) await new Promise((resolve) => setTimeout(resolve, 20));
  expectSame(what, holds(), true);
}

/** The first lines of a stack, without the server's address: the report will be posted in public. */
function describe(problem: unknown): string {
  if (problem instanceof Refusal) return problem.text;
  const frames = problem instanceof Error ? (problem.stack?.match(/[^/\s]+:\d+:\d+/g) ?? []) : [];
  const lines = [String(problem), ...frames.slice(0, 3).map((frame) => `@ ${frame}`)];
  return lines.join(" ").replaceAll(location.origin, "").slice(0, 600);
}

/** Core logs a failure in a hook, a sheet or an update and carries on, so the console is the only witness. */
function listen(errors: string[], warnings: string[]): () => void {
  const { error, warn } = console;
  const noting =
    (list: string[], log: (...parts: unknown[]) => void) =>
    (...parts: unknown[]): void => {
      list.push(parts.map(describe).join(" "));
      log.apply(console, parts);
    };
  Object.assign(console, { error: noting(errors, error), warn: noting(warnings, warn) });
  const stop = new AbortController();
  addEventListener("error", (event) => Boolean(event.error) && errors.push(describe(event.error)), {
    signal: stop.signal,
  });
  addEventListener("unhandledrejection", ({ reason }) => errors.push(describe(reason)), { signal: stop.signal });
  return () => {
    Object.assign(console, { error, warn });
    stop.abort();
  };
}

/** It never throws, and never waits for good, so the step that tidies up is always reached. */
export async function runStep({ label, run }: CheckStep): Promise<Result> {
  const [errors, remarks]: [string[], string[]] = [[], []];
  const stopListening = listen(errors, remarks);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let skipped = false;
  try {
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(t("SelfCheck.Late"))), STEP_LIMIT_MS);
    });
    const remark = await Promise.race([run(), late]);
    if (remark) remarks.unshift(remark);
  } catch (error) {
    skipped = error instanceof Skipped;
    if (error instanceof Skipped) remarks.unshift(error.message);
    else errors.push(describe(error));
  } finally {
    clearTimeout(timer);
    stopListening();
  }
  const notes = [...new Set([...errors, ...remarks])].slice(0, MAX_NOTES);
  return { label, state: errors.length > 0 ? "failed" : skipped ? "skipped" : "passed", notes };
}
