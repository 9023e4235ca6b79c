/** Carries out a plan, all or nothing. It knows nothing of Foundry: each kind of step does its own writing. */
import { Refusal } from "../common/refusal.ts";

/** What a step found before it wrote, as JSON. */
export type Before = Record<string, unknown>;

export interface Place {
  /** Names the step. One that adds a difference writes this with it, and so knows a repeat. */
  mark: string;
  /** Whether it is in the first stage, and nothing is owed yet. */
  first: boolean;
  before: Before;
}

export interface StepKind<S> {
  before?(step: S): Before;
  /** Names what it reads and writes, and so lets it go beside the steps of earlier stages that share none of that. */
  touches?(step: S): string[] | null;
  /** It must be safe to repeat. A `Refusal` means that the write was vetoed. */
  write(step: S, place: Place): Promise<unknown>;
  /** It must be safe to repeat, and harmless if the write never landed. A step without it cannot be taken back. */
  undo?(step: S, place: Place): Promise<unknown>;
}

export interface StoredPlan<S> {
  id: string;
  stages: S[][];
  before?: Before[][];
}

/** `refusal` on a plan that is `finished` came from a step that cannot be taken back. */
export type PlanOutcome = { finished: boolean; refusal: Refusal | null };

interface Placed<S> {
  step: S;
  kind: StepKind<S>;
  place: Place;
  stage: number;
  touches: string[] | null;
}

/** Whether a step must wait for one that stands before it in the plan. */
function follows<S extends { actor?: string }>(step: Placed<S>, earlier: Placed<S>): boolean {
  const [own, other] = [step.touches, earlier.touches];
  const shared = own && other && own.some((name) => other.includes(name));
  if (step.stage === earlier.stage) return shared ?? step.step.actor === earlier.step.actor;
  // What cannot be taken back waits until nothing before it can be vetoed.
  return (shared ?? true) || !step.kind.undo;
}

/** Does each step as soon as those that it follows are done, and none that follows a failure. Gives what went wrong. */
async function sideBySide<S extends { actor?: string }>(
  steps: readonly Placed<S>[],
  work: (placed: Placed<S>) => Promise<unknown>,
): Promise<unknown[]> {
  const begun: [Placed<S>, Promise<unknown>][] = [];
  for (const placed of steps) {
    const before = begun.flatMap(([earlier, done]) => (follows(placed, earlier) ? done : []));
    begun.push([placed, Promise.all(before).then(() => work(placed))]);
  }
  const results = await Promise.allSettled(begun.map(([, done]) => done));
  return results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
}

/**
 * Stages go in order, but for steps that have nothing to do with each other. A refusal undoes every step so far, last
 * first. Any other error may be a lost connection, and is thrown, so that the plan stays to be carried out again. Steps
 * that cannot be undone belong in the last stages. A `resumed` plan may have got further before it was cut off, so all of
 * it is undone.
 */
export async function carryOut<S extends { actor?: string }>(
  { id, stages, before }: StoredPlan<S>,
  kindOf: (step: S) => StepKind<S>,
  resumed = false,
): Promise<PlanOutcome> {
  const all = stages.map((steps, stage) =>
    steps.map((step, index): Placed<S> => {
      const kind = kindOf(step);
      const place = { mark: `${id} ${stage}.${index}`, first: stage === 0, before: before?.[stage]?.[index] ?? {} };
      return { step, kind, place, stage, touches: kind.touches?.(step) ?? null };
    }),
  );
  let late: Refusal | null = null;
  let reached = 0;
  const faults = await sideBySide(all.flat(), ({ step, kind, place, stage }) => {
    reached = Math.max(reached, stage);
    return kind.write(step, place).catch((error: unknown) => {
      if (kind.undo || !(error instanceof Refusal)) throw error;
      late ??= error;
    });
  });
  for (const fault of faults) if (!(fault instanceof Refusal)) throw fault;
  const [refusal] = faults;
  if (!(refusal instanceof Refusal)) return { finished: true, refusal: late };
  for (const steps of (resumed ? all : all.slice(0, reached + 1)).toReversed())
    for (const fault of await sideBySide(steps.toReversed(), async ({ step, kind, place }) => kind.undo?.(step, place)))
      throw fault;
  return { finished: false, refusal };
}
