import { type Box, boxAround, cuts, distanceToLine, overlaps, type Point } from "./geometry.ts";
import { MAP, type Star } from "./model.ts";

export const FONT_SIZE = 15;
/** A name, with a row of marks under it. */
const HEIGHT = 30;
const MARKS_WIDTH = 50;
const MAX_LETTERS = 16;
const ROUNDS = 3;

export interface Label extends Box {
  /** The name, shortened if need be. */
  text: string;
  /** The width that the name is drawn at, whatever the font. */
  textWidth: number;
}

interface Labelled {
  star: Star;
  reach: number;
}

interface Line {
  a: Point;
  b: Point;
}

interface Place {
  label: Label;
  cost: number;
}

function widthOf(text: string): number {
  const ems = (letter: string): number => {
    if (/[ijlI.,'! ]/.test(letter)) return 0.29;
    if (/[frt-]/.test(letter)) return 0.4;
    return /[mwMW]|[^ -\u024F]/u.test(letter) ? 0.88 : /[A-Z]/.test(letter) ? 0.66 : 0.57;
  };
  return Math.ceil(Array.from(text).reduce((total, letter) => total + ems(letter), 0) * FONT_SIZE);
}

/** The places round a star, best first. */
function placesFor({ star, reach }: Labelled): Label[] {
  const letters = Array.from(star.name);
  const text = letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join("")}…` : star.name;
  const textWidth = widthOf(text);
  const width = Math.max(MARKS_WIDTH, textWidth) + 4;
  return [1, 9, 17].flatMap((gap) => {
    const [across, down] = [reach + gap + width / 2, reach + gap + HEIGHT / 2];
    const offsets = [
      ...[0, 0.4, -0.4, 0.8, -0.8].flatMap((share) => [down, -down].map((y) => ({ x: share * across, y }))),
      ...[0, 0.4, -0.4, 0.8, -0.8].flatMap((share) => [across, -across].map((x) => ({ x, y: share * down }))),
    ];
    return offsets.map(({ x, y }) => ({
      ...boxAround({ x: star.x + x, y: star.y + y }, width, HEIGHT),
      text,
      textWidth,
    }));
  });
}

function hits(label: Box, boxes: readonly Box[]): number {
  let count = 0;
  for (const box of boxes) if (overlaps(label, box)) count++;
  return count;
}

/** A star's places, each with the cost of what it covers other than labels. */
function costed(each: Labelled, discs: readonly Box[], badges: readonly Box[], lines: readonly Line[]): Place[] {
  const places = placesFor(each);
  const far = Math.max(...places.map(({ x }) => each.star.x - x));
  const around = boxAround(each.star, 2 * far);
  const near = (boxes: readonly Box[]): Box[] => boxes.filter((box) => overlaps(box, around));
  const [nearDiscs, nearBadges] = [near(discs), near(badges)];
  const nearLines = lines.filter(({ a, b }) => distanceToLine(each.star, a, b) < far * 1.5);
  return places.map((label, rank) => {
    const { x, y, width, height } = label;
    const outside = x < 0 || y < 0 || x + width > MAP.width || y + height > MAP.height;
    const cut = nearLines.filter(({ a, b }) => cuts(a, b, label)).length;
    const covered = 1000 * (Number(outside) + hits(label, nearDiscs)) + 100 * hits(label, nearBadges);
    return { label, cost: covered + 10 * cut + rank / 5 };
  });
}

/** Gives each star the place that covers least. Later rounds let a label make way for its neighbours. */
export function placeLabels<T extends Labelled>(
  stars: readonly T[],
  badges: readonly Box[],
  lines: readonly Line[],
): (T & { label: Label })[] {
  const discs = stars.map(({ star, reach }) => boxAround(star, reach * 2));
  const options = stars.map((each) => ({ each, places: costed(each, discs, badges, lines) }));
  const placed = new Map<T, Label>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { each, places } of options) {
      const others = [...placed].filter(([other]) => other !== each && other.star.name).map(([, label]) => label);
      let least = Infinity;
      for (const { label, cost } of places) {
        const total = cost < least ? cost + 1000 * hits(label, others) : cost;
        if (total < least) placed.set(each, label);
        least = Math.min(least, total);
      }
    }
  }
  return [...placed].map(([each, label]) => ({ ...each, label }));
}
