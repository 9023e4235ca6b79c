/** A tablet: a finger, no hover, no Shift and no dragging. */
import { clicksIn } from "./support/clicks.ts";
import { closeAll } from "./support/tour.ts";
import { button } from "./support/seat.ts";
import { seatCrew, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { MARA, NOKTI, press } from "./support/world.ts";

test.use({ hasTouch: true, viewport: { width: 1180, height: 820 } });

/** The controls in a window that a finger could miss, and whether the window scrolls sideways. */
function tooSmall(window) {
  return window.evaluate((element) => {
    const controls = [
      ...element.querySelectorAll("button, select, summary, input[type=text], label.check, label.choice"),
    ];
    const small = controls.filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 39.9;
    });
    const content = element.querySelector(".window-content") ?? element;
    return [
      ...small.map(({ outerHTML }) => outerHTML.slice(0, 90)),
      ...(content.scrollWidth > content.clientWidth + 1 ? ["scrolls sideways"] : []),
    ];
  });
}

for (const map of [true, false])
  test(`a player attacks in 3 taps with the card in view, ${map ? "on a map" : "with no map"}`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    if (!map)
      await gm.run(() =>
        canvas.scene
          .delete()
          .then(() => game.plerion.addToFight(game.actors.getName("Hiver, Drone")))
          .then(Boolean),
      );
    await press(gm, await gm.tab("Combat"), "Start a fight");
    const screen = player.window("Fight screen");
    const taps = await clicksIn(player, async () => {
      await button(player.page.locator("#sidebar-tabs"), "Fight screen").tap();
      await button(screen, /^Attack with Boarding Blade/).tap();
      await button(screen, /^Target: Hiver, Drone \(?1/).tap();
    });
    expect(taps).toBe(3);
    await expect(button(screen.locator(".attack-card"), "Apply")).toBeInViewport({ ratio: 1 });
    expect(await tooSmall(screen)).toEqual([]);
  });

test("windows fill the page both ways up, every control is 40 px, and a card shows over a sheet", async ({ table }) => {
  const gm = await table.join("gm", { lang: "it" });
  await seatCrew(gm, SHIP, [["gunner", NOKTI]]);
  const sheets = [NOKTI, SHIP, "Combat Robot"].map(
    (name) => `game.actors.getName("${name}").sheet.render({ force: true })`,
  );
  const tools = ["CrewScreen", "Shop", "Fight", "Creator", "Shipbuilder", "StarMap", "Oracles", "Importer"].map(
    (name) => `game.plerion.open${name}()`,
  );
  const window = gm.page.locator(".application.plerion");
  for (const open of [...sheets, ...tools]) {
    await gm.page.evaluate(`${open}.then(() => 0)`);
    for (const [width, height] of [
      [1180, 820],
      [820, 1180],
    ]) {
      await gm.page.setViewportSize({ width, height });
      expect([await window.boundingBox(), await tooSmall(window)], `${open} at ${width}`).toEqual([
        { x: 0, y: 0, width, height },
        [],
      ]);
    }
    await closeAll(gm);
  }

  await gm.page.evaluate(`${sheets[0]}.then(() => 0)`);
  await window.locator("[data-action=saveOptions]").tap();
  expect(await tooSmall(gm.dialog)).toEqual([]);
  await gm.dialog.locator("[data-action=cancel]").tap();
  await window.locator("[data-action=attack]").first().tap();
  const tray = gm.page.locator(".plerion.tray");
  await expect(tray.locator(".attack-card")).toBeInViewport({ ratio: 1 });
  expect(await tooSmall(tray)).toEqual([]);
  await button(tray, "Chiudi").tap();
  await expect(tray).toHaveCount(0);

  // A tool that opens puts the tray away, and the fight screen needs none while it is in front.
  await window.locator("[data-action=attack]").first().tap();
  await expect(tray).toHaveCount(1);
  await gm.run(() => game.plerion.openTool("oracles").then(Boolean));
  await expect(tray).toHaveCount(0);
  await gm.run(() => game.plerion.openFight().then(Boolean));
  await gm.run(() => game.actors.contents[0].applyDamage(1).then(Boolean));
  await table.settle();
  await expect(tray).toHaveCount(0);
});

test("a player behind a window hears of a room and of a fight, and cannot join an attack on themselves", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(() => game.plerion.startCampaign({ seed: "tablet" }).then(Boolean));
  await player.run(() => game.plerion.openCrewScreen().then(Boolean));
  await gm.run(() => game.plerion.openSites().then(Boolean));
  await gm.window("Sites").locator("button.room").first().click();
  await press(gm, gm.window("Sites"), "The crew enters");
  const tray = player.page.locator(".plerion.tray");
  await expect(button(tray, "Show")).toBeVisible();
  // News for all joins a card that has a button, however long that has waited.
  await gm.run(() =>
    game.messages
      .filter(({ type, whisper }) => type === "report" && !whisper.length)
      .at(-1)
      .update({ timestamp: 1 })
      .then(Boolean),
  );
  await gm.run(() => ChatMessage.create({ type: "report", system: { title: { key: "Loot.Title" } } }).then(Boolean));
  await expect(tray.locator(".card")).toHaveCount(2);
  await button(tray, "Show").tap();
  await expect(player.window("Sites").locator("button.room")).toHaveCount(1);
  const log = await player.run(async () => (await game.plerion.campaign()).log.map(({ text }) => text));
  expect(log.filter((text) => text.startsWith("The crew enters"))).toHaveLength(1);

  // A card that asks for nothing goes at the next tap.
  await player.run(() => game.user.character.rollSave("dex").then(Boolean));
  await expect(tray).toHaveCount(1);
  await player.window("Sites").locator("button.room").tap();
  await expect(tray).toHaveCount(0);

  await gm.run(() => game.plerion.openFight().then(Boolean));
  await press(gm, gm.window("Fight screen"), "Start a fight");
  const screen = player.window("Fight screen");
  await button(gm.window("Fight screen"), /^Attack with/)
    .and(gm.page.locator(".foe button"))
    .first()
    .click();
  await gm.loadDice(4, 4);
  await press(gm, gm.window("Fight screen"), `Target: ${MARA}`);
  await expect(screen.locator(".attack-card")).toContainText(MARA);
  await expect(button(screen, "Join")).toHaveCount(0);

  await gm.run((name) => game.actors.getName(name).applyDamage(7).then(Boolean), MARA);
  await expect(screen.getByRole("listitem", { name: MARA, exact: true })).toContainText("Save to roll");
});
