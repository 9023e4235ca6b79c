/** Faults that cut across the tools, on the saved world: doubled presses, renamed content, blind rolls, and names like code. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { download } from "./support/galaxy.ts";
import { DRONE, savedWorld, usingWorld } from "./support/saved-world.ts";
import { button, field } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { countOf, dragToBuy, give, MARA, NOKTI, relay, stateOf, uuidOf } from "./support/world.ts";

test.describe("names like code", () => {
  const nasty = (tag: string): string => `=1+1 <img src=x onerror=alert(1)> {{x}} "); alert(1) // ${tag}`;
  const [hero, vessel, blade, foe, star] = ["hero", "ship", "blade", "foe", "star"].map(nasty);
  let text = JSON.stringify(savedWorld());
  for (const [from, to] of Object.entries({ [MARA]: hero, [SHIP]: vessel, "Boarding Blade": blade, [DRONE]: foe }))
    text = text.replaceAll(JSON.stringify(from), JSON.stringify(to));
  test.use({
    tableOptions: ({ generation: _generation }, use) => usingWorld(JSON.parse(text), (world) => use({ world })),
  });

  test("stay text in sheets, tools, cards, journals, SVG, macros and CSV", async ({ table }) => {
    const gm = await table.join("gm");
    gm.page.on("dialog", (dialog) => table.problems.push(`A name ran as code: ${dialog.message()}`));
    const ship = await uuidOf(gm, vessel);
    const { subsector } = await gm.run((uuid) => ({ ...fromUuidSync(uuid).system.location }), ship);
    for (const edit of [
      { do: "setStar", star: "s2", change: { name: star } },
      { do: "setBody", star: "s2", body: "s2h1", change: { name: star } },
    ])
      expect(await relay(gm, "subsector", { id: subsector, seed: "a", edit })).toBeNull();
    const sale = { id: "a".repeat(16), ship, subsector, world: "s2h1", good: "ores", quantity: -1, overload: false };
    expect(await relay(gm, "trade", sale)).toBeNull();
    for (const name of [hero, vessel, blade, foe, star]) await expect(gm.page.locator("#chat")).toContainText(name);

    const shows = async (open: (name: string) => Promise<unknown>, argument: string, ...names: string[]) => {
      await gm.page.keyboard.press("Escape");
      await expect(gm.page.locator(".application")).toHaveCount(0);
      await gm.run(open, argument);
      const window = gm.page.locator(".application");
      for (const name of names) await expect(window.locator(".window-content")).toContainText(name);
      await expect(gm.page.locator('img[src="x"]')).toHaveCount(0);
      return window;
    };
    const sheetOf = (name: string) =>
      (game.actors.getName(name) ?? game.journal.getName(name)).sheet.render({ force: true }).then(Boolean);
    const tool = (name: string) => game.plerion[name]().then(Boolean);
    await shows(sheetOf, vessel, hero, star);
    await shows(sheetOf, star, star);
    await shows(tool, "openCrewScreen", hero);

    const svg = await download(gm, button(await shows(tool, "openStarMap", star), "Export SVG"));
    const drawn = await gm.run((file) => {
      const image = new DOMParser().parseFromString(file, "image/svg+xml");
      return {
        strays: image.querySelectorAll("parsererror, img, [onerror]").length,
        text: image.documentElement.textContent,
      };
    }, svg);
    // The map shortens a long name.
    expect(drawn).toEqual({ strays: 0, text: expect.stringContaining("=1+1 <img src=x") });

    const market = await shows(tool, "openMarket", star);
    await button(market, "Ledger").click();
    const cell = (name: string): string => `"'${name.replaceAll('"', '""')}"`;
    const rows = (await download(gm, button(market, "Export CSV"))).split("\r\n");
    expect(rows[3]).toContain(`,${cell(vessel)},"Referee",${cell(star)},`);

    const sheet = await shows(sheetOf, hero, blade);
    await gm.run(() => game.macros.contents[0].delete().then(Boolean));
    for (const [index, source] of [button(sheet, "DEX save"), sheet.locator(".attack img").first()].entries()) {
      const slot = gm.page.locator(`#hotbar [data-slot="${index + 2}"]`);
      await source.dragTo(slot);
      await expect(slot).toHaveAccessibleName([`${hero}: DEX save`, blade][index]);
      await slot.click();
      await expect(gm.messages.last()).toContainText(["DEX save", blade][index]);
    }
    expect(await gm.run(() => game.macros.map(({ command }) => command).join())).not.toContain("alert");
    await expect(gm.page.locator('img[src="x"]')).toHaveCount(0);
  });
});

test.describe("renamed packs and tables", () => {
  test.use({
    async tableOptions({ generation }, use) {
      const folder = mkdtempSync(path.join(tmpdir(), `plerion-renamed-${generation}-`));
      const [system, sources] = ["plerion", "sources"].map((name) => path.join(folder, name));
      cpSync("dist/plerion", system, { recursive: true });
      const manifest = JSON.parse(readFileSync(path.join(system, "system.json"), "utf8"));
      for (const pack of manifest.packs) pack.label = "Renamed";
      writeFileSync(path.join(system, "system.json"), JSON.stringify(manifest));
      const tables = path.join(system, "packs/tables");
      await extractPack(tables, sources);
      await compilePack(sources, tables, { transformEntry: (table) => void (table.name = "Renamed") });
      await use({ system });
      rmSync(folder, { recursive: true });
    },
  });

  test("generators find their tables and items", async ({ table }) => {
    const player = await table.join("player1");
    const made = await player.run(async () => {
      const [spacer, subsector] = [
        await game.plerion.generateCharacter({ seed: 1 }),
        await game.plerion.generateSubsector({ stars: 3 }),
      ];
      const names = new Set(game.packs.get("plerion.tables").index.map(({ name }) => name));
      return { names: [...names], keys: spacer.items.map(({ system }) => system.key), stars: subsector.stars.length };
    });
    expect(made).toEqual({ names: ["Renamed"], keys: expect.arrayContaining(["rations"]), stars: 3 });
  });
});

test("doubled presses count once, and a blind roll's follow-ups stay blind", async ({ table }) => {
  const [gm, player] = [await table.join("gm", { latency: 200 }), await table.join("player1")];
  await player.page.getByLabel("Roll mode").selectOption("Blind to referees");
  await give(player, MARA, ["stun-grenade", { quantity: 5, slots: 0 }]);
  const sheet = await player.open(MARA);
  await button(sheet, "Give Stun Grenade").click();
  await player.dialog.getByLabel("To", { exact: true }).selectOption(NOKTI);
  await field(player.dialog, "How many?").fill("2");
  await button(player.dialog, "Give").dblclick();
  const pack = await player.openPack("equipment");
  await pack.getByRole("searchbox").fill("Arrows");
  await dragToBuy(player, button(pack, "Arrows"), sheet.locator(".traits"));
  await button(player.dialog, "Buy").dblclick();
  await expect(gm.messages).toHaveCount(2);

  // Another referee sends the same purchase, as a stale client would.
  const gm2 = await table.join("gm2", { latency: 200 });
  const { id, uuid, source } = await gm2.run((name) => {
    const arrows = game.actors.getName(name).items.getName("Arrows");
    return { id: arrows.id, uuid: arrows.actor.uuid, source: arrows._stats.compendiumSource };
  }, MARA);
  expect(await relay(gm2, "buy", { id, actor: uuid, source, bundles: 1 })).toBeNull();
  await gm2.leave();
  expect(await stateOf(player, MARA)).toMatchObject({ credits: 1090 });
  const held = [
    [MARA, "Arrows"],
    [MARA, "Stun Grenade"],
    [NOKTI, "Stun Grenade"],
  ];
  expect(await Promise.all(held.map(([name, item]) => countOf(player, name, item)))).toEqual([20, 3, 2]);

  await player.run(() => game.user.character.applyDamage(7).then(Boolean));
  await button(gm.card(2), "Roll the STR save").click();
  await expect(gm.card(2).locator(".hit-save")).toContainText(/Passed|Failed/);
  await expect(gm.messages).toHaveCount(3);
  await table.settle();
  expect(await player.page.locator("#chat").innerHTML()).not.toMatch(/plerion|Grenade|Arrows|STR/);
});
