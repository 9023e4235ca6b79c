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

export function parsed<T>(schema: v.GenericSchema<T>, request: unknown): T {
  if (!v.is(schema, request)) throw badRequest();
  return request;
}

/** Someone whom the user knows of. */
export async function knownPerson(uuid: string, user: User.Implementation): Promise<Actor.Implementation> {
  const { isKnownTo } = await plerion().toolkit();
  const actor = actorAt(uuid);
  if (!actor || !isPerson(actor) || !isKnownTo(actor, user)) throw systemRefusal("Gone");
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
