import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasCome, roundsFrom } from "../../src/extras/shared/rules/deadlines.ts";
import { afterNextTurn, atOwnTurn, hasActedBefore, isReached } from "../../src/rules/time/deadlines.ts";
import { deadlineInFight } from "../../src/rules/time/durations.ts";
import { between, holds } from "./support.ts";

const fightOf = (ids, round, turn) => ({
  id: "f",
  round,
  turn,
  order: Array.from(ids, (id) => ({ id, initiative: 1 })),
});

/** What a referee can do to a tracker. The turn stays with whoever has it, as it does in Foundry. */
const anyStep = fc.oneof(
  { weight: 4, arbitrary: fc.constant({ do: "turn" }) },
  fc.constantFrom({ do: "round" }, { do: "back" }),
  fc.record({ do: fc.constantFrom("join", "leave", "move"), at: between(0, 8), to: between(0, 8) }),
);

function stepped({ round, turn, order, id }, step, serial) {
  const acting = order[turn];
  if (step.do === "round" || (step.do === "turn" && turn === order.length - 1))
    return { id, order, round: round + 1, turn: 0 };
  if (step.do === "turn") return { id, order, round, turn: turn + 1 };
  if (step.do === "back") return { id, order, round: Math.max(1, round - 1), turn: 0 };
  const row = order[step.at % order.length];
  if (step.do === "leave" && (row === acting || row.id === "x")) return { id, order, round, turn };
  const rest = step.do === "join" ? order : order.filter((each) => each !== row);
  const added = step.do === "leave" ? [] : [step.do === "join" ? { id: `new${serial}`, initiative: 1 } : row];
  const next = rest.toSpliced(step.to % (rest.length + 1), 0, ...added);
  return { id, order: next, round, turn: next.indexOf(acting) };
}

/** Plays a tracker from a place in round 3, and checks each place that it comes to. */
function inEveryPlace(check) {
  const anyStart = fc.tuple(fc.shuffledSubarray(["a", "b", "c", "x"], { minLength: 4 }), between(0, 3));
  holds(
    fc.property(anyStart, fc.array(anyStep, { maxLength: 20 }), ([ids, turn], steps) => {
      const began = fightOf(ids, 3, turn);
      let fight = began;
      for (const [serial, step] of steps.entries()) {
        fight = stepped(fight, step, serial);
        check(
          began,
          fight,
          fight.order.findIndex(({ id }) => id === "x"),
        );
      }
    }),
  );
}

describe("under joining, leaving, reordering, stepping by rounds and going back", () => {
  it("a stun lasts through its victim's one lost turn, and no longer", () => {
    inEveryPlace((began, fight, row) => {
      const lost = began.order.findIndex(({ id }) => id === "x") > began.turn ? 3 : 4;
      const over = fight.round > lost || (fight.round === lost && fight.turn > row);
      expect(isReached(deadlineInFight("stunned", began, "x"), fight)).toBe(over);
    });
  });

  it("the add-on's charge exposes the charger until their next turn begins", () => {
    inEveryPlace((began, fight, row) => {
      const until = roundsFrom({ time: 0, fight: { ...began, own: "x" } }, 1, "own");
      // With the tracker on its first row, the table counts whole rounds.
      const over = fight.round > 4 || (fight.round === 4 && (began.turn === 0 || fight.turn >= row));
      expect(hasCome(until, 0, fight)).toBe(over);
    });
  });

  it("a stimulant lasts past the round in which it is taken, and never past the next", () => {
    inEveryPlace((began, fight) => {
      if (fight.round !== 4) expect(isReached(deadlineInFight("stimulated", began, "x"), fight)).toBe(fight.round > 4);
    });
  });
});

describe("a deadline in a fight", () => {
  it("is reached when that fight is over", () => {
    expect(isReached(afterNextTurn(fightOf("ax", 1, 0), "x"), null)).toBe(true);
  });

  it("whose combatant has left is reached once their side has acted", () => {
    const sides = (rows, turn) => ({
      id: "f",
      round: 2,
      turn,
      order: rows.map(([id, initiative]) => ({ id, initiative })),
    });
    const until = atOwnTurn(
      {
        ...sides(
          [
            ["a", 2],
            ["x", 2],
            ["b", 1],
          ],
          1,
        ),
        round: 1,
      },
      "x",
    );
    expect(
      [0, 1].map((turn) =>
        isReached(
          until,
          sides(
            [
              ["a", 2],
              ["b", 1],
            ],
            turn,
          ),
        ),
      ),
    ).toEqual([false, true]);
  });

  it("that an earlier release stored goes by its row", () => {
    expect([1, 2].map((turn) => isReached({ id: "f", round: 2, turn: 2 }, fightOf("abc", 2, turn)))).toEqual([
      false,
      true,
    ]);
  });

  it("knows who has acted from the order, when the table steps by rounds", () => {
    expect(["ab", "ba"].map((ids) => hasActedBefore(fightOf(ids, 1, 0), "a", "b"))).toEqual([true, false]);
  });
});
