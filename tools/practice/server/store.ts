/** The world's documents. A write is checked in full before any of it is applied. */
import { applyChanges, bareKey } from "../common/changes.ts";
import { applyDelta, listAt } from "../common/delta.ts";
import { type Asker, LEVELS, type Link, mayWrite, ROLES } from "../common/permissions.ts";
import { COLLECTIONS, EMBEDDED, subTypes } from "../common/protocol.ts";
import type { PackageInfo, Stored, WorldData, Write, Written } from "../common/protocol.ts";
import { type Data, isId, isPlain, randomID } from "../common/utils.ts";
import { placesOf, sanitise } from "./sanitise.ts";

export function withIds(type: string, data: Data): Stored {
  if (!isId(data._id)) data._id = randomID();
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of listAt(data, field)) withIds(childType, child);
  }
  return data as Stored;
}

function isSynthetic(link: Link): link is Link & { parent: Link } {
  return link.type === "Actor" && link.parent?.type === "Token";
}

function deltaOf(token: Link): Data {
  return (token.data.delta ??= {}) as Data;
}

/** Whether a difference writes to a path, or deletes or replaces something above it. */
function touches(changes: Data, path: string[]): boolean {
  return path.some((_key, depth) =>
    placesOf(changes, path.slice(0, depth + 1)).some(
      ([holder, key]) => depth === path.length - 1 || key !== bareKey(key) || !isPlain(holder[key]),
    ),
  );
}

export class Store {
  readonly world: WorldData;
  readonly #packages: PackageInfo[];

  constructor(world: WorldData, packages: PackageInfo[]) {
    this.world = world;
    this.#packages = packages;
  }

  find(type: string, id: unknown): Stored | undefined {
    return this.world[COLLECTIONS[type] ?? ""]?.find(({ _id }) => _id === id);
  }

  asker(id: string): Asker {
    return { id, role: Number(this.find("User", id)?.role), find: (type, other) => this.find(type, other) };
  }

  /** The live list that holds documents of a type. A synthetic actor exists only for the length of a write. */
  #list(type: string, parent: Link | undefined): Stored[] {
    if (parent?.type === "Token" && type === "Actor") {
      const base = parent.data.actorLink ? undefined : this.find("Actor", parent.data.actorId);
      return base ? [applyDelta(base, deltaOf(parent))] : [];
    }
    const field = parent ? EMBEDDED[parent.type]?.[type] : COLLECTIONS[type];
    if (!field) throw new Error(`${type} is not a document type of ${parent?.type ?? "the world"}.`);
    return ((parent?.data ?? this.world)[field] ??= []) as Stored[];
  }

  #link(type: string, id: unknown, parent: Link | undefined): Link {
    const data = this.#list(type, parent).find(({ _id }) => _id === id);
    if (!data) throw new Error(`${type} "${String(id)}" does not exist!`);
    return { type, data, parent };
  }

  #resolve(uuid: string | null): Link | undefined {
    const parts = uuid?.split(".") ?? [];
    let link: Link | undefined;
    for (let at = 0; at < parts.length; at += 2) link = this.#link(parts[at] ?? "", parts[at + 1], link);
    return link;
  }

  #fresh({ type, options }: Write, entry: Data, parent: Link | undefined, userId: string): Link {
    if (!options.keepId) delete entry._id;
    const data = withIds(type, entry);
    if (!parent && isPlain(data.ownership)) data.ownership[userId] ??= LEVELS.OWNER;
    if (isPlain(data._stats)) Object.assign(data._stats, { createdTime: Date.now(), lastModifiedBy: userId });
    if (this.#list(type, parent).some(({ _id }) => _id === data._id)) {
      throw new Error(`The _id [${data._id}] already exists within the ${type} collection.`);
    }
    return { type, data, parent };
  }

  #check(asker: Asker, { action, type }: Write, link: Link, entry: Data): void {
    const guarded = subTypes(this.#packages, type)[String(link.data.type)]?.gmOnlyFields ?? [];
    const touchesGuarded = action === "update" && guarded.some((field) => touches(entry, `system.${field}`.split(".")));
    if (mayWrite(asker, action, link, entry) && !(touchesGuarded && asker.role < ROLES.ASSISTANT)) return;
    const name = String(this.find("User", asker.id)?.name);
    throw new Error(`User ${name} lacks permission to ${action} ${type} [${String(link.data._id)}]`);
  }

  /** Copies a change made below a synthetic actor into its token's delta. */
  #keepInDelta(changed: Link, deleted: boolean): void {
    const actor = changed.parent;
    if (!actor) return;
    if (!isSynthetic(actor)) return this.#keepInDelta(actor, false);
    const field = EMBEDDED.Actor?.[changed.type] ?? "";
    const delta = deltaOf(actor.parent);
    const { _id } = changed.data as Stored;
    const kept = new Map(listAt(delta, field).map((one) => [one._id, one]));
    const inBase = listAt(this.find("Actor", actor.data._id) ?? {}, field).some((one) => one._id === _id);
    if (deleted && !inBase) kept.delete(_id);
    else kept.set(_id, deleted ? { _id, _tombstone: true } : (changed.data as Stored));
    delta[field] = [...kept.values()];
  }

  #apply({ action, type }: Write, link: Link, entry: Data): void {
    const actorType = (id: unknown): unknown => this.find("Actor", id ?? link.data.actorId)?.type;
    if (action !== "delete") sanitise(this.#packages, type, entry.type ?? link.data.type, entry, actorType);
    if (isSynthetic(link)) {
      const { _id, ...changes } = entry;
      applyChanges(deltaOf(link.parent), changes);
      return;
    }
    const list = this.#list(type, link.parent);
    if (action === "create") list.push(link.data as Stored);
    else if (action === "update") applyChanges(link.data, entry);
    else list.splice(list.indexOf(link.data as Stored), 1);
    this.#keepInDelta(link, action === "delete");
  }

  write(userId: string, write: Write): Written {
    const { action, type, entries } = write;
    const parent = this.#resolve(write.parentUuid);
    if (!["create", "update", "delete"].includes(action)) throw new Error(`"${action}" is not an action.`);
    if (action !== "update" && (type === "User" || parent?.type === "Token")) {
      throw new Error(`The practice table cannot ${action} this ${type}.`);
    }
    const steps = entries.map((entry) => ({
      entry,
      link: action === "create" ? this.#fresh(write, entry, parent, userId) : this.#link(type, entry._id, parent),
    }));
    if (new Set(entries.map(({ _id }) => _id)).size < entries.length)
      throw new Error(`One write names a ${type} twice.`);
    for (const { link, entry } of steps) this.#check(this.asker(userId), write, link, entry);
    for (const { link, entry } of steps) this.#apply(write, link, entry);
    let root = parent;
    while (root?.parent) root = root.parent;
    const roots = root ? [root.data] : steps.map(({ link }) => link.data);
    return { ...write, entries: entries as Stored[], userId, roots: roots as Stored[] };
  }
}
