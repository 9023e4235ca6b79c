/** What a player waits for when they and the referee are each 300 ms from the server. */
import { gzipSync } from "node:zlib";
import { answer } from "../browser/support/campaign.ts";
import { chart, dealIn } from "../browser/support/galaxy.ts";
import { button } from "../browser/support/seat.ts";
import { SHIP, seatCrew, seatOn } from "../browser/support/ships.ts";
import { expect, test } from "../browser/support/table.ts";
import { attackButton, MARA, NOKTI, passTime, place, update } from "../browser/support/world.ts";
import { TOOLS } from "../../src/registry.ts";
import { applyEdit } from "../../src/rules/galaxy/edits.ts";
import { english, roll } from "../rules/galaxy-support.ts";
import { figure, median, scriptTime, watchFetches, watchTable, watchTraffic } from "./measure.ts";

const LATENCY = 300;
const SLOW = { latency: LATENCY, idles: true };

test("a player's actions", async ({ table }) => {
  const setter = await table.join("gm");
  await chart(setter);
  await setter.run(() => game.plerion.startCampaign({ seed: "slow" }).then(Boolean));
  await update(setter, SHIP, { "system.credits": 90_000, "system.fuel": 30 });
  await seatCrew(setter, SHIP, [["pilot", MARA]]);
  // The clock's first move also gives an implant its service date.
  await passTime(setter, 10);
  await setter.leave();
  const [gm, player] = [await table.join("gm", SLOW), await table.join("player1", SLOW)];
  const line = watchTable([gm.page, player.page], player.page, LATENCY);
  for (const seat of [gm, player]) await seat.reload();
  for (const seat of [gm, player]) await seat.warmedUp();
  const fetches = watchFetches([gm.page, player.page]);
  const late: string[] = [];
  const unwarmed = async (work: () => Promise<unknown>) => {
    const before = fetches.length;
    await work();
    await table.settle();
    late.push(...fetches.slice(before).filter((url) => /\.(mjs|hbs|css|json)$/.test(url)));
  };
  const measure = async (what: string, most: number, press: () => Promise<unknown>) => {
    await table.settle();
    line.reset();
    await press();
    await table.settle();
    expect(await player.notices()).toEqual([]);
    figure(`${what}: round trips in a row until the player sees it`, line.visible(what !== "Apply"), most);
    figure(`${what}: until it is wholly done`, line.done(), 6);
  };
  const opened = async (tool: string, title: string) => {
    await player.run((name) => game.plerion.openTool(name).then(Boolean), tool);
    await player.warmedUp();
    return player.window(title);
  };

  await player.target("Hiver, Warrior (1)");
  const sheet = player.window(MARA);
  await unwarmed(async () => {
    await player.open(MARA);
    await player.loadDice(4);
    await attackButton(sheet, "Boarding Blade").click();
    await measure("Apply", 3, () => button(player.messages.last(), "Apply").click());
    await button(sheet, "Give Flashlight").click();
    await player.dialog.getByLabel("To", { exact: true }).selectOption(NOKTI);
    await measure("Giving an item", 4, () => button(player.dialog, "Give").click());
    await player.close(sheet);
    const ship = await player.open(SHIP);
    await player.loadDice(1, 2);
    await measure("A crew action", 4, () => button(seatOn(ship, "pilot"), /^Plot/).click());
    await player.close(ship);
  });
  figure(
    "Scripts and templates fetched by the first sheet, attack, Give and crew action",
    late.length,
    0,
    "",
    late.map((url) => url.split("/").at(-1)).join(),
  );

  const shop = await opened("shop", "Shop");
  await shop.locator("[data-action=add]").first().click();
  await measure("Buying in the shop", 4, () => button(shop, "Buy").click());
  await player.close(shop);

  const market = await opened("market", "Market");
  await dealIn(market, "Buy", "Ores").click();
  await measure("A trade", 4, () => answer(player, { amount: "5" }, "Buy"));
  await player.close(market);

  const map = await opened("starMap", "Star map");
  await map.locator(".star[data-star=s2], .star[data-other=s2]").first().click();
  await measure("A jump to a new system", 4, () => button(map, "Jump").click());
});

test("opening tools", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => game.plerion.startCampaign({ seed: "slow" }).then(Boolean));
  await gm.leave();
  const depths = new Map<string, number>();
  for (const tool of Object.keys(TOOLS)) {
    const seat = await table.join("gm", SLOW);
    const traffic = watchTraffic(seat.page);
    await seat.reload();
    await seat.warmedUp();
    const fetches = watchFetches([seat.page]);
    traffic.reset();
    await seat.run((name) => game.plerion.openTool(name).then(Boolean), tool);
    // Each file is counted as if it had waited for the one before. Pictures hold nothing up.
    depths.set(tool, traffic.inARow + fetches.filter((url) => /\.(mjs|hbs|css|json)$/.test(url)).length);
    await seat.leave();
  }
  figure("Requests in a row to open any tool for the first time", Math.max(...depths.values()), 2);
});

test("a round over many timed tokens", async ({ table }) => {
  const setter = await table.join("gm");
  await place(
    setter,
    "hiver-drone",
    Array.from({ length: 100 }, (_, at) => `Drone ${at}`),
  );
  await passTime(setter, 10);
  const stun = () =>
    Promise.all(
      game.scenes
        .getName("Cargo Deck")
        .tokens.filter(({ name }) => name.startsWith("Drone"))
        .map(({ actor }) => actor.toggleStatusEffect("stunned")),
    ).then(Boolean);
  await setter.run(stun);
  await setter.leave();
  const gm = await table.join("gm", SLOW);
  const line = watchTable([gm.page], gm.page, LATENCY);
  await gm.reload();
  await gm.warmedUp();
  const stunned = () =>
    gm.run(() => game.scenes.getName("Cargo Deck").tokens.filter(({ actor }) => actor.statuses.has("stunned")).length);
  expect(await stunned()).toBe(100);
  line.reset();
  await passTime(gm, 10);
  expect(await stunned()).toBe(0);
  figure("Round trips in a row for a round that ends a condition on 100 tokens", line.done(), 3);
});

test("a trade in a large subsector", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.close(await chart(gm));
  await update(gm, SHIP, { "system.credits": 900_000 });
  await player.run(() => game.plerion.openMarket().then(Boolean));
  const sessions = await Promise.all([gm, player].map(({ page }) => page.context().newCDPSession(page)));
  for (const session of sessions) {
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: 200 });
  }
  const trade = async () => {
    const times: { own: number; all: number }[] = [];
    for (let count = 0; count < 9; count++) {
      const side = count % 2 ? "Sell" : "Buy";
      await dealIn(player.window("Market"), side, "Ores").click();
      await table.settle();
      times.push(await scriptTime(sessions, () => answer(player, { amount: "1" }, side)));
    }
    return { own: median(times.slice(2).map(({ own }) => own)), all: median(times.slice(2).map(({ all }) => all)) };
  };
  const plain = await trade();

  // The ship's own system stays as it is, and 37 stars with all that they can hold are added around it.
  const rolled = roll("large", 40);
  const details = rolled.stars.flatMap(({ id: star, bodies }) =>
    bodies.map(({ id: body }) => ({ do: "detailBody", star, body })),
  );
  const { stars } = details.reduce((chart, edit) => {
    const next = applyEdit(chart, edit, "large", english);
    return typeof next === "string" ? chart : next;
  }, rolled);
  await gm.run(async (added) => {
    const page = game.journal.contents.flatMap(({ pages }) => pages.contents).find(({ type }) => type === "subsector");
    await page.update({
      system: { stars: Object.fromEntries(added.map((star) => [star.id, { ...star, revealed: true }])) },
    });
  }, stars.slice(3));
  const large = await trade();
  expect(await player.notices()).toEqual([]);
  const detail = `${Math.round(plain.own)} to ${Math.round(large.own)} ms; ${(large.all / plain.all).toFixed(1)}× with the table's own work`;
  figure(
    "CPU for a trade among 40 fully detailed stars, against 3 plain ones",
    large.own / plain.own,
    1.5,
    "×",
    detail,
  );
});

test("what the start and the first sheet need", async ({ table }) => {
  const gm = await table.join("gm");
  // The scene and the sidebar would fetch every other actor's picture.
  await gm.run(() => game.scenes.getName("Cargo Deck").delete().then(Boolean));
  await gm.run(
    (name) =>
      Actor.implementation
        .deleteDocuments(game.actors.filter((each) => each.name !== name).map(({ id }) => id))
        .then(Boolean),
    MARA,
  );
  const player = await table.join("player1");
  const fetches = watchFetches([player.page]);
  await player.reload();
  await player.open(MARA);
  await table.settle();
  // The artwork is on the practice table's own settings tab.
  const urls = [...new Set(fetches)].filter((url) => !url.includes("/artwork/"));
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  figure(
    "All that the start and the first sheet fetch, gzipped",
    sizes.reduce((sum, size) => sum + size, 0) / 1000,
    170,
    " kB",
  );
  figure("Its requests", urls.length, 35);
});
