/** What is known of a subsector, and what follows from a system's bodies. */
import { inPublic } from "../characters/contacts.ts";
import type { Body, Star, Subsector } from "./model.ts";
import { bodyName, shownNumber } from "./names.ts";
import { DEFAULT_GDP, DEFAULT_SUPPLIER } from "./traits.ts";

/** A system without its secrets, as players would see it once revealed. */
export function withoutSecrets(star: Star): Star {
  const hidden = star.bodies.filter(({ secret }) => secret);
  const less = (planet: Body, kind: Body["kind"]): number =>
    hidden.filter((body) => body.parent === planet.id && body.kind === kind).length;
  const bodies = star.bodies
    .filter(({ id, parent }) => !hidden.some((body) => body.id === id || body.id === parent))
    .map((body) => ({
      ...body,
      number: hidden.length > 0 ? shownNumber(star, body) : body.number,
      moons: body.moons - less(body, "moon"),
      stations: body.stations - less(body, "station"),
    }));
  const world = bodies.some(({ id }) => id === star.mainWorld?.body) ? star.mainWorld : null;
  const mainWorld = world && { ...world, trouble: "", person: inPublic(world.person), locks: [] };
  return { ...star, bodies, mainWorld, secret: star.secretKnown ? star.secret : "" };
}

/** The players' chart: the revealed systems, the ways out of them, and a nameless star at the end of each. */
export function knownTo(subsector: Subsector): Subsector {
  const revealed = new Set(subsector.stars.filter((star) => star.revealed).map(({ id }) => id));
  const routes = subsector.routes.filter(({ from, to }) => revealed.has(from) || revealed.has(to));
  const wormholes = subsector.wormholes.filter(
    ({ from, to, oneWay, secret }) => !secret && (revealed.has(from) || (revealed.has(to) && !oneWay)),
  );
  const reached = new Set([...routes, ...wormholes].flatMap(({ from, to }) => [from, to]));
  const stars = subsector.stars.flatMap((star) => {
    if (star.revealed) return [withoutSecrets(star)];
    return reached.has(star.id) ? [{ ...star, name: "", bodies: [], mainWorld: null, hazard: "", secret: "" }] : [];
  });
  return { name: subsector.name, seed: "", stars, routes, wormholes };
}

/** A place with a market. */
export interface World {
  id: string;
  star: string;
  name: string;
  supplier: string;
  gdp: string;
  /** At least this many. */
  people: number;
}

/** The main world comes first. */
export function worldsOf(star: Star): World[] {
  const isMain = ({ id }: Body): number => Number(id === star.mainWorld?.body);
  return star.bodies
    .filter(({ inhabited }) => inhabited)
    .sort((a, b) => isMain(b) - isMain(a))
    .map((body) => ({
      id: body.id,
      star: star.id,
      name: bodyName(star, body),
      supplier: body.traits.economy?.supplier ?? DEFAULT_SUPPLIER,
      gdp: body.traits.gdp?.gdp ?? DEFAULT_GDP,
      people: body.traits.population?.min ?? 0,
    }));
}

/** House: the suns that are a hazard to shipping. */
export function isDangerous({ kind, traits: { type, size } }: Body): boolean {
  return kind === "sun" && (type?.key === "black-hole" || type?.key === "neutron-star" || size?.key === "hypergiant");
}

export interface Marks {
  /** Nearly every system sells fuel, so it is the one that does not which is marked. */
  dry: boolean;
  /** On the main world: 0 below a million people, 1 below a billion, and 2. */
  people: number;
  hazard: boolean;
}

export function marksOf(star: Star): Marks {
  const worlds = worldsOf(star);
  const people = star.mainWorld ? (worlds[0]?.people ?? 0) : Math.max(0, ...worlds.map((world) => world.people));
  return {
    dry: worlds.length === 0 && star.bodies.length > 0,
    people: [1e6, 1e9].filter((least) => people >= least).length,
    hazard: star.hazard !== "" || star.bodies.some(isDangerous),
  };
}
