/** One of our own actors, from its stored data, as a stat block. It is unhurt, and its links are plain words. */
import { parseDamage } from "../../rules/dice/damage-dice.ts";
import { BULKY_SLOTS } from "../../rules/inventory/item.ts";
import { SHIP_ABILITIES, SIZES, TERRAINS } from "../../rules/ships/terms.ts";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, HARMS, isOneOf, TAGS, WEAPON_FORMS } from "../../rules/terms.ts";
import {
  blockAttack,
  type BlockAttack,
  type BlockPart,
  type BlockThing,
  diceFields,
  isShipBlock,
  limitOf,
  type StatBlock,
  statBlock,
} from "./block.ts";
import { AMOUNT_LIMITS, MAX_THING_COUNT } from "./details.ts";
import { asList, asParagraphs, asText, asWhole, at } from "./loose.ts";
import { MAX_PART_COUNT, partKeyOf } from "./parts.ts";

const TYPES = ["creature", "starship", "vehicle"] as const;

function oneOf<T extends string>(words: readonly T[], value: unknown): T | null {
  return isOneOf(words, value) ? value : null;
}

function someOf<T extends string>(words: readonly T[], values: unknown): T[] {
  return [...new Set(asList(values).filter((value) => isOneOf(words, value)))];
}

function attackOf(item: unknown): BlockAttack {
  const field = (key: string): unknown => at(item, "system", key);
  const tags = someOf(TAGS, field("tags"));
  return blockAttack({
    name: asText(at(item, "name")),
    ...diceFields(parseDamage(asText(field("damage"))) ?? { dice: [], bonus: 0 }),
    blast: tags.includes("blast"),
    bulky: asWhole(field("slots"), BULKY_SLOTS) === BULKY_SLOTS,
    tags: tags.filter((tag) => tag !== "blast"),
    form: oneOf(WEAPON_FORMS, field("form")) ?? "turret",
    damageType: oneOf(DAMAGE_TYPES, field("damageType")) ?? "kinetic",
    save: oneOf(ABILITIES, field("save")),
    inflicts: oneOf(CONDITIONS, field("inflicts")),
    effect: asText(field("effect")),
    description: asParagraphs(field("description")),
  });
}

const countOf = (item: unknown): number => asWhole(at(item, "system", "quantity"), MAX_THING_COUNT, 1);

/** Guns that differ only in their number are one entry. A pack entry's description is the pack's to give. */
function partsOf(items: readonly unknown[]): BlockPart[] {
  const parts = new Map<string, BlockPart>();
  for (const item of items) {
    const made = attackOf(item);
    const stored = asText(at(item, "system", "key"));
    const key = partKeyOf(made.name, made.form === "forward") === stored ? stored : "";
    const gun = at(item, "type") === "weapon";
    const part = {
      ...made,
      key,
      gun,
      count: 0,
      ...(key && { name: made.name.replace(/ \d+$/, ""), description: [], bulky: false }),
    };
    const identity = JSON.stringify(part);
    parts.set(identity, {
      ...part,
      count: Math.min(MAX_PART_COUNT, (parts.get(identity)?.count ?? 0) + countOf(item)),
    });
  }
  return [...parts.values()];
}

function thingOf(item: unknown): BlockThing {
  const type = at(item, "type") === "talent" ? "talent" : "gear";
  return { name: asText(at(item, "name")), type, count: countOf(item), made: null };
}

/** Null for a character, and for anything that is not one of our actors. */
export function blockOf(actor: unknown): StatBlock | null {
  const type = oneOf(TYPES, at(actor, "type"));
  const field = (...path: string[]): unknown => at(actor, "system", ...path);
  if (!type || field("formatVersion") === undefined) return null;
  const ship = isShipBlock({ type });
  const order = (item: unknown): number => Number(at(item, "sort")) || 0;
  const items = asList(at(actor, "items")).toSorted((a, b) => order(a) - order(b));
  const isPart = (item: unknown): boolean =>
    at(item, "type") === "module" || isOneOf(["turret", "forward"], at(item, "system", "form"));
  const isArms = ship ? isPart : (item: unknown): boolean => at(item, "type") === "weapon";
  const weapons = ship ? [] : items.filter(isArms).map(attackOf);
  const amount = (key: keyof typeof AMOUNT_LIMITS): number => asWhole(field(key), AMOUNT_LIMITS[key]);
  return statBlock({
    type,
    name: asText(at(actor, "name")),
    hp: asWhole(field("hp", "max"), limitOf("hp")),
    armor: asWhole(ship ? field("armor", "max") : field("armor"), limitOf("armor")),
    abilities: Object.fromEntries(
      (ship ? SHIP_ABILITIES : ABILITIES).map((key) => [
        key,
        asWhole(field("abilities", key, "max"), limitOf(key), 10),
      ]),
    ),
    attacks: weapons.filter(({ dice }) => dice.length > 0),
    specials: weapons.filter(({ dice }) => dice.length === 0),
    parts: ship ? partsOf(items.filter(isPart)) : [],
    things: items.filter((item) => !isArms(item)).map(thingOf),
    detachment: field("detachment") === true,
    machine: field("machine") === true,
    immune: someOf(HARMS, field("immune")),
    resistant: someOf(DAMAGE_TYPES, field("resistant")),
    vulnerable: someOf(DAMAGE_TYPES, field("vulnerable")),
    numberAppearing: parseDamage(asText(field("numberAppearing"))) ? asText(field("numberAppearing")) : "",
    size: oneOf(SIZES, field("size")) ?? "small",
    terrain: (type === "vehicle" && oneOf(TERRAINS, field("terrain"))) || "land",
    price: amount("price"),
    fuel: amount("fuel"),
    passengers: amount("passengers"),
    credits: amount("credits"),
    description: asParagraphs(field("description")),
    notes: asParagraphs(field("notes")),
  });
}
