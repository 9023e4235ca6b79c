import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { MARA } from "./support/world.ts";

test("a sheet opens its page of the rules in the reader's language, and the page's links work", async ({ table }) => {
  const player = await table.join("player1", { lang: "it" });
  await button(await player.open(MARA), "Regole").click();
  const journal = player.window("1. Gli spaziali");
  await expect(journal.getByRole("heading", { name: "Personaggi" })).toBeVisible();
  await expect(journal.locator(".broken")).toHaveCount(0);
  await journal.locator("article").getByText("Tiri salvezza").click();
  await player.loadDice(13);
  await journal.getByRole("row", { name: "Destrezza" }).getByRole("button").click();
  await expect(player.card(0).locator(".save-card")).toHaveClass(/passed/);

  await player.close(journal);
  await button(player.window(MARA), "Eye Implant").click();
  await button(player.window("Eye Implant"), "Regole").click();
  await expect(journal.getByRole("heading", { name: "Cibernetica" })).toBeVisible();
  await button(await player.open("Second Wind"), "Regole").click();
  await expect(player.window("3. Le navi").getByRole("heading", { name: "Veicoli e astronavi" })).toBeVisible();
});

test.describe("an empty world", () => {
  test.use({ tableOptions: { empty: true } });

  test("greets its referees once, with a card that leads to the tools", async ({ table }) => {
    const [gm, other] = await Promise.all([table.join("gm"), table.join("gm2")]);
    await expect(other.card(0)).toContainText("Welcome to Plerion");
    for (const [name, title] of Object.entries({
      "New spacer": "New spacer",
      "Star map": "Star map",
      Rules: "1. Spacers",
    })) {
      await button(gm.card(0), name).click();
      await gm.close(gm.window(title));
    }
    const readers = await gm.run(() =>
      game.messages.map(({ whisper }) => whisper.map((id) => game.users.get(id).isGM)),
    );
    expect(readers).toEqual([[true, true]]);

    await gm.run(() => game.messages.contents[0].delete().then(Boolean));
    await gm.reload();
    await table.settle();
    await expect(gm.messages).toHaveCount(0);
  });
});
