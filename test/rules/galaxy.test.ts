import { describe, expect, it } from "vitest";
import { BADGE, chartOf } from "../../src/rules/galaxy/chart.ts";
import { boxAround, crosses, overlaps } from "../../src/rules/galaxy/geometry.ts";
import { type Body, MAP, starIn, type Trait } from "../../src/rules/galaxy/model.ts";
import { bodyName } from "../../src/rules/galaxy/names.ts";
import { rollSubsector } from "../../src/rules/galaxy/subsector.ts";
import { worldsOf } from "../../src/rules/galaxy/survey.ts";
import { rollBodies } from "../../src/rules/galaxy/system.ts";
import type { Tables } from "../../src/rules/tables/table.ts";
import { after, english, forSeeds, italian, roll } from "./galaxy-support.ts";

const pairsOf = <T>(things: T[]) => things.flatMap((a, index) => things.slice(index + 1).map((b) => [a, b] as const));
const ofKind = (bodies: Body[], kind: string) => bodies.filter((body) => body.kind === kind);

describe("a subsector", () => {
  it("has 2d20 stars with distinct names, joined by routes that reach them all and never cross", () => {
    forSeeds(60, (seed) => {
      const subsector = roll(seed);
      const { stars, routes } = subsector;
      expect(stars.length >= 2 && stars.length <= 40).toBe(true);
      expect(new Set(stars.map(({ name }) => name)).size).toBe(stars.length);
      const reached = new Set(["s1"]);
      for (const id of reached)
        for (const { from, to } of routes) if (from === id || to === id) reached.add(from).add(to);
      expect(reached.size).toBe(stars.length);
      const lines = routes.map(({ from, to }) => [starIn(subsector, from)!, starIn(subsector, to)!] as const);
      expect(pairsOf(lines).filter(([a, b]) => crosses(...a, ...b))).toEqual([]);
      expect(routes.map(({ lightYears }) => lightYears)).toEqual(lines.map(([a, b]) => a.die + b.die));
      expect(subsector.wormholes.filter(({ oneWay, natural }) => oneWay && !natural)).toEqual([]);
    });
  });

  it("keeps 40 labels on the map, and off each other, the stars and the routes' lengths", () => {
    forSeeds(40, (seed) => {
      const { stars, routes } = chartOf(roll(seed, 40));
      const labels = stars.map(({ label }) => label);
      const things = [
        ...stars.map(({ star, reach }) => boxAround(star, reach * 2)),
        ...routes.map(({ middle }) => boxAround(middle, BADGE.width, BADGE.height)),
      ];
      expect(pairsOf(labels).filter(([a, b]) => overlaps(a, b))).toEqual([]);
      expect(labels.filter((label) => things.some((thing) => overlaps(label, thing)))).toEqual([]);
      expect(
        labels.filter(({ x, y, width, height }) => x < 0 || y < 0 || x + width > MAP.width || y + height > MAP.height),
      ).toEqual([]);
    });
  });

  it("is the same for one seed, in either language", () => {
    const wordless = (value: object) =>
      JSON.stringify(value, (key, inner) =>
        key === "text"
          ? undefined
          : key === "mainWorld"
            ? [inner.name, inner.body, inner.globe, inner.person.face]
            : inner,
      );
    forSeeds(10, (seed) => {
      const translated = rollSubsector({ seed }, italian);
      expect(roll(seed)).toEqual(roll(seed));
      expect(translated).not.toEqual(roll(seed));
      expect(wordless(translated)).toBe(wordless(roll(seed)));
    });
  });

  it("numbers its stars when a customised table has one name", () => {
    const row = { range: [1, 6] as const, key: "", text: "Sol", links: [] };
    const tables: Tables = (key) => (key === "celestial-names" ? { ...english(key), rows: [row] } : english(key));
    const { stars } = rollSubsector({ seed: 1, count: 3 }, tables);
    expect(stars.map(({ name }) => name)).toEqual(["Sol", "Sol 2", "Sol 3"]);
  });

  it("can be a single system", () => {
    const { name, stars, routes } = roll("alone", 1);
    expect([stars.length, stars[0]?.name, routes]).toEqual([1, name, []]);
  });

  it("carries what is locked to a new seed", () => {
    const { stars } = after(
      roll("old", 30),
      { do: "setStar", star: "s25", change: { locked: true } },
      { do: "setBody", star: "s2", body: "s2h1", change: { locked: true } },
    );
    const next = rollSubsector({ seed: "new", count: 5, earlier: stars }, english);
    expect(next.stars.map(({ id }) => id)).toEqual(["s1", "s2", "s3", "s4", "s25"]);
    expect(next.stars[4]).toMatchObject({ name: stars[24]?.name, bodies: stars[24]?.bodies });
    expect(next.stars[1]?.bodies).toContainEqual(stars[1]?.bodies.find(({ locked }) => locked));
    expect(next.stars[1]?.bodies).not.toEqual(stars[1]?.bodies);
  });
});

describe("a system", () => {
  const systems = Array.from({ length: 2500 }, (_, seed) => rollBodies(seed, "s1", english));
  const bodies = systems.flat();
  const range = (numbers: number[]) => [Math.min(...numbers), Math.max(...numbers)];
  const typed = (key: string) => ofKind(bodies, "planet").filter(({ traits }) => traits.type?.key === key);

  it("follows the book's steps", () => {
    const bare = (system: Body[]) => system.some(({ traits }) => /ringworld|dyson/.test(traits.type?.key ?? ""));
    const planets = (system: Body[]) => ofKind(system, "planet").length;
    expect(range(systems.filter(bare).map(planets))).toEqual([0, 0]);
    expect(range(systems.filter((system) => !bare(system)).map(planets))).toEqual([5, 10]);
    expect(range(systems.map((system) => ofKind(system, "habitat").length))).toEqual([1, 6]);
    expect(range(systems.map((system) => ofKind(system, "sun").length))).toEqual([1, 7]);
    const earthlike = systems.filter((system) => system.some(({ traits }) => traits.type?.key === "terrestrial"));
    expect(range(earthlike.map((system) => system.filter(({ habitable }) => habitable).length))).toEqual([1, 3]);
    const moons = (key: string) => range(typed(key).map((planet) => planet.moons));
    expect(["gas-giant", "ice-giant", "terrestrial", "dwarf", "asteroid-belt"].map(moons).join(" ")).toBe(
      "1,20 1,20 1,3 0,1 0,0",
    );
    expect(range(ofKind(bodies, "planet").map(({ stations }) => stations))).toEqual([1, 20]);
  });

  // Faces of the d20, from the book.
  it.each<[string, Trait, Record<string, number>]>([
    ["sun", "type", { "red-orange": 15, orange: 2, yellow: 1, white: 1, "brown-dwarf": 0.7, "black-hole": 0.1 }],
    ["sun", "size", { dwarf: 17, giant: 1, supergiant: 1, hypergiant: 1 }],
    ["planet", "type", { "gas-giant": 5, "ice-giant": 5, terrestrial: 7, dwarf: 2, "asteroid-belt": 1 }],
    ["habitat", "type", { "oneill-cylinder": 4, "bernal-sphere": 5, "dyson-sphere": 1, ringworld: 1 }],
    ["habitat", "economy", { agricultural: 6, industrial: 5, finance: 3, mining: 2, "religious-center": 1 }],
    ["habitat", "gdp", { poor: 4, low: 4, average: 4, good: 4, high: 3, rich: 1 }],
    ["planet", "technology", { "stone-age": 1, "atomic-age": 2, "interstellar-age": 7 }],
  ])("rolls a %s's %s as often as the book does", (kind, trait, faces) => {
    const keys = ofKind(bodies, kind).flatMap(({ traits }) => traits[trait]?.key ?? []);
    for (const [key, count] of Object.entries(faces)) {
      const [share, seen] = [count / 20, keys.filter((each) => each === key).length / keys.length];
      expect(Math.abs(seen - share), key).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / keys.length));
    }
  });

  it("peoples nine habitable worlds in ten", () => {
    const worlds = bodies.filter(({ habitable }) => habitable);
    expect(worlds.filter(({ inhabited }) => inhabited).length / worlds.length).toBeCloseTo(0.9, 1);
  });

  it("details moons and stations on demand, with at most 10 million on a moon and a market wherever people live", () => {
    const start = roll("moons", 8);
    const planets = start.stars.flatMap((star) => ofKind(star.bodies, "planet").map((body) => ({ star, body })));
    const { stars } = after(
      start,
      ...planets.map(({ star, body }) => ({ do: "detailBody", star: star.id, body: body.id }) as const),
    );
    const moons = stars.flatMap((star) => ofKind(star.bodies, "moon"));
    expect(moons).toHaveLength(planets.reduce((total, { body }) => total + body.moons, 0));
    expect(Math.max(...moons.map(({ traits }) => traits.population?.min ?? 0))).toBe(10_000_000);
    const names = stars.flatMap((star) => star.bodies.map((body) => bodyName(star, body)));
    expect(new Set(names).size).toBe(names.length);
    const suppliers = new Set(stars.flatMap(worldsOf).map(({ supplier }) => supplier));
    expect([...suppliers].sort()).toEqual(["agricultural", "central", "industrial", "mining"]);
  });
});
