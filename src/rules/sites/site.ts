import { type Dice, pickOne, type Seed, seededDice } from "../dice/seeded.ts";
import { WORLD_NAME_TABLES, worldName } from "../galaxy/main-world.ts";
import { type OwnCreature, type Party, rollParty } from "../tables/encounters.ts";
import { drawFitting, hasRowFor, labelled, rollCount } from "../tables/fitting.ts";
import type { Row, Tables } from "../tables/table.ts";
import { asName, asNote } from "../tables/texts.ts";
import { SITE_KINDS, type SiteKind } from "../terms.ts";
import { type Room, type Site, SITE_PARTS, type SitePart } from "./model.ts";
import { rollPlan, type Space } from "./plan.ts";
import { shuffled, upTo } from "./shapes.ts";

/** Rolls what a site is, and what is in each of its rooms. */
const PART_TABLES: Record<SitePart, string> = {
  name: "site-names",
  origin: "site-origins",
  purpose: "site-purposes",
  feature: "site-features",
};

export const SITE_TABLES: readonly string[] = [
  ...Object.values(PART_TABLES),
  ...["purposes", "details", "hazards", "finds"].map((part) => `room-${part}`),
  ...WORLD_NAME_TABLES,
  "encounters",
];

/** What a room has, each of which can be rolled by itself. */
export const ROOM_PARTS = ["name", "detail", "hazard", "find", "occupants"] as const;
export type RoomPart = (typeof ROOM_PARTS)[number];

const ENCOUNTERS = 6;

export interface SiteSources {
  tables: Tables;
  own: readonly OwnCreature[];
}

/** What one roll of a site works with. `used` keeps any row from coming up twice. */
export interface Rolling extends SiteSources {
  dice: Dice;
  used: Set<string>;
}

type Heading = Pick<Site, SitePart | "kind" | "theme">;

export function rollSitePart(
  { kind }: Pick<Site, "kind">,
  part: SitePart,
  { tables, dice, used }: Rolling,
): Partial<Heading> {
  const row = drawFitting(tables(PART_TABLES[part]), dice, [kind], used);
  if (part === "name")
    return { name: asName(row.text.replaceAll("{name}", worldName(tables, dice))) || worldName(tables, dice) };
  return { [part]: asNote(labelled(row)), ...(part === "purpose" && { theme: row.theme ?? "" }) };
}

/** On a trek, only what can live in the open is met. */
function rollOccupants({ kind, theme }: Heading, { tables, dice, own, used }: Rolling, stray = false): Party {
  return rollParty(tables, dice, kind === "trek" ? ["trek"] : stray || !theme ? [] : [theme], own, used);
}

/** House: four of the six belong to the site's purpose, and two have strayed in. */
export function rollEncounters(site: Heading, rolling: Rolling): Party[] {
  return upTo(ENCOUNTERS).map((row) => rollOccupants(site, rolling, row >= 4));
}

export function rollRoomPart(site: Heading, { role }: Space, part: RoomPart, rolling: Rolling): Partial<Room> {
  const { tables, dice, used } = rolling;
  const draw = (table: string, word: string = site.kind): Row => drawFitting(tables(table), dice, [word], used);
  switch (part) {
    case "name": {
      const special = `${site.kind}-${role}`;
      const { text, about } = draw("room-purposes", hasRowFor(tables("room-purposes"), special) ? special : site.kind);
      return { name: asName(text) || "?", look: asNote(about?.[0] ?? "") };
    }
    case "detail":
      return { detail: asNote(draw("room-details").text) };
    case "hazard":
      return { hazard: asNote(labelled(draw("room-hazards"))) };
    case "find": {
      const { text, links, count, credits = 0 } = draw("room-finds");
      const item = links.find((uuid) => uuid.includes("Item.")) ?? "";
      return {
        find: { text: asNote(text), item, count: rollCount(count, dice), credits: item ? 0 : credits, state: "hidden" },
      };
    }
    case "occupants":
      return { occupants: rollOccupants(site, rolling), met: false };
  }
}

const EMPTY = { name: "", look: "", detail: "", hazard: "", note: "", find: null, occupants: null, met: false };

export function rollRoom(
  site: Heading,
  { id, role, outline, centre }: Space,
  extras: readonly RoomPart[],
  rolling: Rolling,
): Room {
  const space = { id, role, outline, centre };
  const parts = (["name", "detail", ...extras] as const).map((part) => rollRoomPart(site, space, part, rolling));
  return parts.reduce<Room>((room, part) => ({ ...room, ...part }), {
    ...space,
    ...EMPTY,
    revealed: false,
    entered: false,
    locked: false,
  });
}

/** House: of the rooms past the way in, one in four has a hazard, one in four occupants and two in five a find. */
const SHARES = { hazard: 1 / 4, occupants: 1 / 4, find: 2 / 5 };

/** For one room by itself, the shares are chances. */
export function extrasFor({ role }: Space, dice: Dice): RoomPart[] {
  return role === "entry"
    ? []
    : (["hazard", "find", "occupants"] as const).filter((part) => dice(20) <= SHARES[part] * 20);
}

/** The shares are dealt and not rolled, so that no site is empty. The bridge or sanctum is always worth reaching. */
function dealExtras(spaces: readonly Space[], dice: Dice): (space: Space) => RoomPart[] {
  const inner = spaces.length === 1 ? spaces : spaces.filter(({ role }) => role !== "entry");
  const deal = (part: keyof typeof SHARES, order: readonly Space[]): Space[] =>
    order.slice(0, Math.ceil(inner.length * SHARES[part]));
  const headFirst = (list: Space[]): Space[] =>
    list.sort((a, b) => Number(b.role === "head") - Number(a.role === "head"));
  const occupied = shuffled(inner, dice);
  const dealt = {
    occupants: deal("occupants", occupied),
    hazard: deal("hazard", occupied.toReversed()),
    find: deal("find", headFirst(shuffled(inner, dice))),
  };
  return (space) => (["hazard", "find", "occupants"] as const).filter((part) => dealt[part].includes(space));
}

/** The rows that a site already has. A row's name stands before the colon of a text that has both. */
export function usedIn(site: Pick<Site, "rooms"> & Partial<Site>): Set<string> {
  const texts = site.rooms.flatMap(({ name, detail, hazard, find, occupants }) => [
    name,
    detail,
    hazard,
    find?.text,
    occupants?.name,
  ]);
  const all = [...texts, site.origin, site.purpose, site.feature].flatMap((text) =>
    text ? [text, text.split(": ")[0] ?? ""] : [],
  );
  return new Set(all);
}

export interface SiteWishes {
  seed: Seed;
  kind?: SiteKind | null;
  /** In place of 6 to 12. */
  rooms?: number | null;
  /** The site that this one replaces. What is locked in it is kept. */
  earlier?: Site;
}

/** Each locked room goes to a space of its own role, or failing that to any that is free. */
function rehouse(locked: readonly Room[], spaces: readonly Space[]): Map<Space, Room> {
  const homes = new Map<Space, Room>();
  for (const room of locked) {
    const free = spaces.filter((space) => !homes.has(space));
    const home = free.find(({ role }) => role === room.role) ?? free.find(({ role }) => role === "") ?? free[0];
    if (home) homes.set(home, room);
  }
  return homes;
}

export function rollSite({ seed, kind: wanted, rooms: count, earlier }: SiteWishes, sources: SiteSources): Site {
  const locked = earlier?.rooms.filter((room) => room.locked) ?? [];
  const stream = (part: string): Dice => seededDice(seed, "site", part);
  const kind = wanted ?? pickOne(stream("kind"), SITE_KINDS) ?? "wreck";
  const { spaces, ...plan } = rollPlan(kind, Math.max(locked.length, count ?? 5 + stream("count")(7)), stream("plan"));
  const used = usedIn({ rooms: locked });
  const rolling = (part: string): Rolling => ({ ...sources, dice: stream(part), used });

  const locks = earlier?.locks ?? [];
  const heading = SITE_PARTS.reduce<Heading>(
    (site, part) => (locks.includes(part) ? site : { ...site, ...rollSitePart(site, part, rolling(part)) }),
    {
      name: earlier?.name ?? "",
      origin: earlier?.origin ?? "",
      purpose: earlier?.purpose ?? "",
      feature: earlier?.feature ?? "",
      theme: earlier?.theme ?? "",
      kind,
    },
  );
  const [extras, homes] = [dealExtras(spaces, stream("extras")), rehouse(locked, spaces)];
  const rooms = spaces.map((space) => {
    const kept = homes.get(space);
    return kept ? { ...kept, ...space } : rollRoom(heading, space, extras(space), rolling(space.id));
  });
  const encounters = rollEncounters(heading, rolling("encounters"));
  return {
    ...heading,
    ...plan,
    seed: asName(String(seed)),
    locks,
    rooms,
    encounters,
    next: stream("next")(ENCOUNTERS) - 1,
    at: null,
  };
}

/** After an encounter, another row of the site's table is rolled ahead. */
export function afterEncounter(site: Site, dice: Dice): Site {
  const { length } = site.encounters;
  return { ...site, next: length > 1 ? (site.next + dice(length - 1)) % length : 0 };
}
