import { describe, expect, it } from "vitest";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { idOf } from "../../tools/build/packs/ids.ts";
import { edit, smallProject, write } from "./fixture.ts";

const FILE = "packs/lore/guide.yaml";
const GUIDE = `entries:
  - key: guide
    name: { en: Guide, it: Guida }
    pages:
      - key: duels
        name: { en: Duels, it: Duelli }
        en: |
          ## <Draw>
          - A **sharp** [sword](arms/sword)
          - [[/save dex]]
          | Roll | Then |
          | [[/r 2d6]] | [Flee](lore/guide/flight) |
          House rule: no biting.
        it: Sfodera.
      - { key: flight, name: { en: Flight, it: Fuga }, en: Run., it: Corri. }`;

function project(): string {
  const root = smallProject();
  edit(root, "packs/catalog.yaml", "packs:", "packs:\n  lore: { type: JournalEntry, label: { en: Lore, it: Sapere } }");
  write(root, FILE, GUIDE);
  return root;
}

describe("a journal", () => {
  it("has pages in order, with ids from their keys and their markup as HTML", async () => {
    const { packs } = await assemblePacks(project());
    const [id, duels, flight] = ["lore/guide", "lore/guide/duels", "lore/guide/flight"].map(idOf);
    const content = [
      "<h2>&lt;Draw&gt;</h2>",
      `<ul><li>A <strong>sharp</strong> @UUID[Compendium.plerion.arms.Item.${idOf("arms/sword")}]{sword}</li>`,
      "<li>[[/save dex]]</li></ul>",
      "<table><thead><tr><th>Roll</th><th>Then</th></tr></thead><tbody><tr><td>[[/r 2d6]]</td>",
      `<td>@UUID[Compendium.plerion.lore.JournalEntry.${id}.JournalEntryPage.${flight}]{Flee}</td></tr></tbody></table>`,
      "<blockquote><p><strong>House rule:</strong> no biting.</p></blockquote>",
    ].join("");
    expect(packs.find(({ name }) => name === "lore")?.documents).toMatchObject([
      {
        _key: `!journal!${id}`,
        pages: [
          { _key: `!journal.pages!${id}.${duels}`, sort: 1000, text: { content } },
          { _id: flight, sort: 2000, flags: { plerion: { key: "flight" } } },
        ],
      },
    ]);
  });

  it.each([
    ["lore/guide/flight)", "lore/guide/fight)", 'duels: broken link: there is no page "lore/guide/fight"'],
    ["arms/sword", "arms/spoon", 'broken link: there is no entry "arms/spoon"'],
    ["[sword](arms/sword)", "[sword] (arms/sword)", "a stray bracket"],
    ["/save dex", "/save luck", "[[/save luck]] cannot be rolled"],
    ["/r 2d6", "/r 2x6", "[[/r 2x6]] cannot be rolled"],
    ["| Roll | Then |", "| Roll |", "does not match its table's heading"],
    [", it: Corri.", "", 'flight: missing translation: the page has no "it"'],
    [
      "en: Run., it: Corri. }",
      "en: A, it: B }\n      - { key: flight, name: { en: A, it: B }, en: A, it: B }",
      "same key",
    ],
  ])("is refused when %s becomes %j", async (from, to, problem) => {
    const root = project();
    edit(root, FILE, from, to);
    await expect(assemblePacks(root)).rejects.toThrow(problem);
  });
});
