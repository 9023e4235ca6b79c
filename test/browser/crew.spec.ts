import { button, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { expectNumbers, give, hitOn, KARS, MARA, NOKTI, openCrewScreen, stateOf, update } from "./support/world.ts";

test("the crew screen is live, keeps what is being typed, and gathers saves on one card", async ({ table }) => {
  const [gm, one, two] = [
    await table.join("gm"),
    await table.join("player1"),
    await table.join("player2", { lang: "it" }),
  ];
  const screen = await openCrewScreen(gm);
  await screen.getByRole("checkbox", { name: KARS }).uncheck();
  await field(screen, "What for?").fill("The <b>hull");
  await update(one, MARA, { "system.hp.value": 2, "system.credits": 12_345 });
  await give(one, MARA, ["ballistic-cloth-coat", { location: "body" }]);
  await expect(screen.getByRole("row", { name: MARA })).toHaveText(
    /2\/5\s*12\/12\s*13\/13\s*9\/9\s*2\s*6\/10\s*3\s*12,345/,
  );
  await gm.page.keyboard.type(" gives");
  await button(screen, "Ask: DEX save").click();

  await expect(one.card(0)).toContainText("The <b>hull gives");
  await expect(one.card(0).getByRole("button")).toHaveCount(1);
  await Promise.all([one.loadDice(13), two.loadDice(12)]);
  await Promise.all([button(one.card(0), "Roll").dblclick(), button(two.card(0), "Tira").click()]);
  await expect(gm.card(0).locator(".hit-save")).toHaveText([
    /against 13\s*13\s*d20\s*Passed/,
    /against 11\s*12\s*d20\s*Failed/,
  ]);
  await expect(gm.messages).toHaveCount(1);
});

test("the referee splits a reward, and applies a hazard and direct ability loss", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, NOKTI, "air-filter");
  const screen = await openCrewScreen(gm);
  await button(screen, "Reward").click();
  await field(gm.dialog, "Credits").fill("1,000");
  await button(gm.dialog, "Split").click();
  const all = async () => [await stateOf(gm, MARA), await stateOf(gm, NOKTI), await stateOf(gm, KARS)];
  expect(await all()).toMatchObject([{ credits: 1434 }, { credits: 1233 }, { credits: 353 }]);

  const hazard = async (dice: string, kind: string, harm: string) => {
    await button(screen, "Hazard").click();
    await field(gm.dialog, "Dice or amount").fill(dice);
    await gm.dialog.getByLabel("What it does").selectOption(kind);
    await gm.dialog.getByLabel("Damage type").selectOption(harm);
    await button(gm.dialog, "Apply").click();
  };
  await gm.loadDice(2, 6, 3);
  await hazard("D6", "Damage", "Atmosphere");
  expect(await all()).toMatchObject([{ hp: 3 }, { hp: 4 }, { hp: 1 }]);
  await hazard("11", "Loss of DEX", "—");
  expect(await all()).toMatchObject([{ dex: 2, conditions: [] }, { dex: 0, conditions: ["paralysed"] }, { dex: 0 }]);
  await expect(screen.getByRole("row", { name: NOKTI })).toContainText("Paralysed");
  await button(gm.card(2), "Undo all").click();
  expect(await all()).toMatchObject([{ dex: 13 }, { dex: 11, conditions: [] }, { dex: 10 }]);
});

test("text links roll from a journal, the chat and a description, and a wrong one says so", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(async () => {
    const content = "<p>[[/save dex]], [[/damage d8 blast]]{Mine}, [[/damage d4 wil]], [[/save luck]]</p>";
    await JournalEntry.create({ name: "Trap", ownership: { default: 2 }, pages: [{ name: "One", text: { content } }] });
  });
  await button(await player.tab("Journal"), "Trap").click();
  await player.tab("Chat");
  const journal = player.window("Trap");
  await expect(journal.locator(".broken")).toHaveText("[[/save luck]]");
  await player.loadDice(7, 3, 4);
  await button(journal, "DEX save").click();
  await expect(gm.card(0)).toContainText(/DEX save\s*against 13\s*7/);
  await button(journal, "Mine").press("Enter");
  await expect(gm.card(1)).toContainText("Blast");
  await expectNumbers(hitOn(gm.card(1), MARA), { hp: "5 → 2" });
  await button(journal, "d4 WIL loss").click();
  await button(player.card(2), "Apply").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, wil: 5 });
  await player.close(journal);

  await gm.page.getByLabel("Chat message").fill("Gas! [[/save for compromesso]]");
  await gm.page.keyboard.press("Enter");
  await button(gm.card(3), "STR save (Impaired)").click();
  await expect(player.card(4).getByRole("group")).toHaveCount(3);

  await update(gm, NOKTI, { "system.description": "<p>Unnerving: [[/save wil]]</p>" });
  await button(await player.open(NOKTI), "WIL save").click();
  await expect(gm.card(5)).toContainText(MARA);
});
