import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { preparedPool, toStored } from "../../src/common/stored.ts";
import { tokenUpgrade } from "../../src/common/token-defaults.ts";
import { poolInPlay, storedAfterEffect } from "../../src/rules/characters/scores.ts";
import { between, holds } from "./support.ts";

const pool = (text) => Object.fromEntries(text.split("/").map((part, at) => [at ? "max" : "value", Number(part)]));

describe("a pool under Active Effects", () => {
  it.each([
    ["a bonus to the value counts for the maximum", "9/12", "11/12", "11/14"],
    ["a bonus to both counts once", "9/12", "11/14", "11/14"],
    ["a bonus to the maximum heals nothing", "9/12", "9/14", "9/14"],
    ["a penalty lowers both", "12/12", "10/12", "10/10"],
    ["a half is rounded", "13/13", "6.5/13", "7/7"],
    ["nothing goes below 0", "1/5", "-2/5", "0/2"],
  ])("%s", (_, stored, prepared, inPlay) => {
    expect(poolInPlay(pool(prepared), pool(stored))).toEqual(pool(inPlay));
  });

  it.each([
    ["points above the true maximum go", "8/6", "8/6", 0, 6],
    ["HP that a bonus covered stops at 0", "-2/5", "-2/5", 0, 0],
    ["a score that a bonus covered stops at 1", "-1/12", "-1/12", 1, 1],
    ["another bonus still covers it", "-1/12", "2/15", 1, -1],
    ["a wound stays", "3/12", "3/12", 1, 3],
  ])("when one ends, %s", (_, stored, inPlay, floor, value) => {
    expect(storedAfterEffect(pool(stored), pool(inPlay), floor)).toBe(value);
  });

  it("shows what was asked for, once that is stored and the effect is applied again", () => {
    const prepare = (hp, bonus) => preparedPool({ ...hp, value: hp.value + bonus }, hp);
    holds(
      fc.property(between(0, 12), between(-6, 6), between(1, 6), (value, bonus, wanted) => {
        const stored = { value, max: 12 };
        const actor = { system: { hp: prepare(stored, bonus) }, _source: { system: { hp: stored } } };
        const after = { ...stored, ...toStored(actor, { hp: { ...actor.system.hp, value: wanted } }).hp };
        expect([prepare(after, bonus).value, after.max]).toEqual([wanted, 12]);
      }),
    );
  });

  it("leaves out the numbers that do not change, and passes on what is no number", () => {
    const actor = { system: { credits: 150, slots: 12 }, _source: { system: { credits: 50, slots: 10 } } };
    expect(toStored(actor, { credits: 140, slots: 12, notes: "x" })).toEqual({ credits: 40, notes: "x" });
  });
});

describe("a token of format 1", () => {
  it.each([
    [{ enabled: false, range: 0 }, true, { enabled: true, range: 30 }],
    [{ enabled: false, range: 0 }, false, undefined],
    [{ enabled: true, range: 0 }, true, undefined],
    [{ enabled: false, range: 6 }, true, undefined],
    [{ enabled: false, range: null }, true, undefined],
  ])("with sight %j, on the crew's side %s, is given %j", (sight, sees, given) => {
    expect(tokenUpgrade({ sight }, sees)).toEqual({ lockRotation: true, sight: given });
  });
});
