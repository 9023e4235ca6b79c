import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as tpk from "../../src/extras/tpk/rules/game.ts";
import { type ClassKey, CLASSES, type Loot, type Move } from "../../src/extras/tpk/rules/moves.ts";
import { foulOf, replay } from "../../src/extras/tpk/rules/play.ts";
import { seededDice, pickOne } from "../../src/rules/dice/seeded.ts";
import { between, upTo } from "./support.ts";

const REFEREE = { user: "referee", referee: true };
const player = (user: string) => ({ user, referee: false });

const sit = (seat: ClassKey, user: string = seat): Move => ({ type: "sit", seat, user, name: user });
const reveal = (scene: number, location = 50): Move => ({ type: "reveal", scene, location });
const roll = (scene: number, seat: ClassKey, die: number, inClass = false, withLoot = false): Move => ({
  type: "roll",
  scene,
  seat,
  die,
  idea: "",
  inClass,
  withLoot,
});

/** Reveals a scene, which the warrior wins with a 6. */
const won = (scene: number, die: number, loot: Loot): Move[] => [
  reveal(scene - 1),
  roll(scene, "warrior", 6),
  { type: "award", scene, seat: "warrior" },
  { type: "search", scene, die },
  { type: "take", scene, loot },
];
const lost = (scene: number, loot: Loot | null = null): Move[] => [reveal(scene - 1), { type: "lose", scene, loot }];
const sword = (row: number): Loot => ({ column: "warrior", row });

const PAIR = [sit("warrior"), sit("rogue")];
const BEGUN = [...PAIR, reveal(0)];

describe("setting out", () => {
  test.each([
    [1, 4],
    [2, 5],
    [3, 6],
    [4, 7],
  ])("%i players face difficulty %i and as much fiat, in the goblin lair", (players, difficulty) => {
    const game = replay([...CLASSES.slice(0, players).map((seat) => sit(seat)), reveal(0, 77)]);
    expect([tpk.difficultyOf(game), game.fiat, game.refills, game.scenes[0]?.location]).toEqual([
      difficulty,
      players,
      3,
      1,
    ]);
  });

  test("a class has one player and a player one class, and somebody must play", () => {
    expect(foulOf(PAIR, sit("rogue", "third"), player("third"))).toBe("taken");
    expect(foulOf(PAIR, sit("priest", "rogue"), player("rogue"))).toBe("oneSeat");
    expect(foulOf([sit("rogue", "")], sit("priest", ""), REFEREE)).toBeNull();
    expect(foulOf([], reveal(0), REFEREE)).toBe("noPlayers");
    expect(foulOf(BEGUN, sit("priest"), player("priest"))).toBe("late");
  });

  test("a location is never seen twice", () => {
    const game = replay([...PAIR, ...lost(1), reveal(1, 100), { type: "lose", scene: 2, loot: null }, reveal(2, 100)]);
    expect(game.scenes.map(({ location }) => location)).toEqual([1, 100, 2]);
  });
});

describe("a danger", () => {
  test("meeting the difficulty passes, and fiat can undo that after the roll", () => {
    const rolled = [...BEGUN, roll(1, "warrior", 4, true), roll(1, "rogue", 6)];
    expect(tpk.passers(replay(rolled))).toEqual(["warrior", "rogue"]);
    const raised: Move[] = [...rolled, { type: "raise", scene: 1, to: 1 }];
    expect([tpk.passers(replay(raised)), replay(raised).fiat]).toEqual([["rogue"], 1]);
    expect(foulOf(raised, { type: "award", scene: 1, seat: "warrior" }, REFEREE)).toBe("late");
    expect(foulOf(raised, { type: "lose", scene: 1, loot: null }, REFEREE)).toBe("late");
    expect(foulOf(raised, { type: "raise", scene: 1, to: 3 }, REFEREE)).toBe("noFiat");
    expect(tpk.passers(replay([...rolled, { type: "raise", scene: 1, to: 2 }]))).toEqual([]);
  });

  test("fiat lasts for one scene", () => {
    const moves: Move[] = [
      ...BEGUN,
      { type: "raise", scene: 1, to: 2 },
      { type: "lose", scene: 1, loot: null },
      reveal(1),
    ];
    expect([tpk.difficultyOf(replay(moves)), replay(moves).fiat]).toEqual([5, 0]);
  });

  test("only loot of one's own class helps, and by 1 however much there is", () => {
    const foreign = [...PAIR, ...won(1, 2, { column: "rogue", row: 1 }), reveal(1)];
    expect(foulOf(foreign, roll(2, "warrior", 3, true, true), REFEREE)).toBe("noClassLoot");
    const game = replay([
      ...PAIR,
      ...won(1, 1, sword(1)),
      ...won(2, 1, sword(2)),
      reveal(2),
      roll(3, "warrior", 3, true, true),
    ]);
    expect(tpk.scoreOf(game.scenes[2]!.attempts.warrior!)).toBe(5);
  });

  test("players move only for themselves, and once", () => {
    expect(foulOf(BEGUN, roll(1, "warrior", 6), player("warrior"))).toBeNull();
    expect(foulOf(BEGUN, roll(1, "warrior", 6), player("rogue"))).toBe("notAllowed");
    expect(foulOf([...BEGUN, roll(1, "warrior", 1)], roll(1, "warrior", 6), player("warrior"))).toBe("late");
    expect(foulOf(BEGUN, { type: "raise", scene: 1, to: 1 }, player("rogue"))).toBe("notAllowed");
    expect(foulOf([], sit("rogue", "other"), player("rogue"))).toBe("notAllowed");
    const awarded = [...PAIR, ...won(1, 1, sword(1)).slice(0, 3)];
    expect(foulOf(awarded, { type: "search", scene: 1, die: 1 }, player("rogue"))).toBe("notAllowed");
  });

  test("fiat is refilled to the number of players, three times", () => {
    const moves = [...BEGUN];
    expect(foulOf(moves, { type: "refill", scene: 1, left: 3 }, REFEREE)).toBe("noRefill");
    for (const turn of [1, 2, 3]) {
      moves.push({ type: "raise", scene: 1, to: turn * 2 }, { type: "refill", scene: 1, left: 4 - turn });
      expect(replay(moves)).toMatchObject({ fiat: 2, refills: 3 - turn });
    }
    moves.push({ type: "raise", scene: 1, to: 8 });
    expect(foulOf(moves, { type: "refill", scene: 1, left: 0 }, REFEREE)).toBe("noRefill");
  });
});

describe("loot", () => {
  test.each([
    [1, ["warrior"]],
    [2, ["rogue"]],
    [3, ["wizard"]],
    [4, ["priest"]],
    [5, CLASSES],
    [6, CLASSES],
  ])("a %i offers %j", (die, columns) => {
    const offer = tpk.lootOnOffer(replay([...PAIR, ...won(1, die, sword(1)).slice(0, 4)]));
    expect([[...new Set(offer.map(({ column }) => column))], offer.length]).toEqual([columns, columns.length * 14]);
  });

  test("taking it gives the referee a fiat, and nobody finds it again", () => {
    const moves = [...PAIR, ...won(1, 1, sword(3))];
    expect(replay(moves)).toMatchObject({ fiat: 3, seats: { warrior: { loot: [sword(3)] } } });
    const again = won(2, 1, sword(3));
    expect(foulOf([...moves, ...again.slice(0, 4)], again[4]!, REFEREE)).toBe("notAllowed");
  });

  test("an emptied column opens the others", () => {
    const moves = upTo(15).flatMap((scene) => won(scene, 2, { column: "rogue", row: scene }));
    expect(tpk.lootOnOffer(replay([...PAIR, ...moves.slice(0, -1)]))).toHaveLength(42);
  });

  test("a lost scene costs an item, if the party has any", () => {
    const moves = [...PAIR, ...won(1, 1, sword(3)), reveal(1)];
    expect(foulOf(moves, { type: "lose", scene: 2, loot: null }, REFEREE)).toBe("notAllowed");
    expect(foulOf(moves, { type: "lose", scene: 2, loot: sword(4) }, REFEREE)).toBe("notAllowed");
    expect(replay([...moves, { type: "lose", scene: 2, loot: sword(3) }]).seats.warrior?.loot).toEqual([]);
  });
});

describe("the end", () => {
  const losses = (count: number) => upTo(count).flatMap((scene) => lost(scene));

  test("sixteen locations without the artifact are a defeat", () => {
    expect(tpk.phaseOf(replay([...PAIR, ...losses(15)]))).toBe("between");
    expect(tpk.phaseOf(replay([...PAIR, ...losses(16)]))).toBe("defeat");
    expect(foulOf([...PAIR, ...losses(16)], reveal(16), REFEREE)).toBe("late");
  });

  test("four items of one's own class win, even in the last location", () => {
    const wins = [13, 14, 15, 16].flatMap((scene) => won(scene, 5, sword(scene - 12)));
    expect(tpk.phaseOf(replay([...PAIR, ...losses(12), ...wins]))).toBe("victory");
    const foreign = upTo(4).flatMap((row) => won(row, 2, { column: "rogue", row }));
    expect(tpk.phaseOf(replay([...PAIR, ...foreign]))).toBe("between");
  });

  test("any game ends, keeps its books, and is the same with every move made twice", () => {
    fc.assert(
      fc.property(fc.integer(), between(1, 4), (seed, players) => {
        const dice = seededDice(seed);
        const moves = CLASSES.slice(0, players).map((seat) => sit(seat));
        let game = replay(moves);
        const make = (move: Move) => (game = replay((moves.push(move), moves)));
        while (!["victory", "defeat"].includes(tpk.phaseOf(game))) {
          const scene = make(reveal(game.scenes.length, dice(100))).scenes.length;
          moves.push(
            ...tpk.seated(game).map((seat) => roll(scene, seat, dice(6), true, tpk.partsHeld(game, seat) > 0)),
          );
          make({ type: "raise", scene, to: dice(3) });
          const seat = pickOne(dice, tpk.passers(game));
          const held = Object.values(game.seats).flatMap(({ loot }) => loot);
          if (seat) {
            moves.push({ type: "award", scene, seat });
            make({ type: "search", scene, die: dice(6) });
            make({ type: "take", scene, loot: pickOne(dice, tpk.lootOnOffer(game))! });
          } else make({ type: "lose", scene, loot: pickOne(dice, held) ?? null });
          expect(game.scenes.at(-1)?.over).toBe(true);
        }
        const wins = game.scenes.filter(({ winner }) => winner).length;
        expect(game.fiat).toBe(players + wins - game.scenes.reduce((spent, { raised }) => spent + raised, 0));
        expect(game.fiat).toBeGreaterThanOrEqual(0);
        expect(new Set(game.scenes.map(({ location }) => location)).size).toBe(game.scenes.length);
        expect(game.scenes.length).toBeLessThanOrEqual(16);
        expect(replay(moves.flatMap((move) => [move, move]))).toEqual(game);
      }),
      { seed: 2022, numRuns: 40 },
    );
  });
});
