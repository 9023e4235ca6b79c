/** The steps that write to one actor. Numbers are differences, and `set` is what `system` should hold in play. */
import * as v from "valibot";
import { actorByUuid, nameOf, requireActor } from "../common/lookup.ts";
import { Refusal, saved } from "../common/refusal.ts";
import { isRecord, toStored } from "../common/stored.ts";
import { actorModel, vehicleOf } from "../data/actors/models.ts";
import { onsetOf, setConditions, setOnset } from "../data/conditions.ts";
import { itemModel, toInventoryItem } from "../data/items/inventory.ts";
import { scoresRaisedBy } from "../data/items/working.ts";
import { withoutSlotLimit } from "../data/limits.ts";
import { bounded } from "../rules/characters/change.ts";
import { movesPools, type Receipt } from "../rules/combat/receipts.ts";
import type { Condition } from "../rules/terms.ts";
import type { Onset } from "../rules/time/durations.ts";
import type { Before, Place } from "./plan-runner.ts";
import {
  AnyStep,
  defineStep,
  type Definition,
  Fields,
  stillHolds,
  trusted,
  UNDOING,
  valuesAt,
  type WithId,
} from "./steps.ts";

const KEPT_MARKS = { actor: 30, item: 3 };
const actor = v.string();
const set = v.optional(Fields);

interface OnActor<S> {
  /** The part of the actor that it keeps to, if it needs nothing of the other. */
  only?(step: S): "fields" | "items" | null;
  /** It does more than its undoing would take back, and so must not run ahead of a veto. */
  waits?(step: S): boolean;
  before?(step: S, owner: Actor.Implementation): Before;
  write(step: S, owner: Actor.Implementation, place: Place): Promise<unknown>;
  undo(step: S, owner: Actor.Implementation, place: Place): Promise<unknown>;
  /** Null if the actor has changed so that the step cannot be taken back. */
  reverse(step: S, owner: Actor.Implementation, before: Before): AnyStep[] | null;
}

/** Only a person's first stage is held to the slot limit again. A ship's load was agreed when the plan was made. */
function onActor<S extends { actor: string }>(kind: OnActor<S>): Definition<S> {
  return {
    touches(step) {
      if (kind.waits?.(step)) return null;
      // All of an unlinked token's actor is stored in the token.
      const [token, within] = step.actor.split(".Actor.");
      const parts = { fields: step.actor, items: `${step.actor} items` };
      const only = kind.only?.(step);
      return token && within ? [token] : only ? [parts[only]] : Object.values(parts);
    },
    reverse(step, before) {
      const owner = requireActor(step.actor);
      const steps = kind.reverse(step, owner, before);
      if (!steps) throw new Refusal("ChangedSince", { name: nameOf(owner) });
      return steps;
    },
    before(step) {
      const owner = actorByUuid(step.actor);
      return (owner && kind.before?.(step, owner)) ?? {};
    },
    async write(step, place) {
      const owner = place.first ? requireActor(step.actor) : actorByUuid(step.actor);
      // A payment may go beside the first stage, whose limit it must not lift.
      if (owner && ((place.first && !vehicleOf(owner)) || kind.only?.(step) === "fields"))
        await kind.write(step, owner, place);
      else if (owner) await withoutSlotLimit(owner, () => kind.write(step, owner, place));
    },
    async undo(step, place) {
      const owner = actorByUuid(step.actor);
      if (owner) await withoutSlotLimit(owner, () => kind.undo(step, owner, place));
    },
  };
}

const ActorFields = v.object({
  actor,
  change: v.optional(v.record(v.string(), v.number())),
  credits: v.optional(v.number()),
  set,
  /** `set` is what should be stored, for a plan that also changes the items which add to it. */
  stored: v.optional(v.boolean()),
  /** The hits that stood on the actor, for a change that healed them. */
  hits: v.optional(v.array(v.string())),
});

const woundsOf = (owner: Actor.Implementation): Receipt[] => actorModel(owner)?.receipts.filter(movesPools) ?? [];

export function standingHits(owner: Actor.Implementation): string[] {
  return woundsOf(owner).flatMap(({ id, undone }) => (undone ? [] : id));
}

/** With a `sign` of -1 it takes the step back. The mark comes and goes in the same update as the change. */
function actorUpdate(
  step: v.InferOutput<typeof ActorFields>,
  owner: Actor.Implementation,
  { mark, before }: Place,
  sign: 1 | -1,
): object | null {
  const model = actorModel(owner);
  if (!model || model.done.includes(mark) === sign > 0) return null;
  const change = Object.entries(step.change ?? {}).map(([score, points]) => [score, sign * points] as const);
  const credits = step.credits && { credits: Math.max(0, model.credits + sign * step.credits) };
  const values = sign > 0 ? step.set : before;
  const done = sign > 0 ? [...model.done, mark].slice(-KEPT_MARKS.actor) : model.done.filter((each) => each !== mark);
  return {
    ...model.withChange(Object.fromEntries(change)),
    ...toStored(owner, { ...credits, ...(!step.stored && values) }),
    ...(step.stored && values),
    done,
  };
}

const actorStep = defineStep(
  "actor",
  ActorFields,
  onActor({
    only: (step) => (step.change || step.set ? null : "fields"),
    before: (step, owner) => valuesAt(step.stored ? owner._source.system : owner.system, step.set ?? {}),
    async write(step, owner, place) {
      const system = actorUpdate(step, owner, place, 1);
      if (system) saved(await owner.update({ system }));
    },
    async undo(step, owner, place) {
      const system = actorUpdate(step, owner, place, -1);
      if (system) await owner.update({ system }, UNDOING);
    },
    reverse({ change = {}, credits = 0, set: written = {}, stored, hits }, owner, before) {
      const model = actorModel(owner);
      // Healing and hits are undone in the order that they came, or the scores would end up wrong.
      if (hits && woundsOf(owner).some(({ id, undone }) => undone === hits.includes(id)))
        throw new Refusal("HitSince", { name: nameOf(owner) });
      if (!model || model.credits < credits || !stillHolds(stored ? owner._source.system : owner.system, written))
        return null;
      const back = Object.fromEntries(Object.entries(change).map(([score, points]) => [score, -points] as const));
      return [
        { do: "actor", actor: owner.uuid, change: bounded(back, model.pools), credits: -credits, set: before, stored },
      ];
    },
  }),
);

const itemStep = defineStep(
  "item",
  v.object({ actor, id: v.string(), quantity: v.optional(v.number()), set }),
  onActor({
    only: () => "items",
    before: (step, owner) => valuesAt(owner.items.get(step.id)?._source.system, step.set ?? {}),
    async write(step, owner, { mark }) {
      const item = owner.items.get(step.id);
      const stored = item && itemModel(item);
      if (!stored || stored.done.includes(mark)) return;
      const quantity = Math.max(0, stored.quantity + (step.quantity ?? 0));
      saved(
        await item.update({ system: { ...step.set, quantity, done: [...stored.done, mark].slice(-KEPT_MARKS.item) } }),
      );
    },
    async undo(step, owner, { mark, before }) {
      const item = owner.items.get(step.id);
      const stored = item && itemModel(item);
      if (!stored?.done.includes(mark)) return;
      const quantity = Math.max(0, stored.quantity - (step.quantity ?? 0));
      await item?.update(
        { system: { ...before, quantity, done: stored.done.filter((each) => each !== mark) } },
        UNDOING,
      );
    },
    reverse({ id, quantity = 0, set: written = {} }, owner, before) {
      const item = owner.items.get(id);
      if (!item || toInventoryItem(item).quantity < quantity || !stillHolds(item._source.system, written)) return null;
      return [{ do: "item", actor: owner.uuid, id, quantity: -quantity, set: valuesAt(before, written) }];
    },
  }),
);

const Items = v.array(trusted<WithId<Item.CreateData>>());

async function createItems(
  owner: Actor.Implementation,
  items: readonly WithId<Item.CreateData>[],
  options = {},
): Promise<boolean> {
  const missing = items.filter(({ _id }) => !owner.items.has(_id));
  const made =
    missing.length > 0 ? await owner.createEmbeddedDocuments("Item", missing, { keepId: true, ...options }) : [];
  return made.length === missing.length;
}

async function deleteItems(owner: Actor.Implementation, ids: readonly string[], options = {}): Promise<boolean> {
  const present = ids.filter((id) => owner.items.has(id));
  const gone = present.length > 0 ? await owner.deleteEmbeddedDocuments("Item", present, options) : [];
  return gone.length === present.length;
}

/** Where an item lies and how many there are may change without making it another item. */
const INCIDENTAL = ["location", "fittedTo", "quantity", "done", "description", "formatVersion", "paid"];

/** The server cleans rich text as it stores it, so only the words are compared. */
const wordsIn = (html: unknown): string =>
  typeof html === "string" ? html.replace(/<[^>]*>|&\w+;|[^\p{L}\p{N}]/gu, "") : "";

/** The steps that remove an item which a plan made. Null if it has been used, changed, damaged or passed on since. */
function takeBack(owner: Actor.Implementation, data: WithId<Item.CreateData>): AnyStep[] | null {
  const item = owner.items.get(data._id);
  // Fatigue that is gone has been slept off, and nothing is gained by that.
  if (!item) return data.type === "fatigue" ? [] : null;
  if (vehicleOf(owner)?.state.effects.some(({ victim }) => victim === item.id)) return null;
  const made = Object.entries(isRecord(data.system) ? data.system : {});
  const extra = toInventoryItem(item).quantity - Number(Object.fromEntries(made).quantity ?? 1);
  const fields = Object.fromEntries(made.filter(([key]) => !INCIDENTAL.includes(key)));
  const described = [data.system, item._source.system].map((system) => wordsIn(isRecord(system) && system.description));
  const edited = item.name !== data.name || described[0] !== described[1];
  if (extra < 0 || edited || !stillHolds(item._source.system, fields)) return null;
  const { uuid: actor } = owner;
  const quantity = extra - toInventoryItem(item).quantity;
  return [extra > 0 ? { do: "item", actor, id: data._id, quantity } : { do: "delete", actor, ids: [data._id] }];
}

const createStep = defineStep(
  "create",
  v.object({ actor, items: Items }),
  onActor({
    only: () => "items",
    before: ({ items }, owner) => Object.fromEntries(items.map(({ _id }) => [_id, owner.items.has(_id)] as const)),
    write: async ({ items }, owner) => saved(await createItems(owner, items)),
    undo: ({ items }, owner, { before }) =>
      deleteItems(
        owner,
        items.flatMap(({ _id }) => (!before[_id] ? _id : [])),
        UNDOING,
      ),
    reverse(step, owner) {
      const steps = step.items.map((data) => takeBack(owner, data));
      return steps.includes(null) ? null : steps.flatMap((each) => each ?? []);
    },
  }),
);

const deleteStep = defineStep(
  "delete",
  v.object({ actor, ids: v.array(v.string()) }),
  onActor({
    only: () => "items",
    // Losing a bonus may raise a stored score to its floor.
    waits: ({ actor: uuid, ids }) =>
      actorByUuid(uuid)?.items.some(
        (item) => ids.includes(item.id ?? "") && item.effects.size + scoresRaisedBy(item).length > 0,
      ) ?? false,
    before: ({ ids }, owner) => ({ items: ids.flatMap((id) => owner.items.get(id)?.toObject() ?? []) }),
    write: async ({ ids }, owner) => saved(await deleteItems(owner, ids)),
    undo: (_step, owner, { before }) => createItems(owner, v.parse(Items, before.items ?? []), UNDOING),
    reverse: (_step, owner, before) => [{ do: "create", actor: owner.uuid, items: v.parse(Items, before.items ?? []) }],
  }),
);

/** Critical damage also ends Stabilised. */
function effectsFor(owner: Actor.Implementation, conditions: readonly Condition[]): ActiveEffect.Implementation[] {
  return owner.effects.filter(({ statuses }) => [...conditions, "stabilised"].some((each) => statuses.has(each)));
}

const StoredEffect = v.object({
  statuses: v.array(v.string()),
  flags: v.optional(v.object({ plerion: v.optional(trusted<Partial<Onset>>()) })),
});

const conditionsStep = defineStep(
  "conditions",
  v.object({ actor, conditions: v.array(v.string()), on: v.boolean() }),
  onActor({
    before: ({ conditions }, owner) => ({ effects: effectsFor(owner, conditions).map((effect) => effect.toObject()) }),
    write: async ({ conditions, on }, owner) => saved(await setConditions(owner, conditions, on)),
    async undo({ conditions }, owner, { before }) {
      if (!v.is(v.array(trusted<WithId<ActiveEffect.CreateData>>()), before.effects)) return;
      const { effects } = before;
      const added = effectsFor(owner, conditions).flatMap(({ id }) =>
        id && !effects.some(({ _id }) => _id === id) ? id : [],
      );
      const lifted = effects.filter(({ _id }) => !owner.effects.has(_id));
      if (added.length > 0) await owner.deleteEmbeddedDocuments("ActiveEffect", added, UNDOING);
      if (lifted.length > 0) await owner.createEmbeddedDocuments("ActiveEffect", lifted, { keepId: true, ...UNDOING });
    },
    reverse({ conditions, on }, { uuid }, before) {
      const effects = v.parse(v.fallback(v.array(StoredEffect), []), before.effects);
      const had = (condition: Condition) => effects.find(({ statuses }) => statuses.includes(condition));
      const changed = conditions.filter((condition) => (had(condition) === undefined) === on);
      const onsets = changed.flatMap((condition): AnyStep[] => {
        const onset = had(condition)?.flags?.plerion;
        return onset ? [{ do: "onset", actor: uuid, condition, onset }] : [];
      });
      return [{ do: "conditions", actor: uuid, conditions: changed, on: !on }, ...onsets];
    },
  }),
);

const onsetStep = defineStep(
  "onset",
  v.object({ actor, condition: v.string(), onset: trusted<Partial<Onset>>() }),
  onActor({
    before: ({ condition, onset }, owner) =>
      valuesAt({ hunger: false, airless: false, counted: 0, fatal: false, ...onsetOf(owner, condition) }, onset),
    write: async ({ condition, onset }, owner) => saved(await setOnset(owner, condition, onset)),
    undo: ({ condition }, owner, { before }) => setOnset(owner, condition, before, UNDOING),
    // An empty update writes nothing, which would be taken for a veto.
    reverse: ({ condition }, { uuid }, before) =>
      Object.keys(before).length > 0 ? [{ do: "onset", actor: uuid, condition, onset: before }] : [],
  }),
);

export type ActorStep = ReturnType<
  typeof actorStep | typeof itemStep | typeof createStep | typeof deleteStep | typeof conditionsStep | typeof onsetStep
>;
