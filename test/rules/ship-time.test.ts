import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { cruiser, DAY, Fight, harmed, HOUR, member, orderFor, trader, TURN } from "./ship-support.ts";
import { between, holds, loaded } from "./support.ts";

const HIT = [{ kind: "torpedo", from: "cruiser", damage: { dice: [12], bonus: 0 }, targets: ["trader"] }];

const launched = (target = trader()) =>
  new Fight(cruiser(), target).do("cruiser", "lock", {}, 1).wait().do("cruiser", "torpedo");
const shakenOff = () => launched().do("trader", "dodge", {}, 20, 20);

describe("a torpedo", () => {
  it("needs a lock on its target from an earlier round", () => {
    const fight = new Fight(cruiser(), trader(), trader([], { id: "other" }));
    expect(fight.try("cruiser", "torpedo")).toBe("noLock");
    expect(fight.do("cruiser", "lock", {}, 1).try("cruiser", "torpedo", { overrule: true })).toBe("freshLock");
    expect(fight.wait().try("cruiser", "torpedo", { target: "other" })).toBe("noLock");
    expect(fight.try("cruiser", "torpedo")).toBeNull();
  });

  it("hits for d12 in the next round, once", () => {
    const fight = launched();
    fight.pass(TURN - 1);
    expect([fight.salvos, fight.trader.state.incoming.length]).toEqual([[], 1]);
    fight.pass(1);
    expect(fight.salvos).toMatchObject(HIT);
    expect([fight.wait().salvos, fight.trader.state.incoming]).toEqual([[], []]);
  });

  it("still hits when the clock jumps past its arrival", () => {
    expect(launched().wait(100).salvos).toMatchObject(HIT);
  });

  it.each([0, 1, 2, 3])("with its lock broken, hits under a new one made %i rounds after it arrives", (rounds) => {
    const fight = shakenOff().wait(1 + rounds);
    expect(fight.salvos).toEqual([]);
    expect(fight.do("cruiser", "lock", {}, 1).wait().salvos).toMatchObject(HIT);
  });

  it("is lost after waiting 3 rounds", () => {
    const fight = shakenOff().wait(5);
    expect([fight.salvos, fight.trader.state.incoming]).toEqual([[], []]);
    expect(fight.do("cruiser", "lock", {}, 1).wait().salvos).toEqual([]);
  });

  it("is impaired if its ship is jammed at impact", () => {
    const fight = launched(trader(["ecm"])).do("trader", "jam", {}, 1);
    expect(fight.wait().salvos).toMatchObject([{ impairedBy: ["jammed"] }]);
  });

  it("leaves its tube once a round, however many gunners there are", () => {
    const crew = [member("gunner"), member("gunner", { actor: "second" })];
    const fight = new Fight(cruiser({ crew }), trader()).do("cruiser", "lock", {}, 1).wait().do("cruiser", "torpedo");
    expect(fight.try("cruiser", "torpedo", { by: "second" })).toBe("turnSpent");
  });

  it("meets no point defence while the reactor is down", () => {
    expect(launched(harmed(trader(["point-defence"]), "module", "reactor")).wait().salvos).toMatchObject(HIT);
  });

  it("has no lock from a wreck", () => {
    const fight = launched();
    fight.cruiser.wreck = true;
    expect(fight.wait().salvos).toEqual([]);
  });
});

describe("point defence", () => {
  const defended = () => launched(trader(["point-defence"]));

  it("destroys a torpedo only by winning outright, SYS against SYS", () => {
    holds(
      fc.property(between(1, 20), between(1, 20), (ours, theirs) => {
        const fight = defended().wait(1, ours, theirs);
        expect(fight.salvos).toMatchObject(ours <= 14 && (theirs > 14 || ours > theirs) ? [] : HIT);
        expect(fight.saves).toMatchObject(["trader", "cruiser"].map((ship) => ({ ship, ability: "sys" })));
        expect(fight.trader.state.incoming).toEqual([]);
      }),
    );
  });

  it("has one try, which a gunner may take early", () => {
    const fight = defended();
    const torpedo = { subject: fight.trader.state.incoming[0]?.id };
    expect(fight.do("trader", "defend", torpedo, 20, 1).try("trader", "defend", { ...torpedo, overrule: true })).toBe(
      "badChoice",
    );
    expect(fight.wait().salvos).toMatchObject(HIT);
    expect(defended().do("trader", "defend", torpedo, 14, 1).wait().salvos).toEqual([]);
  });

  it("does nothing while it is damaged or off", () => {
    expect(launched(harmed(trader(["point-defence"]), "module", "point-defence")).wait().salvos).toMatchObject(HIT);
    expect(defended().do("trader", "boostWeapons", { subject: "point-defence" }, 1, 2).wait().salvos).toMatchObject(
      HIT,
    );
  });

  it("is judged as it was when the torpedo arrived, however far the clock jumps", () => {
    const off = defended().do("trader", "boostWeapons", { subject: "point-defence" }, 1, 2);
    expect(off.wait(6).salvos).toMatchObject(HIT);
    const rigged = launched(harmed(trader(["point-defence"]), "module", "point-defence"));
    expect(rigged.do("trader", "juryRig", { subject: "harm-point-defence" }, 1, 2).wait(6, 14, 1).salvos).toEqual([]);
  });
});

describe("an overloaded ship", () => {
  const laden = () => new Fight(trader(["ecm", "sickbay"], { overloaded: true }));
  const lost = (fight: Fight) => fight.trader.state.effects.map(({ kind, victim }) => `${kind} ${victim}`);

  it("loses a module a day from the second day", () => {
    const fight = laden();
    fight.pass(DAY);
    expect(lost(fight)).toEqual([]);
    fight.pass(HOUR, 2);
    fight.pass(DAY - HOUR);
    expect(lost(fight)).toEqual(["overload ecm"]);
    fight.pass(2 * DAY, 1);
    expect(lost(fight)).toEqual(["overload ecm", "overload hold", "overload sickbay"]);
  });

  it("keeps its losses when lightened, and has a day's grace again", () => {
    const fight = laden();
    fight.pass(2 * DAY, 1);
    for (const overloaded of [false, true]) {
      fight.trader.overloaded = overloaded;
      fight.pass(DAY);
      expect(lost(fight)).toEqual(["overload hold"]);
    }
  });

  it("loses as many in one jump as day by day, and no more than it has", () => {
    holds(
      fc.property(fc.array(between(1, 60), { minLength: 1, maxLength: 8 }), (steps) => {
        let [{ fleet }, now] = [laden(), 0];
        for (const hours of steps) {
          const play = new rules.Encounter(fleet, now + hours * HOUR, () => 1);
          rules.passShipTime(play, now);
          ({ fleet, now } = play);
        }
        expect(fleet[0]?.state.effects).toHaveLength(Math.min(6, Math.ceil(rules.sum(steps) / 24) - 1));
      }),
    );
  });
});

describe("a sickbay", () => {
  const admitted = { actor: "a", name: "Aniet", since: HOUR, treated: 0 };
  const after = (hours: number, missing: number, dice: rules.Dice, patient = admitted) =>
    rules.treatPatient(patient, missing, (1 + hours) * HOUR, dice);

  it("gives 1d6 STR for each whole hour, once", () => {
    expect(after(0.9, 15, loaded()).str).toBe(0);
    const { patient, str } = after(2.5, 15, loaded(6, 2));
    expect([str, after(2.9, 7, loaded(), patient).str, after(3, 7, loaded(4), patient).str]).toEqual([8, 0, 4]);
  });

  it("gives all of it in 24 hours", () => {
    expect([after(23, 30, () => 1).str, after(24, 30, loaded()).str]).toEqual([23, 30]);
  });

  it("gives at least a point an hour, and never more than is missing", () => {
    holds(
      fc.property(between(0, 30), between(0, 20), fc.integer(), (hours, missing, seed) => {
        const { str } = after(hours, missing, rules.seededDice(seed));
        expect(str).toBeGreaterThanOrEqual(Math.min(missing, hours));
        expect(str).toBeLessThanOrEqual(Math.min(missing, hours * 6));
      }),
    );
  });
});

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe("in any fight", () => {
  const anyStep = fc.record({
    side: between(0, 1),
    action: fc.constantFrom(...rules.CREW_ACTIONS, "lock", "torpedo"),
    choice: between(0, 99),
    seconds: fc.constantFrom(0, 0, TURN, TURN, TURN, 5 * TURN, DAY),
  });
  // A fight is dozens of steps, so there are fewer of them than a property has runs.
  const fights = fc.sample(fc.array(anyStep, { minLength: 20, maxLength: 30 }), { seed: 2022, numRuns: 50 });

  interface Watch {
    before?: (fleet: rules.Ship[]) => void;
    refused?: (play: rules.Encounter, fleet: rules.Ship[]) => void;
    passed?: (play: rules.Encounter, from: number) => void;
  }

  /** Plays orders and waits in turn, between two ships that are holed, on fire and short of a module. */
  function playOut(steps: (typeof fights)[number], seed: number, watch: Watch): void {
    const scores = { ...cruiser().scores, hp: { value: 8, max: 10 } };
    const worn = (id: string) =>
      harmed(harmed(cruiser({ id, scores, overloaded: id === "b" }), "fire"), "module", "sickbay");
    const dice = rules.seededDice(seed);
    let [fleet, now] = [[worn("a"), worn("b")], 0];
    for (const [index, { side, action, choice, seconds }] of steps.entries()) {
      const [ship, target] = side ? [fleet[1]!, "a"] : [fleet[0]!, "b"];
      const parts = action === "fire" ? rules.readyGuns(ship, now) : rules.spareModules(ship, action, now);
      const things = action === "defend" ? ship.state.incoming : parts;
      const mending = ["repair", "juryRig", "extinguish"].includes(action);
      const subjects = mending ? rules.mendable(ship, action, now) : things.map(({ id }) => id);
      const order = orderFor(action, { target, subject: subjects[choice % subjects.length] ?? null });
      watch.before?.(fleet);
      const acting = new rules.Encounter(fleet, now, dice);
      if (rules.carryOutOrder(acting, ship.id, order, { id: `${index}`, targetHasActed: false }))
        watch.refused?.(acting, fleet);
      watch.before?.(acting.fleet);
      const passing = new rules.Encounter(acting.fleet, now + seconds, dice);
      rules.passShipTime(passing, now);
      watch.passed?.(passing, now);
      ({ fleet, now } = passing);
    }
  }

  // Writing to a frozen object throws.
  it("an Encounter never changes the fleet that it was given", () => {
    fights.forEach((steps, seed) => playOut(steps, seed, { before: frozen }));
  });

  it("an order that is refused changes nothing", () => {
    const refused = ({ fleet, events, salvos }: rules.Encounter, before: rules.Ship[]) =>
      expect([fleet, events, salvos]).toEqual([before, [], []]);
    fights.forEach((steps, seed) => playOut(steps, seed, { refused }));
  });

  it("passing the same time twice changes nothing more, and rolls no dice", () => {
    const passed = ({ fleet, now }: rules.Encounter, from: number) => {
      for (const since of [from, now]) {
        const again = new rules.Encounter(fleet, now, loaded());
        const burning = rules.passShipTime(again, since);
        expect(JSON.stringify([burning, again.salvos, again.fleet])).toBe(JSON.stringify([[], [], fleet]));
      }
    };
    fights.forEach((steps, seed) => playOut(steps, seed, { passed }));
  });
});
