import { actorByUuid } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { CreatureData } from "../../data/actors/creature.ts";
import { personOf, vehicleOf } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { packActors, sourceActor } from "../../platform/content.ts";
import { packedCreatures } from "../../platform/own-content.ts";
import type { Members, OwnCreature } from "../../rules/tables/encounters.ts";
import { addToFight, foesWithNoMap } from "../combat/foes.ts";

/** The actors that an encounter's keys and UUIDs stand for. */
export const FOE_PACKS = ["bestiary", "denizens", "shipyard"] as const;

export async function packedFoes(): Promise<Actor.Implementation[]> {
  return (await Promise.all(FOE_PACKS.map(packActors))).flat();
}

/** A copy of one of the system's own entries has their key, and names no other pack as its source. */
function isBooks(actor: Actor.Implementation): boolean {
  return keyOf(actor) !== "" && !/^Compendium\.(?!plerion\.)/.test(actor._stats.compendiumSource ?? "");
}

/** The creatures that the referee made or imported, and those in other packs. Copies for a fight are left out. */
export async function ownCreatures(): Promise<(OwnCreature & { actor: Actor.Implementation })[]> {
  const copies = foesWithNoMap();
  const imported = new Set(game.actors.map(({ _stats }) => _stats.compendiumSource));
  return [...game.actors, ...(await packedCreatures()).filter(({ uuid }) => !imported.has(uuid))]
    .flatMap((actor) => {
      const system = personOf(actor);
      const own =
        system instanceof CreatureData &&
        (actor.pack || (!isBooks(actor) && !actor.hasPlayerOwner && !copies.includes(actor)));
      return own && !actor.prototypeToken.actorLink
        ? { actor, uuid: actor.uuid, name: actor.name, numberAppearing: system.numberAppearing }
        : [];
    })
    .sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
}

export const keyOf = (actor: Actor.Implementation): string => (personOf(actor) ?? vehicleOf(actor))?.key ?? "";

export interface Group {
  /** Null if it has been deleted since. */
  actor: Actor.Implementation | null;
  count: number;
}

export async function groupsOfMembers(members: Members): Promise<Group[]> {
  const packed = members.length > 0 ? await packedFoes() : [];
  const groups = members.map(async ({ who, count }) => {
    const linked = who.includes(".") && (actorByUuid(who) ?? (await sourceActor(who)));
    return { actor: linked || (packed.find((actor) => keyOf(actor) === who) ?? null), count };
  });
  return Promise.all(groups);
}

export function groupLine({ actor, count }: Group): Line {
  return actor ? { key: "Event.Group", words: { name: actor.name, count } } : { key: "Event.Missing" };
}

/** With no map, each of them becomes a numbered actor. */
export async function addGroups(groups: readonly Group[]): Promise<Actor.Implementation[]> {
  if (groups.every(({ actor }) => !actor)) throw new Refusal("Gone");
  const added: Actor.Implementation[] = [];
  for (const { actor, count } of groups) if (actor) added.push(...(await addToFight(actor, count)));
  return added;
}
