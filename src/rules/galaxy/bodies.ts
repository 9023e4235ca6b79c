import type { Dice } from "../dice/seeded.ts";
import { drawFrom, type Tables } from "../tables/table.ts";
import type { Body, BodyKind } from "./model.ts";
import { completeTraits } from "./traits.ts";

const ID_LETTERS: Record<BodyKind, string> = { sun: "a", planet: "p", habitat: "h", moon: "m", station: "t" };

/** House: an inhospitable planet has a colony on a 1. */
const COLONY_DIE = 6;

/** `owner` is the id of its star, or of its planet. */
export function blankBody(owner: string, kind: BodyKind, number: number): Body {
  return {
    id: `${owner}${ID_LETTERS[kind]}${number}`,
    kind,
    parent: kind === "moon" || kind === "station" ? owner : null,
    number,
    name: "",
    traits: {},
    habitable: false,
    inhabited: false,
    moons: 0,
    stations: 0,
    locked: false,
    secret: false,
  };
}

export function isTerrestrial({ kind, traits }: Body): boolean {
  return kind === "planet" && traits.type?.key === "terrestrial";
}

export function countMoons(planet: Body, tables: Tables, dice: Dice): number {
  const type = planet.traits.type?.key;
  if (type === "gas-giant" || type === "ice-giant") return dice(20);
  if (type === "dwarf") return drawFrom(tables("dwarf-planet-moon"), dice).row.key === "one-moon" ? 1 : 0;
  return isTerrestrial(planet) ? dice(3) : 0;
}

function isSettled({ kind, habitable, traits }: Body, tables: Tables, dice: Dice): boolean {
  if (kind === "habitat") return true;
  if (kind === "planet" && !habitable) return dice(COLONY_DIE) === 1;
  if (kind === "sun" || kind === "station" || traits.type?.key === "ring") return false;
  return drawFrom(tables("inhabited"), dice).row.key !== "uninhabited";
}

/** Rolls who lives there and what orbits it, and any trait that it lacks. */
export function rollBody(given: Body, tables: Tables, dice: Dice): Body {
  const typed = completeTraits({ ...given, inhabited: false }, tables, dice);
  const body = { ...typed, habitable: typed.habitable && isTerrestrial(typed) };
  const orbits = body.kind === "planet" && { moons: countMoons(body, tables, dice), stations: dice(20) };
  return completeTraits({ ...body, ...orbits, inhabited: isSettled(body, tables, dice) }, tables, dice);
}

export function numbered(owner: string, kind: BodyKind, count: number): Body[] {
  return Array.from({ length: count }, (_, index) => blankBody(owner, kind, index + 1));
}

/** A planet's moons and stations that are counted but not yet detailed. */
export function undetailed(planet: Body, bodies: readonly Body[]): Body[] {
  const counted = [...numbered(planet.id, "moon", planet.moons), ...numbered(planet.id, "station", planet.stations)];
  return counted.filter(({ id }) => !bodies.some((body) => body.id === id));
}
