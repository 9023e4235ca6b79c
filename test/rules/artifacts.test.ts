import { describe, expect, it } from "vitest";
import { type Charge, chargeAt, obstacleTo, refundCharge, spendCharge } from "../../src/rules/inventory/artifacts.ts";

const DAY = 86_400;
const SPHERE = { minWil: 16, rechargeDays: 30 };
const REMEMBRANCE = { minWil: 17, rechargeDays: 0 };
const PLAIN = { minWil: 0, rechargeDays: 0 };

function charge(value: number, max: number, rest: Partial<Charge> = {}): Charge {
  return { quantity: 1, uses: { value, max }, readyAt: null, ...rest };
}

describe("trying an artifact", () => {
  it.each([
    [charge(1, 1), SPHERE, 15, "weak-will"],
    [charge(1, 1), SPHERE, 16, null],
    [charge(1, 1), REMEMBRANCE, 16, "weak-will"],
    [charge(1, 1), REMEMBRANCE, 17, null],
    [charge(0, 1), REMEMBRANCE, 18, "spent"],
    [charge(0, 1, { readyAt: DAY }), SPHERE, 18, "recharging"],
    [charge(0, 0), PLAIN, 3, null],
    [charge(1, 1, { quantity: 0 }), PLAIN, 18, "none-left"],
  ])("%j on terms %j with %i WIL meets %s", (state, terms, wil, obstacle) => {
    expect(obstacleTo(state, terms, wil)).toBe(obstacle);
  });

  it("spends nothing of one with no limit", () => {
    expect(spendCharge(charge(0, 0), PLAIN, 0)).toEqual({ charge: charge(0, 0), spending: { quantity: 0, uses: 0 } });
  });

  it("uses up one of a stack, unless they recharge", () => {
    const two = charge(1, 1, { quantity: 2 });
    expect(spendCharge(two, REMEMBRANCE, 0).charge).toEqual(charge(1, 1));
    expect(spendCharge(two, SPHERE, 0).charge).toEqual(charge(0, 1, { quantity: 2, readyAt: 30 * DAY }));
  });
});

describe("recharging", () => {
  it("returns the Infinity Sphere's use after 30 days, to the second", () => {
    const used = spendCharge(charge(1, 1), SPHERE, 500).charge;
    expect(chargeAt(used, SPHERE, 30 * DAY + 499)).toEqual(charge(0, 1, { readyAt: 30 * DAY + 500 }));
    expect(chargeAt(used, SPHERE, 30 * DAY + 500)).toEqual(charge(1, 1));
  });

  it("never returns a single use", () => {
    expect(chargeAt(spendCharge(charge(1, 1), PLAIN, 0).charge, PLAIN, 9999 * DAY)).toEqual(charge(0, 1));
  });

  it("counts from the first of several uses", () => {
    const once = spendCharge(charge(3, 3), SPHERE, 0).charge;
    expect(spendCharge(once, SPHERE, 10 * DAY).charge).toEqual(charge(1, 3, { readyAt: 30 * DAY }));
  });

  it("follows uses that are typed in", () => {
    expect(chargeAt(charge(0, 1), SPHERE, 5 * DAY, DAY).readyAt).toBe(31 * DAY);
    expect(chargeAt(charge(1, 1, { readyAt: 30 * DAY }), SPHERE, 0)).toEqual(charge(1, 1));
  });
});

describe("undoing a use", () => {
  it("restores what there was", () => {
    for (const terms of [SPHERE, PLAIN]) {
      for (const before of [charge(0, 0), charge(1, 1), charge(3, 3), charge(1, 3, { quantity: 2 })]) {
        const ready = chargeAt(before, terms, 0);
        const { charge: after, spending } = spendCharge(ready, terms, DAY);
        expect(refundCharge(after, spending)).toEqual(ready);
      }
    }
  });

  it("keeps a later use, and gives nothing to one that has recharged since", () => {
    const spending = { quantity: 0, uses: -1 };
    expect(refundCharge(charge(1, 3, { readyAt: DAY }), spending)).toEqual(charge(2, 3, { readyAt: DAY }));
    expect(refundCharge(charge(1, 1), spending)).toEqual(charge(1, 1));
  });
});
