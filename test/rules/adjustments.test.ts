import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, defence, holds, strike } from "./support.ts";

const NONE = { volley: 0, label: "", secret: false, stance: "normal", damage: 0, armor: 0, softens: 0 };
const adjusted = (...changes) => [
  strike({ damage: { dice: [6], bonus: 0 }, adjustments: changes.map((change) => ({ ...NONE, ...change })) }),
];

function hit(strikes, results, target = {}, volley = 0) {
  const aim = { nature: defence({ hp: 50, armor: 0, ...target }), volley };
  const wanted = rules.missingDice(strikes, [aim], {});
  const pool = Object.fromEntries(wanted.map(({ key }, index) => [key, results[index]]));
  return {
    faces: wanted.map(({ faces }) => faces),
    ...rules.resolveHit(rules.resolveVolley(strikes, aim, pool), aim.nature),
  };
}

describe("a module's adjustment", () => {
  it("adds damage, and cancels a stance as the book's own reasons do", () => {
    expect(hit(adjusted({ damage: 2 }, { damage: -1 }), [4])).toMatchObject({ faces: [6], damage: 5 });
    expect(hit(adjusted({ stance: "enhanced" }), [9]).faces).toEqual([12]);
    expect(hit(adjusted({ stance: "enhanced" }), [1], { resistant: ["kinetic"] }).faces).toEqual([6]);
  });

  it("touches only its own target", () => {
    expect(hit(adjusted({ volley: 1, damage: 3, stance: "impaired" }), [4])).toMatchObject({ faces: [6], damage: 4 });
    expect(hit(adjusted({ volley: 1, damage: 3, stance: "impaired" }), [4], {}, 1)).toMatchObject({
      faces: [4],
      damage: 7,
    });
  });

  it("keeps armor within 0 to 3", () => {
    holds(
      fc.property(between(0, 3), between(-9, 9), (armor, change) => {
        expect(hit(adjusted({ armor: change }), [6], { armor }).armor).toBe(Math.min(3, Math.max(0, armor + change)));
      }),
    );
  });

  it("softens damage by its die, to no less than 1, and makes none", () => {
    holds(
      fc.property(between(1, 6), between(1, 6), between(0, 3), (roll, less, armor) => {
        const expected = roll <= armor ? 0 : Math.max(1, roll - armor - less);
        expect(hit(adjusted({ softens: 6 }), [roll, less], { armor }).damage).toBe(expected);
      }),
    );
  });

  it("does not reroll a softening die when another adjustment comes before it", () => {
    const keys = (strikes) => rules.missingDice(strikes, [], {}).map(({ key }) => key);
    expect(keys(adjusted({ damage: 1 }, { softens: 6 }))).toEqual(keys(adjusted({ softens: 6 })));
  });
});
