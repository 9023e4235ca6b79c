import { SEATS } from "../../../src/rules/ships/terms.ts";
import { SIGHT, UPRIGHT } from "../../../src/common/token-defaults.ts";
import { at, BuildError } from "../problems.ts";
import { asData, asKey, asList, asText, asWhole, type Data } from "../shape.ts";
import type { Context } from "./context.ts";
import { idOf } from "./ids.ts";
import { itemOf } from "./item.ts";
import { validSystem } from "./models.ts";
import { givenSystem } from "./system.ts";

const FIELDS = [
  "key",
  "type",
  "name",
  "icon",
  "portrait",
  "size",
  "ally",
  "system",
  "description",
  "notes",
  "items",
  "crew",
];
const SORT_STEP = 1000;
const VEHICLE_TYPES = new Set(["vehicle", "starship"]);

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const HOSTILE = -1;
const FRIENDLY = 1;
const SHOWN_ON_HOVER = 30;
const SHOWN_TO_OWNER = 40;

/** A character is one person, while a creature or a ship is a pattern for many. */
const CHARACTER_TOKEN = { actorLink: true, appendNumber: false, disposition: FRIENDLY };
const CREATURE_TOKEN = { actorLink: false, appendNumber: true, disposition: HOSTILE };

const isModuleType = (type: string): boolean => type.includes(".");

/** A score in a source is one number, because an actor in a pack is unhurt. */
function withPools({ hp, abilities, ...system }: Data, type: string): Data {
  const pool = (score: unknown): Data => ({ value: score, max: score });
  if (hp === undefined) throw new BuildError("system.hp is missing");
  if (isModuleType(type)) return { ...system, hp: pool(hp) };
  const scores = Object.entries(asData(abilities, "system.abilities")).map(([key, score]) => [key, pool(score)]);
  const armor = VEHICLE_TYPES.has(type) && system.armor !== undefined && { armor: pool(system.armor) };
  return { ...system, ...armor, hp: pool(hp), abilities: Object.fromEntries(scores) };
}

/** Either copies of another entry, or an item written in place: by default an attack, which takes no slot. */
function ownedItems(source: Data, context: Context): { key: string; item: Data }[] {
  if (source.copy === undefined) {
    const item = itemOf({ type: "weapon", ...source }, context, { slots: 0 });
    return [{ key: asKey(source.key, "key"), item: { ...item, _stats: context.stats } }];
  }
  const { copy, count = 1, ...changes } = asData(source, "a copy", ["copy", "count", "name", "system"]);
  const length = asWhole(count, "count");
  if (length < 1) throw new BuildError("count must be at least 1");
  const { address, key, fields: shipped } = context.item(asText(copy, "copy"));
  const fields: Data = { ...shipped, ...changes, system: { ...givenSystem(shipped), ...givenSystem(changes) } };
  const item = { ...itemOf(fields, context), _stats: { ...context.stats, compendiumSource: context.uuid(address) } };
  if (length === 1) return [{ key, item }];
  // Each gun fires and is damaged by itself, so they are numbered items and not one with a quantity.
  const name = context.text(fields.name, "name");
  return Array.from({ length }, (_, index) => ({
    key: `${key}-${index + 1}`,
    item: { ...item, name: `${name} ${index + 1}` },
  }));
}

function itemsOf(sources: unknown[], context: Context, address: string): Data[] {
  const keys = new Set<string>();
  return sources.flatMap((each, index) => {
    const source = asData(each, `item ${index + 1}`);
    const name = [source.key, source.copy].find((value) => typeof value === "string") ?? `item ${index + 1}`;
    return at(name, () =>
      ownedItems(source, context).map(({ key, item }) => {
        if (keys.has(key)) throw new BuildError("duplicate id, as the actor has another item with this key");
        keys.add(key);
        const _id = idOf(`${address}/${key}`);
        return { _id, _key: `!actors.items!${idOf(address)}.${_id}`, ...item, sort: keys.size * SORT_STEP };
      }),
    );
  });
}

function tokenOf(type: string, name: string, src: string, { size = 1, ally }: Data): Data {
  if (typeof size !== "number" || size <= 0 || !Number.isInteger(size * 2)) {
    throw new BuildError("size must be a number of grid squares, in halves");
  }
  return {
    name,
    texture: { src },
    width: size,
    height: size,
    ...(type === "character" ? CHARACTER_TOKEN : CREATURE_TOKEN),
    ...(ally === true && { disposition: FRIENDLY }),
    ...UPRIGHT,
    ...((type === "character" || ally === true) && { sight: SIGHT }),
    displayName: SHOWN_ON_HOVER,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: "hp" },
    bar2: { attribute: isModuleType(type) ? null : VEHICLE_TYPES.has(type) ? "abilities.int" : "abilities.str" },
  };
}

/** Who is seated when a ship is added to a fight. A pack's actor cannot be in a seat itself. */
function crewOf(source: unknown, context: Context): Data[] {
  return Object.entries(asData(source, "crew", SEATS)).map(([seat, address]) => ({
    seat,
    uuid: context.uuid(asText(address, seat)),
  }));
}

/** An Actor, less its id and place. */
export function actorOf(source: Data, context: Context, address: string): Data {
  const fields = asData(source, "the entry", FIELDS);
  const type = asText(fields.type, "type");
  const name = context.text(fields.name, "name");
  const hostile = type !== "character" && fields.ally !== true;
  const img =
    fields.portrait === undefined ? context.image("tokens", fields.icon) : context.portrait(fields.portrait, hostile);
  return {
    name,
    type,
    img,
    system: validSystem(context.models.Actor, type, {
      ...withPools(givenSystem(fields), type),
      key: fields.key,
      description: context.html(fields.description, "description"),
      ...(fields.notes !== undefined && { notes: context.html(fields.notes, "notes") }),
    }),
    prototypeToken: tokenOf(type, name, img, fields),
    items: itemsOf(asList(fields.items ?? [], "items"), context, address),
    effects: [],
    ...(fields.crew !== undefined && { flags: { plerion: { crew: crewOf(fields.crew, context) } } }),
  };
}
