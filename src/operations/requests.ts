/** The asking side of an operation. One wish is one request with one id, however often it is sent. */
import * as v from "valibot";
import { notify } from "../common/language.ts";
import { Refusal } from "../common/refusal.ts";
import { idOf, isFinished, type Operation, registerOperation } from "./operation.ts";
import { requestLeftWaiting, submit } from "./relay.ts";

/** The requests whose outcome this client does not know, by what they ask for. */
const unanswered = new Map<string, { request: unknown; id: string }>();

function wishOf(name: string, ignored: readonly string[], request: unknown): string {
  const fields = v.is(v.looseObject({}), request) && Object.entries(request).filter(([key]) => !ignored.includes(key));
  return JSON.stringify([name, fields || request]);
}

function reportLate(wish: string, refusal: Refusal | null): void {
  if (!unanswered.delete(wish)) return;
  if (refusal) notify("warn", "Request.RefusedLate", { reason: refusal.text });
  else notify("info", "Request.DoneLate");
}

/** A request that was cut off is finished by recovery, which answers nobody. */
export function reportRecovered(): void {
  for (const [wish, { id }] of unanswered) if (id && isFinished(id, game.user)) reportLate(wish, null);
}

/** Gives the request that was carried out, which is an earlier one if that asked for the same and had no answer. */
async function send<Request>(
  { name, schema, once, incidental = [] }: Operation<Request>,
  fresh: Request,
): Promise<Request> {
  const ignored = [...incidental, ...(once === "id" ? ["id"] : [])];
  const wish = wishOf(name, ignored, fresh);
  const left = once === "id" && requestLeftWaiting();
  const earlier =
    unanswered.get(wish)?.request ?? (left && wishOf(left.name, ignored, left.request) === wish && left.request);
  const request = earlier && v.is(schema, earlier) ? earlier : fresh;
  try {
    await submit(name, request, (refusal) => reportLate(wish, refusal));
  } catch (error) {
    if (error instanceof Refusal && error.key === "NoAnswer")
      unanswered.set(wish, { request, id: once === "id" ? idOf(request) : "" });
    // With no referee online, a refusal says nothing of what one had begun.
    else if (game.users.activeGM) unanswered.delete(wish);
    throw error;
  }
  unanswered.delete(wish);
  return request;
}

/** Registers an operation, and gives the function that asks for it. */
export function defineOperation<Request, Subject>(
  operation: Operation<Request, Subject>,
): (request: Request) => Promise<Request> {
  registerOperation(operation);
  return (request) => send(operation, request);
}
