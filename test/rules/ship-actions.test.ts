import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { cruiser, Fight, harmed, member, orderFor, scores, STANDARD, trader, TURN } from "./ship-support.ts";
import { between, holds } from "./support.ts";

const GUN = { subject: "gun-1" };
const SPARE = { subject: "sickbay" };
const TWO_GUNNERS = [member("gunner"), member("gunner", { actor: "second" })];

const locked = (...fleet: rules.Ship[]) => new Fight(...fleet).do("cruiser", "lock", {}, 14);
const shot = (fight: Fight, id = "cruiser", choices = {}) => fight.do(id, "fire", { ...GUN, ...choices }).salvos[0];

describe("a seat", () => {
  it("saves on its occupant's WIL, with their bonuses", () => {
    const fight = new Fight(cruiser({ crew: [member("comms", { wil: 7, save: 9 })] }), trader());
    expect(fight.do("cruiser", "jam", {}, 9).saves).toMatchObject([{ ability: "wil", score: 9, passed: true }]);
  });

  it("when empty, uses SYS on a foe's ship or one with a working AI, and otherwise does nothing", () => {
    const thinking = trader(["ai", "ecm"], { crew: [] });
    for (const ship of [thinking, trader(["ecm"], { crew: [], foe: true })]) {
      const { saves } = new Fight(ship, cruiser()).do("trader", "jam", { by: "" }, 14);
      expect(saves).toMatchObject([{ ability: "sys", score: 14, passed: true }]);
    }
    for (const ship of [trader(["ecm"], { crew: [] }), harmed(thinking, "module", "ai"), trader(["ai", "ecm"])]) {
      expect(new Fight(ship, cruiser()).try("trader", "jam", { by: "" })).toBe("unmanned");
    }
  });

  it("refuses a stranger, someone who cannot act, and another seat's action", () => {
    const fight = new Fight(cruiser({ crew: [member("comms", { able: false }), member("pilot")] }), trader());
    expect(fight.try("cruiser", "jam")).toBe("unable");
    expect(fight.try("cruiser", "jam", { by: "stranger" })).toBe("unable");
    expect(fight.try("cruiser", "jam", { seat: "pilot" })).toBe("unable");
  });
});

describe("an action", () => {
  it.each(rules.CREW_ACTIONS)("such as %s is refused on a wreck", (action) => {
    expect(new Fight(cruiser({ wreck: true }), trader()).try("cruiser", action)).toBe("wreck");
  });

  it.each([
    ["jam", "ecm"],
    ["plot", "odd-drive"],
    ["torpedo", "torpedoes"],
    ["launch", "drones"],
    ["defend", "point-defence"],
    ["destruct", "self-destruct"],
  ] as const)("such as %s needs a working %s", (action, role) => {
    const fight = new Fight(harmed(cruiser(), "module", role), trader());
    expect([fight.try("trader", action), fight.try("cruiser", action)]).toEqual(["noModule", "moduleDown"]);
  });

  it.each(["dodge", "ram", "fire", "lock", "jam", "scan"] as const)("such as %s needs another ship", (action) => {
    for (const target of [null, "cruiser"])
      expect(new Fight().try("cruiser", action, { ...GUN, target })).toBe("noTarget");
  });

  it("needs the reactor, unless it is done by hand", () => {
    const fight = new Fight(harmed(cruiser(), "module", "reactor"), trader());
    expect(fight.try("cruiser", "fire", GUN)).toBe("noPower");
    expect(shot(fight.do("cruiser", "juryRig", { subject: "harm-reactor" }, 1, 1))).toBeDefined();
  });

  it("that ends another is offered only while that one runs", () => {
    const fight = new Fight();
    const offered = () =>
      (["jam", "unjam", "launch", "recall", "destruct", "abort"] as const).filter((action) =>
        rules.isOffered(fight.cruiser, orderFor(action), 0),
      );
    expect(offered()).toEqual(["jam", "launch", "destruct"]);
    fight.do("cruiser", "jam", {}, 1).do("cruiser", "launch").do("cruiser", "destruct");
    expect(offered()).toEqual(["unjam", "recall", "abort"]);
  });
});

describe.each([
  ["boostEngines", "engines"],
  ["boostWeapons", "weapons"],
] as const)("%s", (action, timer) => {
  it("lasts 1d6 rounds, with another module off for as long", () => {
    holds(
      fc.property(between(1, 6), between(0, 7), (rounds, later) => {
        const fight = new Fight().do("cruiser", action, SPARE, 12, rounds).wait(later);
        expect(rules.runningTimer(fight.cruiser, timer, fight.now) !== undefined).toBe(later < rounds);
        expect(fight.stateOf("cruiser", "sickbay")).toBe(later < rounds ? "off" : "working");
      }),
    );
  });

  it.each([
    [13, 14],
    [19, 14],
    [20, 13],
  ])("fails on a %i, leaving %i SYS", (roll, value) => {
    const { cruiser: ship } = new Fight().do("cruiser", action, SPARE, roll);
    expect([ship.scores.sys, ship.state.timers]).toEqual([{ value, max: 14 }, []]);
  });

  it("needs a working module to switch off, and does not stack", () => {
    const fight = new Fight(harmed(cruiser(), "module", "ecm"), trader());
    for (const subject of [null, "gun-1", "reactor", "ecm"]) {
      expect(fight.try("cruiser", action, { subject })).toBe("badChoice");
    }
    expect(fight.do("cruiser", action, SPARE, 1, 6).try("cruiser", action, { subject: "drones" })).toBe("running");
  });
});

describe("boosted engines", () => {
  it("enhance ENG saves", () => {
    const fight = new Fight().do("cruiser", "boostEngines", SPARE, 1, 1).do("cruiser", "ram", {}, 19, 12);
    expect(fight.saves).toMatchObject([{ ability: "eng", stance: "enhanced", roll: 12, passed: true }]);
    expect(fight.wait().do("cruiser", "ram", {}, 19).saves).toMatchObject([{ stance: "normal" }]);
  });

  it("make every ship with a lock save again at once, or lose it", () => {
    const fight = new Fight(trader(), cruiser(), cruiser({ id: "escort" }));
    fight.do("cruiser", "lock", {}, 1).do("escort", "lock", {}, 1);
    fight.do("trader", "boostEngines", { subject: "hold" }, 1, 3, 14, 15);
    expect(["cruiser", "escort"].map((id) => fight.ship(id).state.locks.length)).toEqual([1, 0]);
  });
});

describe("boosted weapons", () => {
  it("roll one more die of the weapon's type, and threaten no lock", () => {
    const fight = locked().do("trader", "boostWeapons", { subject: "hold" }, 1, 1);
    expect(shot(fight, "trader")?.damage).toEqual({ dice: [10, 10], bonus: 0 });
    expect(shot(fight.wait(), "trader")?.damage).toEqual({ dice: [10], bonus: 0 });
  });

  it("need a gun", () => {
    expect(new Fight(cruiser({ parts: STANDARD })).try("cruiser", "boostWeapons")).toBe("noGun");
  });
});

describe("a dodge", () => {
  it("is rolled by the enemy pilot, and does nothing if they pass", () => {
    const fight = locked(cruiser({ crew: [member("pilot", { wil: 15 }), member("gunner")] }), trader());
    expect(fight.do("trader", "dodge", {}, 15).saves).toMatchObject([{ ship: "cruiser", ability: "wil", score: 15 }]);
    expect(fight.cruiser.state).toMatchObject({ timers: [], locks: [{ target: "trader" }] });
  });

  it("impairs the enemy's attacks for a round, and not the dodger's", () => {
    const fight = new Fight().do("trader", "dodge", {}, 13);
    expect([shot(fight)?.impairedBy, shot(fight, "trader")?.impairedBy]).toEqual([["dodged"], []]);
    expect(shot(fight.wait())?.impairedBy).toEqual([]);
  });

  it("is for the next round when the enemy has had its turn", () => {
    const fired = new Fight().do("cruiser", "fire", GUN).do("trader", "dodge", {}, 13);
    for (const fight of [fired, new Fight().do("trader", "dodge", { targetHasActed: true }, 13)]) {
      expect([shot(fight.wait())?.impairedBy, shot(fight.wait())?.impairedBy]).toEqual([["dodged"], []]);
    }
  });

  it("threatens the enemy's lock", () => {
    const locks = (roll: number) => locked().do("trader", "dodge", {}, 13, roll).cruiser.state.locks.length;
    expect([locks(14), locks(15)]).toEqual([1, 0]);
  });

  it("meets the SYS of a foe with no pilot", () => {
    const fight = new Fight(cruiser({ crew: [], foe: true }), trader()).do("trader", "dodge", {}, 14);
    expect(fight.saves).toMatchObject([{ ship: "cruiser", ability: "sys", passed: true }]);
  });
});

describe("jamming", () => {
  const jamming = () => new Fight().do("cruiser", "jam", {}, 12);
  const jammed = ({ trader: ship, fleet, now }: Fight) => rules.jammersOf(ship, fleet, now).length > 0;

  it("needs a WIL save, and then has no time limit", () => {
    expect([jammed(new Fight().do("cruiser", "jam", {}, 13)), jammed(jamming().wait(50))]).toEqual([false, true]);
  });

  it("impairs the target's scans, locks and attacks", () => {
    for (const action of ["scan", "lock"] as const) {
      expect(jamming().do("trader", action, {}, 2, 15).saves).toMatchObject([{ stance: "impaired", passed: false }]);
    }
    expect([shot(jamming(), "trader")?.impairedBy, shot(jamming())?.impairedBy]).toEqual([["jammed"], []]);
  });

  it("ends when its operator stops, does something else or drops, or the array goes off", () => {
    expect(jammed(jamming().do("cruiser", "fire", GUN))).toBe(true);
    expect(jammed(jamming().do("cruiser", "unjam"))).toBe(false);
    expect(jammed(jamming().do("cruiser", "scan", {}, 1))).toBe(false);
    expect(jammed(jamming().do("cruiser", "boostWeapons", { subject: "ecm" }, 1, 1))).toBe(false);
    expect(jammed(new Fight({ ...jamming().cruiser, crew: [member("comms", { able: false })] }, trader()))).toBe(false);
  });
});

describe("a lock", () => {
  it("is the ship's SYS save, and takes the gunner's turn either way", () => {
    expect(locked().saves).toMatchObject([{ ability: "sys", score: 14, passed: true }]);
    const failed = new Fight().do("cruiser", "lock", {}, 15);
    expect(failed.cruiser.state.locks).toEqual([]);
    for (const fight of [locked(), failed]) expect(fight.try("cruiser", "fire", GUN)).toBe("turnSpent");
  });

  it("enhances the next attack on its target, and no other", () => {
    const fight = locked(cruiser(), trader(), trader([], { id: "other" }));
    const enhanced = (target: string) => shot(fight.wait(), "cruiser", { target })?.enhancedBy;
    expect(["other", "trader", "trader"].map(enhanced)).toEqual([[], ["lock"], []]);
  });

  it("allows instead one impaired shot that disables a chosen module", () => {
    const fight = locked().wait();
    expect(fight.try("cruiser", "fire", { ...GUN, called: "ecm" })).toBe("badChoice");
    const called = { ...GUN, called: "hold" };
    expect(shot(fight, "cruiser", called)).toMatchObject({ impairedBy: ["called"], enhancedBy: [], disables: "hold" });
    expect(fight.wait().try("cruiser", "fire", called)).toBe("noLock");
  });

  it("is impaired by stealth that works, and so is a scan", () => {
    for (const action of ["lock", "scan"] as const) {
      const hidden = new Fight(cruiser(), trader(["stealth"])).do("cruiser", action, {}, 15, 1);
      expect(hidden.saves).toMatchObject([{ stance: "impaired", roll: 15, passed: false }]);
      const bare = new Fight(cruiser(), harmed(trader(["stealth"]), "module", "stealth")).do("cruiser", action, {}, 1);
      expect(bare.saves).toMatchObject([{ stance: "normal" }]);
    }
  });
});

describe("guns", () => {
  it("fire one to a gunner each round, and each only once", () => {
    const fight = new Fight(cruiser({ crew: TWO_GUNNERS }), trader()).do("cruiser", "fire", GUN);
    expect(fight.salvos).toMatchObject([{ kind: "gun", damage: { dice: [10] }, targets: ["trader"] }]);
    expect(fight.try("cruiser", "fire", { subject: "gun-2" })).toBe("turnSpent");
    expect(fight.try("cruiser", "fire", { ...GUN, by: "second" })).toBe("badChoice");
    fight.pass(TURN - 1);
    expect(fight.try("cruiser", "fire", GUN)).toBe("turnSpent");
    fight.pass(1);
    expect(fight.try("cruiser", "fire", GUN)).toBeNull();
  });

  it("fire again if the referee overrules", () => {
    expect(new Fight().do("cruiser", "fire", GUN).try("cruiser", "fire", { ...GUN, overrule: true })).toBeNull();
  });

  it("share a card when they share a target, so that the highest is kept", () => {
    const cards = (target: string) => {
      const fight = new Fight(cruiser({ crew: TWO_GUNNERS }), trader()).do("cruiser", "fire", GUN);
      fight.do("cruiser", "fire", { subject: "gun-2", by: "second", target });
      return new Set(fight.cruiser.state.shots.map(({ card }) => card)).size;
    };
    expect([cards("trader"), cards("someone")]).toEqual([1, 2]);
  });

  it("all fire once on a foe with no crew", () => {
    const fight = new Fight(cruiser({ crew: [], foe: true }), trader());
    const tries = ["gun-1", "gun-2", "gun-1"].map((subject) => fight.try("cruiser", "fire", { subject, by: "" }));
    expect(tries).toEqual([null, null, "gunsSpent"]);
  });

  it("are ready after ten seconds on a vehicle", () => {
    const fight = new Fight(cruiser({ starship: false }), trader()).do("cruiser", "fire", GUN);
    fight.pass(10);
    expect(fight.try("cruiser", "fire", GUN)).toBeNull();
  });
});

describe("drones", () => {
  const gunner = (wil: number, ship = cruiser()) => new Fight({ ...ship, crew: [member("gunner", { wil })] }, trader());

  it("number a third of the gunner's WIL, rounded down, and each rolls its own d6", () => {
    holds(
      fc.property(between(3, 20), (wil) => {
        const { salvos } = gunner(wil).do("cruiser", "launch").wait().do("cruiser", "swarm");
        const targets = Array.from({ length: Math.floor(wil / 3) }, () => "trader");
        expect(salvos).toMatchObject([{ kind: "swarm", damage: { dice: [6] }, targets }]);
      }),
    );
  });

  it("take a turn to launch, and attack only while they are out", () => {
    const fight = new Fight();
    expect(fight.try("cruiser", "swarm")).toBe("noDrones");
    expect(fight.do("cruiser", "launch").try("cruiser", "swarm")).toBe("turnSpent");
    expect(fight.wait().try("cruiser", "launch")).toBe("dronesOut");
    expect(fight.do("cruiser", "recall").try("cruiser", "swarm")).toBe("noDrones");
  });

  it("dwindle with the gunner's WIL, to none under 3", () => {
    const { cruiser: out } = new Fight().do("cruiser", "launch");
    expect(gunner(8, out).wait().do("cruiser", "swarm").salvos[0]?.targets).toHaveLength(2);
    expect(gunner(2).try("cruiser", "launch")).toBe("tooLittleWil");
    expect(gunner(2, out).wait().try("cruiser", "swarm")).toBe("tooLittleWil");
    expect(gunner(2, out).wait().try("cruiser", "recall")).toBeNull();
  });
});

describe("a course", () => {
  const roundsToGo = ({ cruiser: ship, now }: Fight) =>
    ship.state.timers.filter(({ kind }) => kind === "plot").map(({ until }) => rules.roundsLeft(ship, until, now));

  it.each(["pilot", "navigator"] as const)("takes the %s a WIL save and 1d4 rounds, and then stays ready", (seat) => {
    expect(roundsToGo(new Fight().do("cruiser", "plot", { seat }, 13))).toEqual([]);
    expect(() => new Fight().do("cruiser", "plot", { seat }, 12, 5)).toThrow("A d4");
    const fight = new Fight().do("cruiser", "plot", { seat }, 12, 3);
    expect([roundsToGo(fight.wait(2)), roundsToGo(fight.wait()), roundsToGo(fight.wait(99))]).toEqual([[1], [0], [0]]);
  });

  it("starts over if its plotter does anything else before it is ready", () => {
    const plotting = (rounds: number) => new Fight().do("cruiser", "plot", {}, 1, 3).wait(rounds);
    expect(roundsToGo(plotting(2).do("cruiser", "dodge", {}, 1))).toEqual([3]);
    expect(roundsToGo(plotting(2).do("cruiser", "fire", GUN))).toEqual([1]);
    expect(roundsToGo(plotting(3).do("cruiser", "dodge", {}, 1))).toEqual([0]);
  });
});

describe("ramming", () => {
  it.each([
    [1, 1],
    [4, 2],
    [5, 3],
  ])("a ship of %i maximum hull deals %i to both", (max, bonus) => {
    const rammed = trader([], { scores: { ...trader().scores, hp: { value: 0, max } } });
    const { salvos, saves } = new Fight(cruiser(), rammed).do("cruiser", "ram", {}, 12);
    expect(saves).toMatchObject([{ ship: "cruiser", ability: "eng", score: 12 }]);
    expect(salvos).toMatchObject([{ damage: { dice: [], bonus }, targets: ["trader", "cruiser"] }]);
  });

  it("goes by the rammer's hull under the English edition's rule", () => {
    const withHull = (ship, max) => ({ ...ship, scores: { ...ship.scores, hp: { value: 1, max } } });
    const play = new rules.Encounter([withHull(cruiser(), 9), withHull(trader(), 2)], 0, () => 1);
    play.ramRule = "rammer";
    rules.carryOutOrder(
      play,
      "cruiser",
      orderFor("ram", { target: "trader" }),
      { id: "ram", targetHasActed: false },
      false,
    );
    expect(play.salvos).toMatchObject([{ damage: { bonus: 5 } }]);
  });

  it("misses on a failure", () => {
    expect(new Fight().do("cruiser", "ram", {}, 13).salvos).toEqual([]);
  });
});

describe("point defence against a fighter", () => {
  const fighter = trader([], { size: "small", scores: scores(3, 3, 8, 13, 14) });

  it.each([
    [10, 9, true],
    [2, 14, true],
    [10, 10, false],
    [10, 13, false],
    [15, 20, false],
  ])("with SYS %i against ENG %i hits: %s", (sys, eng, hits) => {
    const { salvos } = new Fight(cruiser(), fighter).do("cruiser", "defend", { target: "trader" }, sys, eng);
    expect(salvos).toMatchObject(hits ? [{ damage: { dice: [10] }, targets: ["trader"] }] : []);
  });

  it("is no use against a larger ship", () => {
    expect(new Fight().try("cruiser", "defend", { target: "trader" })).toBe("notAFighter");
  });
});

describe("a self-destruct", () => {
  const armed = () => new Fight().do("cruiser", "destruct", { rounds: 3 }).wait(2);

  it("takes all the hull and INT, once, when its delay is up", () => {
    const fight = armed();
    expect(fight.salvos).toEqual([]);
    expect(fight.wait().salvos).toMatchObject([{ kind: "destruct", damage: { bonus: 30 }, targets: ["cruiser"] }]);
    expect(fight.wait().salvos).toEqual([]);
  });

  it("can be called off", () => {
    expect(armed().do("cruiser", "abort").wait(5).salvos).toEqual([]);
    expect(new Fight().try("cruiser", "abort")).toBe("notRunning");
  });
});
