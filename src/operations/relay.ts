/** Carries a request to the active referee's lead tab. A query does not name its sender, so it only points at a flag. */
import * as v from "valibot";
import type { I18nParams } from "../common/language.ts";
import { enqueue } from "../common/queue.ts";
import { Refusal, type RefusalKey, saved } from "../common/refusal.ts";
import { withDeadline } from "../platform/deadline.ts";
import { anotherTabLeads, isLeadTab, leads, neverAnswer, takeLead } from "../platform/tabs.ts";
import { ownAudience } from "../platform/version.ts";
import type { Audience } from "./cards.ts";
import { idOf, runOperation } from "./operation.ts";
import { runInRefereeQueue, runsHere, untilReady } from "./referee-queue.ts";

export const RELAY_QUERY = "plerion.relay";
const TIMEOUT_MS = 20_000;
/** How long a client goes on listening for an answer after it has told its user that none came. */
const LATE_TIMEOUT_MS = 3_600_000;
const ARRIVAL_TIMEOUT_MS = 1500;
const MAX_TRIES = 3;
const KEPT_REPLIES = 50;

interface Reply {
  /** The pointer came, and its request did not. */
  early?: boolean;
  refused: { key: RefusalKey; words: I18nParams } | null;
}
type OnLateAnswer = (refusal: Refusal | null) => void;

/** A user's requests are numbered upwards, so one that is not above the last answered is a replay. */
const Serial = v.pipe(v.number(), v.safeInteger());
/** With `late`, it only asks how a request that was pointed at before has ended. */
const Pointer = v.object({ user: v.string(), id: Serial, late: v.optional(v.boolean()) });
const Reader = v.pipe(
  v.string(),
  v.check((id) => game.users.has(id)),
);
const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: Serial, name: v.string(), request: v.unknown(), audience: v.optional(v.array(Reader), []) }),
);
type Envelope = v.InferOutput<typeof Envelope>;

function envelopeOf(user: User.Implementation | undefined): Envelope | null {
  const envelope = v.safeParse(Envelope, user?.getFlag("plerion", "request"));
  return envelope.success ? envelope.output : null;
}

function lastAnswered(user: User.Implementation): number {
  return v.parse(v.fallback(Serial, 0), user.getFlag("plerion", "answered"));
}

/** This user's last request, if no referee has begun it or its plan is unfinished. It outlasts a reload. */
export function requestLeftWaiting(): Envelope | null {
  const last = envelopeOf(game.user);
  const planned = game.users.some(
    (user) => user.getFlag("plerion", "plan")?.includes(`"${idOf(last?.request)}"`) ?? false,
  );
  return last && !asking && (last.id > lastAnswered(game.user) || planned) ? last : null;
}

const refusalIn = ({ refused }: Reply): Refusal | null => refused && new Refusal(refused.key, refused.words);
const isRefereeChange = (error: unknown): boolean => error instanceof Refusal && error.key === "RefereeChanged";

/** Whether this tab has sent a request yet. From then on it remembers for itself which had no answer. */
let asking = false;

function pointAt(referee: User.Implementation, id: number, late: boolean): Promise<Reply | null> {
  const pointer = { user: game.user.id, id, late };
  return withDeadline(late ? LATE_TIMEOUT_MS : TIMEOUT_MS, (options) =>
    referee.query(RELAY_QUERY, pointer, options),
  ).catch(() => null);
}

async function ask(name: string, request: unknown, audience: Audience, onLate?: OnLateAnswer): Promise<void> {
  if (!game.user.can("QUERY_USER")) throw new Refusal("NoQueries");
  asking = true;
  const id = Math.max(lastAnswered(game.user), envelopeOf(game.user)?.id ?? 0) + 1;
  // Only this user can write to this user's flags, which is what tells the referee who asked.
  const envelope = JSON.stringify({ id, name, request, audience });
  const stored = game.user.setFlag("plerion", "request", envelope);
  // The pointer goes beside the request, which spares a round trip. A referee's own tab may take the lead meanwhile.
  const asked = game.users.activeGM?.isSelf ? null : game.users.activeGM;
  const first = asked && pointAt(asked, id, false);
  saved(await stored);
  const referee = game.users.activeGM;
  if (!referee || (referee.isSelf && leads())) {
    await game.user.setFlag("plerion", "answered", id);
    throw new Refusal("RefereeChanged");
  }
  let reply = referee === asked ? await first : null;
  if (referee !== asked || reply?.early) reply = await pointAt(referee, id, false);
  // No answer is not a failure: the referee may be asleep, or may have done the work and dropped.
  if (!reply && referee.active) void pointAt(referee, id, true).then((answer) => answer && onLate?.(refusalIn(answer)));
  const refusal = reply ? refusalIn(reply) : new Refusal("NoAnswer");
  if (refusal) throw refusal;
}

/** Has the active referee run an operation. With none online it runs here, on what this user owns. */
export async function submit(name: string, request: unknown, onLate?: OnLateAnswer): Promise<void> {
  const audience = ownAudience();
  for (let tries = 1; ; tries++) {
    try {
      // A referee's other tab asks as a player does.
      if (!runsHere() || (game.user.isGM && (await anotherTabLeads())))
        return await enqueue("request", () => ask(name, request, audience, onLate));
      await takeLead();
      return await runInRefereeQueue(() => runOperation(name, request, { user: game.user, audience }));
    } catch (error) {
      // Nothing was begun, so the request can go to whoever is in charge now.
      if (!isRefereeChange(error) || tries === MAX_TRIES) throw error;
    }
  }
}

const replies = new Map<string, Promise<Reply>>();

const unsettled = new Set<string>();

/** Whether the request that is pointed at has come, or comes soon. */
function arrival({ user, id }: v.InferOutput<typeof Pointer>): Promise<boolean> {
  const here = (): boolean => (envelopeOf(game.users.get(user))?.id ?? 0) >= id;
  if (here()) return Promise.resolve(true);
  let hook = 0;
  const wait = (): Promise<boolean> =>
    new Promise((resolve) => (hook = Hooks.on("updateUser", () => here() && resolve(true))));
  return withDeadline(ARRIVAL_TIMEOUT_MS, wait)
    .catch(() => false)
    .finally(() => Hooks.off("updateUser", hook));
}

/** The referee's side of `submit`. */
export async function answerQuery(pointer: v.InferInput<typeof Pointer>): Promise<Reply> {
  const key = `${pointer.user} ${pointer.id}`;
  await untilReady();
  const arrived = !v.is(Pointer, pointer) || (await arrival(pointer));
  if (pointer.late) return replies.get(key) ?? neverAnswer();
  if (!arrived) return { early: true, refused: { key: "BadRequest", words: {} } };
  // Anyone can point at a request, and its own user must still hear how it ended.
  const earlier = replies.get(key);
  if (earlier && unsettled.has(key)) return earlier;
  unsettled.add(key);
  const reply = answer(pointer).finally(() => unsettled.delete(key));
  if (!earlier) replies.set(key, reply);
  for (const old of [...replies.keys()].slice(0, -KEPT_REPLIES)) replies.delete(old);
  return reply;
}

async function answer(pointer: v.InferInput<typeof Pointer>): Promise<Reply> {
  const user = v.is(Pointer, pointer) ? game.users.get(pointer.user) : undefined;
  // It is read now, since the user's next request may replace it while it waits in the queue.
  const early = envelopeOf(user);
  // A tab that has gone since also heard an inherited request, and may have begun it.
  const inherited = !leads();
  try {
    if (!game.user.isActiveGM) throw new Refusal("RefereeChanged");
    if (inherited && !(await isLeadTab())) await neverAnswer();
    await runInRefereeQueue(async () => {
      const envelope = [early, envelopeOf(user)].find((each) => each?.id === pointer.id);
      if (!user || !envelope) throw new Refusal("BadRequest");
      if (envelope.id <= lastAnswered(user)) throw new Refusal(inherited ? "NoAnswer" : "BadRequest");
      const marked = user.setFlag("plerion", "answered", envelope.id);
      await runOperation(envelope.name, envelope.request, { user, audience: envelope.audience }).finally(() => marked);
    });
    return { refused: null };
  } catch (error) {
    // The tab that took over while this one was stalled has begun the request, and a refusal would have it sent again.
    if (!inherited && !leads() && user && pointer.id <= lastAnswered(user) && isRefereeChange(error))
      await neverAnswer();
    if (error instanceof Refusal)
      return { refused: { key: error.key === "NotLoaded" ? "RefereeNotLoaded" : error.key, words: error.words } };
    console.error(error);
    throw error;
  }
}
