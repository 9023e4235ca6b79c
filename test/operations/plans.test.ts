/** The plan runner, on purses in memory. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/common/refusal.ts";
import { carryOut } from "../../src/operations/plan-runner.ts";
import { between } from "../rules/support.ts";

/** Each write first asks `hazard`, which may throw. A "tell" step cannot be undone. */
function world(hazard = (_write) => undefined) {
  const state = { purses: { a: 100, b: 0, c: 0 }, marks: new Set(), told: new Set(), writes: 0 };
  const shift = async ({ actor, credits }, { mark }, sign) => {
    if (sign > 0 && !(actor in state.purses)) throw new Refusal("Gone");
    if (!(actor in state.purses) || state.marks.has(mark) === sign > 0) return;
    hazard({ number: ++state.writes, undoing: sign < 0, actor });
    state.purses[actor] += sign * credits;
    state.marks[sign > 0 ? "add" : "delete"](mark);
  };
  const kinds = {
    pay: { write: (step, place) => shift(step, place, 1), undo: (step, place) => shift(step, place, -1) },
    tell: {
      async write({ text }) {
        hazard({ number: ++state.writes, text });
        state.told.add(text);
      },
    },
  };
  return { state, run: (stages, resumed = false) => carryOut({ id: "p", stages }, (step) => kinds[step.do], resumed) };
}

const pay = (actor, credits) => ({ do: "pay", actor, credits });
const SPLIT = [[pay("b", 30), pay("c", 20)], [pay("a", -50)]];
const [BEFORE, AFTER] = [
  { a: 100, b: 0, c: 0 },
  { a: 50, b: 30, c: 20 },
];
const fail = (error) => {
  throw error;
};

describe("a plan", () => {
  it("does nothing more when it is carried out again", async () => {
    const { state, run } = world();
    await run(SPLIT);
    expect([await run(SPLIT), state.purses, state.writes]).toEqual([{ finished: true, refusal: null }, AFTER, 3]);
  });

  it.each([1, 2, 3])("is rolled back by a veto of write %i, and can then be carried out", async (vetoed) => {
    const { state, run } = world(({ number }) => number === vetoed && fail(new Refusal("NotSaved")));
    expect([await run(SPLIT), state.purses]).toMatchObject([{ finished: false, refusal: { key: "NotSaved" } }, BEFORE]);
    await run(SPLIT);
    expect(state.purses).toEqual(AFTER);
  });

  it.each([1, 2, 3])("is finished after a cut at write %i", async (cut) => {
    const { state, run } = world(({ number }) => number === cut && fail(new Error("lost")));
    await expect(run(SPLIT)).rejects.toThrow("lost");
    await run(SPLIT);
    expect(state.purses).toEqual(AFTER);
  });

  it("is undone in its later stages too, if it is refused on resuming", async () => {
    const { state, run } = world(({ text }) => text && fail(new Error("lost")));
    const plan = [...SPLIT, [{ do: "tell", text: "card" }]];
    await expect(run(plan)).rejects.toThrow("lost");
    delete state.purses.c;
    expect([(await run(plan, true)).finished, state.purses]).toEqual([false, { a: 100, b: 0 }]);
  });

  it("stands when a step that cannot be undone is refused, and takes the steps after it", async () => {
    const { state, run } = world(({ text }) => text === "map" && fail(new Refusal("NotSaved")));
    const outcome = await run([...SPLIT, ["map", "clock"].map((text) => ({ do: "tell", text }))]);
    expect([outcome, state.purses, [...state.told]]).toMatchObject([
      { finished: true, refusal: { key: "NotSaved" } },
      AFTER,
      ["clock"],
    ]);
  });

  it("ends whole or not at all, wherever it and its rollback are cut", async () => {
    const property = fc.asyncProperty(
      fc.array(between(1, 12)),
      fc.constantFrom("a", "b", "c", null),
      async (cuts, vetoed) => {
        const { state, run } = world(({ number, actor, undoing }) => {
          if (cuts.includes(number)) throw new Error("lost");
          if (actor === vetoed && !undoing) throw new Refusal("NotSaved");
        });
        let outcome = null;
        while (!outcome) outcome = await run(SPLIT).catch(() => null);
        expect([outcome.finished, state.purses]).toEqual(vetoed ? [false, BEFORE] : [true, AFTER]);
      },
    );
    await fc.assert(property, { seed: 2022, numRuns: 300 });
  });
});

describe("steps that name what they touch", () => {
  /** Gives the round trip in which each step was written, and the steps that were undone. */
  async function trips(stages, vetoed = "") {
    const [begun, undone] = [{}, []];
    let finished = 0;
    const kindOf = ({ name, touches = null, final }) => ({
      touches: () => touches,
      async write() {
        const trip = (begun[name] = finished + 1);
        await new Promise((resolve) => setTimeout(resolve));
        finished = Math.max(finished, trip);
        if (name === vetoed) throw new Refusal("NotSaved");
      },
      undo: final ? undefined : async () => undone.push(name),
    });
    await carryOut({ id: "p", stages }, kindOf);
    return { begun, undone };
  }
  const PURCHASE = [
    [{ name: "goods", touches: ["hold"] }],
    [
      { name: "credits", touches: ["purse"] },
      { name: "more", touches: ["hold"] },
    ],
    [{ name: "card" }],
    [{ name: "clock", touches: ["clock"], final: true }],
  ];

  it("go beside earlier stages unless they share something, and a card or a final step waits for all", async () => {
    expect((await trips(PURCHASE)).begun).toEqual({ goods: 1, credits: 1, more: 2, card: 3, clock: 4 });
    expect((await trips([PURCHASE[0], PURCHASE[3]])).begun).toEqual({ goods: 1, clock: 2 });
  });

  it("are undone when an earlier stage is vetoed, although they ran ahead of it", async () => {
    const { begun, undone } = await trips(PURCHASE, "goods");
    expect([Object.keys(begun), undone]).toEqual([
      ["goods", "credits"],
      ["more", "credits", "goods"],
    ]);
  });
});
