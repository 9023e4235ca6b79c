import fc from "fast-check";
import type { Defence, Strike } from "../../src/rules/index.ts";

/** A seeded, quick property check. */
export const holds = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: 2022, numRuns: 300 });

export const between = (min: number, max: number) => fc.integer({ min, max });

export const strike = (fields: Partial<Strike> = {}): Strike => ({
  id: "a",
  damage: { dice: [6], bonus: 0 },
  damageType: "kinetic",
  tags: [],
  save: null,
  inflicts: null,
  impaired: false,
  enhanced: false,
  clumsySave: null,
  followUp: false,
  modifier: 0,
  byDetachment: false,
  cows: false,
  ignoresArmor: false,
  ...fields,
});

/** An Arachnid Drone, unless told otherwise. */
export const defence = (fields: Partial<Defence> = {}): Defence => ({
  armor: 1,
  hp: 6,
  str: 12,
  dex: 14,
  wil: 10,
  scars: false,
  detachment: false,
  machine: false,
  implants: false,
  cowed: false,
  immune: [],
  resistant: [],
  vulnerable: [],
  ...fields,
});
