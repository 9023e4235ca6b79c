/** A window is redrawn for what it shows, and for nothing else. Whatever a user does is marked while it waits. */
import { button, type Seat } from "./support/seat.ts";
import { seatCrew, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { damage, give, KARS, MARA, NOKTI, passTime, update } from "./support/world.ts";

/** The windows that are drawn again during a change, each by its actor's name or its title. */
async function redrawnBy(seat: Seat, change: () => Promise<unknown>) {
  await seat.table.settle();
  await seat.run(() => {
    const drawn = (globalThis.drawn = new Set());
    globalThis.noting = Hooks.on("renderApplicationV2", (app, element) => {
      if (element.matches(".plerion")) drawn.add(element.matches(".tool") ? app.title : app.document.name);
    });
  });
  await change();
  await seat.table.settle();
  return seat.run(() => (Hooks.off("renderApplicationV2", noting), [...drawn]));
}

test("a sheet follows the clock, the fight and a ship only while it shows them", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => Actor.create({ name: "Bystander", type: "character" }).then(Boolean));
  await passTime(gm, 10);
  await gm.run(() => game.actors.getName("Bystander").sheet.render({ force: true }).then(Boolean));
  const tick = () => passTime(gm, 10);
  const refuel = (fuel: number) => () => update(gm, SHIP, { "system.fuel": fuel });
  const fight = () => gm.run(async () => (await Combat.create({})).delete().then(Boolean));
  for (const change of [tick, refuel(1), fight]) expect(await redrawnBy(gm, change)).toEqual([]);

  await seatCrew(gm, SHIP, [["pilot", "Bystander"]]);
  await expect(gm.window("Bystander")).toContainText(SHIP);
  for (const change of [tick, refuel(2), fight]) expect(await redrawnBy(gm, change)).toEqual(["Bystander"]);
  await update(gm, SHIP, { "system.crew": [] });
  await expect(gm.window("Bystander")).not.toContainText(SHIP);
  expect(await redrawnBy(gm, refuel(3))).toEqual([]);

  await gm.run(async () => {
    const artifact = { name: "Orb", type: "gear", system: { artifact: true, readyAt: 1e6 } };
    await Item.create(artifact, { parent: game.actors.getName("Bystander") });
  });
  expect(await redrawnBy(gm, tick)).toEqual(["Bystander"]);
  await gm.run(() => game.actors.getName("Bystander").items.getName("Orb").delete().then(Boolean));
  await give(gm, "Bystander", "cortical-implant");
  expect([await redrawnBy(gm, tick), await redrawnBy(gm, fight)]).toEqual([["Bystander"], []]);
  await gm.run(() => void Hooks.on("plerion.drawSheet", () => undefined));
  expect(await redrawnBy(gm, fight)).toEqual(["Bystander"]);

  const assistant = await gm.open(KARS);
  await update(gm, NOKTI, { name: "Renamed" });
  await expect(assistant.locator("option", { hasText: "Renamed" })).toHaveCount(1);
});

test("the fight screen follows those who fight, and no bystander or talk", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => game.plerion.openFight().then(Boolean));
  await gm.page.locator("[data-action=start]").click();
  await table.settle();
  await gm.run(() => Actor.create({ name: "Bystander", type: "creature" }).then(Boolean));
  const hurt = (name: string) => () => update(gm, name, { "system.hp.value": 1 });
  expect(await redrawnBy(gm, hurt("Bystander"))).toEqual([]);
  expect(await redrawnBy(gm, () => gm.run(() => ChatMessage.create({ content: "Hello" }).then(Boolean)))).toEqual([]);
  expect(await redrawnBy(gm, hurt(MARA))).toEqual(["Fight screen"]);
});

test("a drop, a menu entry, a key, a scene control and a hotbar macro each show that they were heard", async ({
  table,
}) => {
  const player = await table.join("player1");
  await player.run(() => {
    globalThis.dimmed = [];
    const note = ({ target }) => target.ariaBusy && Number(getComputedStyle(target).opacity) < 1 && dimmed.push(target);
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, {
      subtree: true,
      attributeFilter: ["aria-busy"],
    });
  });
  const expectDimmed = async (selector: string) => {
    await table.settle();
    expect(
      await player.run((wanted) => dimmed.splice(0).some((each) => each.matches(wanted)), selector),
      selector,
    ).toBe(true);
    await expect(player.page.locator("[aria-busy]")).toHaveCount(0);
  };
  await player.page.keyboard.press("Shift+H");
  await expectDimmed(".plerion-icon.crew");
  await player.close(player.window("Home"));
  await button(player.page.locator("#scene-controls"), "Home").click();
  await expectDimmed("#scene-controls button");
  await player.close(player.window("Home"));

  const sheet = await player.open(MARA);
  await sheet.locator("[data-item-id]", { hasText: "Boarding Blade" }).first().click({ button: "right" });
  await player.page.getByRole("menuitem", { name: /hotbar/ }).click();
  await expectDimmed("[data-item-id]");
  await sheet
    .locator("[data-item-id]", { hasText: "Flashlight" })
    .dragTo(sheet.locator(".slot:not([data-item-id])").last());
  await expectDimmed(".slot");
  await player.page.locator("#hotbar [data-slot='1']").click();
  await expectDimmed("[data-slot]");
});

test("a log of cards is drawn in one task, so the browser does not paint after each", async ({ table }) => {
  const gm = await table.join("gm");
  await damage(gm, MARA, 1);
  await expect(gm.card(0)).toContainText("Undo");
  const interrupted = await gm.run(async () => {
    let between = false;
    void scheduler.postTask(() => (between = true), { priority: "user-blocking" });
    for (let count = 0; count < 10; count++) await game.messages.contents[0].renderHTML();
    return between;
  });
  expect(interrupted).toBe(false);
});
