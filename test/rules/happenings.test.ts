import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { linksIn, parseLink } from "../../src/formats/links.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { groupsIn } from "../../src/rules/tables/encounters.ts";
import { DETAIL_TABLES, detailOf, ENCOUNTER, happeningOf } from "../../src/rules/tables/happenings.ts";
import { english, FRONTIER_KEYS, italian } from "./galaxy-support.ts";

const DETAILS = Object.values(DETAIL_TABLES).flatMap((rows) => Object.values(rows));

describe("the frontier's tables", () => {
  it.each([
    ["world-tags", 60],
    ["world-troubles", 40],
    ["room-purposes", 60],
    ["room-details", 100],
    ["room-hazards", 20],
    ["room-finds", 40],
    ...DETAILS.map((key) => [key, 12]),
  ])("have enough rows in %s, all different", (key, least) => {
    for (const tables of [english, italian]) {
      const { rows } = tables(key);
      expect(rows.length).toBeGreaterThanOrEqual(least);
      expect(new Set(rows.map(({ text }) => text)).size).toBe(rows.length);
    }
  });

  it("meet only creatures and ships that the packs have", () => {
    const keys = ["bestiary", "denizens", "shipyard"].flatMap((pack) =>
      readdirSync(`packs/${pack}`).flatMap((file) => {
        const source = parse(readFileSync(`packs/${pack}/${file}`, "utf8"));
        return (source.entries ?? [source]).map(({ key }) => key);
      }),
    );
    const met = FRONTIER_KEYS.flatMap((key) => english(key).rows).flatMap(({ meets = "" }) => groupsIn(meets));
    expect(met.length).toBeGreaterThan(30);
    expect(met.filter(({ who }) => !keys.includes(who))).toEqual([]);
  });
});

describe("an event", () => {
  // A malfunction's button is the one that switches a module off.
  it.each([...DETAILS.filter((key) => key !== "ship-malfunctions"), "debt-complications"])(
    "of %s says what happens, and has a button or a roll",
    (key) => {
      for (const tables of [english, italian]) {
        const events = tables(key).rows.map((row) => happeningOf(row, seededDice(row.text)));
        expect(events.filter(({ text, outcome }) => !text || !(outcome ?? linksIn(text).length))).toEqual([]);
      }
    },
  );

  it("of a site meets the party that was rolled ahead, and its clue points at them", () => {
    const next = { name: "Pirates", doing: "They cut.", clue: "Slag.", members: [{ who: "pirate", count: 3 }] };
    const detail = (key) => detailOf("salvage-events", { key }, { words: [], next }, english, seededDice(1));
    expect(detail(ENCOUNTER)).toMatchObject({ name: "Pirates", outcome: { kind: "meet", members: next.members } });
    expect(detail("clue-regarding-next-encounter")).toMatchObject({ outcome: { kind: "clue", text: "Slag." } });
    expect(detail("a-row-of-the-referee")).toBeNull();
  });

  it("can ask a ship for a save, in either language", () => {
    for (const word of ["eng", "MOT"]) expect(parseLink("save", word)).toMatchObject({ ability: "dex", ship: true });
    expect(parseLink("save", "eng dex")).toBeNull();
  });
});
