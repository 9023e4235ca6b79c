import { describe, expect, it } from "vitest";
import { healingObstacle } from "../../src/rules/combat/healing.ts";

describe("a healing kit", () => {
  const hurt = { critical: false, deprived: false, hp: 2, missing: { hp: 3, str: 0 } };
  it.each([
    [{}, false, null],
    [{}, true, "OnlyAtZero"],
    [{ hp: 0 }, true, null],
    [{ deprived: true }, false, "Deprived"],
    [{ missing: { hp: 0, str: 4 } }, false, "Unhurt"],
    [{ poisoned: true, missing: { hp: 0, str: 0 } }, true, null],
    [{ critical: true, deprived: true }, true, null],
  ])("on %j, if only at 0 is %s, meets %s", (change, onlyAtZero, obstacle) => {
    expect(healingObstacle({ ...hurt, ...change }, onlyAtZero)).toBe(obstacle);
  });
});
