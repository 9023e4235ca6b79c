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
}

/** Each subject's steps go in order, and the subjects side by side. Gives what went wrong. */
async function sideBySide<S extends { actor?: string }>(
  steps: readonly Placed<S>[],
  work: (placed: Placed<S>) => Promise<unknown>,
): Promise<unknown[]> {
  const queues = new Map<string | undefined, Promise<unknown>>();
  for (const placed of steps) {
    const earlier = queues.get(placed.step.actor) ?? Promise.resolve();
    queues.set(
      placed.step.actor,
      earlier.then(() => work(placed)),
    );
  }
  const results = await Promise.allSettled(queues.values());
  return results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
}

/**
 * Stages go in order. A refusal undoes every step so far, last first. Any other error may be a lost connection, and is
 * thrown, so that the plan stays to be carried out again. Steps that cannot be undone belong in the last stages.
 * A `resumed` plan may have got further before it was cut off, so its later stages are undone too.
 */
export async function carryOut<S extends { actor?: string }>(
  { id, stages, before }: StoredPlan<S>,
  kindOf: (step: S) => StepKind<S>,
  resumed = false,
): Promise<PlanOutcome> {
  const all = stages.map((stage, number) =>
    stage.map((step, index) => ({
      step,
      kind: kindOf(step),
      place: { mark: `${id} ${number}.${index}`, first: number === 0, before: before?.[number]?.[index] ?? {} },
    })),
  );
  let late: Refusal | null = null;
  const write = ({ step, kind, place }: Placed<S>): Promise<unknown> =>
    kind.write(step, place).catch((error: unknown) => {
      if (kind.undo || !(error instanceof Refusal)) throw error;
      late ??= error;
    });
  for (const [number, placed] of all.entries()) {
    const faults = await sideBySide(placed, write);
    for (const fault of faults) if (!(fault instanceof Refusal)) throw fault;
    const [refusal] = faults;
    if (!(refusal instanceof Refusal)) continue;
    for (const steps of (resumed ? all : all.slice(0, number + 1)).toReversed())
      for (const fault of await sideBySide(steps.toReversed(), async ({ step, kind, place }) =>
        kind.undo?.(step, place),
      ))
        throw fault;
    return { finished: false, refusal };
  }
  return { finished: true, refusal: late };
}
