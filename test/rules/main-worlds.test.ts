import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { applyEdit } from "../../src/rules/galaxy/edits.ts";
import { mainBodyOf } from "../../src/rules/galaxy/main-world.ts";
import { rollSubsector } from "../../src/rules/galaxy/subsector.ts";
import { knownTo } from "../../src/rules/galaxy/survey.ts";
import { after, english, forSeeds, italian, roll } from "./galaxy-support.ts";

const textsOf = ({ name, summary, tags, customs, trouble, settlement, landmark, person }) => [
  name,
  summary,
  ...tags,
  ...customs,
  trouble,
  settlement,
  landmark,
  person.name,
  person.role,
  person.manner,
  person.motive,
  person.secret,
];

describe("main worlds", () => {
  // The digests were taken from the code and the tables of format 1.
  it.each([
    ["first night", "b28a6710cb90"],
    ["ore", "d25ed3b0f952"],
    [7, "d63b328dec8c"],
  ])("leave the stars, bodies and routes of the seed %s as they were", (seed, digest) => {
    const { name, stars, routes, wormholes } = roll(seed);
    const bodiesOf = (bodies) =>
      bodies.map(({ id, kind, moons, stations, traits }) => [
        id,
        kind,
        moons,
        stations,
        Object.values(traits).map(({ key }) => key),
      ]);
    const systems = stars.map((star) => [star.name, star.x, star.y, star.die, bodiesOf(star.bodies)]);
    const text = JSON.stringify([name, routes, wormholes, systems]);
    expect(createHash("sha1").update(text).digest("hex").slice(0, 12)).toBe(digest);
  });

  it("are one to a system, with names of their own and two different tags", () => {
    forSeeds(15, (seed) => {
      const { stars } = roll(seed, 40);
      const names = stars.flatMap(({ name, mainWorld }) => [name, mainWorld.name]);
      expect(new Set(names).size).toBe(80);
      for (const star of stars) {
        expect(mainBodyOf(star).kind).not.toBe("sun");
        expect(new Set(star.mainWorld.tags).size).toBe(2);
      }
    });
  });

  it("have no gap or placeholder in either language", () => {
    forSeeds(15, (seed) => {
      const worlds = [english, italian].flatMap((tables) => rollSubsector({ seed }, tables).stars);
      const faulty = worlds
        .flatMap(({ mainWorld }) => textsOf(mainWorld))
        .filter((text) => !/\p{L}/u.test(text) || /[{}]|undefined|\bnull\b| {2}| [,.]/.test(text));
      expect(faulty).toEqual([]);
    });
  });

  it("are added to an older subsector, which loses nothing and keeps the names that it gave", () => {
    const rolled = roll("older", 6);
    const body = mainBodyOf(rolled.stars[0]).id;
    const stars = rolled.stars.map((star) => ({
      ...star,
      mainWorld: null,
      bodies: star.bodies.map((each) => (each.id === body ? { ...each, name: "Home" } : each)),
    }));
    const grown = after({ ...rolled, stars }, { do: "addWorlds" });
    expect(grown.stars.map((star) => ({ ...star, mainWorld: null }))).toEqual(stars);
    expect(grown.routes).toEqual(rolled.routes);
    expect(grown.stars.filter(({ mainWorld }) => !mainWorld)).toEqual([]);
    expect(grown.stars[0].mainWorld.name).toBe("Home");
    expect(after(grown, { do: "addWorlds" })).toEqual(grown);
  });

  it("lock what is typed, and reroll one part alone", () => {
    const star = "s1";
    const typed = after(roll("typed", 3), { do: "setWorld", star, field: "trouble", text: "Rats." });
    expect(applyEdit(typed, { do: "rerollWorld", star, part: "trouble" }, "again", english)).toBe("Locked");
    const [was, now] = [typed, after(typed, { do: "rerollWorld", star, part: "person" })].map(
      ({ stars }) => stars[0].mainWorld,
    );
    expect(now.person).not.toEqual(was.person);
    expect({ ...now, person: was.person }).toEqual({ ...was, trouble: "Rats." });
  });

  it("show players nothing of an unrevealed one, and no trouble, motive or secret of the rest", () => {
    forSeeds(15, (seed) => {
      const rolled = roll(seed, 8);
      const stars = rolled.stars.map((star, index) => ({ ...star, revealed: index < 3 }));
      const known = JSON.stringify(knownTo({ ...rolled, stars }));
      const secrets = stars.flatMap(({ revealed, mainWorld: { name, summary, trouble, person } }) => [
        trouble,
        person.motive,
        person.secret,
        ...(revealed ? [] : [name, summary]),
      ]);
      expect(secrets.filter((text) => known.includes(JSON.stringify(text)))).toEqual([]);
    });
  });
});
