/** Row 12 of the faults: nothing shows to those who may not see it. */
import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attack, give, hitOn, MARA, NOKTI, update } from "./support/world.ts";

const DRONE = "Hiver, Drone (1)";
const ROBOT = "Combat Robot (1)";

test("each roll mode shows saves and attacks to the right users @v13", async ({ table }) => {
  const seats = { gm: await table.join("gm"), roller: await table.join("player1"), other: await table.join("player2") };
  const modes = {
    Public: ["gm", "roller", "other"],
    "Private to referees": ["gm", "roller"],
    "Blind to referees": ["gm"],
    "Self only": ["roller"],
  };
  const sheet = await seats.roller.open(MARA);
  for (const [index, [mode, readers]] of Object.entries(modes).entries()) {
    await seats.roller.page.getByLabel("Roll mode").selectOption(mode);
    await button(sheet, "STR save").click();
    await button(sheet, "Attack with Boarding Blade, d6").click();
    for (const [name, seat] of Object.entries(seats)) {
      await expect(seat.messages).toHaveCount(2 * index + 2);
      for (const message of [seat.card(2 * index), seat.card(2 * index + 1)]) {
        await expect(message.locator(".plerion"), `${mode}, ${name}`).toHaveCount(readers.includes(name) ? 1 : 0);
      }
    }
  }
});

test("a private attack stays private through Apply and its save @v13", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.page.getByLabel("Roll mode").selectOption("Private to referees");
  await gm.target(DRONE);
  const card = await attack(gm, ROBOT, "Rifled Arm", [8]);
  await button(card, "Apply").click();
  await button(card, "Roll the STR save").click();
  await table.settle();
  await expect(player.messages).toHaveCount(1);
  expect(await player.card(0).innerHTML()).not.toMatch(/Hiver|Robot|Rifled|plerion/);
});

test("a hidden token is named on no card, as target, attacker or roller, until it is revealed", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await button(await gm.hud(ROBOT), "Hide").click();
  await gm.target(ROBOT, DRONE);
  await button(await attack(gm, NOKTI, "Frag Grenade", [1, 1]), "Apply to all").click();
  await gm.target(MARA);
  await attack(gm, ROBOT, "Rifled Arm", [2]);
  await button(await gm.openToken(ROBOT), "DEX save").click();
  await expect(player.messages).toHaveCount(3);
  await expect(player.card(1)).toContainText("Unseen attacker");
  expect(await player.page.locator("#chat").innerHTML()).not.toContain("Robot");

  await button(await attack(player, MARA, "Boarding Blade", [1]), "Targets").click();
  await expect(player.dialog).toContainText(DRONE);
  await expect(player.dialog).not.toContainText("Robot");

  await gm.page.keyboard.press("Escape");
  await button(await gm.hud(ROBOT), "Reveal").click();
  await expect(hitOn(player.card(0), ROBOT)).toBeVisible();
});

test("a foe's numbers and weaknesses show only to those who may observe it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await player.target(ROBOT);
  const card = await attack(player, NOKTI, "Projectile Pistol", [12]);
  await expect(gm.card(0)).toContainText("Enhanced: vulnerable");
  await expect(card).toContainText("Enhanced: against this target");
  await button(card, "Apply").click();
  await expect(card.locator(".hit-save")).toContainText("Due");
  await expect(card.locator(".numbers")).toHaveCount(0);
  await expect(card).not.toContainText("against 10");
  await expect(button(card, "Roll the STR save")).toHaveCount(0);

  await update(gm, "Combat Robot", { "ownership.default": 2 });
  await expect(card.locator(".numbers .str dd")).toHaveText("14 → 10");
  await expect((await player.tab("Compendiums")).getByText("Bestiary")).toHaveCount(0);
});

test("a Limited sheet shows a name, a picture and the description; an observer sees all and changes nothing", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const description = '<p>A pilot.</p><section class="secret" id="s1">A spy.</section>';
  await update(gm, MARA, { system: { description, notes: "<p>Owes the guild.</p>" } });
  await give(gm, MARA, "helmet");
  const sheet = await player.open(MARA);
  await expect(sheet).toContainText("A pilot.");
  expect(await sheet.innerHTML()).not.toMatch(/A spy|guild|Boarding Blade|1,?100|Reckless|STR/);

  await update(gm, MARA, { "ownership.default": 2 });
  await expect(sheet).toContainText("Owes the guild.");
  expect(await sheet.innerHTML()).not.toContain("A spy");
  await expect(sheet.locator(".window-content :is(input, select):enabled")).toHaveCount(0);
  await expect(button(sheet, "STR save")).toBeDisabled();
  await expect(button(sheet, "Wear Helmet")).toBeDisabled();
  expect((await sheet.boundingBox()).width).toBeGreaterThan(900);
  await button(sheet, "Flashlight").click();
  await expect(player.window("Flashlight").locator(".window-content input:enabled")).toHaveCount(0);

  await update(gm, MARA, { "ownership.default": 3 });
  await expect(sheet.locator(".window-content :is(input, select):disabled")).toHaveCount(0);

  await update(gm, MARA, { "ownership.default": 1 });
  expect(await sheet.innerHTML()).not.toMatch(/guild|Boarding Blade|STR/);
});
