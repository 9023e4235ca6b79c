import fc from "fast-check";
import * as rules from "../../src/rules/index.ts";
import type { Defence, Pools, Strike } from "../../src/rules/index.ts";

/** A seeded, quick property check. */
export const holds = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: 2022, numRuns: 300 });

export const between = (min: number, max: number) => fc.integer({ min, max });

export const strike = (fields: Partial<Strike> = {}): Strike => ({
  id: "a",
  kind: "attack",
  loses: null,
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
  impairedBy: [],
  enhancedBy: [],
  disables: null,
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
  vehicle: false,
  implants: false,
  nanobots: false,
  deprived: false,
  critical: false,
  dead: false,
  missing: { hp: 0, str: 0 },
  saveBonus: { str: 0, dex: 0, wil: 0 },
  cowed: false,
  immune: [],
  resistant: [],
  vulnerable: [],
  ...fields,
});

/** The same drone's pools, with the given values. */
export const pools = ({ hp = 6, str = 12, dex = 14, wil = 10, spentWil = 0 } = {}): Pools => ({
  hp: { value: hp, max: 6 },
  str: { value: str, max: 12 },
  dex: { value: dex, max: 14 },
  wil: { value: wil, max: 10 },
  spentWil,
});

/** Those pools in any state short of death. */
export const anyPools = fc
  .record({
    hp: between(0, 6),
    str: between(1, 12),
    dex: between(0, 14),
    wil: between(0, 10),
    spentWil: between(0, 10),
  })
  .map((values) => pools({ ...values, spentWil: Math.min(values.spentWil, values.wil) }));

/** One strike's hit, given a result for each of its dice. */
export function hitBy(fields: Partial<Strike>, results: number[], target: Defence): rules.Hit {
  const [strikes, aim] = [[strike(fields)], { nature: target, volley: 0 }];
  const wanted = rules.missingDice(strikes, [aim], {});
  if (wanted.length !== results.length) throw new Error(`This strike rolls ${wanted.length} dice`);
  const pool = Object.fromEntries(wanted.map(({ key }, index) => [key, results[index]]));
  return rules.resolveHit(rules.resolveVolley(strikes, aim, pool), target);
}

export const flat = (bonus: number) => ({ damage: { dice: [], bonus } });

/** Dice that show these results in turn, and fail if asked for more, or for one that the die cannot show. */
export function loaded(...results: number[]): rules.Dice {
  return (faces) => {
    const result = results.shift();
    if (result === undefined || result > faces) throw new Error(`A d${faces} was not expected`);
    return result;
  };
}

/** Any text, and near misses made of these pieces. */
export const junkFrom = (...pieces: string[]) =>
  fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join("")),
  );

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
