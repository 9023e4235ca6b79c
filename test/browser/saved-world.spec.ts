import path from "node:path";
import type { WorldData } from "../../tools/practice/common/protocol.ts";
import { savedExtras } from "../worlds/extras.ts";
import { missingFromApi } from "./support/public-api.ts";
import { countWrites, DRONE, MINER, savedWorld, usingWorld, WARRIOR } from "./support/saved-world.ts";
import { button, type Seat } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { usingVariant } from "./support/variant.ts";
import { countOf, DAY, KARS, MARA, passTime, relay, sourceOf, stateOf, update, uuidOf } from "./support/world.ts";

/** Every type that format 1 has. */
const TYPES = {
  Actor: "character creature starship vehicle",
  ChatMessage: "attack groupSave item report save",
  Item: "archetype armor cargo fatigue gear implant module scar talent weapon",
  JournalEntryPage: "ledger markets subsector text",
};

/** All that opening a world may change: the stamps and empty card content of format 1, and which tab leads. */
function withoutStamps<T>(saved: T): T {
  // Foundry 14 keeps an effect's changes elsewhere, and ours have none.
  const changes = (key: string, value: unknown) =>
    (key === "changes" && String(value) === "") ||
    (key === "formatVersion" && value === 1) ||
    value === "<div></div>" ||
    key === "tab";
  return JSON.parse(JSON.stringify(saved, (key, value) => (changes(key, value) ? undefined : value)));
}

const MIGRATED = ["Updating this world for the new Plerion. Please wait.", "The world is up to date."];

async function expectWhole(gm: Seat, stored: WorldData) {
  const saved = withoutStamps(stored);
  const loaded = await gm.run(
    (names) => Object.fromEntries(names.map((name) => [name, game[name].map((each) => each.toObject())])),
    Object.keys(saved).filter((name) => name !== "settings"),
  );
  // Foundry's own fields of a scene differ between its versions.
  const scenes = saved.scenes.map(({ name, flags = {}, tokens, drawings = [], notes = [] }) => ({
    name,
    flags,
    tokens,
    drawings,
    notes,
  }));
  const { settings: _, ...documents } = saved;
  expect(loaded).toMatchObject({ ...documents, scenes });
}

/** Opens a sheet of each type in the world, and lists those that showed something. */
async function typesShown(gm: Seat): Promise<Record<string, string>> {
  const opened = await gm.run(async () => {
    const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
    const pages = game.journal.contents.flatMap((entry) => entry.pages.contents);
    const types = { ChatMessage: game.messages.map(({ type }) => type) };
    for (const each of [...game.actors, ...items, ...pages]) {
      const seen = (types[each.documentName] ??= []);
      if (seen.includes(each.type)) continue;
      const { sheet } = each.type === "text" ? each.parent : each;
      await sheet.render({ force: true });
      if (sheet.element.textContent.trim()) seen.push(each.type);
      await sheet.close();
    }
    return Object.entries(types).map(([name, list]) => [
      name,
      [...new Set(list)].sort((a, b) => a.localeCompare(b)).join(" "),
    ]);
  });
  return Object.fromEntries(opened);
}

test.describe("the saved world of format 1", () => {
  test.use({ tableOptions: ({ generation: _generation }, use) => usingWorld(savedWorld(), (world) => use({ world })) });

  test("opens whole with the whole public API, shows every type, and plays on @v13", async ({ table }) => {
    const gm = await table.join("gm");
    await table.settle();
    expect(await gm.notices()).toEqual(MIGRATED);
    const saved = savedWorld();
    await expectWhole(gm, saved);
    for (const [name, list] of Object.entries(saved)) expect(list.length, name).toBeGreaterThan(0);

    expect(await missingFromApi(gm)).toEqual([]);

    expect(await typesShown(gm)).toEqual(TYPES);
    await expect(gm.messages.locator(".plerion")).toHaveCount(saved.messages.length);
    await expect((await gm.tab("Combat")).locator(".name")).toHaveCount(4);
    await gm.tab("Chat");

    // 20 t of ore were bought at 300, and 5 sold at 325.
    expect([await stateOf(gm, SHIP), await stateOf(gm, MINER), await stateOf(gm, DRONE)]).toMatchObject([
      { credits: 45_625 },
      { hp: 1 },
      { hp: 0, conditions: ["critical"] },
    ]);
    await button(gm.messages.filter({ hasText: DRONE }), "Undo").click();
    await button(gm.messages.filter({ hasText: "Boarding Blade" }), "Apply").click();
    await gm.run(() => game.plerion.openMarket().then(Boolean));
    await button(gm.window("Market"), "Ledger").click();
    await button(gm.window("Market"), "Undo: Sold 5 t: Ores").click();
    expect([await stateOf(gm, DRONE), await stateOf(gm, WARRIOR), await stateOf(gm, SHIP)]).toMatchObject([
      { hp: 3, conditions: [] },
      { hp: 4 },
      { credits: 44_000 },
    ]);
    expect([await countOf(gm, SHIP, "Ores"), await countOf(gm, DRONE, "Stun Grenade")]).toEqual([20, 2]);
    expect(await gm.notices()).toEqual([]);
  });
});

for (const [name, extras] of [
  ["format-2", false],
  ["campaign-2", false],
  ["extras-2", true],
] as const) {
  test.describe(`the saved world ${name}`, () => {
    test.use({
      extras,
      tableOptions: ({ generation: _generation }, use) => usingWorld(savedWorld(name), (world) => use({ world })),
    });

    test("opens whole, and nothing is written", async ({ table }) => {
      const writes = await countWrites(await table.join("player1"));
      const gm = await table.join("gm");
      expect([await gm.notices(), await writes()]).toEqual([[], 0]);
      await expectWhole(gm, savedWorld(name));
      await expect(gm.messages.locator(".plerion")).toHaveCount(savedWorld(name).messages.length);
    });
  });
}

test.describe("a world from a newer format", () => {
  // Each of these would be finished at the start: a plan, a hit whose card is behind, and a subsector.
  const newer = savedWorld();
  newer.settings.find(({ key }) => key === "plerion.formatVersion").value = "99";
  const plan = { id: "cut", stages: [[{ do: "actor", actor: `Actor.${newer.actors[0]._id}`, credits: 5 }]] };
  for (const user of newer.users) user.flags = { plerion: { plan: JSON.stringify(plan) } };
  for (const { system } of newer.messages.filter(({ type }) => type === "attack")) system.targets[0].receipt = null;
  newer.journal.flatMap(({ pages }) => pages).find(({ type }) => type === "subsector").system.pending = "someone";
  test.use({ tableOptions: ({ generation: _generation }, use) => usingWorld(newer, (world) => use({ world })) });

  test("is warned about, and not touched at the start, on the clock, in a fight or on request", async ({ table }) => {
    const player = await table.join("player1");
    const writes = await countWrites(player);
    const gm = await table.join("gm");
    expect(await gm.notices()).toEqual([expect.stringContaining("saved by a newer Plerion (format 99")]);
    expect(await relay(player, "stabilise", { actor: await uuidOf(gm, KARS) })).toBe("NewerFormat");
    expect([await writes(), await stateOf(player, MARA)]).toMatchObject([0, { credits: 1100 }]);

    // A critical drone would bleed out, and the end of a fight would lift conditions. The two writes are the referee's.
    await passTime(gm, 40 * DAY);
    await gm.run(() => game.combat.delete().then(Boolean));
    await table.settle();
    expect(await writes()).toBe(2);
  });
});

test.describe("the add-on's saved world of format 1", () => {
  test.use({
    extras: true,
    tableOptions: ({ generation: _generation }, use) => usingWorld(savedExtras(), (world) => use({ world })),
  });

  test("opens whole, shows every type, and plays on @v13", async ({ table }) => {
    const gm = await table.join("gm");
    await table.settle();
    expect(await gm.notices()).toEqual(MIGRATED);
    await expectWhole(gm, savedExtras());
    const shown = Object.entries(await typesShown(gm)).map(([name, types]) => [name, types.match(/(?<=extras\.)\w+/g)]);
    expect(Object.fromEntries(shown)).toEqual({
      Actor: ["adventurer", "denizen"],
      ChatMessage: ["attempt", "blow"],
      Item: ["gear", "spirit"],
      JournalEntryPage: ["tpk"],
    });
    await expect(gm.messages.locator(".plerion")).toHaveCount(savedExtras().messages.length);
    await expect(gm.card(0)).toContainText("Body, surface: Impairment");
    const blows = gm.messages.filter({ hasText: "Ogre A" });
    await button(blows, "Undo").click();
    await button(blows.last(), "Apply").click();
    // 6 and 1 for the weapon, less 1 armor, from 18.
    expect((await sourceOf(gm, "Ogre A")).system.hp.value).toBe(12);
    await button(await gm.tab("Journal"), "TPK board").click();
    await expect(gm.window("TPK board").locator(".player")).toHaveText(["Player 1"]);
    await gm.close(gm.window("TPK board"));

    const description = '<section class="secret" id="s1">A spy.</section>';
    await update(gm, "Wren", { system: { description } });
    await gm.run(async (text) => {
      await game.actors.getName("Wren").items.getName("Rations").update({ "system.description": text });
    }, description);
    const sheet = await gm.open("Wren");
    await button(sheet, "Rations").click();
    for (const window of [gm.window("Rations"), sheet]) {
      await button(window, "Reveal").press("Enter");
      await expect(window.locator(".secret.revealed")).toHaveCount(1);
      await gm.close(window);
    }

    // The blows name one token's own actor, and Mara's charged attack another's.
    const card = await gm.run(
      async (names) => {
        for (const name of names) await canvas.scene.tokens.getName(name).update({ actorLink: true });
        return (await game.messages.contents.at(-1).renderHTML()).textContent;
      },
      ["Ogre A", DRONE],
    );
    expect(card).toMatch(/Ogre A\s+Deleted/);
    await expect(await gm.open(MARA)).toContainText("Charged attack: on someone who is gone");
    expect(await gm.notices()).toEqual([]);
  });
});

test.describe("the add-on's saved world, under a system of a later format", () => {
  const saved = savedExtras();
  // The later format's steps are made to fail on flashlights.
  for (const actor of saved.actors) actor.items = actor.items?.filter(({ system }) => system.key !== "flashlight");
  const swaps = {
    "src/data/format.ts": "test/browser/next-release/format.ts",
    "src/data/migrations/steps.ts": "test/browser/next-release/steps.ts",
  };
  test.use({
    tableOptions: ({ generation: _generation }, use) =>
      usingWorld(saved, (world) => usingVariant({ swaps }, (options) => use({ ...options, world }))),
  });

  test("migrates with the module off, and has the add-on's documents as they were when it returns", async ({
    table,
  }) => {
    const missed = new Set<string>();
    table.context.on("response", (response) => !response.ok() && missed.add(path.basename(response.url())));
    let gm = await table.join("gm");
    await expect.poll(() => gm.run(() => game.settings.get("plerion", "formatVersion"))).toBe(3);
    expect((await gm.notices()).filter((text) => text.includes("left as they were"))).toEqual([]);
    await passTime(gm, DAY);
    await (await gm.open(MARA)).getByText("Fast Healer").waitFor();

    await table.restart({ extras: true });
    gm = await table.join("gm");
    expect(await gm.notices()).toEqual([]);
    const ours = (world: WorldData) => [
      ...[...world.actors, ...world.messages, ...world.journal.flatMap(({ pages }) => pages)].filter(({ type }) =>
        type.startsWith("plerion-extras."),
      ),
      ...world.scenes[0].tokens.filter(({ name }) => name.startsWith("Ogre")),
    ];
    const now = await gm.run(
      (names) => Object.fromEntries(names.map((name) => [name, game[name].map((each) => each.toObject())])),
      ["actors", "messages", "journal", "scenes"],
    );
    expect(ours(now)).toMatchObject(withoutStamps(ours(saved)));
    expect((await sourceOf(gm, MARA)).system.formatVersion).toBe(3);
    await expect(button(gm.messages.filter({ hasText: "Ogre A" }), /Undo|Apply/)).toHaveText(["Undo", "Apply"]);

    // With the module off Foundry says which documents it leaves out, and the ogres' and Wren's pictures are gone.
    expect(missed).toEqual(new Set(["ogre.svg", "wizard-face.svg"]));
    const expected = /"plerion-extras\.\w+" is not a valid choice$|status of 404/;
    table.problems.splice(0, Infinity, ...table.problems.filter((text) => !expected.test(text)));
  });
});
