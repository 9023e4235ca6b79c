/** A first fight from start to finish, by clicks alone. It runs on the build and on the release zip. */
import { button, field } from "./seat.ts";
import { expect, type Table } from "./table.ts";
import { attackButton, expectNumbers, hitOn, MARA, stateOf } from "./world.ts";

export async function playFirstFight(table: Table) {
  const gm = await table.join("gm");
  const player = await table.join("player1");

  const sheet = await player.open(MARA);
  await player.dragFromPack("equipment", "Energy Rifle", sheet.locator(".traits"));
  await player.dragFromPack("equipment", "Ballistic Cloth Coat", sheet.locator(".traits"));
  await expect(sheet.getByRole("list", { name: "Hands" }).getByText("Energy Rifle")).toHaveCount(2);
  await expect(sheet.locator(".reasons")).toHaveText("Armor 2: Ballistic Cloth Coat 2");

  await player.loadDice(13);
  await button(sheet, "DEX save").click();
  await expect(gm.card(0)).toContainText(/DEX save\s*against 13\s*13\s*d20\s*Passed/);
  await player.close(sheet);

  for (const x of [450, 560, 670])
    await gm.dragFromPack("bestiary", "Arachnid Drone", gm.page.locator("#board"), { x, y: 60 });
  const [first, drone, third] = [1, 2, 3].map((number) => `Arachnid Drone (${number})`);

  // 3d10 keeps the 9. Less 1 armor, that is 6 HP and 2 STR.
  await player.token(drone).click();
  await player.open(MARA);
  await player.loadDice(4, 9, 2);
  await attackButton(sheet, "Energy Rifle").click();
  await expect(player.card(1).locator(".die b")).toHaveText(["4", "9", "2"]);
  await expect(player.card(1).locator(".die.kept b")).toHaveText(["9"]);
  const hit = hitOn(gm.card(1), drone);
  await expectNumbers(hit, { armor: 1, damage: 8, hp: "6 → 0", str: "12 → 10" });
  await button(player.card(1), "Apply").click();

  await gm.loadDice(11);
  await button(hit, "Roll the STR save").click();
  await expect(hit.locator(".hit-save")).toContainText(/against 10\s*11\s*d20\s*Failed/);
  await expect(hitOn(player.card(1), drone).locator(".suffered")).toHaveText("Critical damage");
  await expect(player.token(drone).getByAltText("Critical damage")).toHaveCount(1);
  expect(await stateOf(gm, drone)).toMatchObject({ hp: 0, str: 10, conditions: ["critical"] });
  for (const other of [first, third])
    expect(await stateOf(gm, other)).toMatchObject({ hp: 6, str: 12, conditions: [] });

  await button(hit, "Undo").click();
  await expect(hitOn(player.card(1), drone).locator(".state")).toHaveText("Undone");
  expect(await stateOf(player, drone)).toMatchObject({ hp: 6, str: 12, conditions: [] });

  await gm.target(MARA);
  const droneSheet = await gm.openToken(drone);
  await gm.loadDice(5);
  await attackButton(droneSheet, "Fangs").click();
  await button(gm.card(2), "Apply").click();
  await expectNumbers(hitOn(player.card(2), MARA), { armor: 2, damage: 3, hp: "5 → 2", str: "12 → 12" });
  await expect(field(sheet, "HP")).toHaveValue("2");
  expect([...(await gm.notices()), ...(await player.notices())]).toEqual([]);
}
