/** Foundry shows a missing key as the key itself, without a word, so the source is read for the keys that it uses. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { type ESTree, parseSync, Visitor } from "vite";
import { describe, expect, it } from "vitest";
import { TRAIT_TABLES } from "../../src/rules/characters/creation.ts";
import { TOOLS } from "../../src/registry.ts";
import { IMPLANT_ACTIONS } from "../../src/rules/cybernetics/states.ts";
import * as rules from "../../src/rules/index.ts";
import { filesIn, readData, ROOT } from "../../tools/build/files.ts";
import { LANGUAGES } from "../../tools/build/languages.ts";
import { packNamed } from "./built.ts";

/** Foundry expands a dotted name into a path, so `"a.b"` and `a: { b }` are the same key. */
function textsOf(data: unknown, key = ""): [string, unknown][] {
  if (typeof data !== "object" || data === null) return [[key, data]];
  return Object.entries(data).flatMap(([name, inner]) => textsOf(inner, key ? `${key}.${name}` : name));
}

/** The add-on's files are gathered by the build. */
function textsIn(language: string): [string, unknown][] {
  // In a language that it lacks, the add-on shows its English.
  const extras = LANGUAGES.find((each) => each === language) ?? "en";
  const files = [`lang/${language}.json`, `dist/plerion-extras/lang/${extras}.json`];
  return files.flatMap((file) => textsOf(readData(ROOT, file)));
}

const { languages } = readData(ROOT, "system.json") as { languages: { lang: string }[] };
const TEXTS = Object.fromEntries(languages.map(({ lang }) => [lang, textsIn(lang)]));
const TRANSLATIONS = Object.entries(TEXTS).filter(([lang]) => lang !== "en");
const english = new Map(TEXTS.en);

function sourcesIn(folder: string): [string, string][] {
  return filesIn(path.join(ROOT, folder)).map((file) => [
    `${folder}/${file}`,
    readFileSync(path.join(ROOT, folder, file), "utf8"),
  ]);
}

/** Stands for a `${…}` in a template literal. */
const HOLE = "*";
const KEY = /^[A-Z][A-Za-z_]*(\.[\w*-]+)+$/;

/** These pass on a key that is named elsewhere, and would vouch for anything. */
const PASSED_ON = ["PLERION.*", "PLERION.Refused.*", "PLERION_EXTRAS.*"];
const UUIDS = ["PLERION.Actor.*", "PLERION.JournalEntry.*", "PLERION.JournalEntry.*.JournalEntryPage.*"];
const IGNORED = [...PASSED_ON, ...UUIDS];

/** Cards of released versions store these, and must stay readable. */
const STORED = ["Time.Fatigue", "Upkeep.Days", "Upkeep.Hungry", "Upkeep.NoLiving", "Upkeep.NoWage"];

/** Each key or pattern, with a file that has it. */
const uses = new Map<string, string>();
/** Every name and short string in the source: what a hole may be filled with. */
const words = new Set<string>();
/** The groups that label the choices of a sheet's fields, each with a file that has it. */
const groups = new Map<string, string>();

function use(text: string, file: string): void {
  const root = file.startsWith("src/extras/") ? "PLERION_EXTRAS" : "PLERION";
  const key = /^(PLERION|PLERION_EXTRAS|TYPES)\./.test(text) ? text : `${root}.${text}`;
  if (KEY.test(text) && !IGNORED.includes(key)) uses.set(key, file);
}

/** The strings that an expression can be. */
function stringsOf(node: ESTree.Node | undefined): string[] {
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(stringsOf);
  if (node?.type === "TemplateLiteral") return [node.quasis.map(({ value }) => value.raw).join(HOLE)];
  return node?.type === "Literal" && typeof node.value === "string" ? [node.value] : [];
}

/** Any string shaped like a key counts, wherever it stands: in `t`, `notify`, a report's line or a table of labels. */
function readScript(file: string, source: string): void {
  const chips = new Set<string>();
  const found: string[] = [];
  const refusals = new Set<string>();
  const named = (node: ESTree.Node, name: string): boolean => node.type === "Identifier" && node.name === name;
  new Visitor({
    Identifier: ({ name }) => void words.add(name),
    Literal: (node) => void found.push(...stringsOf(node)),
    TemplateLiteral: (node) => void found.push(...stringsOf(node)),
    CallExpression({ callee, arguments: [first] }) {
      if (named(callee, "chip")) for (const key of stringsOf(first)) chips.add(key);
      // A key with no dot does not look like one.
      if (named(callee, "t")) for (const key of stringsOf(first)) if (/^\w+$/.test(key)) use(`PLERION.${key}`, file);
    },
    NewExpression({ callee, arguments: [first] }) {
      if (!named(callee, "Refusal")) return;
      for (const key of stringsOf(first)) {
        refusals.add(key);
        if (!key.startsWith("/")) use(`PLERION.Refused.${key}`, file);
      }
    },
    Property({ key, value }) {
      if (!named(key, "group") || value.type !== "Literal" || !/^[A-Z]/.test(String(value.value))) return;
      groups.set(String(value.value), file);
    },
  }).visit(parseSync(file, source).program);

  for (const text of found) {
    for (const word of text.split(".")) words.add(word);
    // A rule gives its reason as a bare `RefusalKey`, which the type checker has looked up already.
    if (english.has(`PLERION.Refused.${text}`)) use(`PLERION.Refused.${text}`, file);
    if (groups.has(text) || refusals.has(text)) continue;
    for (const key of chips.has(text) ? [`${text}.Label`, `${text}.Hint`] : [text]) use(key, file);
  }
}

for (const [file, source] of sourcesIn("src")) if (file.endsWith(".ts")) readScript(file, source);
// The labels of these three lie a level deeper, and have patterns of their own.
for (const [group, file] of groups) if (!["Tag", "Condition", "Ability"].includes(group)) use(`${group}.*`, file);
for (const [file, source] of [
  ...sourcesIn("templates"),
  ...sourcesIn("src").filter(([file]) => file.endsWith(".hbs")),
]) {
  for (const [, , key = ""] of source.matchAll(/(["'])((?:PLERION|PLERION_EXTRAS|TYPES)\.[\w.-]+)\1/g)) use(key, file);
}

for (const key of STORED) use(key, "a stored card");

/** Foundry itself looks up the name of each sub-type. */
for (const [file, prefix] of Object.entries({ "system.json": "", "src/extras/module.json": "plerion-extras." })) {
  const { documentTypes } = readData(ROOT, file) as { documentTypes: Record<string, object> };
  for (const [document, types] of Object.entries(documentTypes)) {
    for (const type of Object.keys(types)) use(`TYPES.${document}.${prefix}${type}`, file);
  }
}

/** What a hole may also be filled with: a scar's number, and the key of a table or of one of its rows. */
for (let row = 1; row <= rules.SCAR_ROWS; row++) words.add(String(row));
const tableKeys = new Set(
  packNamed("tables").tables.flatMap(({ flags, results }) =>
    ["Name", ...results.map((row) => row.flags.plerion.key)].map((row) => `PLERION.Table.${flags.plerion.key}.${row}`),
  ),
);

/** Each row of a table of traits has its phrase. */
const traitKeys = Object.entries(TRAIT_TABLES).flatMap(([trait, table]) =>
  packNamed("tables")
    .tables.filter(({ flags }) => flags.plerion.key === table)
    .flatMap(({ results }) => results.map((row) => `PLERION.Trait.${trait}.${row.flags.plerion.key}`)),
);
for (const key of traitKeys) use(key, "a table of traits");

function matches(pattern: string, key: string): boolean {
  const holes = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll(HOLE, "(.+)")}$`).exec(key)?.slice(1);
  if (!holes) return false;
  if (key.startsWith("PLERION.Table.")) return tableKeys.has(key);
  return holes.every((hole) => hole.split(".").every((word) => words.has(word)));
}

describe("the language files", () => {
  it.each(TRANSLATIONS)("%s has the keys that English has", (_, texts) => {
    expect(texts.map(([key]) => key).sort()).toEqual([...english.keys()].sort());
  });

  it.each(TRANSLATIONS)("%s has the same placeholders", (_, texts) => {
    const placeholders = (text: unknown): string => [...new Set(String(text).match(/\{[^}]*\}/g))].sort().join(" ");
    expect(texts.filter(([key, text]) => placeholders(text) !== placeholders(english.get(key)))).toEqual([]);
  });

  it.each(Object.entries(TEXTS))("%s has one text for each key, and no key that is also a parent", (_, texts) => {
    const keys = texts.map(([key]) => key);
    expect(texts.filter(([, text]) => typeof text !== "string" || text.trim() === "")).toEqual([]);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
    expect(keys.filter((key) => keys.some((other) => other.startsWith(`${key}.`)))).toEqual([]);
  });
});

describe("the source", () => {
  const patterns = [...uses.keys()].filter((key) => key.includes(HOLE));

  it("uses no literal key that is missing", () => {
    expect([...uses].filter(([key]) => !key.includes(HOLE) && !english.has(key))).toEqual([]);
  });

  it("builds no key from a pattern that nothing fits", () => {
    expect(patterns.filter((pattern) => ![...english.keys()].some((key) => matches(pattern, key)))).toEqual([]);
  });

  it("uses every key", () => {
    const unused = (key: string): boolean => !uses.has(key) && !patterns.some((pattern) => matches(pattern, key));
    expect([...english.keys()].filter(unused)).toEqual([]);
  });
});

/** A pattern is satisfied by any one key that fits it, so each list that fills a pattern is checked word by word. */
describe("every word of a closed list", () => {
  const ships = sourcesIn("src/rules/ships")
    .map(([, source]) => source)
    .join();
  const told = Array.from(
    ships.matchAll(/\.tell\(\s*\w+,([^,)]+)|\bboost\(("\w+")/g),
    ([, key, boost]) => key ?? boost,
  );
  const events = told.flatMap((key) => Array.from(key.matchAll(/"(\w+)"/g), ([, word]) => word));
  const both = (group: string): string[] => [`${group}.*.Label`, `${group}.*.Hint`];

  it.each([
    ["tags", rules.TAGS, both("Tag")],
    ["conditions", rules.CONDITIONS, both("Condition")],
    ["crew actions", rules.CREW_ACTIONS, both("Ship.Action")],
    ["ship events", [...events, ...["engines", "weapons", "rig"].map((kind) => `ended.${kind}`)], ["Ship.Event.*"]],
    ["Effects", rules.EFFECT_KINDS, both("Ship.Effect")],
    ["seats", rules.SEATS, ["Ship.Seat.*"]],
    ["module roles", rules.MODULE_ROLES, ["Ship.Role.*"]],
    ["implant actions", IMPLANT_ACTIONS.filter((action) => action !== "boost"), both("Implant.Action")],
    ["rests", rules.RESTS, both("Rest")],
    ["harms", rules.HARMS, ["Harm.*"]],
    ["weapon forms", rules.WEAPON_FORMS, ["Form.*"]],
    ["tools", Object.keys(TOOLS), ["Tools.*.Label"]],
    ["sidebar tools", Object.keys(TOOLS).filter((name) => TOOLS[name].sidebars.length > 0), both("Tools")],
  ])("of %s has its texts in each language", (_, list, patterns) => {
    const keys = patterns.flatMap((pattern) => list.map((word) => `PLERION.${pattern.replace(HOLE, word)}`));
    expect(keys.length).toBeGreaterThan(2);
    for (const texts of Object.values(TEXTS)) expect(keys.filter((key) => !new Map(texts).has(key))).toEqual([]);
  });
});
