/** A link names a document by its id, which an export and import changes. So a document remembers where it came from. */
import { actorByUuid } from "./lookup.ts";

interface Copied {
  flags: object;
  _stats: object;
}

/** The UUID that a document had when it was exported, or before it was made again under a new id. */
export function originOf({ flags, _stats }: Copied): unknown {
  return foundry.utils.getProperty(_stats, "exportSource.uuid") ?? foundry.utils.getProperty(flags, "plerion.origin");
}

/** The actor with this UUID or, if that is gone, the one that came from it. */
export function actorByOrigin(uuid: string | null): Actor.Implementation | null {
  return actorByUuid(uuid) ?? (uuid ? game.actors.find((actor) => originOf(actor) === uuid) : null) ?? null;
}

/** For `_preCreate`: the update that notes the id which a document's data came with, if it is about to lose that. */
export function originUpdate(type: string, data: { _id?: unknown }, options: object): object {
  const kept = "keepId" in options && options.keepId;
  return typeof data._id === "string" && !kept ? { flags: { plerion: { origin: `${type}.${data._id}` } } } : {};
}
