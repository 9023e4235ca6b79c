import { missingFromApi } from "./support/public-api.ts";
import { countWrites, DRONE, MINER, savedWorld, usingWorld, WARRIOR } from "./support/saved-world.ts";
import { button } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { countOf, DAY, KARS, MARA, passTime, relay, stateOf, uuidOf } from "./support/world.ts";

/** Every type that format 1 has. */
const TYPES = {
  Actor: "character creature starship vehicle",
  ChatMessage: "attack groupSave item report save",
  Item: "archetype armor cargo fatigue gear implant module scar talent weapon",
  JournalEntryPage: "ledger markets subsector text",
};

test.describe("the saved world of format 1", () => {
  test.use({ tableOptions: ({ generation: _generation }, use) => usingWorld(savedWorld(), (world) => use({ world })) });

  test("opens whole with the whole public API, shows every type, and plays on", async ({ table }) => {
    const gm = await table.join("gm");
    await table.settle();
    const saved = savedWorld();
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
    for (const [name, list] of Object.entries(saved)) expect(list.length, name).toBeGreaterThan(0);

    expect(await missingFromApi(gm)).toEqual([]);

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
    expect(Object.fromEntries(opened)).toEqual(TYPES);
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
