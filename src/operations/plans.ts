/** Foundry has no transactions. So a plan is stored first, on a user's flag, and whoever finds it there finishes it. */
import "./actor-steps.ts";
import "./world-steps.ts";
import * as v from "valibot";
import { actorByUuid } from "../common/lookup.ts";
import { allOf, enqueue } from "../common/queue.ts";
import { Refusal, saved } from "../common/refusal.ts";
import { finishedBy } from "./operation.ts";
import { requireWritable } from "./permissions.ts";
import { carryOut, type StepKind, type StoredPlan } from "./plan-runner.ts";
import { AnyStep, Fields, loadStepKinds } from "./steps.ts";

const KEPT_IDS = 100;

const StoredPlanSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.string(), stages: v.array(v.array(AnyStep)), before: v.optional(v.array(v.array(Fields))) }),
);

const actorsIn = (steps: readonly AnyStep[]): string[] => steps.flatMap(({ actor }) => actor ?? []);

/** A player can write their own flags and cards, so their plan counts only if it keeps to the actors that they own. */
export function readPlan(json: unknown, holder: User.Implementation): StoredPlan<AnyStep> | null {
  const plan = v.safeParse(StoredPlanSchema, json);
  const isOwn = (uuid: string): boolean => actorByUuid(uuid)?.testUserPermission(holder, "OWNER") !== false;
  return plan.success && actorsIn(plan.output.stages.flat()).every(isOwn) ? plan.output : null;
}

const planOf = (holder: User.Implementation): StoredPlan<AnyStep> | null =>
  readPlan(holder.getFlag("plerion", "plan"), holder);

/** A plan as JSON, with what each of its steps is about to overwrite. */
export async function recordPlan(stages: readonly AnyStep[][], id: string): Promise<string> {
  const kindOf = await loadStepKinds(stages.flat(), game.user);
  const before = stages.map((stage) => stage.map((step) => kindOf(step).before?.(step) ?? {}));
  return JSON.stringify({ id, stages, before });
}

/** With no referee to finish another user's plan, what it has yet to take from an actor could be spent twice. */
function requireNothingOwed(steps: readonly AnyStep[]): void {
  const owing = actorsIn(game.users.contents.flatMap((user) => planOf(user)?.stages.flat() ?? []));
  if (actorsIn(steps).some((uuid) => owing.includes(uuid))) throw new Refusal("NeedsReferee");
}

/** The id is recorded in the same update that clears the plan. */
async function clear(holder: User.Implementation, finishedId?: string): Promise<void> {
  const finished = finishedId && { finished: [...finishedBy(holder), finishedId].slice(-KEPT_IDS) };
  await enqueue("plan", () => holder.update({ flags: { plerion: { plan: "", ...finished } } }));
}

/**
 * Inside the referee's queue: changes several documents, all or nothing. `requestId` is recorded as finished, and
 * `afterwards` goes beside that.
 */
export async function runPlan(
  stages: readonly AnyStep[][],
  requestId?: string,
  afterwards?: () => Promise<unknown>,
): Promise<void> {
  const steps: AnyStep[] = stages.flat();
  for (const owner of actorsIn(steps).flatMap((uuid) => actorByUuid(uuid) ?? [])) requireWritable(owner);
  if (!game.user.isGM) requireNothingOwed(steps);
  const kindOf = await loadStepKinds(steps, game.user);
  const json = await recordPlan(stages, requestId ?? foundry.utils.randomID());
  const storing = steps.length > 1 || requestId !== undefined;
  if (storing) saved(await enqueue("plan", () => game.user.setFlag("plerion", "plan", json)));
  // It runs from its JSON, so that it does just what it would if it were resumed.
  const { finished, refusal } = await carryOut(v.parse(StoredPlanSchema, json), kindOf);
  await allOf([storing && clear(game.user, finished ? requestId : undefined), finished && afterwards?.()]);
  if (refusal) throw refusal;
}

/** Finishes or rolls back a plan that was cut off. */
export async function resumePlan(holder: User.Implementation): Promise<void> {
  const plan = planOf(holder);
  if (!plan) return clear(holder);
  const kindOf = await loadStepKinds(plan.stages.flat(), holder);
  // A step that fails for the second time counts as vetoed, or its plan would stop every later operation.
  const veto = (error: unknown): never => {
    if (!(error instanceof Refusal)) console.error(error);
    throw new Refusal("NotSaved");
  };
  const vetoing = (step: AnyStep): StepKind<AnyStep> => {
    const kind = kindOf(step);
    return { ...kind, write: (...given) => kind.write(...given).catch(veto) };
  };
  const outcome = await carryOut(plan, vetoing, true).catch(console.error);
  await clear(holder, outcome?.finished ? plan.id : undefined);
  outcome?.refusal?.show();
}
