import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as arms from "../../src/extras/dungeons/rules/arms.ts";
import * as classes from "../../src/extras/dungeons/rules/classes.ts";
import * as health from "../../src/extras/dungeons/rules/health.ts";
import { gainsBy, levelAt, xpFor } from "../../src/extras/dungeons/rules/levels.ts";
import { dailyOn, isOverdose, magicDice } from "../../src/extras/dungeons/rules/magic.ts";
import { attributeFrom, outcomeOf } from "../../src/extras/dungeons/rules/rolls.ts";
import { ABILITIES, CLASSES, GEAR_KINDS, GRIPS, SKILLS } from "../../src/extras/dungeons/rules/terms.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { between, holds, loaded } from "./support.ts";

describe("rolls", () => {
  test.each([
    [[1, 1], 0, "failure"],
    [[2, 3], 1, "failure"],
    [[3, 3], 1, "partial"],
    [[3, 3], 3, "partial"],
    [[4, 4], 2, "success"],
    [[5, 6], 0, "success"],
    [[6, 6], 0, "critical"],
    [[4, 5], 3, "critical"],
    [[6, 6], 3, "critical"],
  ])("%j and %i is a %s", (dice, modifier, outcome) => {
    expect(outcomeOf({ dice, modifier })).toBe(outcome);
  });

  test("a skill makes a failure costly, luck makes it partial, and neither touches anything else", () => {
    holds(
      fc.property(between(1, 6), between(1, 6), between(0, 3), (a, b, modifier) => {
        const roll = { dice: [a, b], modifier };
        const failed = a + b + modifier <= 6;
        expect(outcomeOf({ ...roll, skilled: true })).toBe(failed ? "costly" : outcomeOf(roll));
        expect(outcomeOf({ ...roll, skilled: true, lucky: true })).toBe(failed ? "partial" : outcomeOf(roll));
      }),
    );
  });
});

describe("a new adventurer", () => {
  test("2d6 gives each attribute", () => {
    expect([2, 6, 7, 9, 10, 11, 12].map(attributeFrom)).toEqual([0, 0, 1, 1, 2, 2, 3]);
    const rolled = classes.rollAttributes(loaded(6, 6, 5, 5, 3, 4, 1, 1, 3, 3, 5, 6));
    expect(classes.attributesFrom(rolled)).toEqual({ str: 3, dex: 2, con: 1, int: 0, wis: 0, cha: 2 });
  });

  test.each([
    ["fighter", ["athletics"], 2, ["skirmish", "slay", "tough", "hardy"]],
    ["thief", ["stealth"], 2, ["backstab", "lucky", "reflexes", "tinker"]],
    ["cleric", ["decipher", "heal"], 3, ["bless", "cure", "turn", "vision"]],
    ["wizard", ["lore"], 2, ["summon", "cantrips", "command", "ritual"]],
    ["ranger", ["survival"], 2, ["pet", "scout", "volley", "wild"]],
  ] as const)("a %s", (key, given, total, offered) => {
    expect(classes.skillMenu(key)).toMatchObject({ given, total });
    expect(classes.abilityMenu(key)).toEqual({ given: key === "wizard" ? ["summon"] : [], offered, total: 2 });
  });

  test("a custom class takes any two skills and any two abilities", () => {
    expect(classes.satisfies(classes.skillMenu("custom"), ["heal", "deception"])).toBe(true);
    expect(classes.satisfies(classes.abilityMenu("custom"), ["summon", "slay"])).toBe(true);
    expect([SKILLS.length, ABILITIES.length]).toEqual([9, 20]);
  });

  test.each([[["slay"]], [["slay", "slay"]], [["slay", "lucky"]], [["slay", "tough", "hardy"]]] as const)(
    "a fighter cannot begin with %j",
    (chosen) => expect(classes.satisfies(classes.abilityMenu("fighter"), chosen)).toBe(false),
  );

  test("a wizard cannot do without Summon", () => {
    const menu = classes.abilityMenu("wizard");
    expect(classes.satisfies(menu, ["command", "ritual"])).toBe(false);
    expect(classes.chooseInstead(menu, ["summon", "ritual"], "command")).toEqual(["summon", "command"]);
  });

  test("a draft is legal as rolled, and after any clicks", () => {
    const clicks = fc.array(fc.tuple(fc.constantFrom(...SKILLS), fc.constantFrom(...ABILITIES)));
    holds(
      fc.property(fc.constantFrom(...CLASSES), fc.integer(), clicks, (key, seed, pairs) => {
        const [skills, abilities] = [classes.skillMenu(key), classes.abilityMenu(key)];
        let known = classes.chooseAtRandom(skills, seededDice(seed));
        let had = classes.chooseAtRandom(abilities, seededDice(seed));
        for (const [skill, ability] of pairs) {
          known = classes.chooseInstead(skills, known, skill);
          had = classes.chooseInstead(abilities, had, ability);
          expect(known).toContain(skill);
        }
        expect(classes.satisfies(skills, known) && classes.satisfies(abilities, had)).toBe(true);
      }),
    );
  });
});

describe("levels", () => {
  test.each([
    [1, 0, 0, 0, 0, 0],
    [2, 1000, 1, 0, 0, 0],
    [3, 3000, 1, 1, 0, 1],
    [4, 6000, 2, 1, 1, 1],
    [5, 10_000, 2, 1, 1, 2],
    [6, 15_000, 3, 2, 1, 2],
    [7, 21_000, 3, 2, 2, 3],
    [8, 28_000, 4, 2, 2, 3],
    [9, 36_000, 4, 3, 2, 4],
    [10, 45_000, 5, 3, 3, 4],
  ])("level %i takes %i XP", (level, xp, hitDice, skills, raises, abilities) => {
    expect([xpFor(level), levelAt(xp), levelAt(xp - 1)]).toEqual([xp, level, Math.max(1, level - 1)]);
    expect(gainsBy(level)).toEqual({ hitDice, skills, raises, abilities });
  });

  test("there is no eleventh", () => expect(levelAt(9_999_999)).toBe(10));

  test("what is still to choose", () => {
    const due = classes.choicesDue("cleric", 4, { skills: 3, abilities: 4, raises: 0 });
    expect(due).toEqual({ skills: 1, abilities: -1, raises: 1 });
  });
});

describe("HP", () => {
  test("hit dice are 1 + CON, more with levels, and one more with a healer", () => {
    expect([health.hitDice(0, 1), health.hitDice(2, 1), health.hitDice(2, 1, true)]).toEqual([1, 3, 4]);
    expect(health.hitDice(3, 10)).toBe(9);
    expect([health.hpFrom([2, 5], []), health.hpFrom([2, 5], ["hardy"])]).toEqual([7, 13]);
  });

  test("a rest takes the roll only if it is better", () => {
    expect(health.afterRest({ value: 3, max: 10 }, 5)).toEqual({ value: 5, max: 10 });
    expect(health.afterRest({ value: 9, max: 10 }, 5)).toEqual({ value: 9, max: 10 });
    expect(health.afterRest({ value: 9, max: 10 }, 12)).toEqual({ value: 12, max: 12 });
  });

  test("Hardy comes and goes", () => {
    expect(health.withHardy({ value: 2, max: 5 }, true)).toEqual({ value: 8, max: 11 });
    expect(health.withHardy({ value: 4, max: 11 }, false)).toEqual({ value: 1, max: 5 });
    expect(health.withHardy({ value: 0, max: 11 }, false)).toEqual({ value: 0, max: 5 });
  });

  test("armor subtracts, HP stops at 0, and Undo gives back just what was lost", () => {
    expect([health.hpLost(5, 2, 9), health.hpLost(1, 2, 9), health.hpLost(20, 2, 9)]).toEqual([3, 0, 9]);
    expect(health.afterUndo({ value: 8, max: 9 }, 3)).toBe(9);
    holds(
      fc.property(between(0, 30), between(0, 5), between(0, 20), (damage, armor, hp) => {
        const lost = health.hpLost(damage, armor, hp);
        expect(health.afterUndo({ value: hp - lost, max: 20 }, lost)).toBe(hp);
      }),
    );
  });
});

describe("arms", () => {
  const piece = (id: string, fields: Partial<arms.Piece>): arms.Piece => ({
    id,
    kind: "melee",
    grip: "either",
    armor: 0,
    heavy: false,
    equipped: true,
    ...fields,
  });
  const [dagger, sword, halberd] = [
    piece("dagger", {}),
    piece("sword", { grip: "main" }),
    piece("halberd", { grip: "both" }),
  ];
  const leather = piece("leather", { kind: "armor", armor: 1 });
  const plate = piece("plate", { kind: "armor", armor: 2, heavy: true });
  const shield = piece("shield", { kind: "shield", armor: 1 });

  test("armor is one suit, a shield, Tough, and Skirmish out of heavy armor", () => {
    const armor = (...given: Parameters<typeof arms.armorParts>) => arms.amountOf(arms.armorParts(...given));
    expect(armor([leather, plate, shield], [])).toBe(3);
    expect(armor([{ ...plate, equipped: false }], ["tough"])).toBe(1);
    expect(armor([leather, shield], ["skirmish", "tough"])).toBe(4);
    expect(armor([plate], ["skirmish"])).toBe(2);
  });

  test("Skirmish adds 1, Slay 2 in melee, and Volley 2 at range", () => {
    const bonus = (...given: Parameters<typeof arms.damageBonuses>) => arms.amountOf(arms.damageBonuses(...given));
    expect([bonus("melee", ["skirmish", "slay"]), bonus("ranged", ["skirmish", "slay"])]).toEqual([3, 1]);
    expect([bonus("melee", ["volley"]), bonus("ranged", ["volley"]), bonus("gear", ABILITIES)]).toEqual([0, 2, 0]);
  });

  test("dice are summed; a backstab adds 3, and a blessing 3 against the magical", () => {
    const blow = { dice: [4, 5], bonuses: [{ source: "level", amount: 2 }], backstab: false, blessed: false };
    expect([arms.damageOf(blow, true), arms.damageOf({ ...blow, backstab: true }, false)]).toEqual([11, 14]);
    expect([true, false].map((magical) => arms.damageOf({ ...blow, blessed: true }, magical))).toEqual([14, 11]);
  });

  test("only a light weapon in the other hand gives a reroll", () => {
    expect(arms.allowsReroll(sword, [sword, dagger])).toBe(true);
    expect(arms.allowsReroll(dagger, [sword, dagger])).toBe(false);
    expect(arms.allowsReroll(sword, [sword, { ...dagger, equipped: false }])).toBe(false);
    expect(arms.allowsReroll(halberd, [halberd, dagger])).toBe(false);
  });

  test("taking something up puts away what is in its way", () => {
    expect(arms.displacedBy(halberd, [sword, shield, plate])).toEqual(["sword", "shield"]);
    expect(arms.displacedBy(dagger, [shield, sword])).toEqual(["shield"]);
    expect(arms.displacedBy(piece("axe", { grip: "main" }), [sword, shield])).toEqual(["sword"]);
    expect(arms.displacedBy(leather, [plate, sword, shield])).toEqual(["plate"]);
  });

  test("nobody ends with three hands or two suits", () => {
    const any = fc.record({ kind: fc.constantFrom(...GEAR_KINDS.slice(1)), grip: fc.constantFrom(...GRIPS) });
    holds(
      fc.property(fc.array(any), (list) => {
        let held: arms.Piece[] = [];
        for (const next of list.map((fields, at) => piece(String(at), fields))) {
          const away = arms.displacedBy(next, held);
          held = [...held.filter(({ id }) => !away.includes(id)), next];
        }
        const inHand = held.filter(({ kind }) => kind !== "armor");
        const twoHanded = inHand.filter(({ kind, grip }) => kind !== "shield" && grip === "both");
        expect(inHand.length + twoHanded.length).toBeLessThanOrEqual(2);
        expect(held.length - inHand.length).toBeLessThanOrEqual(1);
      }),
    );
  });
});

test("magic: 2d6 or 3d6, and more doses in a day than the level are too many", () => {
  expect([magicDice(false), magicDice(true)]).toEqual([2, 3]);
  expect([isOverdose(1, 1), isOverdose(2, 1), isOverdose(3, 3)]).toEqual([false, true, false]);
  const used = { day: 4, luck: true, doses: 2 };
  expect([dailyOn(4, used), dailyOn(5, used)]).toEqual([used, { day: 5, luck: false, doses: 0 }]);
});
