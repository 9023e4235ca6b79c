import { describe, expect, it } from "vitest";
import { payUpkeep, upkeepOwed } from "../../src/rules/time/upkeep.ts";

describe("upkeep", () => {
  it("is a wage for an assistant, and living expenses for anyone else", () => {
    const person = { wage: 3, lifestyle: "average" };
    expect([true, false].map((assistant) => upkeepOwed({ ...person, assistant }, 0, 30))).toEqual([90, 1200]);
  });

  it("is paid from what earlier payments have left", () => {
    const [changes, boss] = [new Map(), { id: "boss", credits: 100 }];
    expect([payUpkeep(changes, boss, null, 80), payUpkeep(changes, boss, "aide", 30)]).toEqual([80, 20]);
    expect(Object.fromEntries(changes)).toEqual({ boss: -100, aide: 20 });
  });
});
