import { facesOf, parseFormula, totalOf } from "../dice/formula.ts";
import { type Dice, type Seed, seededDice } from "../dice/seeded.ts";
import { drawFrom, type Tables } from "../tables/table.ts";
import { isTerrestrial, numbered, rollBody } from "./bodies.ts";
import { type Body, BODY_KINDS, type Star } from "./model.ts";
import { completeTraits } from "./traits.ts";

const MAX_SUNS = 26;

/** These structures use up every planet. */
const MEGASTRUCTURES = ["ringworld", "dyson-sphere"];

function countSuns(tables: Tables, dice: Dice): number {
  const formula = parseFormula(drawFrom(tables("number-of-stars"), dice).row.count ?? "1");
  const results = formula ? facesOf(formula).map((faces) => dice(faces)) : [];
  return Math.min(MAX_SUNS, Math.max(1, formula ? totalOf(formula, results) : 1));
}

function rollPlanets(star: string, tables: Tables, dice: Dice): Body[] {
  const planets = numbered(star, "planet", dice(6) + 4).map((planet) => completeTraits(planet, tables, dice));
  const worlds = planets.filter(isTerrestrial);
  const count = Math.min(dice(3), worlds.length);
  // The zone is a band, so its worlds follow each other.
  const first = dice(worlds.length - count + 1) - 1;
  const zone = worlds.slice(first, first + count);
  return planets.map((planet) => rollBody({ ...planet, habitable: zone.includes(planet) }, tables, dice));
}

/** The book's steps for one system. `star` is its id. */
export function rollBodies(seed: Seed, star: string, tables: Tables): Body[] {
  const dice = seededDice(seed, star, "bodies");
  const suns = numbered(star, "sun", countSuns(tables, dice)).map((sun) => rollBody(sun, tables, dice));
  const habitats = numbered(star, "habitat", dice(6)).map((habitat) => rollBody(habitat, tables, dice));
  const bare = habitats.some(({ traits }) => MEGASTRUCTURES.includes(traits.type?.key ?? ""));
  return [...suns, ...(bare ? [] : rollPlanets(star, tables, dice)), ...habitats];
}

export function inOrder(bodies: readonly Body[]): Body[] {
  return bodies.toSorted((a, b) => BODY_KINDS.indexOf(a.kind) - BODY_KINDS.indexOf(b.kind) || a.number - b.number);
}

/** A body with what orbits it. */
export function familyOf({ bodies }: Star, id: string): Body[] {
  return bodies.filter((body) => body.id === id || body.parent === id);
}

/** New bodies round the same star. A locked body stays, and so do a planet's moons and stations with it. */
export function rerollSystem(star: Star, seed: Seed, tables: Tables): Star {
  const held = new Set(star.bodies.filter(({ locked }) => locked).map(({ id, parent }) => parent ?? id));
  const kept = star.bodies.filter(({ id, parent }) => held.has(parent ?? id));
  const fresh = rollBodies(seed, star.id, tables).filter(({ id }) => !held.has(id));
  return { ...star, bodies: inOrder([...kept, ...fresh]) };
}
