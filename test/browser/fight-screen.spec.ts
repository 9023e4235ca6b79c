/** A fight from its screen, its loot and its dead, in no more clicks than dice would take. */
import { clicksIn, fighter, openFromTabs } from "./support/clicks.ts";
import { button } from "./support/seat.ts";
import { launch, order, seatCrew, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  countOf,
  damage,
  give,
  hitOn,
  HOUR,
  KARS,
  MARA,
  NOKTI,
  pick,
  press,
  sourceOf,
  stateOf,
  toggle,
  update,
} from "./support/world.ts";

const WARRIOR = "Hiver, Warrior";

/** Starts a fight against a Warrior among others, and gives its name. With no map it is a numbered copy. */
async function begin(gm, map) {
  if (!map) await gm.run(() => canvas.scene.delete().then(Boolean));
  const screen = await openFromTabs(gm, "Fight screen");
  if (!map) {
    await button(screen, "Add foes").click();
    await gm.dialog.getByRole("combobox").selectOption({ label: WARRIOR });
    await press(gm, gm.dialog, "Add to the fight");
  }
  await order(gm, screen, "Start a fight", 1, 1, 1);
  return { screen, foe: map ? `${WARRIOR} (1)` : `${WARRIOR} 1` };
}

for (const map of [true, false])
  test(`a hit takes 3 clicks, loot 1 and clearing up 1, ${map ? "on a map @v13" : "with no map"}`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const { screen, foe } = await begin(gm, map);
    const cards = screen.locator(".fight-cards");
    await gm.loadDice(1, 3, 2);
    const hit = await clicksIn(gm, async () => {
      await button(fighter(gm, foe), /^Attack with Energy Rifle/).click();
      await button(screen, `Target: ${MARA}`).click();
      await button(cards, "Apply").click();
    });
    expect([hit, await stateOf(gm, MARA)]).toMatchObject([3, { hp: 2 }]);
    await expect(fighter(gm, MARA)).toContainText(/HP 2\/5/);
    await expect(button(cards, "Undo")).toBeVisible();

    await give(gm, foe, "stun-baton");
    await update(gm, foe, { "system.credits": 301 });
    await damage(gm, foe, 99);
    await button(screen, "End the fight").click();
    await press(gm, gm.dialog, "End the fight");
    const card = player.messages.filter({ hasText: "After the fight" });
    await expect(button(card, "Clear away")).toHaveCount(0);
    await expect(button(card, "Take")).toHaveCount(1);
    expect(await clicksIn(player, () => button(card, "Take").click())).toBe(1);
    expect([await countOf(gm, MARA, "Stun Baton"), await countOf(gm, foe, "Stun Baton")]).toEqual([1, 0]);
    await expect(button(card, "Take")).toHaveCount(0);
    await press(player, player.messages.last(), "Undo");
    expect([await countOf(gm, MARA, "Stun Baton"), await countOf(gm, foe, "Stun Baton")]).toEqual([0, 1]);

    const purses = async () =>
      (await Promise.all([MARA, NOKTI, foe].map((name) => stateOf(gm, name)))).map(({ credits }) => credits);
    await button(card, "Split").dblclick();
    expect(await purses()).toEqual([1251, 1050, 0]);
    await press(player, player.messages.last(), "Undo");
    expect(await purses()).toEqual([1100, 900, 301]);
    await press(player, card, "Short rest");
    expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5 });

    const names = () => gm.run(() => [...game.actors, ...(canvas.scene?.tokens ?? [])].map(({ name }) => name));
    const before = await names();
    expect(await clicksIn(gm, () => button(cards, "Clear away").click())).toBe(1);
    expect(await names()).toEqual(before.filter((name) => name !== foe));
    await expect(button(card, /Take|Split/)).toHaveCount(0);
  });

test("a player sees no foe's numbers, attacks and hidden foes, and a blast takes several targets", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const { foe } = await begin(gm, true);
  await gm.run(() => canvas.scene.tokens.getName("Combat Robot (1)").update({ hidden: true }).then(Boolean));
  const screen = await openFromTabs(player, "Fight screen");
  await expect(screen).not.toContainText("Combat Robot");
  await expect(fighter(player, foe).locator(".figure, button.button, select")).toHaveCount(0);
  await fighter(gm, foe).getByRole("combobox").selectOption("far");
  await fighter(player, NOKTI).getByRole("combobox").selectOption("close");
  await expect(fighter(player, foe)).toContainText("Far, 30 m");
  await expect(fighter(gm, NOKTI).getByRole("combobox")).toHaveValue("close");

  await press(player, fighter(player, NOKTI), /^Attack with Frag Grenade/);
  for (const name of [foe, "Hiver, Drone (1)", MARA, MARA]) await press(player, screen, `Target: ${name}`);
  await order(player, screen, "Roll", 4, 4);
  await expect(screen.locator(".attack-card .target .item-name")).toHaveText([foe, "Hiver, Drone (1)"]);

  await press(player, fighter(player, NOKTI), /^Attack with Projectile Pistol/);
  await player.run(() => game.user.character.items.getName("Projectile Pistol").delete().then(Boolean));
  await expect(button(screen, /^Target:/)).toHaveCount(0);
});

test("the crew is seated in 1 click, keeps to its target, and repairs 5 hull in one dialog", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await launch(gm, "cruiser", ["Raider", "Escort"]);
  const home = await openFromTabs(gm, "Home");
  expect(await clicksIn(gm, () => button(home, "Seat the crew").click())).toBe(1);
  // By WIL: 14, 9 and 8.
  const { crew } = (await sourceOf(gm, SHIP)).system;
  expect(crew.map(({ seat, name }) => [seat, name])).toEqual([
    ["pilot", NOKTI],
    ["gunner", MARA],
    ["engineer", KARS],
  ]);
  await gm.close(home);
  await gm.token("Raider").click();
  await gm.token("Escort").click({ modifiers: ["Shift"] });
  const screen = await openFromTabs(gm, "Fight screen");
  await order(gm, screen, "Start a fight", 1);

  const own = await openFromTabs(player, "Fight screen");
  await order(player, fighter(player, SHIP), "Fire", 1);
  await pick(player, "Escort", "Fire");
  await press(gm, screen, "Next round");
  await expect(button(own, "Target: Escort")).toBeVisible();
  await order(player, fighter(player, SHIP), "Fire", 1);
  await expect(own.locator(".attack-card .target .item-name")).toHaveText(["Escort", "Escort"]);
  await button(screen, "End the fight").click();
  await press(gm, gm.dialog, "End the fight");
  await gm.close(screen);

  await update(gm, SHIP, { "system.hp": { value: 1, max: 6 }, "system.price": 1000, "system.credits": 500 });
  const [sheet, start] = [await gm.open(SHIP), await gm.run(() => game.time.worldTime)];
  // Six tries of 9 hours and 2% each, of which the second fails.
  await gm.loadDice(...[1, 20, 1, 1, 1, 1].flatMap((save) => [save, 1, 2, 2]));
  const clicks = await clicksIn(gm, async () => {
    await button(sheet, "Repair").click();
    await button(gm.dialog, "Repair").click();
  });
  expect([clicks, await gm.dialog.count(), await stateOf(gm, SHIP)]).toMatchObject([2, 0, { hp: 6, credits: 380 }]);
  expect((await gm.run(() => game.time.worldTime)) - start).toBe(54 * HOUR);
  await press(gm, gm.messages.filter({ hasText: "Repaired" }), "Undo");
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 1, credits: 500 });
});

for (const map of [true, false])
  test(`a replacement is played within 3 clicks of a death, ${map ? "on a map" : "with no map"}`, async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    await seatCrew(gm, SHIP, [["pilot", MARA]]);
    await begin(gm, map);
    const card = player.messages.filter({ hasText: `${MARA} has died` });
    await damage(gm, MARA, 99);
    await press(gm, hitOn(gm.messages, MARA), "Undo");
    await expect(card).toHaveCount(0);
    await damage(gm, MARA, 99);
    const clicks = await clicksIn(player, async () => {
      if (!map) return button(card, "Take over").click();
      await button(card, "New spacer").click();
      const creator = player.window("New spacer");
      await expect(button(creator, /^Create/)).toBeEnabled();
      await button(creator, /^Create/).click();
    });
    const heir = await player.run(() => game.user.character.name);
    expect([clicks, heir === KARS, heir === MARA]).toEqual([map ? 2 : 1, !map, false]);
    await expect(player.window(heir)).toBeVisible();
    await expect(fighter(gm, heir)).toBeVisible();
    expect((await sourceOf(gm, SHIP)).system.crew).toMatchObject([{ seat: "pilot", name: heir }]);
    expect(await gm.run((name) => canvas.scene?.tokens.filter((token) => token.name === name).length ?? 0, heir)).toBe(
      Number(map),
    );
    await expect(button(card, /New spacer|Take over/)).toHaveCount(0);

    await card.locator("summary").click();
    await press(player, card.locator(".line").filter({ hasText: "Flashlight" }), "Take");
    expect(await countOf(gm, MARA, "Flashlight")).toBe(0);
  });

test("a hidden foe and a dying ally are no loot, and a death with no referee gets its card later", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { foe } = await begin(gm, false);
  await update(gm, foe, { "system.credits": 77 });
  await update(gm, NOKTI, {
    "ownership.default": 1,
    [`ownership.${await gm.run(() => game.users.getName("Player 2").id)}`]: 1,
  });
  await toggle(gm, NOKTI, "critical");
  await gm.run((name) => game.combat.combatants.getName(name).update({ hidden: true }).then(Boolean), foe);
  await damage(gm, foe, 99);
  await gm.run(() => game.combat.delete().then(Boolean));
  await expect(button(gm.messages.last(), "Clear away")).toBeVisible();
  await expect(button(gm.messages.last(), /Take|Split/)).toHaveCount(0);

  await gm.leave();
  await toggle(player, MARA, "dead");
  await table.join("gm");
  await expect(player.messages.last()).toContainText(`${MARA} has died`);
});

test("loot that would fill the last slot asks first", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const { screen, foe } = await begin(gm, false);
  await update(gm, MARA, { "system.slots": await player.run(() => game.user.character.system.load.used + 1) });
  await give(gm, foe, "stun-baton");
  await damage(gm, foe, 99);
  await button(screen, "End the fight").click();
  await press(gm, gm.dialog, "End the fight");
  for (const [answer, held] of [
    ["Cancel", 0],
    ["Take", 1],
  ] as const) {
    await button(player.messages.filter({ hasText: "After the fight" }), "Take").click();
    await expect(player.dialog).toContainText("would have no free slot, and so 0 HP");
    await press(player, player.dialog, answer);
    expect(await countOf(gm, MARA, "Stun Baton")).toBe(held);
  }
});
