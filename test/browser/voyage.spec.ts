import type { Locator } from "@playwright/test";
import { chart, dealIn, download } from "./support/galaxy.ts";
import { button, enter, field, type Seat } from "./support/seat.ts";
import { order, SHIP, shipStateOf } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { countOf, DAY, HOUR, passTime, relay, sourceOf, stateOf, update, uuidOf } from "./support/world.ts";

async function marketFor(seat: Seat) {
  const sheet = await seat.open(SHIP);
  await button(sheet, "Market").click();
  await seat.window("Market").waitFor();
  await seat.run((name) => game.actors.getName(name).sheet.close().then(Boolean), SHIP);
  return seat.window("Market");
}

async function offer(seat: Seat, market: Locator, side: "Buy" | "Sell", good: string, amount: string) {
  await dealIn(market, side, good).click();
  await seat.dialog.getByRole("textbox").fill(amount);
}

async function trade(seat: Seat, market: Locator, side: "Buy" | "Sell", good: string, amount: string) {
  await offer(seat, market, side, good, amount);
  await order(seat, seat.dialog, side);
}

const stockOf = (market: Locator, good: string) => market.locator(`[data-good="${good}"] .stock`);
const clock = (seat: Seat) => seat.run(() => game.time.worldTime);

test("with two referees online, a player buys ore, jumps and sells it; the ledger has it all", async ({ table }) => {
  const gm = await table.join("gm", { latency: 30 });
  const [other, player] = [await table.join("gm2"), await table.join("player1")];
  const map = await chart(gm, ["=1+1", "Crown", "Rim"]);
  await button(map, "Market").click();
  await enter(field(gm.window("Market"), "Stock: Ores"), "400");
  await gm.close(gm.window("Market"));

  // A poor world asks 120% of 250, and 50,000 credits pay for 166 t.
  const market = await marketFor(player);
  await dealIn(market, "Buy", "Ores").click();
  await expect(player.dialog.getByRole("textbox")).toHaveValue("166");
  await player.dialog.getByRole("textbox").fill("401");
  await button(player.dialog, "Buy").click();
  await expect(player.dialog).toContainText("Ores: the market has only 400.");
  await player.dialog.getByRole("textbox").fill("150");
  await button(player.dialog, "Buy").dblclick();
  await expect(stockOf(market, "ores")).toHaveText("250");
  expect(await stateOf(other, SHIP)).toMatchObject({ credits: 5000, slots: 12 });
  await expect(market.locator('[data-good="ores"] .held')).toHaveText("cost 300 150");
  await expect(market.locator(".prospects li")).toHaveText([/=1\+1 Port\s*−15,000/]);

  // 6 light years are 1.84 parsecs: 10 barrels, and 1 h 50 min. The player and a referee both press Jump.
  await button(market, "At =1+1").click();
  const helm = player.window("Star map");
  await expect(helm).not.toContainText("Crown");
  await helm.locator('.star[data-other="s2"]').click();
  await expect(helm.locator(".cost")).toHaveText("6 ly (1.8 pc) in 1 h 50 min. Fuel cost in barrels: 10.");
  await button(map.locator(".stars"), "Crown").click();
  await gm.loadDice(3, 4, 6, 6);
  await Promise.all([helm, map].map((each) => button(each, "Jump").evaluate((jump: HTMLElement) => jump.click())));
  await expect(player.messages.last()).toContainText("Arrives at Crown");
  await expect(other.messages.last()).toContainText(/Space event[^]*An encounter[^]*Helpful/);
  await expect(player.messages).toHaveCount(2);
  expect([(await sourceOf(gm, SHIP)).system.fuel, await clock(player)]).toEqual([0, HOUR + 50 * 60]);

  await button(helm.locator(".stars"), "=1+1").click();
  await expect(helm.locator(".voyage")).toContainText(`Too little fuel: it takes 10, and ${SHIP} has 0.`);
  await player.close(helm);

  // A rich world pays 130%, and asks 70% for fuel.
  await trade(player, market, "Sell", "Ores", "100");
  await expect(player.messages.last()).toContainText("On Crown Port, for 32,500 credits. Profit: 2,500.");
  await trade(player, market, "Buy", "Fuel", "10");
  expect(await sourceOf(gm, SHIP)).toMatchObject({ system: { credits: 36_100, fuel: 10 } });
  await expect(dealIn(market, "Buy", "Ores")).toHaveCount(0);

  await button(market, "Ledger").click();
  await expect(market.locator(".ledger .credits")).toHaveText(["−1,400", "+32,500", "−45,000"]);
  await expect(button(market, "Undo: Bought 150 t: Ores")).toHaveCount(0);
  await button(market, "Undo: Sold 100 t: Ores").dblclick();
  await expect(market.locator(".totals")).toContainText("In all: −46,400 credits");
  const { items, system } = await sourceOf(other, SHIP);
  expect([system.credits, items.find(({ type }) => type === "cargo").system]).toMatchObject([
    3600,
    { quantity: 150, paid: 45_000 },
  ]);
  expect((await download(player, button(market, "Export CSV"))).split("\r\n").slice(1, 3)).toEqual([
    `1,"Day 1, 00:00","${SHIP}","Player 1","'=1+1 Port","Ores",150,"t",300,-45000,"",""`,
    `2,"Day 1, 01:50","${SHIP}","Player 1","Crown Port","Ores",-100,"t",325,32500,2500,"Undone"`,
  ]);
  for (const seat of [gm, other, player]) expect(await seat.notices()).toEqual([]);
});

test("a trade that is cut off is finished by the next referee, and none is made without one or from afar", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await chart(gm);
  const market = await marketFor(player);
  const before = Number((await stockOf(market, "ores").innerText()).replace(",", ""));
  const subsector = (await sourceOf(gm, SHIP)).system.location.subsector;
  const afar = {
    id: "a".repeat(16),
    ship: await uuidOf(gm, SHIP),
    subsector,
    world: "s2h1",
    good: "fuel",
    quantity: 1,
    overload: false,
  };
  expect(await relay(player, "trade", afar)).toBe("Market.Elsewhere");

  // The referee's client stops for good once the ore is aboard.
  await gm.run(
    () =>
      void (CONFIG.Actor.documentClass.prototype.update = CONFIG.JournalEntryPage.documentClass.prototype.update =
        () => new Promise(() => {})),
  );
  await offer(player, market, "Buy", "Ores", "10");
  await button(player.dialog, "Buy").click();
  await expect(market.locator('[data-good="ores"] .held')).toContainText("10");
  await gm.leave();
  await expect.poll(() => player.notices()).toEqual([expect.stringContaining("The referee did not answer")]);
  await trade(player, market, "Buy", "Fuel", "1");
  expect(await player.notices()).toEqual(["That needs a referee online. Nothing was changed."]);
  expect(await stateOf(player, SHIP)).toMatchObject({ credits: 50_000 });

  const other = await table.join("gm2");
  expect([await countOf(other, SHIP, "Ores"), (await stateOf(other, SHIP)).credits]).toEqual([10, 47_000]);
  await passTime(other, 29 * DAY);
  await expect(stockOf(market, "ores")).toHaveText((before - 10).toLocaleString("en"));
  await passTime(other, DAY);
  await expect(stockOf(market, "ores")).toHaveText(/00$/);
  await button(market, "Ledger").click();
  await expect(market.locator(".ledger .what")).toHaveText(["Bought 10 t: Ores"]);
});

test("a wormhole takes its toll, a malfunction grounds the ship, and a day or a room is one click", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const map = await chart(gm);
  await update(gm, SHIP, { "system.fuel": 40 });
  await button(map.locator(".stars"), "Rim").click();
  await expect(map.locator(".cost")).toHaveText("By wormhole: no fuel, and no time. Toll: 1,000 credits.");
  await map.getByLabel("Use wormholes").uncheck();
  await expect(map.locator(".voyage")).toContainText(
    /Forge → Crown → Rim\s*18 ly \(5.5 pc\) in 5 h 31 min. Fuel cost in barrels: 28./,
  );
  await map.getByLabel("Use wormholes").check();
  await order(gm, map, "Jump");
  expect([(await sourceOf(gm, SHIP)).system, await clock(gm)]).toMatchObject([
    { fuel: 40, credits: 49_000, location: { star: "s3" } },
    0,
  ]);
  await expect(gm.messages).toHaveCount(1);

  // The Trader's secondary modules are its quarters, odd drive, cargo bay and sickbay.
  await button(map.locator(".stars"), "Crown").click();
  await map.getByLabel("Use wormholes").uncheck();
  await order(gm, map, "Jump", 1, 2, 2);
  await expect(gm.messages.last()).toContainText(/Ship malfunction[^]*Module disabled: Odd Drive/);
  expect((await shipStateOf(gm, SHIP)).effects).toHaveLength(1);
  await button(map.locator(".stars"), "Forge").click();
  await button(map, "Jump").click({ force: true });
  expect(await gm.notices()).toEqual([`The odd drive of ${SHIP} is off or damaged.`]);

  const arrived = await clock(gm);
  await order(gm, map, "Wreck room", 1, 1);
  await expect(gm.messages.last()).toContainText("Exhaustion");
  await order(gm, map, "Exploration day");
  await expect(gm.dialog).toContainText(/Days settled: 1, in the field.*rations −1/s);
  await order(gm, gm.dialog, "Exploration day", 2, 2);
  await expect(gm.messages.last()).toContainText("Weather shift");
  expect(await clock(gm)).toBe(arrived + DAY);
});

test("the helm offers the fuel that is lacking, a trade shows its total, and a lone player is told why there is no jump", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await chart(gm);
  await update(gm, SHIP, { "system.fuel": 3, "system.credits": 10_000 });
  await player.run(() => game.plerion.openMarket().then(Boolean));
  const buy = dealIn(player.window("Market"), "Buy", "Ores");
  const price = Number((await buy.getAttribute("aria-label")).replace(/\D/g, ""));
  await buy.click();
  await player.dialog.getByRole("textbox").fill("2");
  const [total, left] = [2 * price, 10_000 - 2 * price].map((credits) => credits.toLocaleString("en"));
  await expect(player.dialog).toContainText(`${total} credits in all. The purse will hold ${left}.`);
  await button(player.dialog, "Cancel").click();

  await player.run(() => game.plerion.openStarMap().then(Boolean));
  const map = player.window("Star map");
  await map.locator(".star[data-star=s2], .star[data-other=s2]").first().click();
  // 6 light years are 1.84 parsecs, which take a medium ship 10 barrels.
  await button(map, "Refuel").click();
  await expect(player.dialog.getByRole("textbox")).toHaveValue("7");
  await button(player.dialog, "Refuel").click();
  await expect(map.locator(".helm")).toContainText("Fuel is on order");
  await expect(button(map, "Refuel")).toHaveCount(0);
  await gm.window("Star map").locator(".star[data-star=s2], .star[data-other=s2]").first().click();
  await button(gm.window("Star map"), "Load the fuel").click();
  await gm.dialog.locator("[data-action=ok]").click();
  await expect(map.locator(".vessel")).toContainText("Barrels: 10");
  await gm.leave();
  await expect(map.locator(".helm")).toContainText("A jump needs a referee online.");
});
