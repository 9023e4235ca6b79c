import { describe, expect, it } from "vitest";
import { assemblePacks } from "../../tools/build/packs/assemble.ts";
import { idOf } from "../../tools/build/packs/ids.ts";
import { htmlOf } from "../../tools/build/packs/prose.ts";
import { edit, smallProject, SWORD, write } from "./fixture.ts";

const ARMS = "packs/arms/blades.yaml";
const FOES = "packs/foes/bugs.yaml";

describe("a valid source", () => {
  it("makes each pack in both languages, with the same ids and links that stay in the language", async () => {
    const { packs } = await assemblePacks(smallProject());
    expect(packs.map((pack) => pack.name)).toEqual(["arms", "foes", "arms-it", "foes-it"]);
    const uuid = `Compendium.plerion.arms-it.Item.${idOf("arms/sword")}`;
    expect(packs[0]?.documents).toMatchObject([{ _id: idOf("arms/sword"), name: "Sword" }]);
    expect(packs[2]?.documents).toMatchObject([{ _id: idOf("arms/sword"), name: "Spada" }]);
    expect(packs[3]?.documents).toMatchObject([
      {
        system: { hp: { value: 3, max: 3 }, notes: `<p>Teme la @UUID[${uuid}]{spada}.</p>` },
        items: [
          { name: "Morso", system: { slots: 0, damage: "d4" } },
          { name: "Spada", system: { slots: 1 }, _stats: { compendiumSource: uuid } },
        ],
      },
    ]);
  });

  it("stores the model's defaults too", async () => {
    const { packs } = await assemblePacks(smallProject());
    expect(packs[0]?.documents[0]?.system).toMatchObject({ key: "sword", formatVersion: 2, quantity: 1, tags: [] });
  });

  it("turns lines into paragraphs, and escapes markup", () => {
    expect(htmlOf("a < b & c\n\n<b>", String)).toBe("<p>a &lt; b &amp; c</p><p>&lt;b&gt;</p>");
  });
});

describe("the build names the file and the key of", () => {
  it.each([
    ["bad dice", ARMS, "damage: d8", "damage: lots", /sword: .*damage/],
    ["a word outside the choices", ARMS, "damage: d8", "tags: [bulky]", /sword: .*"bulky" is not a valid choice/],
    ["an unknown type", ARMS, "type: weapon", "type: wand", /sword: unknown type "wand"/],
    ["a value that would be clamped", ARMS, "damage: d8", "slots: 99", /sword: system.slots is 99, .* stored as 10/],
    ["a value that would be rounded", ARMS, "damage: d8", "cost: 1.5", /sword: system.cost is 1.5/],
    ["a value that would be cast", ARMS, "damage: d8", "damage: 1", /sword: system.damage is 1, .* stored as "1"/],
    ["an unknown field", ARMS, "damage: d8", "damge: d8", /sword: unknown key "system.damge"/],
    ["an unknown nested field", ARMS, "damage: d8", "uses: { most: 1 }", /sword: unknown key "system.uses.most"/],
    ["an unknown key", ARMS, "icon:", "picture:", /sword: unknown key "picture"/],
    ["text under system", ARMS, "damage: d8", "effect: It hurts.", /sword: "effect" does not belong/],
    ["a missing translation", ARMS, ", it: Affilata.", "", /sword: missing translation: description has no "it"/],
    ["an untranslated name", ARMS, "{ en: Sword, it: Spada }", "Sword", /sword: missing translation: name/],
    ["a missing image", ARMS, "broadsword", "no-such-shape", /sword: missing image: .*"no-such-shape"/],
    ["no image", ARMS, "icon: broadsword", "", /sword: missing image/],
    ["a path to no image", ARMS, "Sharp.", "systems/plerion/icons/no.svg", /sword: missing image: icons\/no.svg/],
    ["a malformed key", ARMS, "key: sword", "key: Big Sword", /the key of entry 1 .*"Big Sword"/],
    ["an unknown folder", ARMS, "entries:", "folder: old\nentries:", /arms\/folder:old is not in/],
    ["bad YAML", ARMS, "{ damage: d8 }", "{ damage: d8", /line \d+/],
    ["a broken link", FOES, "[spada](arms/sword)", "[spada](arms/axe)", /bug: broken link: .*"arms\/axe"/],
    ["a link that cannot be checked", FOES, "[spada](arms/sword)", "@UUID[Item.x]", /bug: write a link as/],
    ["a copy of nothing", FOES, "copy: arms/sword", "copy: arms/axe", /bug: arms\/axe: broken link/],
    ["a copy of an actor", FOES, "copy: arms/sword", "copy: foes/bug", /bug: foes\/bug: .* is not an item/],
    ["an invalid embedded item", FOES, "damage: d4", "save: luck", /bug: bite: .*"luck" is not a valid choice/],
    ["an untranslated embedded item", FOES, ", it: Morso", "", /bug: bite: missing translation/],
    ["a duplicate embedded id", FOES, "key: bite", "key: sword", /bug: arms\/sword: duplicate id/],
    ["an invalid score", FOES, "hp: 3", "hp: -1", /bug: system.hp.max is -1/],
    ["an unknown portrait", FOES, "icon: ant", "portrait: ant", /bug: missing image: portraits\/foe\/ant.svg/],
    ["an invalid token size", FOES, "icon: ant", "icon: ant\n    size: big", /bug: size must be/],
  ])("%s", async (_fault, file, from, to, message) => {
    const root = smallProject();
    edit(root, file, from, to);
    await expect(assemblePacks(root)).rejects.toThrow(new RegExp(`${file}: .*${message.source}`));
  });

  it("a duplicate id, with both files", async () => {
    const root = smallProject();
    write(root, "packs/arms/more.yaml", `type: weapon\nentries:${SWORD}`);
    await expect(assemblePacks(root)).rejects.toThrow(`packs/arms/more.yaml: sword: duplicate id, as ${ARMS}`);
  });

  it.each(["packs/arms/axes.yml", "packs/spells/fire.yaml"])("%s, which no pack would read", async (file) => {
    const root = smallProject();
    write(root, file, "entries: []");
    await expect(assemblePacks(root)).rejects.toThrow(`${file}: not a .yaml file of a pack`);
  });

  it("every faulty entry in one run", async () => {
    const root = smallProject();
    edit(root, ARMS, "damage: d8", "damage: lots");
    edit(root, FOES, "icon: ant", "icon: no-such-shape");
    await expect(assemblePacks(root)).rejects.toThrow(/blades.yaml: sword: .*\n.*bugs.yaml: bug: /);
  });
});
