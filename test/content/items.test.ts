import { describe, expect, it } from "vitest";
import { ARMOR, ARTIFACTS, GEAR, IMPLANTS, type Row, TALENTS, WEAPONS } from "./book.ts";
import { entriesOf, entry } from "./built.ts";

const words = (cell = ""): string[] => cell.split(" ").filter(Boolean);
const protection = (cell = ""): object => ({ armor: Number(cell), bonusArmor: cell.startsWith("+") });

function carried(cost = "", tags = ""): object {
  return {
    cost: cost === "" ? null : Number(cost),
    slots: words(tags).includes("bulky") ? 2 : 1,
    tags: words(tags).filter((tag) => tag !== "bulky"),
  };
}

function wilCost(cell = ""): object {
  const [amount = "", , ...per] = words(cell);
  if (amount === "half-base") return { kind: amount };
  if (amount.includes("d")) return { kind: "dice", formula: amount, unit: per[0] };
  if (per.length === 1) return { kind: "fixed", amount: Number(amount), unit: per[0] };
  return { kind: "per-unit", amount: Number(amount), every: Number(per[0]), unit: per[1] };
}

function expectEntry(pack: string, type: string, [key, en, italian]: Row, system: object): void {
  expect(entry(pack, key)).toMatchObject({ name: en, type, system });
  expect(entry(`${pack}-it`, key)).toMatchObject({ name: italian, type, system });
}

function keysWhere(pack: string, field: string, value: unknown): string[] {
  return entriesOf(pack)
    .filter(({ system }) => system[field] === value)
    .map(({ system }) => system.key)
    .sort();
}

describe("equipment", () => {
  it("has the book's lists, four starting items and the 32 that only archetypes carry", () => {
    expect([GEAR, WEAPONS, ARMOR, ARTIFACTS].map((list) => list.length)).toEqual([34, 40, 22, 4]);
    expect(entriesOf("equipment")).toHaveLength(136);
  });

  it("has the book's gear", () => {
    for (const row of GEAR) {
      const [, , , cost, tags, armor, heal] = row;
      expectEntry("equipment", "gear", row, { ...carried(cost, tags), ...protection(armor), heal, artifact: false });
    }
  });

  it("has the book's weapons", () => {
    for (const row of WEAPONS) {
      const [key, , , cost, tags, damage, mount] = row;
      expectEntry("equipment", "weapon", row, { ...carried(cost, tags), damage, attachesTo: mount || null });
      expect(entry("equipment", key).system.form === "accessory", key).toBe(damage === "");
    }
  });

  it("has the book's armor", () => {
    for (const row of ARMOR) {
      const [key, , , cost, tags, armor, mount] = row;
      const system = {
        ...carried(cost, key === "hud" ? "hud" : tags),
        ...protection(armor),
        attachesTo: mount || null,
      };
      expectEntry("equipment", "armor", row, system);
    }
  });

  it("has the book's artifacts", () => {
    for (const row of ARTIFACTS) {
      const [uses, minWil, , rechargeDays] = row.slice(3).map(Number);
      const activation = { minWil, save: row[5] === "-" ? null : row[5], rechargeDays };
      expectEntry("equipment", "gear", row, {
        artifact: true,
        cost: null,
        uses: { value: uses, max: uses },
        activation,
      });
    }
  });

  it.each([
    ["rations", { cost: null, slots: 1, quantity: 3, bundle: 3 }],
    ["clothing", { cost: null, slots: 1 }],
    ["backpack", { cost: null, slots: 0, extraSlots: 2 }],
    ["pouch", { cost: null, slots: 0, extraSlots: 1 }],
    ["arrows", { quantity: 20, bundle: 20 }],
    ["duct-tape", { quantity: 2, bundle: 2 }],
    ["smartgun-link", { damageBonus: 1 }],
    ["grenade-launcher", { holds: "grenade" }],
    ["shield", { held: true }],
    ["personal-drone", { uses: { value: 3, max: 3 } }],
    ["first-aid-kit", { healOnlyAtZero: false, uses: { value: 3, max: 3 } }],
    ["surgical-medikit", { healOnlyAtZero: false, uses: { value: 3, max: 3 } }],
    ["trauma-medikit", { healOnlyAtZero: true, uses: { value: 3, max: 3 } }],
  ])("gives %s what sets it apart", (key, system) => {
    expect(entry("equipment", key).system).toMatchObject(system);
  });

  it("has grenades that are thrown, and suits that are high-tech unless a smith made them", () => {
    expect(keysWhere("equipment", "form", "thrown")).toEqual([
      "emp-grenade",
      "frag-grenade",
      "smoke-grenade",
      "stun-grenade",
    ]);
    const lowTech = keysWhere("equipment", "highTech", false).filter(
      (key) => !entry("equipment", key).system.attachesTo,
    );
    expect(lowTech).toEqual(["chainmail", "full-plate", "half-plate", "helmet", "shield"]);
  });
});

describe("cybernetics", () => {
  it("has the book's 20 implants", () => {
    expect([IMPLANTS.length, entriesOf("cybernetics").length]).toEqual([20, 20]);
    for (const row of IMPLANTS) {
      const [, , , cost, bonuses, holds] = row;
      const [str, dex, wil, armor] = words(bonuses).map(Number);
      const system = { cost: Number(cost), slots: 0, bonuses: { str, dex, wil, armor }, holds: holds || null };
      expectEntry("cybernetics", "implant", row, system);
    }
  });

  it("marks the brain implants and the immunities", () => {
    expect(keysWhere("cybernetics", "brain", true)).toEqual([
      "brain-augmentation",
      "cortical-implant",
      "direct-neural-interface",
      "mindshield",
      "neural-datalink",
      "spacesense",
    ]);
    expect(entry("cybernetics", "mindshield").system.immune).toEqual(["mental"]);
    expect(entry("cybernetics", "detoxifier").system.immune).toEqual(["poison"]);
  });
});

describe("talents", () => {
  it("has the book's 20", () => {
    expect([TALENTS.length, entriesOf("talents").length]).toEqual([20, 20]);
    for (const row of TALENTS) {
      const [, , , cost, tags] = row;
      expectEntry("talents", "talent", row, {
        slots: 0,
        wilCost: wilCost(cost),
        tags: words(tags),
        damage: tags ? "d6" : "",
      });
    }
  });

  it.each(["talents", "talents-it"])("%s says what each does in a sentence or two, before any house note", (pack) => {
    for (const { name, system } of entriesOf(pack)) {
      const [first = ""] = system.description.replace(/@UUID\[[^\]]+\]/g, "").split("</p>");
      expect(first, name).toMatch(/^<p>(?!House rule:|Regola della casa:)([^.]{20,}\.){1,2}$/);
    }
  });
});
