import { describe, expect, it } from "vitest";
import { boostObstacle, implantActions, implantAfter } from "../../src/rules/cybernetics/states.ts";
import { DAY } from "../../src/rules/time/clock.ts";

describe("an implant", () => {
  const boxed = { installed: false, recoveringUntil: null, malfunctioning: false, boost: null };

  it("can only be installed from its box, which takes its d6 in days of rest", () => {
    const fresh = { ...boxed, ...implantAfter("install", 100, 4) };
    expect([implantActions(boxed), fresh.recoveringUntil]).toEqual([["install"], 100 + 4 * DAY]);
    expect(implantActions(fresh)).toEqual(["recover", "service", "freeService", "malfunction", "hack", "remove"]);
  });

  it("works again once it is serviced", () => {
    const broken = { ...boxed, installed: true, ...implantAfter("malfunction", 0, 2) };
    expect(broken).toMatchObject({ malfunctioning: true, nextSaveAt: 2 * DAY });
    expect({ ...broken, ...implantAfter("service", 5, 1) }).toMatchObject({
      malfunctioning: false,
      nextSaveAt: null,
      servicedAt: 5,
    });
  });

  it.each([
    ["stimulated", 1, 1, false, null],
    ["stimulated", 1, 2, false, "TooManyDoses"],
    ["stimulated", 0, 0, false, "NoUsesToday"],
    ["invisible", 1, 0, true, "NotBare"],
  ])(
    "that makes one %s, with %i uses left after %i doses running, clothed %s, meets %s",
    (boost, value, running, clothed, obstacle) => {
      expect(boostObstacle({ boost, uses: { value, max: 3 }, lastUse: { at: 0, running } }, clothed, 10)).toBe(
        obstacle,
      );
    },
  );
});
