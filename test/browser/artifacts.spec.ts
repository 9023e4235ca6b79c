import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { give, MARA, passDays, relay, rowOf, update } from "./support/world.ts";

test("an artifact checks WIL, rolls its save, spends a use, is undone and recharges", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await give(gm, MARA, ["infinity-sphere", { slots: 0 }], ["seer-eye", { slots: 0 }]);
  const sheet = await player.open(MARA);
  const sphere = rowOf(sheet, "Infinity Sphere");
  const [use, uses] = [button(sphere, "Use Infinity Sphere"), sphere.getByRole("textbox")];
  await use.click();
  expect(await player.notices()).toEqual([`Infinity Sphere needs 16 WIL, and ${MARA} has 9.`]);

  await update(gm, MARA, { "system.abilities.wil": { value: 16, max: 16 } });
  await player.loadDice(17);
  await use.click();
  await expect(gm.card(0)).toContainText("It does not work.");
  await expect(sphere).toContainText("Ready in 30 days");
  await button(player.card(0), "Undo").click();
  await expect(uses).toHaveValue("1");

  await player.loadDice(16);
  await use.click();
  await expect(gm.card(1)).toContainText("It works.");
  const undone = await gm.run(() => game.messages.contents[0].id);
  expect(await relay(player, "undoArtifact", { card: undone })).toBeNull();
  await expect(uses).toHaveValue("0");

  await player.loadDice(20);
  await button(sheet, "Use Seer Eye").click();
  await expect(gm.card(2)).toContainText("Its user loses the eye.");

  await passDays(gm, 29);
  await use.click();
  expect(await player.notices()).toEqual(["Infinity Sphere is recharging. Days to go: 1."]);
  await passDays(gm, 1);
  await expect(uses).toHaveValue("1");
  await expect(player.messages.last()).toContainText(`${MARA} can use Infinity Sphere again.`);
});
