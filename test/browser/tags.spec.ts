import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import {
  attack,
  attackButton,
  expectNumbers,
  give,
  hitOn,
  KARS,
  MARA,
  NOKTI,
  place,
  stateOf,
  update,
} from "./support/world.ts";

const DRONE = "Hiver, Drone (1)";
const WARRIOR = "Hiver, Warrior (1)";
const ROBOT = "Combat Robot (1)";

test("stun asks for a STR save even when armor stops the damage", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.target(WARRIOR);
  const card = await attack(gm, KARS, "Stun Baton", [1]);
  await button(card, "Apply").click();
  await gm.loadDice(13);
  await button(card, "Roll the STR save").click();
  expect(await stateOf(gm, WARRIOR)).toMatchObject({ hp: 6, conditions: ["stunned"] });
});

test("clumsy armor impairs on a failed STR save, and an exoskeleton enhances", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, ["eod-suit", { location: "body" }], "combat-exoskeleton");
  await expect((await attack(gm, MARA, "Boarding Blade", [12, 6])).locator(".die")).toHaveText(["6d6"]);
  const failed = await attack(gm, MARA, "Boarding Blade", [13, 4]);
  await expect(failed).toContainText("Clumsy: STR save failed (13)");
  await expect(failed.locator(".die")).toHaveText(["4d4"]);
  const sheet = await gm.open(MARA);
  await button(sheet, "Take off EOD Suit").click();
  await button(sheet, "Wear Combat Exoskeleton").click();
  await gm.close(sheet);
  await expect((await attack(gm, MARA, "Boarding Blade", [12])).locator(".die")).toHaveText(["12d12"]);
});

test("a recoilless follow-up and a fitted Smartgun Link each add 1, and the link takes no slot", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, "gyrojet-pistol", "smartgun-link", "hud");
  const sheet = await gm.open(MARA);
  await button(sheet, "Fit or detach HUD").click();
  expect(await gm.notices()).toEqual(["Nothing carried can take HUD. It needs: Sealed armor."]);
  await button(sheet, "Fit or detach Smartgun Link").click();
  await button(gm.dialog, "Confirm").click();
  await expect(attackButton(sheet, "Gyrojet Pistol")).toContainText("d8+1");
  expect(await stateOf(gm, MARA)).toMatchObject({ slots: 7 });
  await gm.close(sheet);

  await gm.target(WARRIOR);
  await expect((await attack(gm, MARA, "Gyrojet Pistol", [3])).locator(".total")).toHaveText("4");
  await expect((await attack(gm, MARA, "Gyrojet Pistol", [3])).locator(".total")).toHaveText("5");
  await gm.target(DRONE);
  await expect((await attack(gm, MARA, "Gyrojet Pistol", [3])).locator(".total")).toHaveText("4");
});

test("EMP harms a machine, spares flesh, and overloads implants", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, NOKTI, "emp-grenade");
  await gm.target(ROBOT, DRONE, MARA);
  const card = await attack(gm, NOKTI, "EMP Grenade", [7, 1, 1, 1, 8, 8, 8, 8, 8, 8, 8, 8]);
  await button(card, "Apply to all").click();
  await gm.loadDice(20);
  await button(hitOn(card, MARA), "Roll the STR save").click();
  expect(await stateOf(gm, ROBOT)).toMatchObject({ hp: 1, str: 14 });
  expect(await stateOf(gm, DRONE)).toMatchObject({ hp: 3, str: 10, conditions: [] });
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, str: 12, conditions: ["critical"] });
});

test("weaknesses enhance, resistances impair and immunities cancel", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "ooze", ["Ooze"]);
  await place(gm, "vermid", ["Vermid"]);
  await gm.target("Ooze");
  await expect((await attack(gm, KARS, "Stun Baton", [12])).locator(".die")).toHaveText(["12d12"]);
  const punch = await attack(gm, KARS, "Unarmed", [4]);
  await expect(punch).toContainText("Harmless to this target");
  await button(punch, "Apply").click();
  expect(await stateOf(gm, "Ooze")).toMatchObject({ hp: 8 });
  await gm.target("Vermid");
  const resisted = await attack(gm, KARS, "Stun Baton", [4]);
  await expect(resisted.locator(".die")).toHaveText(["4d4"]);
  await expect(resisted).toContainText("Impaired: resistant (house rule)");
});

test("poison follows a failed critical save, unless a Detoxifier clears it; thorns only ask for a save", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await place(gm, "arachnid-drone", ["Spider"]);
  await place(gm, "chuvoid", ["Plant"]);
  await give(gm, KARS, "detoxifier");
  await gm.target(NOKTI, KARS);
  const bite = await attack(gm, "Spider", "Fangs", [6]);
  await button(bite, "Apply to all").click();
  await table.settle();
  await gm.loadDice(20, 20);
  await button(bite, "Roll all saves").click();
  expect(await stateOf(gm, NOKTI)).toMatchObject({ conditions: ["critical", "paralysed", "poisoned"] });
  expect(await stateOf(gm, KARS)).toMatchObject({ conditions: ["critical"] });
  await expect(hitOn(bite, NOKTI).locator(".effect")).not.toBeEmpty();

  await gm.target(MARA);
  const thorns = await attack(gm, "Plant", "Poisonous Thorns", []);
  await button(thorns, "Apply").click();
  await gm.loadDice(13);
  await button(thorns, "Roll the STR save").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, str: 12, conditions: ["poisoned"] });
});

test("a lost clash of wills enhances the Black Destroyer's claws", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "black-destroyer", ["Cat"]);
  await gm.target(MARA);
  const clash = await attack(gm, "Cat", "Clash of Wills", []);
  await button(clash, "Apply").click();
  await gm.loadDice(10);
  await button(clash, "Roll the WIL save").click();
  await table.settle();
  await expect((await attack(gm, "Cat", "Claws", [2])).locator(".die")).toHaveText(["2d12"]);
});

test("a detachment impairs individuals, strikes as an enhanced blast, and routs", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, DRONE, { "system.detachment": true, "system.hp.value": 1 });
  await gm.target(MARA, KARS);
  await expect((await attack(gm, DRONE, "Claws", [11, 2])).locator(".target .die")).toHaveText(["11d12", "2d12"]);
  await gm.target(DRONE);
  const card = await attack(gm, NOKTI, "Projectile Pistol", [4]);
  await expectNumbers(card, { damage: 3, str: "10 → 8" });
  await button(card, "Apply").click();
  await gm.loadDice(9);
  await button(card, "Roll the STR save").click();
  expect(await stateOf(gm, DRONE)).toMatchObject({ conditions: ["routed"] });
});

test("a tag that is only fiction explains itself on hover", async ({ table }) => {
  const player = await table.join("player2");
  const silent = (await player.open(NOKTI)).locator(".attack .chip", { hasText: "Silent" });
  await expect(await player.tooltip(silent)).toContainText("Heard in the same room");
});
