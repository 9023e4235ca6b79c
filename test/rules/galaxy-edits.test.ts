import { describe, expect, it } from "vitest";
import type { Edit } from "../../src/rules/galaxy/edit-schema.ts";
import { applyEdit } from "../../src/rules/galaxy/edits.ts";
import type { Subsector } from "../../src/rules/galaxy/model.ts";
import { shortestPath } from "../../src/rules/galaxy/paths.ts";
import { parseSubsector, type Portable, toPortable } from "../../src/formats/subsector.ts";
import { knownTo, marksOf } from "../../src/rules/galaxy/survey.ts";
import { consult, ORACLES, type Question } from "../../src/rules/oracles.ts";
import { after, english, forSeeds, roll } from "./galaxy-support.ts";

const route = (from: string, to: string, lightYears: number) => ({ from, to, lightYears });
const wormhole = { from: "s1", to: "s4", natural: true, oneWay: true, toll: 500, secret: false };

/** A square, with the diagonal from s1 to s3, and no route from s4 to s1. */
const square: Subsector = {
  ...roll("square", 4),
  stars: roll("square", 4).stars.map((star, index) => ({
    ...star,
    die: 2,
    x: index === 1 || index === 2 ? 500 : 100,
    y: index < 2 ? 100 : 500,
  })),
  routes: [route("s1", "s2", 4), route("s2", "s3", 4), route("s1", "s3", 9), route("s3", "s4", 4)],
};
const holed = { ...square, wormholes: [wormhole] };
const habitat = { star: "s1", body: "s1h1" };

describe("an edit", () => {
  it.each<[string, Edit]>([
    ["NameTaken", { do: "setStar", star: "s1", change: { name: square.stars[1]!.name.toUpperCase() } }],
    ["Crossing", { do: "setRoute", route: route("s2", "s4", 4) }],
    ["CutOff", { do: "removeRoute", from: "s4", to: "s3" }],
    ["OneWay", { do: "setWormhole", wormhole: { ...wormhole, natural: false } }],
    ["Gone", { do: "rerollStar", star: "s9" }],
  ])("is refused: %s", (fault, edit) => expect(applyEdit(square, edit, 1, english)).toBe(fault));

  it.each<Edit>([
    { do: "rerollStar", star: "s1" },
    { do: "rerollBody", ...habitat },
    { do: "removeBody", ...habitat },
    { do: "addBody", star: "s1", kind: "planet", number: 11 },
    { do: "setRoute", route: route("s4", "s1", 3) },
    { do: "setWormhole", wormhole },
  ])("made twice is made once: $do", (edit) => {
    expect(after(square, edit)).not.toEqual(square);
    expect(after(square, edit, edit)).toEqual(after(square, edit));
  });

  it("never rerolls what is locked", () => {
    const locked = after(square, { do: "setBody", ...habitat, change: { locked: true } });
    expect(applyEdit(locked, { do: "rerollBody", ...habitat }, 1, english)).toBe("Locked");
    const kept = locked.stars[0]?.bodies.find((body) => body.locked);
    expect(after(locked, { do: "rerollStar", star: "s1" }).stars[0]?.bodies).toContainEqual(kept);
  });

  it("of a die moves the routes that have no length of their own", () => {
    const { routes } = after(square, { do: "setStar", star: "s1", change: { die: 6 } });
    expect(routes.map(({ lightYears }) => lightYears)).toEqual([8, 4, 9, 4]);
  });

  it("that empties a system takes away its fuel", () => {
    const edits = square.stars[0]!.bodies.map(({ id }): Edit => ({
      do: "setBody",
      star: "s1",
      body: id,
      change: { inhabited: false },
    }));
    expect(marksOf(square.stars[0]!).dry).toBe(false);
    expect(marksOf(after(square, ...edits).stars[0]!)).toMatchObject({ dry: true, people: 0 });
  });
});

describe("the shortest path", () => {
  const stops = (...given: Parameters<typeof shortestPath>) => shortestPath(...given)?.legs.map(({ to }) => to);

  it("counts light years, not jumps", () => {
    expect(shortestPath(square, "s1", "s4")).toMatchObject({ lightYears: 12, toll: 0 });
    expect(stops(square, "s1", "s4")).toEqual(["s2", "s3", "s4"]);
    expect([stops(square, "s1", "s1"), stops(square, "s1", "s9")]).toEqual([[], undefined]);
  });

  it("takes a wormhole the right way, and pays its toll", () => {
    expect(shortestPath(holed, "s1", "s3")).toMatchObject({ lightYears: 4, toll: 500 });
    expect(stops(holed, "s4", "s1")).toEqual(["s3", "s2", "s1"]);
    expect(stops(holed, "s1", "s4", "free")).toEqual(["s2", "s3", "s4"]);
  });
});

describe("the players' chart", () => {
  it("holds the revealed systems and nameless neighbours, and no secret", () => {
    const known = knownTo(
      after(
        holed,
        { do: "reveal", stars: ["s1"], revealed: true },
        { do: "setStar", star: "s1", change: { secret: "Pirates" } },
        { do: "setBody", ...habitat, change: { secret: true, name: "Tortuga" } },
        { do: "setWormhole", wormhole: { ...wormhole, secret: true } },
      ),
    );
    expect(known.stars.map(({ id, name }) => `${id} ${name}`)).toEqual([`s1 ${square.stars[0]?.name}`, "s2 ", "s3 "]);
    expect(JSON.stringify(known)).not.toMatch(/Pirates|Tortuga|s4|s2h|square/);
  });
});

describe("a file", () => {
  it("gives back what was exported", () => {
    forSeeds(5, (seed) => {
      const subsector = { ...roll(seed), seed: "seed" };
      expect(parseSubsector(JSON.stringify(toPortable(subsector)))).toEqual(subsector);
    });
  });

  it.each<[string, string, (file: Portable) => unknown]>([
    ["NotSubsector", "", (file) => Reflect.deleteProperty(file, "format")],
    ["Newer", "version", (file) => (file.version = 2)],
    ["Value", "stars.2.die", (file) => (file.stars[2]!.die = 7)],
    ["Value", "routes.1", (file) => (file.routes[1]!.to = 4)],
    ["Value", "stars.0.bodies.0", (file) => (file.stars[0]!.bodies[0]!.parent = "s1a1")],
    ["Repeat", "stars.3", (file) => (file.stars[3]!.name = file.stars[0]!.name)],
    ["Apart", "routes", (file) => file.routes.pop()],
  ])("is refused: %s at %s", (fault, path, spoil) => {
    const file = structuredClone(toPortable(square));
    spoil(file);
    expect(parseSubsector(JSON.stringify(file))).toEqual({ fault, path });
  });
});

describe("an oracle", () => {
  const beasts = [{ key: "hiver", name: "Hiver", numberAppearing: "2d6" }];
  const subsector = after(square, { do: "reveal", stars: ["s1"], revealed: true });
  const ask = (oracle: (typeof ORACLES)[number], question: Partial<Question>) =>
    consult(oracle, { seed: 1, rerolls: {}, choice: "", ...question }, { tables: english, subsector, beasts });

  it("answers every part", () => {
    forSeeds(20, (seed) => {
      for (const oracle of ORACLES) expect(ask(oracle, { seed }).filter(({ text }) => !text)).toEqual([]);
      const [, number] = ask("encounter", { seed });
      expect(number?.results).toHaveLength(2);
      expect(Number(number?.text)).toBe(number!.results[0]! + number!.results[1]!);
    });
  });

  it("gives a mission six parts and a place, and rerolls one alone", () => {
    forSeeds(60, (seed) => {
      const mission = ask("mission", { seed });
      const part = (name: string) => mission.find((answer) => answer.part === name);
      const more = part("obstacle")?.key === "interference" ? " interference" : "";
      expect(mission.map((answer) => answer.part).join(" ")).toBe(`who what why where place how obstacle${more}`);
      expect(part("place")?.secret).toBe(part("where")?.key === "faraway-system");
      expect(ask("mission", { seed, rerolls: { who: 1 } }).slice(1)).toEqual(mission.slice(1));
    });
  });
});
