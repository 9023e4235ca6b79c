/** Worlds store image paths, pack ids and row keys, so the lists of those that have shipped may only grow. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { EXTRAS } from "../../tools/build/project.ts";
import { documentsOf, journalDocumentsOf, packs, SYSTEM, tableDocumentsOf } from "./built.ts";

interface Keyed {
  _id: string;
  system?: { key: string };
  flags?: Record<string, { key: string }>;
  range?: number[];
  items?: Keyed[];
  results?: Keyed[];
  pages?: Keyed[];
}

/** An entry and the documents inside it. A folder has no key, and no world refers to it. */
function linesOf(within: string, document: Keyed): string[] {
  const { _id, system, flags, range, items = [], results = [], pages = [] } = document;
  const key = system?.key ?? flags?.[EXTRAS.id]?.key;
  if (key === undefined) return [];
  const address = `${within}/${range ? `${range[0]}:` : ""}${key}`;
  return [`${address} ${_id}`, ...[...items, ...results, ...pages].flatMap((each) => linesOf(address, each))];
}

const imagesIn = (folder: string): string[] =>
  filesIn(folder).filter((file) => /^(icons|tokens|portraits|globes)\//.test(file));
const images = [
  ...imagesIn(SYSTEM),
  ...imagesIn(path.join(ROOT, "dist", EXTRAS.id)).map((file) => `${EXTRAS.id}/${file}`),
];

const extras = (await assemblePacks(ROOT, EXTRAS)).packs;
const extrasIds = (italian: boolean): string[] =>
  extras
    .filter(({ name }) => name.endsWith("-it") === italian)
    .flatMap(({ name, documents }) =>
      (documents as unknown as Keyed[]).flatMap((each) => linesOf(`${EXTRAS.id}.${name.replace(/-it$/, "")}`, each)),
    );

// The Italian ids are tested to be the same.
const ids = [...packs.keys()]
  .filter((pack) => !pack.endsWith("-it"))
  .flatMap((pack) =>
    [...documentsOf(pack), ...tableDocumentsOf(pack), ...journalDocumentsOf(pack)].map(
      ([key, { _id }]) => `${pack}/${key} ${_id}`,
    ),
  );

it("the add-on's ids are the same in Italian", () => {
  expect(extrasIds(true)).toEqual(extrasIds(false));
});

describe.each([
  ["shipped-images.txt", images],
  ["shipped-ids.txt", [...ids, ...extrasIds(false)]],
])("%s", (file, built) => {
  const listed = readFileSync(new URL(file, import.meta.url), "utf8")
    .trim()
    .split("\n");

  it("has lost nothing", () => {
    expect(
      listed.filter((line) => !built.includes(line)),
      "Worlds may use these, so put them back",
    ).toEqual([]);
  });

  // An addition fails nothing until it is about to ship.
  it.runIf(process.env.PIN || process.env.GITHUB_REF_TYPE === "tag")("is complete", () => {
    expect(
      built.filter((line) => !listed.includes(line)),
      `Add these lines to test/content/${file}`,
    ).toEqual([]);
  });
});
