/** Sites, and main worlds for a subsector that has none. */
import { chart, download, openTool } from "./support/galaxy.ts";
import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { press } from "./support/world.ts";

const storedSite = (gm) =>
  gm.run(() =>
    game.journal.contents.flatMap(({ pages }) => pages.filter(({ type }) => type === "site"))[0].system.toObject(),
  );

const counts = (gm) => gm.run(() => ["scenes", "journal", "actors", "folders"].map((name) => game[name].size));

test("a site is rolled, explored room by room, and shows players only what they have seen", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const site = await openTool(gm, "Sites");
  await site.getByLabel("Rooms").fill("31");
  await press(gm, site, "New site");
  expect(await gm.notices()).toEqual([expect.stringMatching(/1 to 30/)]);
  await site.getByLabel("Rooms").fill("7");
  await press(gm, site, "New site");
  await expect(site.locator("button.room")).toHaveCount(7);
  const theirs = await openTool(player, "Sites");
  await expect(theirs.locator("button.room")).toHaveCount(0);

  await site.locator("button.room").first().click();
  await press(gm, site, "The crew enters");
  const [way, ...others] = Object.values((await storedSite(gm)).rooms);
  await expect(player.messages.last()).toContainText(way.look);
  const [cards, shown] = [await gm.messages.count(), await player.page.locator("body").innerHTML()];
  const svg = await download(player, button(theirs, /SVG/));
  expect(shown).toContain(way.name);
  for (const { name, detail } of others)
    expect([shown, JSON.stringify(svg)].filter((text) => text.includes(`>${name}<`) || text.includes(detail))).toEqual(
      [],
    );

  // Coming back reads nothing out again.
  await site.locator("button.room").nth(1).click();
  await press(gm, site, "The crew enters");
  const later = await gm.messages.count();
  expect(later).toBeGreaterThan(cards);
  await site.locator("button.room").first().click();
  await press(gm, site, "The crew enters");
  await expect(gm.messages).toHaveCount(later);
});

test("a site's scene is made whole or not at all @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const before = await counts(gm);
  const refused = await gm.run(async () => {
    const hook = Hooks.on("preCreateScene", () => false);
    const failed = await game.plerion.createSite({ seed: "hulk" }).then(
      (made) => !made,
      () => true,
    );
    Hooks.off("preCreateScene", hook);
    return failed;
  });
  await table.settle();
  await gm.notices();
  expect([refused, await counts(gm)]).toEqual([true, before]);

  const { rolled, made } = await gm.run(async () => {
    const { scene, journal } = await game.plerion.createSite({ seed: "hulk" });
    const foes = scene.tokens.filter(({ actorLink }) => !actorLink);
    return {
      rolled: await game.plerion.generateSite({ seed: "hulk" }),
      made: {
        name: scene.name,
        notes: scene.notes.filter(({ pageId }) => journal.pages.has(pageId)).length,
        doors: scene.walls.filter(({ door }) => door).length,
        lit: scene.lights.size > 0,
        foes: foes.map(({ name, hidden }) => ({ name, hidden })),
      },
    };
  });
  expect(made).toMatchObject({ name: rolled.name, notes: rolled.rooms.length, doors: rolled.doors.length, lit: true });
  expect(made.foes.length).toBeGreaterThan(0);
  for (const foe of made.foes) expect(foe).toEqual({ name: expect.stringMatching(/^\D+ \d+\.\d+$/), hidden: true });
});

test("an event's button works once, and comes back with Undo", async ({ table }) => {
  const gm = await table.join("gm");
  const map = await chart(gm);
  await map.locator("[data-other=s2]").first().click();
  await gm.run(async () => {
    const tables = await game.packs.get("plerion.frontier").getDocuments();
    const data = tables.find((each) => each.getFlag("plerion", "key") === "space-advantages").toObject();
    const row = data.results.find((each) => /^fuel \d/.test(each.flags.plerion.does ?? ""));
    await RollTable.create({ ...data, folder: null, formula: "1d1", results: [{ ...row, range: [1, 1] }] });
  });
  await gm.loadDice(6, 6);
  await press(gm, map, "Jump");
  await gm.close(map);
  const fuel = () => gm.run(() => game.actors.getName("Second Wind").system.fuel);
  const [before, card] = [await fuel(), gm.messages.filter({ has: gm.page.getByRole("button", { name: "Apply" }) })];
  const barrels = Number(/Barrels of fuel: \+?(\d+)/.exec(await card.innerText())[1]);
  await button(card, "Apply").dblclick();
  await table.settle();
  expect(await fuel()).toBe(before + barrels);
  await expect(card).toHaveCount(0);
  await press(gm, gm.messages.last(), "Undo");
  expect(await fuel()).toBe(before);
  await expect(card).toHaveCount(1);
});
