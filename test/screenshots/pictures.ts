/** `npm run screenshots`: every picture in docs/images, played on the practice table with fixed seeds and dice. */
import type { Locator } from "@playwright/test";
import { homeTab } from "../browser/support/campaign.ts";
import { fighter, openFromTabs } from "../browser/support/clicks.ts";
import { openTool } from "../browser/support/galaxy.ts";
import { button, enter, field, type Seat } from "../browser/support/seat.ts";
import { fit, launch, order, seatCrew, SHIP, SHIP_ROUND } from "../browser/support/ships.ts";
import { expect, type Table, test } from "../browser/support/table.ts";
import { attackButton, give, KARS, MARA, NOKTI, passTime, update } from "../browser/support/world.ts";

/** One window, or the whole tab. */
async function shoot(seat: Seat, file: string, window?: Locator): Promise<void> {
  await seat.table.settle();
  await seat.page.mouse.move(0, 0);
  await seat.run(() => (document.activeElement as HTMLElement).blur());
  const style = "#notifications, [role=tooltip] { display: none !important }";
  await (window ?? seat.page).screenshot({ path: `docs/images/${file}`, animations: "disabled", style });
}

async function createSubsector(gm: Seat, seed: string, stars: number): Promise<Locator> {
  const map = await openTool(gm);
  await enter(field(map, "Stars"), String(stars));
  await gm.table.settle();
  await enter(field(map, "Seed"), seed);
  await gm.table.settle();
  await order(gm, map, "Create in the world");
  return map;
}

/** Ids, and dice that are not loaded, would differ from run to run. */
async function joinAsReferee(table: Table): Promise<Seat> {
  const gm = await table.join("gm");
  await gm.run(() => {
    const seeded = (state: number) => (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    CONFIG.Dice.randomUniform = seeded(20_220_101);
    Math.random = seeded(19_770_525);
  });
  return gm;
}

// The cards show the time.
test.beforeEach(({ context }) => context.clock.setSystemTime("2030-01-01T20:30:00Z"));

test.describe("a whole tab", () => {
  test.use({ viewport: { width: 1380, height: 800 } });

  async function openBesideChat(seat: Seat, name: string): Promise<Locator> {
    const sheet = await seat.open(name);
    await seat.run((wanted) => {
      const { sheet: app } = game.actors.getName(wanted);
      app.setPosition({ left: (1036 - app.position.width) / 2, top: 40 });
    }, name);
    return sheet;
  }

  test("a sheet", async ({ table }) => {
    const gm = await joinAsReferee(table);
    await give(gm, MARA, ["energy-rifle", { location: "hands" }], ["ballistic-cloth-coat", { location: "body" }]);
    await gm.target("Hiver, Warrior (1)");
    const sheet = await openBesideChat(gm, MARA);
    await order(gm, sheet, "DEX save", 9);
    await gm.loadDice(4, 10, 2);
    await attackButton(sheet, "Energy Rifle").click();
    await order(gm, gm.card(1), "Apply");
    await shoot(gm, "sheet.png");
  });

  test("Home, the shop and the fight screen", async ({ table }) => {
    const [gm, player] = [await joinAsReferee(table), await table.join("player1")];
    const home = await openFromTabs(gm, "Home");
    await order(gm, home, "Seat the crew");
    await shoot(gm, "home.png", home);
    await gm.close(home);
    await order(player, await player.open(MARA), "Shop");
    const shop = player.window("Shop");
    for (const name of ["Ranged Weapons", "Add Projectile Pistol", "Melee Weapons", "Add Electrowhip"])
      await order(player, shop, name);
    await shoot(player, "shop.png", shop);
    const screen = await openFromTabs(gm, "Fight screen");
    await order(gm, screen, "Start a fight", 4, 17, 6);
    await button(fighter(gm, "Hiver, Warrior (1)"), /^Attack with Energy Rifle/).click();
    await order(gm, screen, `Target: ${NOKTI}`, 2, 7, 4);
    await order(gm, screen, "Apply");
    await shoot(gm, "fight.png", screen);
  });

  test("a ship under fire", async ({ table }) => {
    const [gm, player] = [await joinAsReferee(table), await table.join("player1")];
    const foe = "Cruiser (1)";
    await launch(gm, "cruiser", [foe]);
    await fit(gm, SHIP, "ecm-array", "point-defence", ["ores", { quantity: 150 }]);
    await seatCrew(gm, SHIP, [
      ["pilot", MARA],
      ["gunner", MARA],
      ["engineer", KARS],
      ["comms", NOKTI],
    ]);
    const cruiser = await gm.openToken(foe);
    await order(gm, cruiser, "Lock on", 3);
    await passTime(gm, SHIP_ROUND);
    await order(gm, cruiser, "Ordnance");
    await order(gm, cruiser, "Fire", 6);
    await order(gm, gm.card(2), "Apply", 1, 4);
    await expect(player.card(2)).toContainText("Module disabled");
    await openBesideChat(player, SHIP);
    await shoot(player, "ship.png");
  });
});

test.describe("a tablet", () => {
  test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

  test("an attack", async ({ table }) => {
    await joinAsReferee(table);
    const player = await table.join("player2");
    await player.target("Hiver, Drone (1)");
    await player.run(() => game.user.character.sheet.render({ force: true }).then(Boolean));
    await order(player, player.window(NOKTI), "Attack with Projectile Pistol, d8", 6);
    await shoot(player, "tablet.png");
  });
});

test("the star map and the oracles", async ({ table }) => {
  const gm = await joinAsReferee(table);
  const map = await createSubsector(gm, "plerion", 40);
  for (const star of [4, 17, 22]) {
    await map.locator(".star").nth(star).click();
    await order(gm, map, "Reveal to players");
  }
  await order(gm, map, "Place it here");
  await shoot(gm, "star-map.png", map);
  await gm.close(map);
  await shoot(gm, "oracles.png", await openTool(gm, "Oracles"));
});

test("a market and a voyage", async ({ table }) => {
  const gm = await joinAsReferee(table);
  await update(gm, SHIP, { "system.credits": 400_000, "system.fuel": 50 });
  const map = await createSubsector(gm, "orion", 16);
  await order(gm, map, "Place it here");
  await order(gm, map, "Reveal all");
  await order(gm, gm.dialog, "Reveal all");
  await order(gm, map, "Market");
  const market = gm.window("Market");
  for (const row of [0, 1]) {
    await market.locator("[data-action=buy]").nth(row).click();
    await gm.dialog.getByRole("textbox").fill("20");
    await order(gm, gm.dialog, "Buy");
  }
  await expect(market).toContainText("Agricultural");
  await shoot(gm, "market.png", market);
  await gm.close(market);
  await map.locator(".star").nth(1).click();
  await expect(button(map, "Jump")).toBeEnabled();
  await shoot(gm, "voyage.png", map);
});

test("a campaign and its first site", async ({ table }) => {
  test.slow();
  const gm = await joinAsReferee(table);
  await gm.run(() =>
    game.actors
      .find((actor) => actor.type === "starship" && actor.system.ours)
      .delete()
      .then(Boolean),
  );
  const home = await homeTab(gm, "setup");
  await enter(field(home, "Seed"), "first night");
  await shoot(gm, "start.png", home);
  await order(gm, home, /^(Make the campaign|Add these parts)$/);
  const job = (await homeTab(gm, "jobs")).getByRole("region", { name: "Many Happy Returns" });
  await order(gm, job, "Take");
  await shoot(gm, "jobs.png", home);
  await gm.close(home);
  await gm.run(() => game.plerion.openSites().then(Boolean));
  const site = gm.window("Sites");
  await site.locator("button.room", { hasText: "●" }).first().click();
  await shoot(gm, "site.png", site);
  await order(gm, site, "Make the scene");
  await gm.close(site);
  await shoot(gm, "site-scene.png");
});
