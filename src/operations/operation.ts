/** An operation is a change that runs in the active referee's lead tab, one at a time, whoever asked for it. */
import * as v from "valibot";
import { Refusal } from "../common/refusal.ts";
import { load, loadDefinition } from "../platform/lazy.ts";
import type { Audience } from "./cards.ts";
import { AnyStep } from "./steps.ts";

export interface Asker {
  user: User.Implementation;
  /** Who may read a card that is posted for this user: their roll mode. */
  audience: Audience;
}

export interface Operation<Request, Subject = unknown> {
  name: string;
  schema: v.GenericSchema<Request>;
  /**
   * Why a repeat does nothing. With "id", the request has an `id`, which the runner records when its plan is finished.
   * With "state", the request names what its user saw, and a repeat finds that it has changed.
   */
  once: "id" | "state";
  /** The fields, such as dice, that may differ when a user asks for the same thing again. */
  incidental?: readonly (keyof Request & string)[];
  /** Its card goes into a campaign's log: the title, and this many of its lines. */
  logs?: number;
  /** Refuses a user who may not ask. It gives what it looked up, for `run`. */
  rights(request: Request, user: User.Implementation): Subject;
  /** Refuses what cannot be done, and gives the plan. Only an operation with its own way to recover writes here. */
  run(request: Request, subject: Subject, asker: Asker): AnyStep[][] | void | Promise<AnyStep[][] | void>;
}

type Runner = (request: unknown, asker: Asker) => Promise<void>;

const runners = new Map<string, Runner>();

export interface Planned extends Pick<Operation<unknown>, "name" | "logs"> {
  request: unknown;
  user: User.Implementation;
  plan: AnyStep[][];
}

export type RunPlan = (plan: AnyStep[][], afterwards?: () => Promise<unknown>) => Promise<void>;
type Around = (planned: Planned, run: RunPlan) => Promise<void>;

let around: Around = ({ plan }, run) => run(plan);

/** Lets a later layer add to every operation's plan, and follow it up. */
export function aroundPlans(wrapper: Around): void {
  around = wrapper;
}

export function idOf(request: unknown): string {
  return v.is(v.object({ id: v.string() }), request) ? request.id : "";
}

/** A player's own flag counts only for their own requests. */
export function isFinished(id: string, asker: User.Implementation): boolean {
  return game.users.some((user) => (user.isGM || user === asker) && finishedBy(user).includes(id));
}

export function finishedBy(user: User.Implementation): string[] {
  return v.parse(v.fallback(v.array(v.string()), []), user.getFlag("plerion", "finished"));
}

export function registerOperation<Request, Subject>(operation: Operation<Request, Subject>): void {
  runners.set(operation.name, async (given, asker) => {
    const parsed = v.safeParse(operation.schema, given);
    if (!parsed.success) throw new Refusal("BadRequest");
    const request = parsed.output;
    const id = operation.once === "id" ? idOf(request) : undefined;
    const finished = id !== undefined && isFinished(id, asker.user);
    let subject: Subject;
    try {
      subject = operation.rights(request, asker.user);
    } catch (error) {
      // A finished request may itself have used up what it names.
      if (finished && error instanceof Refusal && error.key === "Gone") return;
      throw error;
    }
    const plan = !finished && (await operation.run(request, subject, asker));
    if (!plan) return;
    const run: RunPlan = async (stages, afterwards) => (await load("operations/plans")).runPlan(stages, id, afterwards);
    await around({ name: operation.name, logs: operation.logs, request, user: asker.user, plan }, run);
  });
}

/** Call it inside the referee's queue. */
export async function runOperation(name: string, request: unknown, asker: Asker): Promise<void> {
  // An operation registers itself when its module is loaded, which is when it is first asked for.
  if (!runners.has(name)) await loadDefinition("OPERATIONS", name);
  const runner = runners.get(name);
  if (!runner) throw new Refusal("BadRequest");
  await runner(request, asker);
}
