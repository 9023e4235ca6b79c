/** What a world is drawn from. The origin is the centre of the picture, and each edge is 256 away. */
import { type Seed, seededDice } from "../../../../src/rules/dice/seeded.ts";

/** A seeded number between two others. */
export type Roll = (low: number, high: number) => number;

export type Palette = readonly [ground: string, land: string, accent: string, air: string];

export interface Scene {
  roll: Roll;
  /** From 0. */
  variant: number;
  /** In degrees. */
  tilt: number;
  palette: Palette;
}

export interface Design {
  /** One for each variant. */
  palettes: readonly Palette[];
  draw: (scene: Scene) => string;
}

export const TURN = Math.PI * 2;

export function seededRoll(seed: Seed, variant: number): Roll {
  const dice = seededDice(seed, "globe", variant);
  return (low, high) => low + ((high - low) * dice(1024)) / 1024;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

export const repeat = (count: number, draw: (index: number) => string): string => times(count, draw).join("");
