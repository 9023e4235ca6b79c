/** The steps that write to something other than one actor: cards, new actors, any document's fields, and the clock. */
import * as v from "valibot";
import { Refusal, saved } from "../common/refusal.ts";
import { createActors } from "../platform/actors.ts";
import { deletion } from "../platform/version.ts";
import type { StepKind } from "./plan-runner.ts";
import { defineStep, Fields, type PlanStep, stillHolds, trusted, UNDOING, valuesAt, type WithId } from "./steps.ts";

/** The step that makes documents under ids that the plan chose, in one call. */
function making<Data extends { _id: string }>(
  collection: () => { has(id: string): boolean },
  create: (data: Data[]) => Promise<unknown[]>,
  remove: (ids: string[]) => Promise<unknown>,
): StepKind<{ data: Data[] }> {
  const missing = (data: readonly Data[]): Data[] => data.filter(({ _id }) => !collection().has(_id));
  return {
    before: ({ data }) => Object.fromEntries(missing(data).map(({ _id }) => [_id, true] as const)),
    async write({ data }) {
      const wanted = missing(data);
      if (wanted.length > 0) saved((await create(wanted)).length === wanted.length);
    },
    async undo({ data }, { before }) {
      const made = data.flatMap(({ _id }) => (before[_id] && collection().has(_id) ? _id : []));
      if (made.length > 0) await remove(made);
    },
  };
}

const Cards = v.object({ data: v.array(trusted<WithId<ChatMessage.CreateData>>()) });
const posting = making<WithId<ChatMessage.CreateData>>(
  () => game.messages,
  (data) => ChatMessage.implementation.createDocuments(data, { keepId: true }),
  (ids) => ChatMessage.implementation.deleteDocuments(ids, UNDOING),
);

/** Cards that are `early` go beside what they tell of, and are deleted again if that is vetoed. */
const cardsStep = defineStep("cards", v.object({ ...Cards.entries, early: v.optional(v.boolean()) }), {
  ...posting,
  touches: (step) => ("early" in step && step.early ? ["chat"] : null),
  isOwn: ({ data }, { id }) => data.every(({ _id, author }) => author === id && !game.messages.has(_id)),
});

/** Several steps' cards as one that is `early`. */
export function earlyCards(steps: readonly PlanStep[]): PlanStep {
  const early = { early: true, data: steps.flatMap((step) => (step.do === "cards" ? step.data : [])) };
  return cardsStep(early);
}

const optionalCardsStep = defineStep("optionalCards", Cards, {
  ...posting,
  undo: undefined,
  reverse: ({ data }) => [{ do: "removeCards", ids: data.map(({ _id }) => _id) }],
});

const removeCardsStep = defineStep("removeCards", v.object({ ids: v.array(v.string()) }), {
  async write({ ids }) {
    const shown = ids.filter((id) => game.messages.has(id));
    if (shown.length > 0) await ChatMessage.implementation.deleteDocuments(shown);
  },
});

const actorsStep = defineStep(
  "actors",
  v.object({ data: v.array(trusted<WithId<Actor.CreateData>>()) }),
  making<WithId<Actor.CreateData>>(
    () => game.actors,
    createActors,
    (ids) => Actor.implementation.deleteDocuments(ids, UNDOING),
  ),
);

interface Updatable {
  _source: object;
  update(changes: object, options: object): Promise<unknown>;
}

function documentAt(uuid: string): Updatable | null {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return v.is(trusted<Updatable>(), found) ? found : null;
}

/** Without `diff`, an update that changes nothing still gives its document, so only a veto gives nothing. */
async function update(uuid: string, changes: object): Promise<void> {
  const document = documentAt(uuid);
  const landed = JSON.stringify(valuesAt(document?._source, changes)) === JSON.stringify(changes);
  if (document && !landed) saved(await document.update(changes, { diff: false }));
}

/** Fields of any document, such as a card's data or a token's place. */
const updateStep = defineStep("update", v.object({ uuid: v.string(), set: Fields }), {
  // A card tells of the stages before it, and so waits for them.
  touches: ({ uuid }) => (/^Scene\.\w+\.Token\.\w+$/.test(uuid) ? [uuid] : null),
  before: ({ uuid, set }) => valuesAt(documentAt(uuid)?._source, set),
  write: ({ uuid, set }) => update(uuid, structuredClone(set)),
  undo: async ({ uuid, set }, { before }) => documentAt(uuid)?.update(structuredClone(valuesAt(before, set)), UNDOING),
  reverse: ({ uuid, set }, before) =>
    stillHolds(documentAt(uuid)?._source, set) ? [{ do: "update", uuid, set: valuesAt(before, set) }] : [],
  isOwn({ uuid, set }, player) {
    const card = game.messages.find((message) => message.uuid === uuid);
    return String(Object.keys(set)) === "system" && (card?.canUserModify(player, "update") ?? false);
  },
});

const pageUuid = ({ entry, page }: { entry: string; page: string }): string =>
  `JournalEntry.${entry}.JournalEntryPage.${page}`;

/** Entries of a page's keyed maps. Taking one back that was new deletes its key. */
const pageStep = defineStep(
  "page",
  v.object({ entry: v.string(), page: v.string(), set: v.record(v.string(), Fields) }),
  {
    touches: (step) => [pageUuid(step)],
    before: (step) => valuesAt(documentAt(pageUuid(step))?._source, { system: step.set }),
    write: (step) => update(pageUuid(step), { system: structuredClone(step.set) }),
    async undo(step, { before }) {
      const page = documentAt(pageUuid(step));
      const paths = Object.entries(step.set).flatMap(([map, entries]) =>
        Object.keys(entries).map((key) => `system.${map}.${key}`),
      );
      const changes = paths.flatMap((path) => {
        const [was, now] = [before, page?._source ?? {}].map((data): unknown => foundry.utils.getProperty(data, path));
        return Object.entries(was ? { [path]: was } : now ? deletion(path) : {});
      });
      if (before.system && changes.length > 0) await page?.update(Object.fromEntries(changes), UNDOING);
    },
  },
);

/** Other modules follow the clock, so a veto never turns it back. Only Undo does, with `back`. */
const clockStep = defineStep("clock", v.object({ to: v.number(), back: v.optional(v.boolean()) }), {
  touches: () => ["clock"],
  before: () => ({ time: game.time.worldTime }),
  write: async ({ to, back = false }) =>
    to !== game.time.worldTime && to < game.time.worldTime === back && game.time.advance(to - game.time.worldTime),
  reverse({ to }, { time }) {
    if (to !== game.time.worldTime) throw new Refusal("ClockMovedSince");
    return [{ do: "clock", to: time, back: true }];
  },
});

export type WorldStep = ReturnType<
  | typeof cardsStep
  | typeof optionalCardsStep
  | typeof removeCardsStep
  | typeof actorsStep
  | typeof updateStep
  | typeof pageStep
  | typeof clockStep
>;
