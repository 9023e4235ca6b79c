import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { forecastOf, hitChances, playFights, saveChance } from "../../src/rules/index.ts";
import { between, defence, holds, strike } from "./support.ts";

const faces = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const everyRoll = (dice: number[]): number[][] =>
  dice.reduce<number[][]>((rolls, die) => rolls.flatMap((roll) => faces(die).map((face) => [...roll, face])), [[]]);
const close = (chances: Record<string, number>) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance, 9)]));
const damage = (dice: number[], bonus = 0) => ({ damage: { dice, bonus } });

describe("a save's chance", () => {
  it.each(rules.STANCES)("when %s is the share of all rolls that pass", (stance) => {
    const rolls = everyRoll(rules.saveDice(stance));
    for (let score = 0; score <= 22; score++) {
      const passing = rolls.filter((roll) => rules.passesSave(rules.keptSaveRoll(roll, stance), score));
      expect(saveChance(score, stance)).toBeCloseTo(passing.length / rolls.length, 9);
    }
  });
});

describe("a hit's chances", () => {
  const spacer = defence({ hp: 3, armor: 1, str: 4, scars: true });

  it("for a d8 against 3 HP, 1 Armor and 4 STR", () => {
    // 1 is absorbed and 4 scars. 5, 6 and 7 leave 3, 2 and 1 STR to save against, and 8 kills.
    const critical = (17 + 18 + 19) / 20 / 8;
    expect(hitChances(strike(damage([8])), spacer)).toEqual(
      close({ unharmed: 1 / 8, scar: 1 / 8, critical, dead: 1 / 8 }),
    );
    expect(hitChances(strike(damage([8])), { ...spacer, doomed: true })).toMatchObject(
      close({ critical: 0, dead: 1 / 8 + critical }),
    );
  });

  it("for an attack that is only a save, or that its target is immune to", () => {
    expect(hitChances(strike({ damage: null, save: "wil", inflicts: "cowed" }), spacer).unharmed).toBeCloseTo(0.5);
    expect(hitChances(strike(), { ...spacer, immune: ["kinetic"] })).toEqual(
      close({ unharmed: 1, scar: 0, critical: 0, dead: 0 }),
    );
  });

  it("for a clumsy weapon, which is a d4 after a failed save", () => {
    const clumsy = strike({ ...damage([10]), clumsySave: { roll: 1, score: 15 } });
    expect(hitChances(clumsy, spacer).unharmed).toBeCloseTo(0.75 / 10 + 0.25 / 4);
  });

  it("with a module's adjustments and stances", () => {
    const adjustment = { volley: 0, label: "", secret: false, stance: "normal", damage: 0, armor: 0, softens: 0 };
    const softened = strike({ ...damage([], 6), adjustments: [2, 2].map((softens) => ({ ...adjustment, softens })) });
    // 6 less 2d2 and 1 Armor is 3, 2 or 1, and only the 3 scars.
    expect(hitChances(softened, spacer)).toEqual(close({ unharmed: 0, scar: 1 / 4, critical: 0, dead: 0 }));
    // 5 leaves 3 STR to save against.
    expect(hitChances(strike(damage([], 5)), spacer, { ofTarget: () => "impaired" }).critical).toBeCloseTo(
      1 - 0.15 ** 2,
    );
    const clumsy = strike({ ...damage([10]), clumsySave: { roll: 1, score: 10 } });
    expect(hitChances(clumsy, spacer, { clumsy: "enhanced" }).unharmed).toBeCloseTo(0.75 / 10 + 0.25 / 4);
  });

  it("for the most dice that there can be", () => {
    const dice = Array.from({ length: 100 }, () => 1000);
    expect(hitChances(strike(damage(dice)), defence({ hp: 990, armor: 0, str: 10 })).dead).toBeCloseTo(
      1 - 0.999 ** 100,
      9,
    );
  });

  it("match a count of every roll of the dice and of the save", () => {
    const cases = fc.record({
      dice: fc.array(fc.constantFrom(4, 6, 8, 12), { maxLength: 2 }),
      bonus: between(0, 3),
      stance: fc.constantFrom(...rules.STANCES),
      hp: between(0, 10),
      armor: between(0, 3),
      str: between(1, 22),
    });
    holds(
      fc.property(cases, ({ dice, bonus, stance, hp, armor, str }) => {
        const rolls = everyRoll(rules.attackDice(dice, stance));
        const counted = { unharmed: 0, scar: 0, critical: 0, dead: 0 };
        for (const roll of rolls) {
          const dealt = Math.max(0, Math.max(0, ...roll) + bonus - armor);
          const left = str - Math.max(0, dealt - hp);
          if (dealt === 0) counted.unharmed += 1 / rolls.length;
          else if (dealt === hp) counted.scar += 1 / rolls.length;
          else if (left <= 0) counted.dead += 1 / rolls.length;
          else if (left < str)
            counted.critical += faces(20).filter((save) => save === 20 || save > left).length / 20 / rolls.length;
        }
        const blow = strike({
          ...damage(dice, bonus),
          impaired: stance === "impaired",
          enhanced: stance === "enhanced",
        });
        expect(hitChances(blow, defence({ hp, armor, str, scars: true }))).toEqual(close(counted));
      }),
    );
  });
});

describe("a comparison", () => {
  const fighter = (flat: number, fields: Partial<rules.Defence>) => ({
    defence: defence({ armor: 0, ...fields }),
    strikes: [strike(damage([], flat))],
  });
  const forecast = (crew: rules.Fighter[], foes: rules.Fighter[], morale = false) =>
    forecastOf(playFights({ crew, foes, morale }, "vega", 2000));

  it("of two who kill at a blow goes to whoever acts first, by the DEX save", () => {
    const result = forecast([fighter(99, { dex: 15 })], [fighter(99, {})]);
    expect(result).toMatchObject({
      rounds: 1,
      crewWins: expect.closeTo(0.75, 1),
      someoneDies: expect.closeTo(0.25, 1),
    });
    expect([result.someoneFalls, result.allFall]).toEqual([result.falls[0], result.someoneDies]);
  });

  it("lasts as long as the damage takes, and attackers on one target keep only the highest", () => {
    // Half the time they act together, and need 4 rounds. Otherwise both blows count, and 2 are enough.
    const crew = [fighter(2, { dex: 10 }), fighter(2, { dex: 10 })];
    expect(forecast(crew, [fighter(0, { hp: 6, str: 1 })])).toMatchObject({
      rounds: expect.closeTo(3, 1),
      crewWins: 1,
      someoneFalls: 0,
    });
  });

  it("has a lone foe save for morale at 0 HP", () => {
    expect(forecast([fighter(2, {})], [fighter(0, { hp: 6, str: 1, wil: 5 })], true).rounds).toBeCloseTo(3.25, 1);
  });

  it("stops a fight that nobody can win", () => {
    const wall = fighter(1, { armor: 3 });
    expect(playFights({ crew: [wall], foes: [wall], morale: true }, 1, 1)).toMatchObject([
      { rounds: 30, winner: null },
    ]);
  });

  it("repeats with its seed, in one run or in parts", () => {
    const side = [1, 2].map(() => ({ defence: defence(), strikes: [strike(damage([10]))] }));
    const play = (seed: string, count: number, first = 0) =>
      playFights({ crew: side, foes: side, morale: true }, seed, count, first);
    expect([...play("a", 20), ...play("a", 30, 20)]).toEqual(play("a", 50));
    expect(play("b", 50)).not.toEqual(play("a", 50));
  });
});
