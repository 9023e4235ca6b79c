import { button, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { damage, expectNumbers, give, hitOn, MARA, NOKTI, pick, sourceOf, stateOf, update } from "./support/world.ts";

test("a talent spends WIL, spills into STR with a critical save, and is undone; a short rest gives the WIL back", async ({
  table,
}) => {
  const player = await table.join("player2");
  const sheet = await player.open(NOKTI);
  await player.loadDice(5, 6);
  await button(sheet, "Telepathy").dblclick();
  await expectNumbers(player.card(0), { wil: "14 → 3" });
  await expect(sheet.locator(".reasons")).toContainText("WIL 3: 11 spent on psionics");
  await expect(player.messages).toHaveCount(1);

  await player.loadDice(2, 3, 20);
  await button(sheet, "Telepathy").click();
  await expect(player.dialog).toContainText(
    `can cost up to 12 WIL, and ${NOKTI} has 3. Up to 9 may come off STR. That is enough to kill.`,
  );
  await button(player.dialog, "Use").click();
  await expectNumbers(player.card(1), { wil: "3 → 0", str: "9 → 7" });
  await button(player.card(1), "Roll the STR save").click();
  expect(await stateOf(player, NOKTI)).toMatchObject({ hp: 4, str: 7, wil: 0, conditions: ["critical", "delirious"] });
  await button(player.card(1), "Undo").click();
  expect(await stateOf(player, NOKTI)).toMatchObject({ str: 9, wil: 3, conditions: [] });
  expect((await sourceOf(player, NOKTI)).system).toMatchObject({ spentWil: 11, abilities: { wil: { value: 14 } } });

  await button(sheet, "Short rest").click();
  await expect(field(sheet, "WIL")).toHaveValue("14");
  await expect(player.card(2)).toContainText("+11 WIL");
  expect(await player.notices()).toEqual([]);
});

test("only a timed or distant talent asks, and rounds up; half of base WIL rounds down", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, NOKTI, { "system.abilities.wil": { value: 17, max: 17 } });
  await give(gm, NOKTI, "clairvoyance", "teleportation", "petrification", "psychometry");
  const sheet = await gm.open(NOKTI);
  await button(sheet, "Clairvoyance").click();
  await field(gm.dialog, "Minutes").fill("abc");
  await button(gm.dialog, "Use").click();
  await expect(gm.dialog.getByRole("alert")).toContainText("“abc” will not do");
  await field(gm.dialog, "Minutes").fill("25");
  await button(gm.dialog, "Use").click();
  await expect(gm.card(0)).toContainText("Costs 3 WIL (25 min)");
  await button(sheet, "Teleportation").click();
  await button(gm.dialog, "Cancel").click();
  await button(sheet, "Teleportation").click();
  await field(gm.dialog, "Kilometres").fill("1.001");
  await button(gm.dialog, "Use").click();
  await expectNumbers(gm.card(1), { wil: "14 → 12" });
  await button(sheet, "Petrification").click();
  await expectNumbers(gm.card(2), { wil: "12 → 4" });
  await button(sheet, "Psychometry").click();
  await expectNumbers(gm.card(3), { wil: "4 → 2" });
});

test("Mending heals another player's character, Pyrokinesis burns two foes, and a Mindshield keeps telepathy out", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await give(gm, NOKTI, "mending", "pyrokinesis");
  await damage(gm, MARA, 9);
  await gm.loadDice(20);
  await button(gm.card(0), "Roll the STR save").click();
  const sheet = await player.open(NOKTI);
  await player.loadDice(1, 2);
  await button(sheet, "Mending").click();
  await pick(player, MARA, "Use");
  await expectNumbers(hitOn(gm.card(1), MARA), { hp: "0 → 5", str: "8 → 12" });
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, str: 12, conditions: [] });
  await button(player.card(1), "Undo all").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 0, str: 8, conditions: ["critical"] });
  expect(await stateOf(gm, NOKTI)).toMatchObject({ wil: 14 });

  await player.close(sheet);
  await player.target("Hiver, Drone (1)", "Hiver, Warrior (1)");
  await player.open(NOKTI);
  await player.loadDice(4, 2, 5);
  await button(sheet, "Pyrokinesis").click();
  await expect(gm.card(2).locator(".target.applied")).toHaveCount(3);
  expect(await stateOf(gm, "Hiver, Warrior (1)")).toMatchObject({ hp: 3 });
  expect(await stateOf(gm, NOKTI)).toMatchObject({ wil: 10 });

  await give(gm, MARA, "mindshield");
  await gm.target(MARA);
  await gm.loadDice(1, 1);
  await button(await gm.open(NOKTI), "Telepathy").click();
  await button(gm.dialog, "Use").click();
  await expect(gm.card(3)).toContainText("Harmless to this target");
  await expect(button(gm.card(3), "Apply")).toHaveCount(0);
});
