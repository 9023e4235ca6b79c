import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { between, holds } from "./support.ts";

const make =
  (id, base) =>
  (fields = {}) =>
    rules.kit({ id, key: id, name: id, ...base, ...fields });
const pistol = make("pistol", { type: "weapon", form: "pistol", damageType: "kinetic" });
const sword = make("sword", { type: "weapon", form: "melee", damageType: "kinetic" });
const rifle = make("rifle", { type: "weapon", form: "rifle", damageType: "energy", slots: 2 });
const grenade = make("grenade", { type: "weapon", form: "thrown" });
const accessory = { type: "weapon", form: "accessory" };
const silencer = make("silencer", { ...accessory, attachesTo: "ranged-projectile-weapon", tags: ["silent"] });
const smartgun = make("smartgun", { ...accessory, attachesTo: "ranged-weapon", damageBonus: 1 });
const launcher = make("launcher", { ...accessory, attachesTo: "rifle-or-support-weapon", holds: "grenade" });
const coat = make("coat", { type: "armor", armor: 2, highTech: true });
const helmet = make("helmet", { type: "armor", armor: 1, bonusArmor: true });
const shield = make("shield", { type: "armor", armor: 1, bonusArmor: true, held: true });
const backpack = make("backpack", { slots: 0, extraSlots: 2 });
const fatigue = make("fatigue", { type: "fatigue" });
const junk = (quantity) => rules.kit({ id: "junk", quantity });
const ids = (items) => items.map(({ id }) => id);

describe("slots", () => {
  it.each([
    [1, 1, 1, 1],
    [2, 2, 1, 4],
    [1, 20, 20, 1],
    [1, 21, 20, 2],
    [1, 4, 3, 2],
    [1, 0, 1, 0],
    [0, 9, 1, 0],
  ])("%i each, %i in bundles of %i, take %i", (slots, quantity, bundle, taken) => {
    expect(rules.slotsTaken({ slots, quantity, bundle })).toBe(taken);
  });

  it("grow by one backpack and one pouch", () => {
    const pouch = backpack({ id: "pouch", key: "pouch", extraSlots: 1 });
    expect(rules.loadOf([backpack({ quantity: 2 }), backpack({ id: "second" }), pouch]).max).toBe(13);
  });

  it("mean 0 HP when full", () => {
    expect([9, 10, 11].map((used) => rules.effectiveHp(5, { used, max: 10 }))).toEqual([5, 0, 0]);
  });

  it.each([
    ["the tenth", [junk(9)], [junk(10)], false],
    ["the eleventh", [junk(10)], [junk(10), pistol()], true],
    ["a zero-slot item when full", [junk(10)], [junk(10), pistol({ slots: 0 })], false],
    ["becoming bulky when full", [junk(9), pistol()], [junk(9), pistol({ slots: 2 })], true],
    ["fatigue when full", [junk(10)], [junk(10), fatigue()], false],
    ["dropping one while two over", [junk(10), fatigue({ quantity: 2 })], [junk(9), fatigue({ quantity: 2 })], false],
    ["dropping a backpack in use", [junk(11), backpack()], [junk(11)], true],
  ])("%s is refused: %#", (_, before, after, refused) => {
    expect(rules.overloads({ items: before, slots: 10 }, { items: after, slots: 10 })).toBe(refused);
  });

  it("stack rations and grenades, and not pistols", () => {
    const rations = rules.kit({ id: "r", key: "rations", bundle: 3 });
    expect([rations, grenade(), pistol()].map((item) => rules.stacksWith(item, item))).toEqual([true, true, false]);
  });
});

describe("fittings", () => {
  it("go only where the book says", () => {
    const all = [pistol(), sword(), rifle(), coat(), helmet(), coat({ id: "spacesuit", tags: ["sealed"] })];
    const on = (attachesTo) => ids(rules.hostsFor(rules.kit({ id: "x", attachesTo }), all));
    expect(on("any-weapon")).toEqual(["pistol", "sword", "rifle"]);
    expect(on("ranged-weapon")).toEqual(["pistol", "rifle"]);
    expect(on("ranged-projectile-weapon")).toEqual(["pistol"]);
    expect(on("rifle-or-support-weapon")).toEqual(["rifle"]);
    expect(on("high-tech-armor")).toEqual(["coat", "spacesuit"]);
    expect(on("sealed-armor")).toEqual(["spacesuit"]);
  });

  it("take no slot, and lend their tag and bonus, once each", () => {
    const on = { fittedTo: "pistol" };
    const items = [pistol(), silencer(on), smartgun(on), smartgun({ ...on, id: "second" })];
    expect(rules.loadOf(items).used).toBe(2);
    expect(rules.wield(items[0], items)).toEqual({ tags: ["silent"], damageBonus: 1, hands: 1 });
  });

  it("come loose when their host is gone", () => {
    expect(rules.loadOf([silencer({ fittedTo: "pistol" })]).used).toBe(1);
  });

  it("let a launcher hold one grenade, once it is on a rifle", () => {
    const loaded = grenade({ quantity: 3, fittedTo: "launcher" });
    expect(rules.loadOf([rifle(), launcher(), loaded]).used).toBe(6);
    const items = [rifle(), launcher({ fittedTo: "rifle" }), loaded];
    expect(rules.loadOf(items).used).toBe(4);
    expect(rules.wield(loaded, items).hands).toBe(0);
  });

  it("let weaponized armor mount one weapon", () => {
    const items = [
      coat({ tags: ["weaponized"] }),
      rifle({ fittedTo: "coat", sort: 1 }),
      pistol({ fittedTo: "coat", sort: 2 }),
    ];
    expect([...rules.fittingsOf(items)]).toEqual([["rifle", "coat"]]);
  });
});

describe("equipping", () => {
  const inHand = { location: "hands" };
  const placed = (items, changes) => items.map((item) => ({ ...item, ...changes.find(({ id }) => id === item.id) }));

  it("counts a shield in hand and a coat on the body, and neither elsewhere", () => {
    expect(ids(rules.equippedItems([shield(inHand), coat({ location: "body" }), helmet()]))).toEqual([
      "shield",
      "coat",
    ]);
    expect(rules.equippedItems([shield({ location: "body" }), coat(inHand)])).toEqual([]);
  });

  it("puts away what a bulky weapon displaces", () => {
    const items = [pistol(inHand), shield(inHand), rifle()];
    expect(ids(rules.equippedItems(placed(items, rules.rearrange(items, "rifle", "hands"))))).toEqual(["rifle"]);
  });

  it("swaps two items", () => {
    const items = [pistol({ ...inHand, sort: 1 }), coat({ sort: 2 }), sword({ sort: 3 }), helmet({ sort: 4 })];
    const layout = rules.layOut(placed(items, rules.rearrange(items, "sword", "hands", "pistol")), 10);
    expect(layout.hands).toEqual(["sword", null]);
    expect(layout.pack).toEqual(["coat", "pistol", "helmet", null, null, null]);
  });

  it("takes up a new item only where there is room for it", () => {
    expect(rules.placeOnArrival(rifle(), [])).toBe("hands");
    expect(rules.placeOnArrival(rifle(), [pistol(inHand)])).toBe("pack");
    expect(rules.placeOnArrival(helmet(), [coat({ location: "body" })])).toBe("body");
    expect(rules.placeOnArrival(coat({ id: "other" }), [coat({ location: "body" })])).toBe("pack");
  });

  it("lends worn armor's enhanced and clumsy to attacks", () => {
    const armor = coat({ tags: ["enhanced", "clumsy", "sealed"] });
    expect(rules.wield(null, [{ ...armor, location: "body" }]).tags).toEqual(["enhanced", "clumsy"]);
    expect(rules.wield(null, [armor]).tags).toEqual([]);
  });

  it("has two hands, which a sentry gun does not need", () => {
    const hands = (...items) => items.map((item) => rules.wield(item, items).hands);
    expect(rules.canWieldTogether(hands(pistol(), sword()))).toBe(true);
    expect(rules.canWieldTogether(hands(pistol(), rifle()))).toBe(false);
    expect(rules.canWieldTogether(hands(rifle(), rifle({ id: "sentry", tags: ["ai-controlled"] })))).toBe(true);
  });

  const inventory = fc
    .array(
      fc.record({ slots: between(0, 2), quantity: between(0, 3), location: fc.constantFrom(...rules.LOCATIONS) }),
      {
        maxLength: 9,
      },
    )
    .map((all) => all.map((fields, index) => sword({ ...fields, id: `i${index}`, sort: index })));

  it("draws every slot that is taken, and overflows only when it must", () => {
    holds(
      fc.property(inventory, between(1, 14), (items, max) => {
        const { excess, ...zones } = rules.layOut(items, max);
        const drawn = [...Object.values(zones).flat(), ...excess];
        expect(drawn.length - excess.length).toBe(max);
        for (const item of items) expect(drawn.filter((id) => id === item.id)).toHaveLength(item.slots * item.quantity);
        expect(excess.length > 0 && drawn.includes(null)).toBe(false);
      }),
    );
  });

  it("never leaves more in hand than two hands hold", () => {
    holds(
      fc.property(inventory, between(0, 8), between(0, 12), (items, moved, onto) => {
        fc.pre(moved < items.length);
        const after = placed(items, rules.rearrange(items, `i${moved}`, "hands", `i${onto}`));
        const held = after.filter((item) => item.location === "hands" && item.quantity > 0);
        expect(after[moved].location).toBe("hands");
        expect(held.reduce((sum, item) => sum + item.slots, 0)).toBeLessThanOrEqual(2);
      }),
    );
  });
});

describe("a new kit", () => {
  it("has weapons in hand while hands are free, one suit on, and attachments on what takes them", () => {
    const items = [silencer(), sword(), pistol(), rifle(), coat(), coat({ id: "spare" }), helmet(), grenade()];
    const packed = rules.packKit(items);
    expect(ids(rules.inOrder(packed))).toEqual(ids(items));
    expect(ids(rules.equippedItems(packed))).toEqual(["sword", "pistol", "coat", "helmet"]);
    expect([...rules.fittingsOf(packed)]).toEqual([["silencer", "pistol"]]);
    expect(items[0].fittedTo).toBeNull();
  });

  it("puts a second attachment of a kind on the next weapon, and leaves a third loose", () => {
    const packed = rules.packKit([pistol(), rifle(), ...["a", "b", "c"].map((id) => smartgun({ id }))]);
    expect(packed.slice(2).map(({ fittedTo }) => fittedTo)).toEqual(["pistol", "rifle", null]);
  });

  it("loses nothing, and claims no hand or fitting that does not hold", () => {
    const all = [pistol, sword, rifle, grenade, silencer, smartgun, launcher, coat, helmet, shield];
    holds(
      fc.property(fc.array(fc.constantFrom(...all)), (makers) => {
        const items = makers.map((each, index) => each({ id: `i${index}` }));
        const packed = rules.packKit(items);
        const fitted = rules.fittingsOf(packed);
        expect(ids(packed)).toEqual(ids(items));
        expect(ids(packed.filter(({ fittedTo }) => fittedTo))).toEqual([...fitted.keys()]);
        expect(packed.filter(({ location }) => location === "hands")).toEqual(rules.heldItems(packed, fitted));
      }),
    );
  });
});

describe("trade", () => {
  it("takes along what is fitted to an item, and to that in turn", () => {
    const items = [
      rifle(),
      launcher({ fittedTo: "rifle" }),
      grenade({ fittedTo: "launcher" }),
      silencer({ fittedTo: "rifle" }),
      pistol(),
      smartgun({ fittedTo: "pistol" }),
    ];
    expect(ids(rules.fittedWithin(items[0], items))).toEqual(["launcher", "grenade"]);
    expect(rules.fittedWithin(items[2], items)).toEqual([]);
  });

  it("prices by the bundle", () => {
    expect(rules.purchaseOf({ cost: 10, bundle: 20 }, 3)).toEqual({ price: 30, quantity: 60 });
  });
});

describe("a stack with uses", () => {
  it.each([
    [2, 3, 2, 2],
    [2, 1, 1, 3],
    [1, 1, 1, 0],
  ])("of %i with %i uses in the open one leaves %i with %i", (quantity, value, left, uses) => {
    expect(rules.afterUse(quantity, { value, max: 3 })).toEqual({ quantity: left, uses: { value: uses } });
  });
});
