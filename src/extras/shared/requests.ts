/** The checks that begin an operation. */
import * as v from "valibot";
import type { HitInfo } from "../../platform/hooks.ts";
import { actorAt, isPerson } from "./actors.ts";
import { plerion } from "./system.ts";

function systemRefusal(key: string, name = ""): Error {
  return plerion().refusal(`PLERION.Refused.${key}`, { name });
}

export function dieOf(faces: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(faces));
}

export function badRequest(): Error {
  return systemRefusal("BadRequest");
}

/** Without whatever the schema does not name, which the referee's client would otherwise store for the asker. */
export function parsed<T>(schema: v.GenericSchema<T>, request: unknown): T {
  const result = v.safeParse(schema, request);
  if (!result.success) throw badRequest();
  return result.output;
}

/** Whether a user may name an actor. */
export async function knows(user: User.Implementation, actor: Actor.Implementation): Promise<boolean> {
  return (await plerion().toolkit()).isKnownTo(actor, user);
}

/** Someone whom the user knows of. */
export async function knownPerson(uuid: string, user: User.Implementation): Promise<Actor.Implementation> {
  const actor = actorAt(uuid);
  if (!actor || !isPerson(actor) || !(await knows(user, actor))) throw systemRefusal("Gone");
  return actor;
}

export async function ownPerson(uuid: string, user: User.Implementation): Promise<Actor.Implementation> {
  const actor = await knownPerson(uuid, user);
  if (!actor.testUserPermission(user, "OWNER")) throw systemRefusal("NotOwner", actor.name);
  return actor;
}

/** A hit that stands, and that this user's side dealt. */
export async function ownHit(card: string, id: string, user: User.Implementation): Promise<HitInfo> {
  const { findHit, requireWritable } = await plerion().toolkit();
  const hit = findHit(card, id, user);
  if (!hit) throw systemRefusal("Gone");
  if (!user.isGM && !hit.strikes.some(({ attacker }) => attacker?.testUserPermission(user, "OWNER"))) {
    throw systemRefusal("NotYours");
  }
  requireWritable(hit.actor);
  return hit;
}
