import { button, enter, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import {
  attack,
  attackButton,
  chooseTargets,
  expectNumbers,
  give,
  hitOn,
  KARS,
  MARA,
  NOKTI,
  place,
  stateOf,
  update,
  uuidOf,
} from "./support/world.ts";

const DRONE = "Hiver, Drone (1)"; // 3 HP, 1 armor, 10 STR
const OTHER_DRONE = "Hiver, Drone (2)";
const WARRIOR = "Hiver, Warrior (1)"; // 6 HP, 2 armor, 12 STR

test("three clicks take a targeted character from the roll to critical damage, and 0 STR needs no save", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.target(MARA);
  const card = await attack(gm, WARRIOR, "Energy Rifle", [8, 1, 1]);
  await expect(button(player.card(0), "Roll the STR save")).toHaveCount(0);
  await button(card, "Apply").click();
  await player.loadDice(10);
  await button(player.card(0), "Roll the STR save").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 0, str: 9, conditions: ["critical"] });

  const last = await attack(gm, WARRIOR, "Energy Rifle", [9, 1, 1]);
  await button(last, "Apply").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 0, conditions: ["critical", "dead"] });
  await expect(last.locator(".hit-save")).toHaveCount(0);
  await button(last, "Undo").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 9, conditions: ["critical"] });
});

test("exactly 0 HP names a character's scar, and never a creature's", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.target(MARA);
  await expect((await attack(gm, DRONE, "Claws", [5])).locator(".scar")).toContainText("Scar 5: Diseased");
  await gm.target(DRONE);
  const card = await attack(gm, MARA, "Boarding Blade", [4]);
  await expectNumbers(card, { hp: "3 → 0", str: "10 → 10" });
  await expect(card.locator(".scar")).toHaveCount(0);
});

test("targets and stance change after the roll, and changing back rerolls nothing", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const card = await attack(player, NOKTI, "Projectile Pistol", [7]);
  await button(card, "Use targeted").click();
  expect(await player.notices()).toEqual([expect.stringContaining("no token targeted")]);
  await player.token(DRONE).click();
  await button(card, "Use targeted").click();
  await expectNumbers(hitOn(gm.card(0), DRONE), { damage: 6 });
  await chooseTargets(player, card, { [DRONE]: false, [WARRIOR]: true });
  await expect(gm.card(0).locator(".target")).toHaveCount(1);
  await expectNumbers(hitOn(gm.card(0), WARRIOR), { damage: 5 });

  const dice = gm.card(0).locator(".die");
  await player.loadDice(3, 11);
  await button(card, "Impaired").click();
  await expect(dice).toHaveText(["3d4"]);
  await button(card, "Enhanced").click();
  await expect(dice).toHaveText(["7d8"]);
  await button(card, "Impaired").click();
  await expect(dice).toHaveText(["11d12"]);

  await expect(field(card, "Referee’s adjustment to the roll")).toHaveCount(0);
  await enter(field(gm.card(0), "Referee’s adjustment to the roll"), "-4");
  await expectNumbers(gm.card(0), { damage: 5, hp: "6 → 1" });
  await button(card, "Apply").click();
  await expect(button(card, "Enhanced")).toHaveCount(0);
  expect(await stateOf(gm, WARRIOR)).toMatchObject({ hp: 1 });
});

test("shift-click sets the stance and a second weapon before the roll", async ({ table }) => {
  const player = await table.join("player2");
  await give(player, NOKTI, "boarding-blade", "energy-rifle");
  const sheet = await player.open(NOKTI);
  await attackButton(sheet, "Projectile Pistol").click({ modifiers: ["Shift"] });
  await expect(player.dialog.getByRole("radio", { name: "Energy Rifle" })).toHaveCount(0);
  await player.dialog.getByRole("radio", { name: "Boarding Blade" }).check();
  await player.loadDice(2, 5);
  await player.page.keyboard.press("Enter");
  await expect(player.card(0).locator(".die")).toHaveText(["2d8", "5d6"]);
  await expect(player.card(0).locator(".die.kept")).toHaveText(["5d6"]);

  await button(sheet, "Attack options for Energy Rifle").click();
  await player.loadDice(1, 2, 3, 12);
  await button(player.dialog, "Enhanced").click();
  await expect(player.card(1).locator(".die")).toHaveText(["1d10", "2d10", "3d10", "12d12"]);

  await button(sheet, "WIL save").click({ modifiers: ["Shift"] });
  await player.loadDice(3, 15);
  await button(player.dialog, "Impaired").click();
  await expect(player.card(2).locator(".die.kept b")).toHaveText("15");
  await expect(player.card(2).locator(".verdict")).toHaveText("Failed");
});

test("another player joins an attack, and only the highest counts", async ({ table }) => {
  const [gm, mara, nokti] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await mara.target(WARRIOR);
  await attack(mara, MARA, "Boarding Blade", [4]);
  await expect(button(nokti.card(0), "Apply")).toHaveCount(0);
  await button(nokti.card(0), "Join").click();
  await nokti.dialog.getByRole("radio", { name: "Projectile Pistol" }).check();
  await nokti.loadDice(7);
  await button(nokti.dialog, "Join").click();
  await expect(mara.card(0).locator(".die.kept")).toHaveText(["7d8"]);
  await expectNumbers(gm.card(0), { damage: 5, hp: "6 → 1" });
  await button(nokti.card(0), "Withdraw Projectile Pistol").click();
  await expectNumbers(gm.card(0), { damage: 2, hp: "6 → 4" });
});

test("a blast rolls for each target, settles them together, and uses up the grenade", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await player.target(DRONE, OTHER_DRONE, WARRIOR);
  const card = await attack(player, NOKTI, "Frag Grenade", [10, 2, 9]);
  await expect(card.locator(".target .die b")).toHaveText(["10", "2", "9"]);
  await button(card, "Apply to all").click();
  await gm.loadDice(5, 11);
  await button(gm.card(0), "Roll all saves").click();
  expect(await stateOf(gm, DRONE)).toMatchObject({ hp: 0, str: 4, conditions: ["critical"] });
  expect(await stateOf(gm, OTHER_DRONE)).toMatchObject({ hp: 2, str: 10, conditions: [] });
  expect(await stateOf(gm, WARRIOR)).toMatchObject({ hp: 0, str: 11, conditions: [] });

  const sheet = await player.open(NOKTI);
  await expect(field(sheet, "Quantity of Frag Grenade")).toHaveValue("0");
  await attackButton(sheet, "Frag Grenade").click();
  expect(await player.notices()).toEqual(["Frag Grenade: none left."]);
});

test("a blast with no targets can roll how many it catches", async ({ table }) => {
  const player = await table.join("player2");
  const card = await attack(player, NOKTI, "Frag Grenade", [6]);
  await player.loadDice(4);
  await button(card, "How many?").click();
  await expect(card).toContainText("Caught in the blast: 4");
});

test("the world setting applies damage without asking", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await (await gm.tab("Settings")).getByLabel("Apply damage without asking").check();
  await table.settle();
  await player.target(WARRIOR);
  await attack(player, MARA, "Boarding Blade", [5]);
  expect(await stateOf(gm, WARRIOR)).toMatchObject({ hp: 3 });
  await player.target(WARRIOR);
  const untargeted = await attack(player, MARA, "Boarding Blade", [3]);
  await chooseTargets(player, untargeted, { [DRONE]: true });
  expect(await stateOf(gm, DRONE)).toMatchObject({ hp: 1 });
});

test("token bars show the scores in play, and -3 on the HP bar spills into STR past armor", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, KARS, { "system.hp.value": 1 });
  await give(gm, KARS, "reinforced-skeleton");
  await expect(gm.token(KARS).locator(".bar")).toHaveText(["13/13", "1/3"]);
  await enter(field(await gm.hud(KARS), "hp"), "-3");
  await expect(gm.token(KARS).locator(".bar")).toHaveText(["11/13", "0/3"]);
  await expect(gm.card(0).locator(".hit-save")).toContainText("against 11");
  await enter(field(await gm.hud(KARS), "hp"), "+9");
  await enter(field(await gm.hud(KARS), "abilities.str"), "12");
  await expect(gm.token(KARS).locator(".bar")).toHaveText(["12/13", "3/3"]);
  expect(await gm.run((uuid) => fromUuidSync(uuid).toObject().system.abilities.str, await uuidOf(gm, KARS))).toEqual({
    value: 10,
    max: 11,
  });
});

test("a save whose card was cleared waits on the victim's sheet", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await player.open(MARA);
  await gm.run((uuid) => fromUuidSync(uuid).applyDamage(7), await uuidOf(gm, MARA));
  await button(gm.page, "Clear chat").click();
  await expect(sheet.locator(".alert")).toContainText("Still due from a hit: STR save");
  await player.loadDice(11);
  await button(sheet, "Roll").click();
  await expect(sheet.locator(".alert")).toHaveCount(0);
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 10, conditions: ["critical"] });
});

test("a card survives its target and its weapon, and takes a new target", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "krillik", ["Krillik"]);
  await gm.target("Krillik");
  const card = await attack(gm, MARA, "Boarding Blade", [3]);
  await button(await gm.hud("Krillik"), "Delete").click();
  await button(await gm.open(MARA), "Remove Boarding Blade").click({ modifiers: ["Shift"] });
  for (const reloaded of [false, true]) {
    if (reloaded) await gm.reload();
    await expect(card).toContainText("This target no longer exists");
    await expect(card).toContainText("This weapon is no longer carried");
  }
  await chooseTargets(gm, card, { [DRONE]: true });
  await button(card, "Apply").click();
  expect(await stateOf(gm, DRONE)).toMatchObject({ hp: 1 });
});
