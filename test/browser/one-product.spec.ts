/** What ties the tools together: tours, the list of packs, fetching ahead, and the world that `npm start` opens on. */
import demo from "../../tools/demo.ts";
import { campaignOf, homeTab } from "./support/campaign.ts";
import { countWrites } from "./support/saved-world.ts";
import { button, type Seat } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { attackButton, damage, KARS, MARA, NOKTI, stateOf, update } from "./support/world.ts";

/** Takes a tour to its end, and gives the titles of its steps. */
async function takeTour(seat: Seat, name: string) {
  await seat.run(() => game.plerion.openCrewScreen().then(Boolean));
  await button(seat.window("Home"), name).click();
  const [step, titles] = [seat.page.locator(".tour-step"), [] as string[]];
  for (let last = false; !last; await seat.table.settle()) {
    titles.push(await step.locator("h3").innerText());
    last = await button(step, "Done").isVisible();
    await button(step, last ? "Done" : "Next").click();
  }
  return titles;
}

test("the tours point at what is on show, change nothing, and need a spacer", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const writes = await countWrites(gm);
  const home = ["The date", "Tools", "The crew"];
  expect([await takeTour(player, "This window"), await takeTour(gm, "This window")]).toEqual([
    home,
    [...home, "For the referee"],
  ]);
  for (const seat of [player, player, gm])
    expect(await takeTour(seat, "A hit card")).toEqual([
      "The attack",
      "What it would do",
      "Apply, and Undo",
      "Impaired or enhanced",
    ]);
  await expect(player.window("An example hit")).toHaveCount(0);
  expect(await takeTour(player, "The sheet")).toEqual(["Saves", "HP", "Attacks", "Slots", "Conditions and rest"]);
  expect(await writes()).toBe(0);

  await player.close(player.window(MARA));
  await gm.run((name) => game.actors.getName(name).delete().then(Boolean), MARA);
  await button(player.window("Home"), "The sheet").click();
  expect(await player.notices()).toEqual(["This tour needs a spacer of your own. Make one first."]);
});

test("each user is shown the packs of the language that they read, unless they ask for both", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { lang: "it" })];
  const shown = async (seat: Seat) => {
    const tab = await seat.tab("Compendiums");
    const visible = (selector: string) => tab.locator(`${selector}:visible`);
    const packs = await visible("[data-pack^='plerion.equipment']").evaluateAll((rows) =>
      rows.map((row) => row.dataset.pack),
    );
    return [packs, await visible(".folder").count()];
  };
  const [english, italian] = ["plerion.equipment", "plerion.equipment-it"];
  expect([await shown(gm), await shown(player)]).toEqual([
    [[english], 1],
    [[italian], 1],
  ]);
  await gm.run(() => game.settings.set("plerion", "contentLanguage", "it").then(Boolean));
  await (await player.tab("Settings")).getByLabel("Mostra i compendi in entrambe le lingue").check();
  for (const seat of [gm, player]) expect(await shown(seat)).toEqual([[english, italian], 2]);
});

test("an idle tab fetches ahead, and a window is redrawn only for what it shows", async ({ table }) => {
  const player = await table.join("player1", { idles: true });
  const gm = await table.join("gm");
  await player.warmedUp();
  const late: string[] = [];
  player.page.on("request", (request) => /\.(mjs|hbs|css|json)$/.test(request.url()) && late.push(request.url()));
  const sheet = await player.open(MARA);
  await attackButton(sheet, "Boarding Blade").click();
  await player.close(sheet);
  await player.run(() => game.plerion.openCrewScreen().then(Boolean));
  expect([late, await player.run(() => game.tours.has("plerion.sheet"))]).toEqual([[], true]);

  await player.run(() => {
    globalThis.draws = 0;
    Hooks.on("renderApplicationV2", () => globalThis.draws++);
  });
  await damage(gm, "Hiver, Warrior (1)", 1);
  await gm.run(async () => {
    await game.actors.getName("Combat Robot").update({ "system.hp.value": 1 });
    await game.scenes.getName("Cargo Deck").tokens.contents[0].update({ x: 0 });
  });
  await table.settle();
  expect(await player.run(() => globalThis.draws)).toBe(0);
  await update(gm, NOKTI, { "system.hp.value": 1 });
  await table.settle();
  expect(await player.run(() => globalThis.draws)).toBe(1);
});

test.describe("the world of npm start", () => {
  test.use({ tableOptions: { seed: demo } });

  test("is a started campaign with the ready crew, and opening it writes nothing", async ({ table }) => {
    const player = await table.join("player1");
    const writes = await countWrites(player);
    const gm = await table.join("gm");
    const { jobs, debts, factions } = await campaignOf(player);
    expect([jobs.filter(({ state }) => state === "taken").length, debts.length, factions.length > 0]).toEqual([
      1,
      1,
      true,
    ]);
    expect([
      await gm.notices(),
      await writes(),
      await gm.run(() => game.scenes.find(({ active }) => active).name),
    ]).toEqual([[], 0, "Cargo Deck"]);
    for (const name of [MARA, NOKTI, KARS, SHIP, "Hiver, Warrior (1)"])
      expect(await stateOf(gm, name)).toMatchObject({ conditions: [] });
    await expect(await homeTab(player, "jobs")).toContainText(jobs.find(({ state }) => state === "taken").title);
  });
});
