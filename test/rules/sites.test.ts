import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { linksIn } from "../../src/formats/links.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { crosses, distanceToLine } from "../../src/rules/galaxy/geometry.ts";
import { applySiteEdit } from "../../src/rules/sites/edits.ts";
import { exitsOf, explored, SiteSchema } from "../../src/rules/sites/model.ts";
import { squaresIn, wallsOf } from "../../src/rules/sites/plan.ts";
import { edgeKey, edgesOf, isInside, middleOf } from "../../src/rules/sites/shapes.ts";
import { afterEncounter, rollSite } from "../../src/rules/sites/site.ts";
import { SITE_KINDS } from "../../src/rules/terms.ts";
import { english, italian } from "./galaxy-support.ts";

const SOURCES = { tables: english, own: [] };
const roll = (seed, kind?, rooms?, tables = english) => rollSite({ seed, kind, rooms }, { tables, own: [] });

/** Every kind at every size, each with seeds of its own. */
const SITES = SITE_KINDS.flatMap((kind) =>
  Array.from({ length: 30 * Number(process.env.SITE_SEEDS ?? 2) }, (_, index) => ({
    seed: `${kind} ${index}`,
    count: (index % 30) + 1,
    site: roll(`${kind} ${index}`, kind, (index % 30) + 1),
  })),
);

/** Gives the seeds of the sites that a check does not hold for. */
const failing = (holds) => SITES.filter(({ site, count }) => !holds(site, count)).map(({ seed }) => seed);

const edit = (site, ...edits) => edits.reduce((now, each) => applySiteEdit(now, each, "edit", SOURCES), site);

describe("a site's plan", () => {
  it("has the rooms that were asked for, and can be stored", () => {
    expect(failing((site, count) => site.rooms.length === count && v.is(SiteSchema, site))).toEqual([]);
  });

  it("has 6 to 12 rooms by default, and is of any kind", () => {
    const sites = Array.from({ length: 120 }, (_, seed) => roll(seed));
    expect(new Set(sites.map(({ rooms }) => rooms.length))).toEqual(new Set([6, 7, 8, 9, 10, 11, 12]));
    expect(new Set(sites.map(({ kind }) => kind))).toEqual(new Set(SITE_KINDS));
  });

  it("is connected from its way in, which is room 1", () => {
    const connected = (site) => {
      const reached = new Set(["r1"]);
      for (const id of reached) for (const other of exitsOf(site, id)) reached.add(other);
      return reached.size === site.rooms.length && site.rooms[0].role === "entry";
    };
    expect(failing(connected)).toEqual([]);
  });

  it("has a loop from four rooms up, and at most one door between two rooms", () => {
    expect(failing(({ rooms, doors }) => rooms.length < 4 || doors.length >= rooms.length)).toEqual([]);
    expect(failing(({ doors }) => new Set(doors.map(({ from, to }) => from + to)).size === doors.length)).toEqual([]);
  });

  it("has no wall across another, and no room in another", () => {
    const apart = ({ rooms }) => {
      const edges = rooms.flatMap(({ outline }) => edgesOf(outline));
      const crossing = edges.some(([a, b], index) => edges.slice(index).some(([c, d]) => crosses(a, b, c, d)));
      return (
        !crossing &&
        rooms.every((room) => rooms.every((other) => isInside(room.centre, other.outline) === (other === room)))
      );
    };
    expect(failing(apart)).toEqual([]);
  });

  it("has walls that close: each end of a wall or a door meets another", () => {
    const closes = (site) => {
      const ends = [...wallsOf(site), ...site.doors.map(({ a, b }) => [a, b])].flat().map((end) => edgeKey(end, end));
      const sorted = ends.toSorted();
      return sorted.every((end, at) => end === sorted[at - 1] || end === sorted[at + 1]);
    };
    expect(failing(closes)).toEqual([]);
  });

  it("has each door between its two rooms, a square wide, with no wall across it", () => {
    const joins = (site, _count, walls = wallsOf(site)) =>
      site.doors.every(({ from, to, a, b }) => {
        const { x, y } = middleOf([a, b]);
        const sides = [-0.2, 0.2].map((by) => ({ x: x + (b.y - a.y) * by, y: y - (b.x - a.x) * by }));
        const found = sides.map((side) => site.rooms.find(({ outline }) => isInside(side, outline))?.id);
        const open = walls.every(([c, d]) => distanceToLine({ x, y }, c, d) > 40);
        return (
          open &&
          from !== to &&
          found.includes(from) &&
          found.includes(to) &&
          Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - 100) < 3
        );
      });
    expect(failing(joins)).toEqual([]);
  });

  it("has room to stand in every room, and for a crew of six at the way in", () => {
    expect(
      failing(({ rooms }) => rooms.every((room) => squaresIn(room).length >= (room.role === "entry" ? 6 : 1))),
    ).toEqual([]);
  });
});

describe("a site's contents", () => {
  const texts = ({ name, origin, purpose, feature, rooms, encounters }) => [
    name,
    origin,
    purpose,
    feature,
    ...rooms.flatMap((room) => [
      room.name,
      room.look,
      room.detail,
      ...[room.hazard || [], room.find?.text ?? []].flat(),
    ]),
    ...[...encounters, ...rooms.flatMap(({ occupants }) => occupants ?? [])].flatMap((party) => [
      party.name,
      party.doing,
      party.clue,
    ]),
  ];
  const skeleton = ({ kind, doors, scenery, next, rooms, encounters }) => ({
    kind,
    doors,
    scenery,
    next,
    encounters: encounters.map(({ members }) => members),
    rooms: rooms.map(({ outline, hazard, find, occupants }) => [
      outline,
      linksIn(hazard).map(({ link }) => link),
      occupants?.members,
      find && {
        ...find,
        text: "",
      },
    ]),
  });

  it("repeats no room's name or detail", () => {
    for (const part of ["name", "detail"])
      expect(failing(({ rooms }) => new Set(rooms.map((room) => room[part])).size === rooms.length)).toEqual([]);
  });

  it("has no gap or placeholder, and is the same site in both languages", () => {
    for (const { seed, count, site } of SITES.filter((_, index) => index % 3 === 0)) {
      const other = roll(seed, site.kind, count, italian);
      expect(skeleton(other), seed).toEqual(skeleton(site));
      expect(other.purpose).not.toBe(site.purpose);
      expect(
        [...texts(site), ...texts(other)].filter((text) => !text || /[{}]|undefined|  /.test(text)),
        seed,
      ).toEqual([]);
    }
  });

  it("is repeated by its seed", () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        expect(roll(seed)).toEqual(roll(seed));
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  it("always has a danger and something to take, with a safe way in", () => {
    const worthwhile = ({ rooms }) =>
      ["hazard", "find", "occupants"].every(
        (part) => rooms.some((room) => room[part]) && (rooms.length === 1 || !rooms[0][part]),
      );
    expect(failing(worthwhile)).toEqual([]);
  });

  it("has hazards that can be rolled, and finds that are an item or credits", () => {
    const sound = ({ hazard, find }) =>
      (!hazard || linksIn(hazard).length > 0) && (!find || Boolean(find.item) !== find.credits > 0);
    expect(failing(({ rooms }) => rooms.every(sound))).toEqual([]);
  });

  it("rolls another encounter ahead once one has been met", () => {
    const [site, dice] = [roll("a"), seededDice("b")];
    const next = new Set(Array.from({ length: 60 }, () => afterEncounter(site, dice).next));
    expect(next).toEqual(new Set([0, 1, 2, 3, 4, 5].filter((row) => row !== site.next)));
  });

  it("draws on the world's own creatures", () => {
    const own = [{ uuid: "Actor.mine", name: "Mine", numberAppearing: "3" }];
    const met = [1, 2, 3, 4, 5].flatMap((seed) => rollSite({ seed }, { tables: english, own }).encounters);
    expect(met).toContainEqual({ name: "Mine", doing: "", clue: "", members: [{ who: "Actor.mine", count: 3 }] });
  });

  it("uses a referee's short table, whatever its rows were for", () => {
    const short = {
      key: "",
      name: "",
      formula: "1d1",
      rows: [{ range: [1, 1], key: "", text: "Mine", links: [], fits: "ruin" }],
    };
    const { rooms } = roll("a", "wreck", 5, (key) => (key.startsWith("room-") ? short : english(key)));
    expect(rooms.map(({ name, look, detail }) => [name, look, detail].join())).toEqual(Array(5).fill("Mine,,Mine"));
  });
});

describe("editing a site", () => {
  const site = roll("edits", "station", 9);

  it("rerolls one room and leaves the plan and the others", () => {
    const next = edit(site, { do: "rerollRoom", room: "r4", part: null });
    expect(next.rooms[3].outline).toEqual(site.rooms[3].outline);
    expect(site.rooms.map(({ detail }) => detail)).not.toContain(next.rooms[3].detail);
    expect({ ...next, rooms: next.rooms.toSpliced(3, 1) }).toEqual({ ...site, rooms: site.rooms.toSpliced(3, 1) });
  });

  it("locks what is typed, and carries it into a site that is rolled again", () => {
    const typed = edit(
      site,
      { do: "setRoom", room: "r4", field: "detail", text: "Mine" },
      { do: "setSite", part: "name", text: "Home" },
    );
    expect(edit(typed, { do: "rerollRoom", room: "r4", part: null })).toBe("Locked");
    const again = edit(typed, { do: "rerollAll", kind: "ruin", rooms: 3 });
    expect([again.name, again.kind, again.rooms.filter(({ detail }) => detail === "Mine").length]).toEqual([
      "Home",
      "ruin",
      1,
    ]);
  });

  it("does not roll again what players have seen, or edit a room that is not there", () => {
    expect(
      edit(site, { do: "reveal", rooms: ["r1"], revealed: true }, { do: "rerollAll", kind: null, rooms: null }),
    ).toBe("InPlay");
    expect(edit(site, { do: "lockRoom", room: "r10", locked: true })).toBe("Gone");
  });
});

describe("what players know of a site", () => {
  it("holds nothing of an unrevealed room, and no secret of a revealed one", () => {
    fc.assert(
      fc.property(fc.string(), fc.array(fc.nat(2), { minLength: 8, maxLength: 8 }), (seed, states) => {
        const rolled = roll(seed, null, 8);
        const rooms = rolled.rooms.map((room, index) => ({
          ...room,
          revealed: states[index] > 0,
          entered: states[index] > 1,
        }));
        const known = JSON.stringify(explored({ ...rolled, rooms }));
        const secrets = [
          rolled.origin,
          rolled.purpose,
          rolled.feature,
          ...rolled.encounters.map(({ doing }) => doing),
          ...rooms.flatMap((room) => [room.hazard, room.find?.text, room.occupants?.doing]),
          ...rooms.filter(({ entered }) => !entered).flatMap(({ look, detail }) => [look, detail]),
          ...rooms.filter(({ revealed }) => !revealed).flatMap(({ name, outline }) => [name, outline]),
        ];
        expect(secrets.filter((secret) => secret && known.includes(JSON.stringify(secret)))).toEqual([]);
        for (const { entered, detail } of rooms) expect(known.includes(JSON.stringify(detail))).toBe(entered);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
