import * as v from "valibot";
import { toStored } from "../common/stored.ts";
import { victimOf } from "../data/actors/models.ts";
import { systemOf } from "../data/items/kits.ts";
import { actorByUuid } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { requireWritable } from "../platform/relay.ts";
import { CONDITIONS } from "../rules/terms.ts";
import { allowingOverload, withoutSlotLimit } from "./carrying.ts";
import { type Onset, setConditions, setOnset } from "./conditions.ts";

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;
const Fields = v.record(v.string(), v.unknown());
const actor = v.string();

const Step = v.variant("do", [
  v.object({
    do: v.literal("actor"),
    actor,
    change: v.optional(v.record(v.string(), v.number())),
    credits: v.optional(v.number()),
    set: v.optional(Fields),
  }),
  v.object({ do: v.literal("item"), actor, id: v.string(), quantity: v.optional(v.number()), set: v.optional(Fields) }),
  v.object({ do: v.literal("create"), actor, items: v.array(v.custom<Item.CreateData>(isObject)) }),
  v.object({ do: v.literal("delete"), actor, ids: v.array(v.string()) }),
  v.object({ do: v.literal("conditions"), actor, conditions: v.array(v.picklist(CONDITIONS)), on: v.boolean() }),
  v.object({
    do: v.literal("onset"),
    actor,
    condition: v.picklist(CONDITIONS),
    onset: v.custom<Partial<Onset>>(isObject),
  }),
  v.object({ do: v.literal("upkeep"), day: v.number() }),
  v.object({ do: v.literal("clock"), to: v.number() }),
  v.object({ do: v.literal("page"), entry: v.string(), page: v.string(), set: Fields }),
  v.object({ do: v.literal("reveal"), subsector: v.string(), star: v.string() }),
]);

/** One write, which is safe to repeat. Numbers are differences; `set` is what `system` should hold in play. */
export type Step = v.InferOutput<typeof Step>;

const Plan = v.pipe(v.string(), v.parseJson(), v.object({ id: v.string(), stages: v.array(v.array(Step)) }));

const KEPT_MARKS = { actor: 30, item: 3 };

/** Whether the plan with this id has changed an actor, so that a request which comes twice can be ignored. */
export function isDone(owner: Actor.Implementation, id: string): boolean {
  return victimOf(owner)?.done.some((mark) => mark.startsWith(`${id} `)) ?? false;
}

function actorsIn(steps: readonly Step[]): string[] {
  return steps.flatMap((step) => ("actor" in step ? step.actor : []));
}

function saved(written: unknown): void {
  if (!written) throw new Refusal("NotSaved");
}

async function writeActor(owner: Actor.Implementation, step: Step & { do: "actor" }, mark: string): Promise<void> {
  const victim = victimOf(owner);
  if (!victim || victim.done.includes(mark)) return;
  const system = {
    ...(step.change && victim.withChange(step.change)),
    ...toStored(owner, { ...(step.credits && { credits: victim.credits + step.credits }), ...step.set }),
    done: [...victim.done, mark].slice(-KEPT_MARKS.actor),
  };
  saved(await owner.update({ system }));
}

async function writeItem(item: Item.Implementation, step: Step & { do: "item" }, mark: string): Promise<void> {
  const stored = systemOf(item);
  if (!stored || stored.done.includes(mark)) return;
  const quantity = Math.max(0, stored.quantity + (step.quantity ?? 0));
  const system = { ...step.set, quantity, done: [...stored.done, mark].slice(-KEPT_MARKS.item) };
  saved(await item.update({ system }));
}

async function write(owner: Actor.Implementation, step: Step, mark: string): Promise<void> {
  if (step.do === "actor") await writeActor(owner, step, mark);
  else if (step.do === "conditions") await setConditions(owner, step.conditions, step.on);
  else if (step.do === "onset") await setOnset(owner, step.condition, step.onset);
  else if (step.do === "item") {
    const item = owner.items.get(step.id);
    if (item) await writeItem(item, step, mark);
  } else if (step.do === "create") {
    const fresh = step.items.filter(({ _id }) => typeof _id !== "string" || !owner.items.has(_id));
    if (fresh.length > 0) saved((await owner.createEmbeddedDocuments("Item", fresh, { keepId: true })).length > 0);
  } else if (step.do === "delete") {
    const ids = step.ids.filter((id) => owner.items.has(id));
    if (ids.length > 0) saved((await owner.deleteEmbeddedDocuments("Item", ids)).length > 0);
  }
}

async function writeWorld(step: Exclude<Step, { actor: string }>): Promise<void> {
  if (step.do === "upkeep") await game.settings.set("plerion", "upkeepDay", step.day);
  else if (step.do === "page") await game.journal.get(step.entry)?.pages.get(step.page)?.update({ system: step.set });
  else if (step.do === "reveal") await (await import("./galaxy/edit.ts")).revealSystem(step.subsector, step.star);
  else if (step.to > game.time.worldTime) await game.time.advance(step.to - game.time.worldTime);
}

/** Only the first stage may be refused, and then nothing has happened. What follows it is owed, fit or not. */
async function take(step: Step, mark: string, first: boolean, resumed: boolean): Promise<void> {
  if (!("actor" in step)) return writeWorld(step);
  const owner = actorByUuid(step.actor);
  if (!owner && first) throw new Refusal("Gone");
  if (!owner) return;
  const work = (): Promise<void> => write(owner, step, mark);
  await (first ? allowingOverload(owner, resumed, work) : withoutSlotLimit(owner, work));
}

/** Stages go in order. Within one, each actor's steps go in order and the actors in parallel. */
async function carryOut(id: string, stages: readonly Step[][], resumed = false): Promise<void> {
  for (const [number, stage] of stages.entries()) {
    const queues = new Map<string, Promise<void>>();
    for (const [index, step] of stage.entries()) {
      const subject = "actor" in step ? step.actor : "";
      const earlier = queues.get(subject) ?? Promise.resolve();
      queues.set(
        subject,
        earlier.then(() => take(step, `${id} ${number}.${index}`, number === 0, resumed)),
      );
    }
    for (const result of await Promise.allSettled(queues.values()))
      if (result.status === "rejected") throw result.reason;
  }
}

async function finish(holder: User.Implementation, id: string, stages: readonly Step[][]): Promise<void> {
  try {
    await carryOut(id, stages);
  } catch (error) {
    // Anything but a refusal may be a lost connection, and then the plan must stay to be tried again.
    if (error instanceof Refusal) await holder.setFlag("plerion", "plan", "");
    throw error;
  }
  await holder.setFlag("plerion", "plan", "");
}

/**
 * Changes several documents, all or nothing. Foundry has no transactions, so the plan is stored first, and whoever
 * finds it unfinished finishes it. Call it inside an operation, once every reason to refuse has been checked.
 */
export async function runPlan(id: string, ...stages: Step[][]): Promise<void> {
  const steps = stages.flat();
  for (const step of steps) {
    const owner = "actor" in step && actorByUuid(step.actor);
    if (owner) requireWritable(owner);
  }
  if (!game.user.isGM) requireNothingOwed(steps);
  if (steps.length < 2) return carryOut(id, stages);
  await game.user.setFlag("plerion", "plan", JSON.stringify({ id, stages }));
  await finish(game.user, id, stages);
}

/** A player can write their own flag, so their plan counts only if it keeps to what they own. */
function planOf(holder: User.Implementation): v.InferOutput<typeof Plan> | null {
  const plan = v.safeParse(Plan, holder.getFlag("plerion", "plan"));
  const allowed = (step: Step): boolean =>
    holder.isGM || ("actor" in step && actorByUuid(step.actor)?.testUserPermission(holder, "OWNER") !== false);
  return plan.success && plan.output.stages.flat().every(allowed) ? plan.output : null;
}

/** With no referee to finish another user's plan, what it has yet to take from an actor could be spent twice. */
function requireNothingOwed(steps: readonly Step[]): void {
  const owing = actorsIn(game.users.contents.flatMap((user) => planOf(user)?.stages.flat() ?? []));
  if (actorsIn(steps).some((uuid) => owing.includes(uuid))) throw new Refusal("NeedsReferee");
}

/** Finishes a plan that was cut off. A ship's load was agreed when it was made, so nobody is asked again. */
export async function resumePlan(holder: User.Implementation): Promise<void> {
  const plan = planOf(holder);
  try {
    if (plan) await carryOut(plan.id, plan.stages, true);
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
  }
  await holder.setFlag("plerion", "plan", "");
}
