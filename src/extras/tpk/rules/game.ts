import { type ClassKey, CLASSES, LOCATIONS, type Loot, LOOT_ROWS } from "./moves.ts";

export const SCENES = 16;
export const ARTIFACT_PARTS = 4;
export const REFILLS = 3;
export const GOBLIN_LAIR = 1;

export interface Attempt {
  die: number;
  idea: string;
  inClass: boolean;
  withLoot: boolean;
}

export interface Seat {
  /** Blank for a player who shares the referee's screen. */
  user: string;
  name: string;
  loot: Loot[];
}

export interface Scene {
  location: number;
  hint: number | null;
  danger: string;
  /** The fiat spent on it. */
  raised: number;
  attempts: Partial<Record<ClassKey, Attempt>>;
  winner: ClassKey | null;
  lootDie: number | null;
  /** What the winner took or, with no winner, what the party lost. */
  loot: Loot | null;
  over: boolean;
}

export interface Game {
  seats: Partial<Record<ClassKey, Seat>>;
  scenes: Scene[];
  fiat: number;
  refills: number;
}

export type Phase = "seating" | "rolling" | "searching" | "choosing" | "between" | "victory" | "defeat";

export function newGame(): Game {
  return { seats: {}, scenes: [], fiat: 0, refills: REFILLS };
}

export function seated(game: Game): ClassKey[] {
  return CLASSES.filter((seat) => game.seats[seat]);
}

export function sameLoot(a: Loot, b: Loot | null): boolean {
  return a.column === b?.column && a.row === b.row;
}

/** How many items of its own class a seat holds. */
export function partsHeld(game: Game, seat: ClassKey): number {
  return game.seats[seat]?.loot.filter(({ column }) => column === seat).length ?? 0;
}

export function championOf(game: Game): ClassKey | undefined {
  return CLASSES.find((seat) => partsHeld(game, seat) >= ARTIFACT_PARTS);
}

export function phaseOf(game: Game): Phase {
  const scene = game.scenes.at(-1);
  if (!scene) return "seating";
  if (championOf(game)) return "victory";
  if (scene.over) return game.scenes.length >= SCENES ? "defeat" : "between";
  return !scene.winner ? "rolling" : scene.lootDie === null ? "searching" : "choosing";
}

export function difficultyOf(game: Game): number {
  return seated(game).length + 3 + (game.scenes.at(-1)?.raised ?? 0);
}

export function scoreOf({ die, inClass, withLoot }: Attempt): number {
  return die + Number(inClass) + Number(withLoot);
}

/** The seats that beat the present scene, as its difficulty now stands. */
export function passers(game: Game): ClassKey[] {
  return CLASSES.filter((seat) => {
    const attempt = game.scenes.at(-1)?.attempts[seat];
    return attempt && scoreOf(attempt) >= difficultyOf(game);
  });
}

/** What the winner may choose from. House: each item exists once, and an emptied column opens them all. */
export function lootOnOffer(game: Game): Loot[] {
  const all = CLASSES.flatMap((column) => Array.from({ length: LOOT_ROWS }, (_, at) => ({ column, row: at + 1 })));
  const left = all.filter((loot) => !game.scenes.some((scene) => sameLoot(loot, scene.loot)));
  const rolled = CLASSES[(game.scenes.at(-1)?.lootDie ?? 0) - 1];
  const inColumn = left.filter(({ column }) => column === rolled);
  return inColumn.length > 0 ? inColumn : left;
}

/** The location that a d100 leads to. House: one already seen gives way to the next on the list. */
export function locationFor(game: Game, die: number): number {
  let location = game.scenes.length === 0 ? GOBLIN_LAIR : die;
  const seen = new Set(game.scenes.map((scene) => scene.location));
  while (seen.has(location)) location = (location % LOCATIONS) + 1;
  return location;
}
