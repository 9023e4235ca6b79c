import type { Dice } from "../dice/seeded.ts";
import { drawFrom, type Tables } from "../tables/table.ts";
import { MAX_NAME } from "../terms.ts";
import type { Body, Star } from "./model.ts";

export const NAME_TABLES: readonly string[] = [
  "celestial-names",
  ...[1, 2, 3, 4, 5, 6].map((list) => `celestial-names-${list}`),
];

const TRIES = 20;

export function isTaken(name: string, taken: readonly string[]): boolean {
  const lower = name.toLowerCase();
  return taken.some((other) => other.length === name.length && other.toLowerCase() === lower);
}

/** A name that is not taken. A referee's table may be too short to give one, so the last resort is a number. */
export function celestialName(
  tables: Tables,
  dice: Dice,
  taken: readonly string[] = [],
  table = "celestial-names",
): string {
  for (let tries = 0; ; tries++) {
    const { row } = drawFrom(tables(table), dice);
    const { text } = row.next ? drawFrom(tables(row.next), dice).row : row;
    const name = `${text.slice(0, MAX_NAME - 4)} ${tries < TRIES ? "" : tries - TRIES + 2}`.trim();
    if (name && !isTaken(name, taken)) return name;
  }
}

function roman(number: number): string {
  const tens = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"][Math.floor(number / 10)];
  return `${tens}${["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][number % 10]}`;
}

/** Secret bodies are numbered after the rest, so that no gap gives one away. Players and referees use the same names. */
export function shownNumber({ bodies }: Star, { kind, parent, number, secret }: Body): number {
  const siblings = bodies.filter((each) => each.kind === kind && each.parent === parent);
  const hidden = siblings.filter((each) => each.secret);
  const before = hidden.filter((each) => each.number < number).length;
  if (!secret) return number - before;
  const planet = bodies.find(({ id }) => id === parent);
  const last = Math.max(
    kind === "moon" ? (planet?.moons ?? 0) : (planet?.stations ?? 0),
    ...siblings.map((each) => each.number),
  );
  return last - hidden.length + before + 1;
}

/** Altan A is a sun, Altan III a planet, Altan III-2 its moon, Altan III S4 a station and Altan H1 a habitat. */
export function designation(star: Star, body: Body): string {
  const [{ kind, parent }, number] = [body, shownNumber(star, body)];
  const planet = star.bodies.find((each) => each.id === parent && each.parent === null);
  const stem = planet ? bodyName(star, planet) : star.name;
  if (kind === "sun") return `${stem} ${number > 26 ? number : String.fromCharCode(64 + number)}`;
  if (kind === "planet") return `${stem} ${roman(number)}`;
  return kind === "moon" ? `${stem}-${number}` : `${stem} ${kind === "habitat" ? "H" : "S"}${number}`;
}

export function bodyName(star: Star, body: Body): string {
  return body.name || (star.mainWorld?.body === body.id ? star.mainWorld.name : designation(star, body));
}
