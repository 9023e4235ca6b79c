/** Macros and modules use these names, so none may go. Those that need a running system are in `public-api.ts`. */
import { describe, expect, it } from "vitest";
import * as rules from "../../dist/rules/index.js";
import { FORMAT_VERSION } from "../../src/data/format.ts";
import { STEPS } from "../../src/data/migrations/steps.ts";
import { ROOT } from "../../tools/build/files.ts";
import { read } from "../tools/fixture.ts";
import { type Manifest, manifest } from "./built.ts";

const PACKS =
  "archetypes bestiary cybernetics denizens equipment modules retainers rules shipyard tables talents".split(" ");
const EXTRAS_PACKS = "dungeon-foes dungeon-gear feats hirelings rules spirits tables tpk".split(" ");
const EXPORTS = read(ROOT, "test/content/shipped-exports.txt").trim().split("\n");
const PROBLEMS = `tooLong tooMany badJson notAnActor unread pageNumber brokenWord runTogether noName noHp
  twoValues repeated unknownScore capped badDice times sometimesDetachment unknownPart
  tooManyEntries`.split(/\s+/);
const HOOKS = "adjustAttack adjustSave save hit rest drawStrike drawHit drawSheet".split(" ");

const inBothLanguages = (names: string[]): string[] => names.flatMap((name) => [name, `${name}-it`]);

describe("what has shipped", () => {
  it("includes every pack, in both languages", () => {
    expect(manifest.packs.map(({ name }) => name)).toEqual(expect.arrayContaining(inBothLanguages(PACKS)));
  });

  it("includes every value and type that plerion/rules has exported", () => {
    const declared = ["index", "aliases"].map((name) => read(ROOT, `dist/rules/rules/${name}.d.ts`)).join();
    const isGone = (name: string): boolean =>
      name.startsWith("type ") ? !new RegExp(`(type|as) ${name.slice(5)}[, ]`).test(declared) : !(name in rules);
    expect(EXPORTS.filter((name) => !name.startsWith("type ")).length).toBeGreaterThanOrEqual(299);
    expect(EXPORTS.filter(isGone)).toEqual([]);
  });

  it("includes every kind of problem that a stat block can have", () => {
    expect(rules.PROBLEM_KINDS).toEqual(expect.arrayContaining(PROBLEMS));
  });

  // The manual's own test holds that table to the hooks that are called.
  it.each(HOOKS)("includes the hook plerion.%s", (name) => {
    expect(read(ROOT, "docs/api.md")).toContain(`\n| \`plerion.${name}\` `);
  });

  it("includes the add-on's packs and document types", () => {
    const extras: Manifest = JSON.parse(read(ROOT, "dist/plerion-extras/module.json"));
    expect(extras.packs.map(({ name }) => name)).toEqual(expect.arrayContaining(inBothLanguages(EXTRAS_PACKS)));
    expect(extras.documentTypes).toMatchObject({
      Actor: { adventurer: {}, denizen: {} },
      Item: { gear: {}, spirit: {} },
      JournalEntryPage: { tpk: {} },
      ChatMessage: { attempt: {}, blow: {} },
    });
  });

  it("has a migration step for every format after the first", () => {
    expect(STEPS).toHaveLength(FORMAT_VERSION - 1);
  });
});
