import { describe, expect, it } from "vitest";
import { Encounter } from "../../src/rules/index.ts";
import { refitCost } from "../../src/rules/ships/building.ts";
import { withReadyGun } from "../../src/rules/ships/orders.ts";
import { afterLeavingSeat, canWorkSeat, displacedFromSeat } from "../../src/rules/ships/seats.ts";
import { engSaveEnhanced } from "../../src/rules/ships/ship.ts";
import { cruiser, gun, member, orderFor, TURN } from "./ship-support.ts";

const withState = (state, fields = {}) => cruiser({ ...fields, state: { ...cruiser().state, ...state } });

describe("seats", () => {
  const crew = [member("pilot"), member("gunner"), member("comms")];

  it("hold one each, but any number of gunners", () => {
    expect(["pilot", "gunner"].map((seat) => displacedFromSeat(crew, { seat, actor: "new" }))).toEqual([[crew[0]], []]);
  });

  it("take a gunner's drones and an officer's jamming with whoever leaves", () => {
    const state = { wings: [{ by: "gunner", count: 4 }], jam: { target: "t", name: "", by: "comms" } };
    expect(afterLeavingSeat(crew, state, crew[1])).toEqual({
      crew: [crew[0], crew[2]],
      state: { ...state, wings: [] },
    });
    expect(afterLeavingSeat(crew, state, crew[2]).state).toEqual({ ...state, jam: null });
  });

  it.each([
    ["dead", false],
    ["critical", false],
    ["paralysed", false],
    ["delirious", false],
    ["deprived", true],
  ])("can be worked by the %s: %s", (condition, able) => expect(canWorkSeat(new Set([condition]))).toBe(able));
});

describe("an order to fire a gun that has just been fired", () => {
  const shots = [{ by: "other", part: "gun-1", target: "trader", at: 0, card: null }];
  const order = orderFor("fire", { subject: "gun-1" });

  it("goes to another with the same dice", () =>
    expect(withReadyGun(withState({ shots }), order, 0).subject).toBe("gun-2"));

  it("does not go to a different kind", () => {
    const parts = [gun("gun-1"), { ...gun("gun-2"), damage: { dice: [6], bonus: 0 } }];
    expect(withReadyGun(withState({ shots }, { parts }), order, 0).subject).toBe("gun-1");
  });
});

it("boosted engines enhance ENG saves for as long as they run", () => {
  const ship = withState({ timers: [{ kind: "engines", from: 0, until: TURN, subject: null }] });
  expect([TURN - 1, TURN].map((now) => engSaveEnhanced(ship, now))).toEqual([true, false]);
});

it("a refit charges what it adds, and refunds nothing", () => {
  expect([refitCost(40, 43), refitCost(43, 40)]).toEqual([3, 0]);
});

it("an encounter shares nothing with the fleet that it was given", () => {
  const fleet = [withState({ jam: { target: "t", name: "", by: "" }, overload: { since: 0, counted: 0 } })];
  const objectsIn = (value) =>
    value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
  const copy = new Encounter(fleet, 0, () => 1).fleet;
  expect([copy, objectsIn(copy).filter((each) => objectsIn(fleet).includes(each))]).toEqual([fleet, []]);
});
