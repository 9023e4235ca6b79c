import { describe, expect, it } from "vitest";
import { upkeepOwed } from "../../src/rules/time/upkeep.ts";

describe("upkeep", () => {
  it("is a wage for an assistant, and living expenses for anyone else", () => {
    const person = { wage: 3, lifestyle: "average" };
    expect([true, false].map((assistant) => upkeepOwed({ ...person, assistant }, 0, 30))).toEqual([90, 1200]);
  });
});
