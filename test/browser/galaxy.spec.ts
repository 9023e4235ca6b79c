import type { Locator } from "@playwright/test";
import { download, openTool } from "./support/galaxy.ts";
import { button, enter, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { relay } from "./support/world.ts";

const NASTY = "<img src=x onerror=alert(1)> {{x}} [[/r 1d6]]";

/** A small draft, with the names of its stars. */
async function draft(gm: Seat) {
  const map = await openTool(gm, "Star map", "Scenes");
  await enter(field(map, "Stars"), "5");
  await expect(map.locator(".star")).toHaveCount(5);
  await enter(field(map, "Seed"), "test");
  const { stars } = await gm.run(() => game.plerion.generateSubsector({ seed: "test", stars: 5 }));
  await expect(field(map, "Star name")).toHaveValue(stars[0].name);
  return { map, names: stars.map(({ name }) => name) };
}

async function build(map: Locator) {
  await button(map, "Create in the world").dblclick();
  await expect(button(map, "View the scene")).toBeEnabled();
}

const counts = (seat: Seat) => seat.run(() => [game.journal.size, game.scenes.size, game.folders.size]);

test("a draft is explored by keyboard, edited, locked and rolled again", async ({ table }) => {
  const gm = await table.join("gm");
  const { map, names } = await draft(gm);
  await button(map.locator(".stars"), names[1]).press("Enter");
  await expect(field(map, "Star name")).toHaveValue(names[1]);
  await button(map, "All bodies").click();
  await button(map, "Add: Planets").click();
  const planet = map.locator('[data-body="s2p1"]');
  await planet.locator(".summary").click();
  await planet.getByRole("combobox", { name: "Type" }).selectOption({ label: "Gas Giant" });
  await expect(planet.locator(".summary")).toContainText("Gas Giant");
  await enter(field(planet, "Moons"), "abc");
  expect(await gm.notices()).toEqual([expect.stringContaining("whole number from 0 to 99")]);
  await enter(field(planet, "Moons"), "2");
  await button(planet, "Roll their details").click();
  await expect(map.locator('[data-body^="s2p1m"] .body-name')).toHaveText([`${names[1]} I-1`, `${names[1]} I-2`]);

  const routes = map.locator(".links li");
  const count = await routes.count();
  const joined = await map.getByLabel("New route…").locator("option").nth(1).innerText();
  await map.getByLabel("New route…").selectOption({ label: joined });
  await expect(routes).toHaveCount(count + 1);
  await button(map, `Remove the route to ${joined}`).click();
  await expect(routes).toHaveCount(count);

  await button(map, `Lock: ${names[1]}`).click();
  await expect(button(map, "Reroll the system")).toBeDisabled();
  await button(map, "New seed").click();
  await button(gm.dialog, "Replace the draft").click();
  await expect(field(map, "Seed")).not.toHaveValue("test");
  await expect(field(map, "Star name")).toHaveValue(names[1]);
  await expect(map.locator('[data-body^="s2p1m"]')).toHaveCount(2);
});

test("players see only what is revealed, and names stay text", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const { map, names } = await draft(gm);
  await enter(field(map, "Star name"), NASTY);
  await enter(field(map, "Secret"), "Pirates");
  await map.locator('.orbit[data-body="s1h1"]').click();
  await enter(field(map, "Name"), "Tortuga");
  await map.getByRole("checkbox", { name: "Secret", exact: true }).check();
  await build(map);
  await button(await player.tab("Journal"), "Star map").click();
  await expect(player.page.locator("#notifications")).toContainText("No system has been revealed yet.");

  await button(map, "Reveal to players").click();
  await gm.run(async () => (await game.scenes.find(({ drawings }) => drawings.size > 20).activate()).id);
  await table.settle();
  const chart = await openTool(player);
  await expect(chart.locator(".system h2.title")).toHaveText(NASTY);
  await expect(button(chart, "Unexplored system").first()).toBeVisible();
  await expect(player.page.locator("#board .note")).toHaveCount(1);
  const svg = await download(player, button(chart, "Export SVG"));
  const faults = (text: string) =>
    new DOMParser().parseFromString(text, "image/svg+xml").querySelector("parsererror, img");
  expect(await player.run(faults, svg)).toBeNull();
  await button(chart, "Journal").click();
  const journal = player.window(NASTY).last();
  await expect(journal).toContainText(`${NASTY} A`);
  await expect(journal.locator("img:not([src*='systems/plerion/']), a")).toHaveCount(0);
  expect(svg + (await player.page.content())).not.toMatch(new RegExp(["Pirates", "Tortuga", ...names].join("|")));

  await map.getByRole("checkbox", { name: "The players have learnt the secret" }).check();
  await expect(journal).toContainText("Pirates");
  await expect(chart).toContainText("Pirates");
  const id = await gm.run(() => canvas.scene.id);
  expect(await relay(player, "subsector", { id, seed: "a", edit: "remove" })).toBe("RefereeOnly");
});

test("a second referee reopens and edits it, and no note is lost", async ({ table }) => {
  const [gm, gm2] = await Promise.all([table.join("gm"), table.join("gm2", { latency: 30 })]);
  const before = await counts(gm);
  const { map: first, names } = await draft(gm);
  await build(first);
  expect(await counts(gm)).toEqual([before[0]! + 6, before[1]! + 1, before[2]! + 1]);
  const name = await field(first, "Subsector name").inputValue();
  await gm.close(first);
  await gm.run(async (star) => {
    const { pages } = game.journal.getName(star);
    await pages.getName("Referee’s notes").update({ "text.content": "<p>My note</p>" });
    await pages.getName("System").update({ "text.content": "<p>My margin</p>" });
    await game.scenes.find(({ drawings }) => drawings.size > 20).createEmbeddedDocuments("Drawing", [{ text: "Mine" }]);
  }, names[0]);

  await button(await gm2.tab("Journal"), `${name} (subsector)`).click();
  await button(gm2.window("(subsector)"), "Open its window").click();
  const map = gm2.window("Star map");
  await enter(field(map, "Star name"), names[1]);
  expect(await gm2.notices()).toEqual(["Another star already has that name."]);
  await enter(field(map, "Star name"), "Haven");
  await map.getByLabel("New wormhole…").selectOption({ label: names[1] });
  await enter(field(gm2.dialog, "Toll in credits"), "1,500");
  await button(gm2.dialog, "Confirm").click();
  await expect(map.locator(".links")).toContainText("1,500 cr");
  const drawn = () => gm.run((scene) => game.scenes.getName(scene).drawings.map(({ text }) => text), name);
  await table.settle();
  const withWormhole = await drawn();
  await button(map, `Remove the wormhole to ${names[1]}`).click();
  await expect(map.locator(".links")).not.toContainText("1,500 cr");
  await table.settle();
  expect(await drawn()).toHaveLength(withWormhole.length - 1);
  expect(await drawn()).toEqual(expect.arrayContaining(["Mine", "Haven"]));
  const pages = await gm.run(() => game.journal.getName("Haven").pages.map(({ text }) => text.content));
  expect(pages).toEqual([
    expect.stringContaining("Haven A"),
    expect.stringContaining("Trouble"),
    "<p>My note</p>",
    "<p>My margin</p>",
  ]);
});

test("a subsector goes out and in as JSON, and a bad file is named", async ({ table }) => {
  const gm = await table.join("gm");
  const { map, names } = await draft(gm);
  const json = await download(gm, button(map, "Export JSON"));
  const upload = (text: string) =>
    map.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(map, "Single system").click();
  await expect(map.locator(".star")).toHaveCount(1);
  await upload(json.slice(0, 99));
  await expect(gm.page.locator("#notifications")).toContainText("a.json is not valid JSON");
  await upload(json.replace(/"die": \d/, '"die": 9'));
  await expect(gm.page.locator("#notifications")).toContainText("“stars.0.die” is missing or not valid");
  await upload(json);
  await expect(button(map, names[4]).first()).toBeVisible();
  await gm.notices();
});

test("a failure leaves nothing, a cut is finished, and Delete removes it all @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const before = await counts(gm);
  const { map } = await draft(gm);
  await gm.run(() => Hooks.once("preCreateScene", () => false));
  await button(map, "Create in the world").click();
  await expect(gm.page.locator("#notifications")).toContainText("nothing of it is left");
  expect(await counts(gm)).toEqual(before);

  await gm.run(() => Hooks.once("preCreateScene", () => void practice.disconnect()));
  await button(map, "Create in the world").click();
  await expect(map.getByRole("progressbar", { name: "Drawing the scene…" })).toBeVisible();
  await gm.reloadMidway();
  await expect.poll(() => counts(gm)).toEqual([before[0]! + 6, before[1]! + 1, before[2]! + 1]);

  const reopened = await openTool(gm);
  await button(reopened, "Delete").click();
  await button(gm.dialog, "Delete").click();
  await expect.poll(() => counts(gm)).toEqual(before);
});

test("a gap in a customised table is named before anything is rolled", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(async () => {
    const results = [{ name: "Farms", range: [1, 18] }];
    await RollTable.create({ name: "Mine", formula: "1d20", results, flags: { plerion: { key: "economy" } } });
  });
  await gm.notices();
  expect(await gm.run(() => game.plerion.generateSubsector({ seed: 1 }))).toBeNull();
  expect(await gm.notices()).toEqual([expect.stringContaining("19-20")]);
});

test("oracles are rerolled, whispered, shown and saved", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { lang: "it" })]);
  const oracles = await openTool(gm, "Oracles");
  const answers = oracles.locator(".answer");
  const rest = (await answers.allInnerTexts()).slice(1);
  await button(oracles, "Reroll: Who").click();
  await button(oracles, "Whisper").click();
  await button(oracles, "Show").click();
  await expect(gm.card(0)).toContainText(`Obstacle: ${rest[4]}`);
  await expect(player.card(0)).toContainText(`Che cosa: ${rest[0]}`);
  await expect(player.page.locator("#chat")).not.toContainText("Ostacolo");

  await button(oracles, "Encounter").click();
  await oracles.getByRole("combobox", { name: "Creature" }).selectOption({ label: "Hiver, Warrior" });
  await expect(oracles).toContainText("6 HP, 2 Armor, 12 STR, 14 DEX, 12 WIL");
  await expect(oracles.locator('[data-part="number"] .pip')).toHaveCount(2);
  const foes = () => gm.run(() => game.actors.filter(({ name }) => /^Hiver, Warrior \d/.test(name)).length);
  await oracles.locator('[data-action="fight"]').click();
  await expect.poll(foes).toBe(Number(await answers.nth(1).innerText()));

  await button(oracles, "Mission").click();
  await button(oracles, "Save as a journal").dblclick();
  await expect(gm.window(`Mission: ${rest[0]}`)).toContainText(`Why: ${rest[1]}`);
  await table.settle();
  const saved = () => game.journal.filter(({ name }) => name.startsWith("Mission")).map(({ visible }) => visible);
  expect(await player.run(saved)).toEqual([false]);
});
