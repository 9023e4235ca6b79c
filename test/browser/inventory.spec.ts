import { button, enter, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attack, give, MARA, NOKTI, stateOf, update, uuidOf } from "./support/world.ts";

const zone = (sheet, name) => sheet.getByRole("list", { name, exact: true });
const row = (sheet, name) => sheet.locator(".item-row", { hasText: name });

test("a full inventory means 0 HP until something is dropped", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(gm, MARA, { "system.abilities.str": { value: 10, max: 10 } });
  await give(gm, MARA, "energy-rifle", "shotgun");
  const sheet = await player.open(MARA);
  await player.dragFromPack("equipment", "Binoculars", sheet.locator(".traits"));
  await expect(sheet.locator(".gauge.hp .value")).toHaveText("0");
  await expect(sheet.locator(".reasons")).toContainText("0 HP: all 10 slots are full");

  await gm.target(MARA);
  await button(await attack(gm, "Hiver, Drone (1)", "Claws", [3]), "Apply").click();
  await expect(field(sheet, "STR")).toHaveValue("7");
  await expect(button(player.card(0), "Roll the STR save")).toBeVisible();
  await sheet.getByText("Edit traits").click();
  await enter(field(sheet, "Vice"), "Hoarding");

  await button(sheet, "Remove Binoculars").click();
  await button(player.dialog, "Remove").click();
  await expect(field(sheet, "HP")).toHaveValue("5");
});

test("a full inventory takes a zero-slot item, and refuses more by any route", async ({ table }) => {
  const player = await table.join("player1");
  await give(player, MARA, "energy-rifle", "shotgun", "binoculars");
  const sheet = await player.open(MARA);
  await player.dragFromPack("cybernetics", "Ear Implant", sheet.locator(".traits"));
  await expect(zone(sheet, "Implants")).toContainText("Ear Implant");
  const noRoom = [`No room: ${MARA} would need 11 slots and have 10. Drop something first.`];

  await button(sheet, "Flashlight").click();
  const bulky = player.window("Flashlight").getByRole("checkbox", { name: "Bulky" });
  await bulky.click();
  expect(await player.notices()).toEqual(noRoom);
  await expect(bulky).not.toBeChecked();
  await player.close(player.window("Flashlight"));

  await player.dragFromPack("equipment", "Helmet", sheet.locator(".traits"));
  expect(await player.notices()).toEqual(noRoom);
  await enter(field(sheet, "Quantity of Rations"), "4");
  expect(await player.notices()).toEqual(noRoom);
  await expect(field(sheet, "Quantity of Rations")).toHaveValue("3");
  await enter(field(sheet, "Slots"), "9");
  expect(await player.notices()).toEqual([expect.stringContaining("would need 10 slots and have 9")]);

  await player.dragFromPack("equipment", "Backpack", sheet.locator(".traits"));
  await expect(sheet.locator(".slot")).toHaveCount(12);
  await expect(field(sheet, "HP")).toHaveValue("5");
});

test("fatigue that does not fit asks the player, and only the player, what to drop", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await give(gm, MARA, "energy-rifle", "shotgun", "binoculars");
  await button(await gm.open(MARA), "Add fatigue").click();
  await player.dialog.getByRole("checkbox", { name: "Shotgun" }).check();
  await expect(gm.dialog).toHaveCount(0);
  await button(player.dialog, "Drop").click();
  await expect(gm.window(MARA).locator(".slot .fatigue")).toHaveCount(1);
  expect(await stateOf(gm, MARA)).toMatchObject({ slots: 9, hp: 5 });
});

test("dragging rearranges the slots, equips, and fits an attachment", async ({ table }) => {
  const player = await table.join("player1");
  await give(player, MARA, "helmet", "projectile-rifle", "silencer");
  const sheet = await player.open(MARA);
  await expect(sheet.locator(".slot")).toHaveCount(10);
  await row(sheet, "Helmet").locator("img").dragTo(zone(sheet, "Body").locator(".slot").first());
  await expect(sheet.locator(".reasons")).toHaveText("Armor 1: Helmet 1");

  const names = () => zone(sheet, "Pack").locator(".item-name").allTextContents();
  const before = await names();
  await row(sheet, "Flashlight").locator("img").dragTo(row(sheet, "Rations"));
  const swap = { Flashlight: "Rations", Rations: "Flashlight" };
  await expect.poll(names).toEqual(before.map((name) => swap[name] ?? name));

  await row(sheet, "Silencer").locator("img").dragTo(row(sheet, "Projectile Rifle"));
  await expect(zone(sheet, "No slot")).toContainText("on Projectile Rifle");
  await button(sheet, "Hold Boarding Blade").click();
  await button(sheet, "Hold Projectile Rifle").click();
  await expect(zone(sheet, "Hands").locator(".slot")).toContainText(["Projectile Rifle", "Projectile Rifle"]);
  await expect(button(sheet, "Hold Boarding Blade")).toBeVisible();
});

test("armor explains its pieces and its cap; stacks and uses are counted", async ({ table }) => {
  const player = await table.join("player1");
  await give(player, MARA, ["chainmail", { location: "body" }], ["helmet", { location: "body" }], "dermal-plating");
  const sheet = await player.open(MARA);
  await expect(sheet.locator(".reasons")).toHaveText("Armor 3: Chainmail 2 + Helmet 1 + Dermal Plating 1, capped at 3");
  await player.dragFromPack("equipment", "Rations", sheet.locator(".traits"));
  await expect(field(sheet, "Quantity of Rations")).toHaveValue("6");
  expect(await stateOf(player, MARA)).toMatchObject({ slots: 8 });
  await enter(field(sheet, "Uses left of First Aid Kit"), "1");
  await player.reload();
  await expect(field(await player.open(MARA), "Uses left of First Aid Kit")).toHaveValue("1");
});

test("a weapon and a save drag to the hotbar, and roll from there", async ({ table }) => {
  const player = await table.join("player2");
  const sheet = await player.open(NOKTI);
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  await sheet.locator(".attack", { hasText: "Projectile Pistol" }).locator("img").dragTo(slot(1));
  await button(sheet, "WIL save").dragTo(slot(2));
  await expect(slot(1)).toHaveAccessibleName("Projectile Pistol");
  await expect(slot(2)).toHaveAccessibleName(`${NOKTI}: WIL save`);
  await player.close(sheet);
  await slot(1).click();
  await expect(player.card(0)).toContainText("Projectile Pistol");
  await slot(2).click();
  await expect(player.card(1)).toContainText(/WIL save\s*against 14/);

  await player.run(
    (uuid) => fromUuidSync(uuid).items.getName("Projectile Pistol").delete().then(Boolean),
    await uuidOf(player, NOKTI),
  );
  await slot(1).click();
  expect(await player.notices()).toEqual(["That actor or item has been deleted, or is not available to you."]);
});
