import { type Seed, seededDice } from "../dice/seeded.ts";
import type { Tables } from "../tables/table.ts";
import { takenIn, withNewMainWorld, WORLD_TABLES } from "./main-world.ts";
import { MAX_SEED, type Star, type Subsector } from "./model.ts";
import { celestialName, NAME_TABLES } from "./names.ts";
import { rollRoutes, rollWormholes, scatter } from "./network.ts";
import { rerollSystem } from "./system.ts";
import { BODY_TABLES } from "./traits.ts";

export const GALAXY_TABLES: readonly string[] = [...NAME_TABLES, "number-of-stars", ...BODY_TABLES, ...WORLD_TABLES];

export interface SubsectorWishes {
  seed: Seed;
  /** In place of 2d20. */
  count?: number | null;
  /** The stars of an earlier roll. Whatever is locked in them moves to the new map. */
  earlier?: readonly Star[];
}

const holdsLock = (star: Star): boolean =>
  star.locked || star.bodies.some(({ locked }) => locked) || Boolean(star.mainWorld?.locks.length);

function starIds(count: number, kept: readonly Star[]): string[] {
  const ids = new Set(kept.map(({ id }) => id));
  for (let number = 1; ids.size < count; number++) ids.add(`s${number}`);
  return [...ids].sort(byNumber);
}

export function byNumber(a: string, b: string): number {
  return Number(a.slice(1)) - Number(b.slice(1));
}

export function rollSubsector({ seed, count, earlier = [] }: SubsectorWishes, tables: Tables): Subsector {
  const kept = earlier.filter(holdsLock);
  const counting = seededDice(seed, "count");
  const ids = starIds(count ?? counting(20) + counting(20), kept);
  const places = scatter(ids.length, seededDice(seed, "places"));
  const taken = kept.map(({ name }) => name);
  const stars = ids.map((id, index): Star => {
    const dice = seededDice(seed, id);
    const star = kept.find((each) => each.id === id) ?? {
      id,
      name: celestialName(tables, dice, taken),
      die: dice(6),
      x: 0,
      y: 0,
      bodies: [],
      mainWorld: null,
      hazard: "",
      secret: "",
      secretKnown: false,
      revealed: false,
      locked: false,
    };
    taken.push(star.name);
    return { ...(star.locked ? star : rerollSystem(star, seed, tables)), ...places[index] };
  });
  const [first, second] = stars;
  const name = first && !second ? first.name : celestialName(tables, seededDice(seed, "name"), taken);
  const elsewhere = takenIn(stars);
  elsewhere.names.push(name);
  return {
    name,
    seed: String(seed).slice(0, MAX_SEED),
    stars: stars.map((star) => (star.locked ? star : withNewMainWorld(star, seed, tables, elsewhere))),
    routes: rollRoutes(stars, seededDice(seed, "routes")),
    wormholes: rollWormholes(stars, seededDice(seed, "wormholes")),
  };
}
