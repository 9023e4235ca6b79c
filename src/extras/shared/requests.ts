/** The checks that begin an operation. */
import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import type { HitInfo } from "../../platform/hooks.ts";
import { isPerson } from "./actors.ts";
import { toolkit } from "./system.ts";

/** Drops whatever the schema does not name, which the referee's client would otherwise store for the asker. */
export function parsed<T>(schema: v.GenericSchema<T>, request: unknown): T {
  const result = v.safeParse(schema, request);
  if (!result.success) throw new Refusal("BadRequest");
  return result.output;
}

/** Whether a user may name an actor. */
export async function knows(user: User.Implementation, actor: Actor.Implementation): Promise<boolean> {
  return (await toolkit()).isKnownTo(actor, user);
}

/** Someone whom the user knows of. */
export async function knownPerson(uuid: string, user: User.Implementation): Promise<Actor.Implementation> {
  const actor = actorByUuid(uuid);
  if (!actor || !isPerson(actor) || !(await knows(user, actor))) throw new Refusal("Gone");
  return actor;
}

export async function ownPerson(uuid: string, user: User.Implementation): Promise<Actor.Implementation> {
  const actor = await knownPerson(uuid, user);
  if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("NotOwner", { name: actor.name });
  return actor;
}

/** A hit that stands, and that this user's side dealt. */
export async function ownHit(card: string, id: string, user: User.Implementation): Promise<HitInfo> {
  const { findHit, requireWritable } = await toolkit();
  const hit = present(findHit(card, id, user));
  if (!user.isGM && !hit.strikes.some(({ attacker }) => attacker?.testUserPermission(user, "OWNER"))) {
    throw new Refusal("NotYours");
  }
  requireWritable(hit.actor);
  return hit;
}
