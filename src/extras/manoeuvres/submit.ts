import { submit } from "../shared/system.ts";
import type { Request } from "./requests.ts";

export function request(asked: Request): Promise<true | null> {
  return submit("manoeuvres", asked);
}

/** The part of a request that names who asks, and the mark that it makes or means. */
export function by(actor: Actor.Implementation, id: string = foundry.utils.randomID()): { id: string; actor: string } {
  return { id, actor: actor.uuid };
}
