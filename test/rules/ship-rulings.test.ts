import { describe, expect, it } from "vitest";
import { builtFuel } from "../../src/rules/ships/load.ts";
import { cruiser, Fight, gun, harmed, module, scores, STANDARD, trader, TURN } from "./ship-support.ts";

const foe = (modules = []) =>
  trader(modules, { foe: true, crew: [], parts: [...STANDARD, ...modules.map(module), gun("a"), gun("b")] });
const systems = { by: "" };

describe("a lock", () => {
  it("takes an empty seat's whole round, pass or fail, and a shot bars it", () => {
    const failed = new Fight(cruiser(), foe()).do("trader", "lock", systems, 20);
    expect([failed.try("trader", "lock", systems), failed.try("trader", "fire", { ...systems, subject: "a" })]).toEqual(
      ["turnSpent", "turnSpent"],
    );
    const fired = new Fight(cruiser(), foe()).do("trader", "fire", { ...systems, subject: "a" });
    expect([fired.try("trader", "lock", systems), fired.try("trader", "fire", { ...systems, subject: "b" })]).toEqual([
      "turnSpent",
      null,
    ]);
  });

  it("enhances one shot, from the next round", () => {
    const fight = new Fight(cruiser(), foe()).do("trader", "lock", systems, 1);
    const shot = (subject, overrule = false) =>
      fight.do("trader", "fire", { ...systems, subject, overrule }).salvos[0].enhancedBy;
    expect(shot("a", true)).toEqual([]);
    fight.wait();
    expect([shot("a"), shot("b")]).toEqual([["lock"], []]);
  });

  it("calls only a standard module until the target has been scanned", () => {
    const fight = new Fight(cruiser(), foe(["stealth"])).do("cruiser", "lock", {}, 1, 1).wait();
    expect(fight.try("cruiser", "fire", { subject: "gun-1", called: "stealth" })).toBe("notScanned");
    fight.do("cruiser", "scan", {}, 1, 1).do("cruiser", "fire", { subject: "gun-1", called: "stealth" });
    expect(fight.salvos[0].disables).toBe("stealth");
  });
});

describe("what lasts a round", () => {
  it.each([
    [false, "damaged"],
    [true, "rigged"],
  ])("with the enemy's turn taken (%s), is %s in the next", (targetHasActed, state) => {
    const fight = new Fight(harmed(cruiser(), "module", "ecm"), foe());
    fight.do("cruiser", "juryRig", { subject: "harm-ecm", targetHasActed }, 1, 1).wait();
    expect(fight.stateOf("cruiser", "ecm")).toBe(state);
  });

  it("covers the next turn of an enemy that has fired, with no tracker", () => {
    const fight = new Fight(cruiser(), foe()).do("trader", "fire", { ...systems, subject: "a" });
    expect(fight.do("cruiser", "boostEngines", { subject: "ecm" }, 1, 1).cruiser.state.timers[0].until).toBe(2 * TURN);
  });
});

describe("a vehicle against people", () => {
  const tank = (size) => cruiser({ starship: false, size, parts: [], scores: scores(5, 1, 10, 10, 10) });

  it.each([
    ["small", 8],
    ["medium", 10],
    ["large", 12],
  ])("rams, if %s, for a d%i on a passed ENG save", (size, die) => {
    const ram = (roll) => new Fight(tank(size)).do("cruiser", "ram", { target: "thug" }, roll).salvos;
    expect([ram(10), ram(11)]).toMatchObject([[{ kind: "trample", damage: { dice: [die] }, targets: ["thug"] }], []]);
  });

  it("dodges with its own pilot's WIL, and a starship does neither", () => {
    const dodge = (roll) =>
      new Fight(tank("small")).do("cruiser", "dodge", { target: "thug" }, roll).cruiser.state.timers;
    expect([dodge(12), dodge(13)]).toMatchObject([[{ kind: "evading", until: 10 }], []]);
    expect(new Fight().try("cruiser", "ram", { target: "thug" })).toBe("noTarget");
  });
});

describe("aboard", () => {
  it("a breach does harm each round until a WIL save seals it, and still needs repair", () => {
    const fight = new Fight(harmed(cruiser(), "breach", "pilot"), foe());
    expect(fight.pass(2 * TURN)).toMatchObject([{ fire: { kind: "breach" }, rounds: 2 }]);
    expect(fight.do("cruiser", "seal", { subject: "harm-pilot" }, 13).pass(TURN)).toHaveLength(1);
    expect(fight.do("cruiser", "seal", { subject: "harm-pilot" }, 12).pass(TURN)).toEqual([]);
    expect(fight.cruiser.state.effects).toHaveLength(1);
  });

  it("a gun's shot destroys one drone", () => {
    const fight = new Fight(cruiser(), foe(["drones"]));
    expect(fight.try("cruiser", "shootDrone", { subject: "gun-1", target: "trader" })).not.toBeNull();
    fight.do("trader", "launch", systems).do("cruiser", "shootDrone", { subject: "gun-1", target: "trader" });
    expect(fight.trader.state.wings).toEqual([{ by: "", count: 3 }]);
  });

  it("a secondary reactor stands in for the main one, but not for boosts", () => {
    const ship = cruiser();
    const fight = new Fight(
      harmed({ ...ship, parts: [...ship.parts, module("secondary-reactor")] }, "module", "reactor"),
      foe(),
    );
    expect(fight.try("cruiser", "boostWeapons", { subject: "ecm" })).toBe("mainReactor");
    expect(fight.try("cruiser", "fire", { subject: "gun-1" })).toBeNull();
  });

  it("the order names which ordnance is launched", () => {
    const ship = cruiser();
    const fight = new Fight(
      { ...ship, parts: [...ship.parts, { ...module("torpedoes"), id: "bombs", name: "Bombs" }] },
      foe(),
    );
    fight.do("cruiser", "lock", {}, 1).wait().do("cruiser", "torpedo", { subject: "bombs" });
    expect(fight.trader.state.incoming).toMatchObject([{ name: "Bombs" }]);
  });

  it("a built ship has 4 parsecs of fuel, as far as that leaves it its hull", () => {
    expect([builtFuel("medium", 5, "size"), builtFuel("medium", 18, "size"), builtFuel("small", 9, "size")]).toEqual([
      20, 10, 0,
    ]);
  });
});
