/** Worlds store image paths, pack ids and row keys, so the lists of those that have shipped may only grow. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../tools/build/files.ts";
import { documentsOf, journalDocumentsOf, packs, SYSTEM, tableDocumentsOf } from "./built.ts";

const images = filesIn(SYSTEM).filter((file) => /^(icons|tokens)\//.test(file));

// The Italian ids are tested to be the same.
const ids = [...packs.keys()]
  .filter((pack) => !pack.endsWith("-it"))
  .flatMap((pack) =>
    [...documentsOf(pack), ...tableDocumentsOf(pack), ...journalDocumentsOf(pack)].map(
      ([key, { _id }]) => `${pack}/${key} ${_id}`,
    ),
  );

describe.each([
  ["shipped-images.txt", images],
  ["shipped-ids.txt", ids],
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
