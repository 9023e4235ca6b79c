import * as v from "valibot";
import type { Words } from "./language.ts";
import { inTurn } from "./queue.ts";
import { Refusal } from "./refusal.ts";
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
const TIMEOUT_MS = 20_000;

type Reply = { refused: { key: string; words: Words } | null };
type Handler = (request: unknown, user: User.Implementation, audience: Audience) => Promise<void>;

const Pointer = v.object({ user: v.string(), id: v.string() });
const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.string(), name: v.string(), request: v.unknown(), audience: v.optional(v.array(v.string()), []) }),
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

export function asReferee<T>(work: () => Promise<T>): Promise<T> {
  return inTurn("referee", () => catchUp().then(work));
}

/** Has the active referee run an operation. With none online it runs here, on what this user owns. */
export async function submit<Request>(operation: Operation<Request>, request: Request): Promise<void> {
  const referee = game.users.activeGM;
  const audience = ownAudience();
  if (!referee || referee.isSelf) return asReferee(() => perform(operation, request, game.user, audience));
  if (!game.user.can("QUERY_USER")) throw new Refusal("NoQueries");

  // A query does not name its sender. Only this user can write to this user's flags, so the request goes there.
  const reply = await inTurn("request", async () => {
    const id = foundry.utils.randomID();
    await game.user.setFlag("plerion", "request", JSON.stringify({ id, name: operation.name, request, audience }));
    return referee.query(RELAY_QUERY, { user: game.user.id, id }, { timeout: TIMEOUT_MS }).catch(() => null);
  });
  // The referee may have done the work and dropped before answering.
  if (!reply) throw new Refusal("NoAnswer");
  if (reply.refused) throw new Refusal(reply.refused.key, reply.refused.words);
}

/** The referee's side of `submit`. */
export async function answerQuery(pointer: v.InferInput<typeof Pointer>): Promise<Reply> {
  if (!game.ready) await new Promise((resolve) => Hooks.once("ready", () => resolve(null)));
  try {
    await asReferee(() => follow(pointer));
    return { refused: null };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { key: error.key, words: error.words } };
    console.error(error);
    throw error;
  }
}

async function follow(pointer: unknown): Promise<void> {
  if (!game.user.isActiveGM) throw new Refusal("RefereeChanged");
  if (!v.is(Pointer, pointer)) throw new Refusal("BadRequest");
  const user = game.users.get(pointer.user);
  const envelope = v.safeParse(Envelope, user?.getFlag("plerion", "request"));
  if (!user || !envelope.success) throw new Refusal("BadRequest");
  const { id, name, request, audience } = envelope.output;
  const handler = handlers.get(name);
  if (!handler || id !== pointer.id || id === user.getFlag("plerion", "answered")) throw new Refusal("BadRequest");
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
