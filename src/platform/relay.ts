import * as v from "valibot";
import { withDeadline } from "./deadline.ts";
import type { Words } from "./language.ts";
import { inTurn } from "./queue.ts";
import { Refusal } from "./refusal.ts";
import { anotherTabLeads, handoverDone, isLeadTab, leads, mayRunOperations, staySilent, takeLead } from "./tabs.ts";
import { ownAudience } from "./version.ts";

/** The ids of the users who may read a card. Empty is everyone. */
export type Audience = readonly string[];

/**
 * A change that runs on the active referee's client, one at a time, whoever asked. `run` must check the rights of
 * `user`, and must be safe to repeat. `audience` is that user's roll mode, for any card that it posts.
 */
export interface Operation<Request> {
  name: string;
  schema: v.GenericSchema<Request>;
  run: (request: Request, user: User.Implementation, audience: Audience) => Promise<void>;
}

export const RELAY_QUERY = "plerion.relay";
export const IDLE_QUERY = "plerion.idle";
const TIMEOUT_MS = 20_000;
/** A player's client only runs short operations, and one that is asleep must not hold up the game. */
const IDLE_TIMEOUT_MS = { referee: 15_000, player: 2000 };
const MAX_TRIES = 3;

type Reply = { refused: { key: string; words: Words } | null };
type Handler = (request: unknown, user: User.Implementation, audience: Audience) => Promise<void>;

/** A user's requests are numbered upwards, so one that is not above the last answered is a replay. */
const Serial = v.pipe(v.number(), v.safeInteger());
const Pointer = v.object({ user: v.string(), id: Serial });
const Reader = v.pipe(
  v.string(),
  v.check((id) => game.users.has(id)),
);
const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: Serial, name: v.string(), request: v.unknown(), audience: v.optional(v.array(Reader), []) }),
);

const handlers = new Map<string, () => Promise<Handler>>();

/** Whatever must be finished before anything else is changed. */
let catchUp = async (): Promise<void> => undefined;

export function registerCatchUp(work: () => Promise<void>): void {
  catchUp = work;
}

function perform<Request>(
  operation: Operation<Request>,
  request: unknown,
  user: User.Implementation,
  audience: Audience,
): Promise<void> {
  const parsed = v.safeParse(operation.schema, request);
  if (!parsed.success) throw new Refusal("BadRequest");
  return operation.run(parsed.output, user, audience);
}

/** The operation's code is loaded when it is first asked for. */
export function registerOperation<Request>(name: string, load: () => Promise<Operation<Request>>): void {
  handlers.set(name, async () => {
    const operation = await load();
    return (request, user, audience) => perform(operation, request, user, audience);
  });
}

/** Whether operations run in one of this user's tabs: they are the active referee, or there is none. */
function runsHere(): boolean {
  return game.users.activeGM?.isSelf ?? true;
}

/** Refuses if another referee or another tab has taken over by the time that its turn comes. */
export async function asReferee<T>(work: () => Promise<T>): Promise<T> {
  await handoverDone();
  return inTurn("referee", async () => {
    if (!(await mayRunOperations()) || !runsHere()) throw new Refusal("RefereeChanged");
    await catchUp();
    return work();
  });
}

function isRefereeChange(error: unknown): boolean {
  return error instanceof Refusal && error.key === "RefereeChanged";
}

async function untilReady(): Promise<void> {
  if (!game.ready) await new Promise((resolve) => Hooks.once("ready", () => resolve(null)));
}

/** Answers once this user's lead tab has finished the operation that it is running. */
export async function answerIdle(_question: object): Promise<null> {
  await untilReady();
  if (await anotherTabLeads()) await staySilent();
  await handoverDone();
  return inTurn("referee", async () => null);
}

/** For a referee who is taking over: whoever ran operations until now may be in the middle of one. */
export async function othersIdle(): Promise<void> {
  const others = game.users.filter((user) => user.active && !user.isSelf);
  await Promise.allSettled(
    others.map((user) =>
      withDeadline(IDLE_TIMEOUT_MS[user.isGM ? "referee" : "player"], (options) => user.query(IDLE_QUERY, {}, options)),
    ),
  );
}

function lastAnswered(user: User.Implementation): number {
  return v.parse(v.fallback(Serial, 0), user.getFlag("plerion", "answered"));
}

async function ask(name: string, request: unknown, audience: Audience): Promise<void> {
  if (!game.user.can("QUERY_USER")) throw new Refusal("NoQueries");
  const last = v.safeParse(Envelope, game.user.getFlag("plerion", "request"));
  const id = Math.max(lastAnswered(game.user), last.success ? last.output.id : 0) + 1;
  // A query does not name its sender. Only this user can write to this user's flags, so the request goes there.
  await game.user.setFlag("plerion", "request", JSON.stringify({ id, name, request, audience }));
  const referee = game.users.activeGM;
  if (!referee || (referee.isSelf && leads())) {
    await game.user.setFlag("plerion", "answered", id);
    throw new Refusal("RefereeChanged");
  }
  const reply = await withDeadline(TIMEOUT_MS, (options) =>
    referee.query(RELAY_QUERY, { user: game.user.id, id }, options),
  ).catch(() => null);
  // The referee may have done the work and dropped before answering.
  if (!reply) throw new Refusal("NoAnswer");
  if (reply.refused) throw new Refusal(reply.refused.key, reply.refused.words);
}

/** Has the active referee run an operation. With none online it runs here, on what this user owns. */
export async function submit<Request>(operation: Operation<Request>, request: Request): Promise<void> {
  const audience = ownAudience();
  for (let tries = 1; ; tries++) {
    try {
      // A referee's other tab asks as a player does.
      if (!runsHere() || (game.user.isGM && (await anotherTabLeads())))
        return await inTurn("request", () => ask(operation.name, request, audience));
      await takeLead();
      return await asReferee(() => perform(operation, request, game.user, audience));
    } catch (error) {
      // Nothing was begun, so it can go to whoever is in charge now.
      if (!isRefereeChange(error) || tries === MAX_TRIES) throw error;
    }
  }
}

/** The referee's side of `submit`. */
export async function answerQuery(pointer: v.InferInput<typeof Pointer>): Promise<Reply> {
  await untilReady();
  const inherited = !leads();
  try {
    if (!game.user.isActiveGM) throw new Refusal("RefereeChanged");
    if (inherited && !(await isLeadTab())) await staySilent();
    await asReferee(() => follow(pointer, inherited));
    return { refused: null };
  } catch (error) {
    // The tab that took over while this one was stalled has begun the request, and a refusal would have it sent again.
    const asker = game.users.get(pointer.user);
    if (!inherited && !leads() && asker && pointer.id <= lastAnswered(asker) && isRefereeChange(error))
      await staySilent();
    if (error instanceof Refusal) return { refused: { key: error.key, words: error.words } };
    console.error(error);
    throw error;
  }
}

/** An `inherited` request was also heard by a tab that has gone since, and which may have begun it. */
async function follow(pointer: unknown, inherited: boolean): Promise<void> {
  if (!v.is(Pointer, pointer)) throw new Refusal("BadRequest");
  const user = game.users.get(pointer.user);
  const envelope = v.safeParse(Envelope, user?.getFlag("plerion", "request"));
  if (!user || !envelope.success) throw new Refusal("BadRequest");
  const { id, name, request, audience } = envelope.output;
  const handler = handlers.get(name);
  if (!handler || id !== pointer.id) throw new Refusal("BadRequest");
  if (id <= lastAnswered(user)) throw new Refusal(inherited ? "NoAnswer" : "BadRequest");
  const marked = user.setFlag("plerion", "answered", id);
  try {
    await (
      await handler()
    )(request, user, audience);
  } finally {
    await marked;
  }
}

/** Inside an operation: only with no referee online can this client lack the right to write. */
export function requireWritable(document: Actor.Implementation | ChatMessage.Implementation): void {
  if (!document.canUserModify(game.user, "update")) throw new Refusal("NoReferee");
}

export function requireReferee(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new Refusal("RefereeOnly");
}

/** Inside an operation that writes what only a referee may, whoever asked for it. */
export function requireRefereeOnline(): void {
  if (!game.user.isGM) throw new Refusal("NeedsReferee");
}

export const IdSchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{1,32}$/));

/** The id of a request, which becomes the id of a document that it makes. */
export const DocumentIdSchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
