import { button, enter, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import {
  countOf,
  damage,
  DAY,
  give,
  HOUR,
  KARS,
  MARA,
  NOKTI,
  openCrewScreen,
  passDays,
  passTime,
  pick,
  relay,
  stateOf,
  update,
  uuidOf,
} from "./support/world.ts";

test("each rest restores what the book says, and the deprived recover nothing", async ({ table }) => {
  const player = await table.join("player1");
  await update(player, MARA, { system: { hp: { value: 1 }, abilities: { str: { value: 7 }, dex: { value: 4 } } } });
  const sheet = await player.open(MARA);
  for (let count = 0; count < 5; count++) await button(sheet, "Add fatigue").click();
  await button(sheet, "Deprived").click();
  await table.settle();
  await button(sheet, "Week").click();
  await expect(player.card(0)).toContainText("is deprived, and recovers nothing");
  await button(sheet, "Deprived").click();
  await table.settle();

  await button(sheet, "Short rest").click();
  expect(await stateOf(player, MARA)).toMatchObject({ hp: 0, slots: 10 });
  await expect(sheet.locator(".reasons")).toContainText("5 once one is free");
  await button(sheet, "Night").click();
  expect(await stateOf(player, MARA)).toMatchObject({ hp: 5, str: 7, slots: 5 });
  await button(sheet, "Week").click();
  expect(await stateOf(player, MARA)).toMatchObject({ str: 12, dex: 13 });
});

test("a kit heals and stabilises at the cost of a use; unaided, critical damage kills in an hour", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await give(gm, MARA, "trauma-medikit");
  const sheet = await player.open(MARA);
  await damage(gm, MARA, 1);
  await button(sheet, "Use Trauma Medikit").click();
  await pick(player, MARA, "Use");
  expect(await player.notices()).toEqual(["Trauma Medikit only helps someone at 0 HP."]);

  for (const [name, roll] of [
    [NOKTI, 7],
    [MARA, 6],
  ] as const) {
    await damage(gm, name, roll);
    await gm.loadDice(20);
    await button(gm.messages.last(), "Roll the STR save").click();
  }
  await passTime(gm, HOUR - 60);
  await expect(button(sheet, "Critical damage")).toContainText("1 minute");
  await player.loadDice(3);
  await button(sheet, "Use First Aid Kit").click();
  await pick(player, NOKTI, "Use");
  await expect(field(sheet, "Uses left of First Aid Kit")).toHaveValue("2");
  await passTime(gm, 60);
  expect(await stateOf(gm, NOKTI)).toMatchObject({ hp: 3, conditions: ["stabilised"] });
  expect((await stateOf(gm, MARA)).conditions).toContain("dead");
  await expect(button(player.messages, "Aid came in time")).toHaveCount(0);
  await button(gm.messages, "Aid came in time").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ conditions: ["stabilised"] });
});

test("two referees end the day and rest the crew at once, and each happens once", async ({ table }) => {
  const referees = [await table.join("gm", { latency: 100 }), await table.join("gm2", { latency: 100 })];
  const [gm, gm2] = referees;
  const screens = await Promise.all(referees.map(openCrewScreen));
  for (const screen of screens) await button(screen, "End the day").click();
  await Promise.all(referees.map((seat) => button(seat.dialog, "End the day").click()));
  await expect(screens[1].locator(".clock")).toHaveText("Day 2, 00:00");
  await gm2.reloadMidway();
  expect(await relay(gm2, "upkeep", { at: 0, endDay: true, rations: true, charges: true, sleep: true })).toBeNull();
  // An average life is 1,200 a month, and Mara also pays Kars 2 a day.
  expect(await stateOf(gm, MARA)).toMatchObject({ credits: 1058 });
  expect(await stateOf(gm, KARS)).toMatchObject({ credits: 22 });
  expect(await countOf(gm, NOKTI, "Rations")).toBe(3);

  await button(screens[0], "Night").dblclick();
  await expect(screens[0].locator(".clock")).toHaveText("Day 2, 08:00");
  expect(
    await relay(gm2, "rest", { id: "a".repeat(16), actors: [await uuidOf(gm, MARA)], rest: "night", from: DAY }),
  ).toBeNull();
  expect(await gm.run(() => game.time.worldTime)).toBe(DAY + 8 * HOUR);
  await expect(gm.messages).toHaveCount(2);
});

test("a jump of many days waits for the referee's say, and counts each day once", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(gm, NOKTI, { "system.credits": 100 });
  await update(gm, KARS, { "system.away": true });
  const sheet = await player.open(MARA);
  await button(sheet, "Use Rations").click();
  await table.settle();
  await passTime(gm, 6 * DAY);
  expect(await stateOf(gm, MARA)).toMatchObject({ credits: 1100, conditions: [] });
  await expect(player.page.locator("#chat")).not.toContainText("not yet settled");
  await button(gm.messages.last(), "Settle").click();
  await button(gm.dialog, "Settle").click();

  // Nokti can pay for two days, has rations for three, and goes hungry on the sixth.
  expect(await stateOf(gm, MARA)).toMatchObject({ credits: 860, conditions: [] });
  expect(await stateOf(gm, NOKTI)).toMatchObject({ credits: 20, conditions: ["deprived"] });
  await expect(player.messages.filter({ hasText: "Days settled: 6" })).toContainText("160 could not be paid");
  expect(await countOf(gm, KARS, "Rations")).toBe(3);
  await expect(gm.card(1)).toHaveText(/These days are settled/);
  await expect(gm.card(1).locator(".card").getByRole("button")).toHaveCount(0);

  await passTime(gm, -3 * DAY);
  await passTime(gm, 3 * DAY);
  await gm.reload();
  await expect(button(await openCrewScreen(gm), "Settle")).toHaveCount(0);
  await passDays(gm, 1);
  expect(await countOf(gm, NOKTI, "Fatigue")).toBe(1);
  await give(gm, NOKTI, "rations");
  await button((await gm.open(NOKTI)).getByRole("list", { name: "Pack" }), "Use Rations").click();
  expect(await stateOf(gm, NOKTI)).toMatchObject({ conditions: [] });
});

test("recovering from a scar does not feed the hungry, and a stack of kits is opened one by one", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await gm.open(MARA);
  await enter(field(sheet, "Quantity of Rations"), "0");
  await update(gm, MARA, { "system.hp.value": 3 });
  await damage(gm, MARA, 3);
  expect(
    await relay(gm, "upkeep", { at: 0, endDay: true, place: "field", rations: true, charges: false, sleep: true }),
  ).toBeNull();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 0, conditions: ["deprived"] });

  await button(sheet, "Deprived").click();
  await give(gm, MARA, ["surgical-medikit", { quantity: 2, uses: { value: 1, max: 3 } }]);
  await button(sheet, "Use Surgical Medikit").click();
  await pick(gm, MARA, "Use");
  await expect(field(sheet, "Uses left of Surgical Medikit")).toHaveValue("3");
  expect(await countOf(gm, MARA, "Surgical Medikit")).toBe(1);
});
