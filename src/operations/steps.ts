/** The kinds of step that a plan can hold. A feature adds its own with `defineStep`, and a line in the registry. */
import * as v from "valibot";
import { isRecord } from "../common/stored.ts";
import { loadDefinition } from "../platform/lazy.ts";
import type { STEP_KINDS } from "../registry-operations.ts";
import type { ActorStep } from "./actor-steps.ts";
import type { Before, StepKind } from "./plan-runner.ts";
import type { WorldStep } from "./world-steps.ts";

/** One write. A step with an `actor` writes only to that actor. */
export type PlanStep = ActorStep | WorldStep | { do: keyof typeof STEP_KINDS };

/** Stages, which go in order. */
export type Plan = PlanStep[][];

/** A step as it is stored, and as a kind of step sees another: its schema is checked when it is taken. */
export const AnyStep = v.looseObject({ do: v.string(), actor: v.optional(v.string()) });
export type AnyStep = v.InferOutput<typeof AnyStep>;

export interface Definition<S> extends StepKind<S> {
  /** Whether the referee may take this step for a player whose plan was cut off. Steps on their own actors always. */
  isOwn?(step: S, player: User.Implementation): boolean;
  /** For Undo: the steps that take this one back long after. It refuses if that would lose what has happened since. */
  reverse?(step: S, before: Before): AnyStep[];
}

type Named = { do: string; actor?: string };

const kinds = new Map<string, Definition<Named>>();
const NOTHING: StepKind<Named> = { write: async () => undefined, undo: async () => undefined };

export const Fields = v.record(v.string(), v.unknown());

/** Data of the system's own making, which Foundry or a rule validates when the step is taken. */
export function trusted<T>(): v.GenericSchema<T> {
  return v.custom<T>((value) => typeof value === "object" && value !== null);
}

/** Registers a kind of step, and gives the function that makes one. */
export function defineStep<Name extends string, S extends object>(
  name: Name,
  schema: v.GenericSchema<S>,
  kind: Definition<S>,
): (fields: S) => S & { do: Name } {
  const read = (step: Named): S => v.parse(schema, step);
  kinds.set(name, {
    before: (step) => kind.before?.(read(step)) ?? {},
    touches: (step) => (v.is(schema, step) && kind.touches?.(read(step))) || null,
    write: async (step, place) => kind.write(read(step), place),
    undo: kind.undo && (async (step, place) => kind.undo?.(read(step), place)),
    reverse: (step, before) => kind.reverse?.(read(step), before) ?? [],
    // The schema decides, since a player could put an `actor` on any step.
    isOwn: (step, player) => v.is(schema, step) && ("actor" in read(step) || (kind.isOwn?.(step, player) ?? false)),
  });
  return (fields) => ({ do: name, ...fields });
}

/** Gives the look-up for a plan of `holder`'s. It passes over what they could not have written themselves. */
export async function loadStepKinds(
  steps: readonly Named[],
  holder: User.Implementation,
): Promise<(step: Named) => Definition<Named>> {
  for (const { do: name } of steps) if (!kinds.has(name)) await loadDefinition("STEP_KINDS", name);
  return (step) => {
    const kind = kinds.get(step.do);
    return kind && (holder.isGM || holder.isSelf || kind.isOwn?.(step, holder)) ? kind : NOTHING;
  };
}

/** What `data` now holds at the paths that `set` would write. */
export function valuesAt(data: unknown, set: object): Before {
  const entries = Object.entries(set).map(([key, value]: [string, unknown]) => {
    const now = isRecord(data) ? data[key] : undefined;
    return [key, isRecord(value) && isRecord(now) ? valuesAt(now, value) : now] as const;
  });
  return Object.fromEntries(entries);
}

/** Whether `data` still holds all that a step set. It may have more, such as the defaults of fields that were left out. */
export function stillHolds(data: unknown, set: unknown): boolean {
  if (Array.isArray(set))
    return Array.isArray(data) && data.length === set.length && set.every((each, at) => stillHolds(data[at], each));
  if (!isRecord(set)) return data === set;
  return isRecord(data) && Object.entries(set).every(([key, value]) => stillHolds(data[key], value));
}

/** The options of a write that takes a step back. The hook that vetoed one write must not veto its repair. */
export const UNDOING = { noHook: true, plerionUndo: true } as const;

/** Gives the plan with cards whose veto stops nothing else. Time must pass whether or not it can be reported. */
export function withOptionalCards(plan: Plan): Plan {
  return plan.map((stage) => stage.map((step) => (step.do === "cards" ? { ...step, do: "optionalCards" } : step)));
}

/** Several plans as one, stage by stage. */
export function mergePlans(plans: readonly Plan[]): Plan {
  const length = Math.max(0, ...plans.map((plan) => plan.length));
  return Array.from({ length }, (_, stage) => plans.flatMap((plan) => plan[stage] ?? []));
}

/** The data of a document that a plan makes. Its id is chosen beforehand, so that making it twice makes one. */
export type WithId<Data> = Data & { _id: string };
