import { readFileSync } from "node:fs";
import { button, enter, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import {
  damage,
  give,
  MARA,
  NOKTI,
  passDays,
  passTime,
  pick,
  rowOf,
  sourceOf,
  stateOf,
  update,
} from "./support/world.ts";

async function lookAfter(seat: Seat, sheet, implant: string, action: RegExp) {
  await button(sheet, `Look after ${implant}`).click();
  await pick(seat, action, "Confirm");
}

test("a bonus survives edits, damage, export and import, and is never stored", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, MARA, { "system.abilities.dex": { value: 10, max: 10 } });
  const sheet = await gm.open(MARA);
  await gm.loadDice(4);
  await gm.dragFromPack("cybernetics", "Augmented Reflexes", sheet.locator(".traits"));
  await expect(sheet.locator(".reasons")).toContainText("DEX 12: Augmented Reflexes +2");
  await expect(rowOf(sheet, "Augmented Reflexes")).toContainText("Must rest: 4 days");
  for (const name of ["A", "B", "C", "D", MARA]) {
    await enter(field(gm.page.locator(".actor-sheet"), "Name"), name);
    await expect(field(gm.window(`: ${name}`), "DEX")).toHaveValue("12");
  }
  await damage(gm, MARA, 2);
  expect(await stateOf(gm, MARA)).toMatchObject({ dex: 12 });
  const [file] = await Promise.all([
    gm.page.waitForEvent("download"),
    gm.run((name) => game.actors.getName(name).exportToJSON(), MARA),
  ]);
  await gm.run(
    ([name, json]) => game.actors.getName(name).importFromJSON(json).then(Boolean),
    [MARA, readFileSync(await file.path(), "utf8")],
  );
  expect(await stateOf(gm, MARA)).toMatchObject({ dex: 12 });
  expect((await sourceOf(gm, MARA)).system.abilities.dex).toEqual({ value: 10, max: 10 });
  await passDays(gm, 4);
  await expect(rowOf(sheet, "Augmented Reflexes")).not.toContainText("Must rest");
  await lookAfter(gm, sheet, "Augmented Reflexes", /^Remove from the body/);
  await expect(field(sheet, "DEX")).toHaveValue("10");

  // Losing a bonus that damage has eaten into leaves 1, even when the implant is simply deleted.
  await give(gm, MARA, ["prosthetic-limb", { quantity: 2 }], "dermal-plating");
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 14, dex: 12, armor: 1 });
  await enter(field(sheet, "STR"), "2");
  await button(sheet, "Remove Prosthetic Limb").click({ modifiers: ["Shift"] });
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 1, dex: 10, conditions: [] });
});

test("an overdue implant malfunctions and calls for saves until it is serviced; hacking calls for one", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await give(gm, NOKTI, "reinforced-skeleton");
  for (const name of [MARA, NOKTI]) await update(gm, name, { "system.lifestyle": null });
  await passDays(gm, 180);
  expect(await stateOf(gm, NOKTI)).toMatchObject({ str: 11 });
  await gm.run(() => void (CONFIG.Dice.randomUniform = () => 0.5));
  // Every 1d6 is now a 4, so ten more days bring two saves.
  await passDays(gm, 10);
  const card = player.messages.filter({ hasText: "implant overload" }).filter({ hasText: NOKTI });
  await expect(card.locator(".hit-save")).toHaveText([/against 9/, /against 9/]);
  await gm.reload();
  await table.settle();
  await expect(card).toHaveCount(1);

  const sheet = await player.open(NOKTI);
  await expect(rowOf(sheet, "Reinforced Skeleton")).toContainText("Malfunctioning");
  await lookAfter(player, sheet, "Reinforced Skeleton", /^Service House/);
  expect(await player.notices()).toEqual([`That takes 1,750 credits, and ${NOKTI} has 900.`]);
  await update(gm, NOKTI, { "system.credits": 2000 });
  await lookAfter(player, sheet, "Reinforced Skeleton", /^Service House/);
  expect(await stateOf(gm, NOKTI)).toMatchObject({ str: 11, credits: 250 });

  await lookAfter(player, sheet, "Reinforced Skeleton", /^Hacked/);
  await player.loadDice(12);
  await button(player.messages.last(), "Roll the STR save").click();
  expect(await stateOf(gm, NOKTI)).toMatchObject({ str: 11, conditions: ["critical"] });
});

test("a brain implant warns a psion, and inhibits for good", async ({ table }) => {
  const player = await table.join("player2");
  const sheet = await player.open(NOKTI);
  const drop = async () => {
    const pack = await player.openPack("cybernetics");
    await button(pack, "Cortical Implant").dragTo(sheet.locator(".traits"));
    await expect(player.dialog).toContainText("psionics for good");
    return pack;
  };
  await drop();
  await button(player.dialog, "Cancel").click();
  await expect(rowOf(sheet, "Cortical Implant")).toHaveCount(0);
  const pack = await drop();
  await button(player.dialog, "Install").click();
  await player.close(pack);
  await expect(sheet).toContainText("has inhibited these talents");
  await player.run(
    (name) => game.actors.getName(name).itemTypes.implant.at(-1).sheet.render({ force: true }).then(Boolean),
    NOKTI,
  );
  const details = player.window("Cortical Implant");
  await expect(details.locator("[name='system.brain']")).toHaveCount(1);
  await expect(details.locator("[name='system.installed']")).toHaveCount(0);
  await player.close(details);
  await button(sheet, "Remove Cortical Implant").click({ modifiers: ["Shift"] });
  await table.settle();
  await button(sheet, "Telepathy").click();
  expect(await player.notices()).toEqual([expect.stringContaining("has inhibited")]);
  expect(await stateOf(player, NOKTI)).toMatchObject({ wil: 14 });
});

test("stimulants, cloaking and nanobots keep to their limits", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, "stimulants-dispenser", "cloaking", "repair-nanobots", ["ballistic-vest", { location: "body" }]);
  const sheet = await gm.open(MARA);
  const use = async (name: string) => {
    await button(sheet, `Use ${name}`).click();
    return gm.notices();
  };
  for (let dose = 0; dose < 2; dose++) {
    expect(await use("Stimulants Dispenser")).toEqual([]);
    expect(await stateOf(gm, MARA)).toMatchObject({ dex: 14, conditions: ["stimulated"] });
    await passTime(gm, 10);
  }
  expect(await stateOf(gm, MARA)).toMatchObject({ dex: 13, conditions: [] });
  expect(await use("Stimulants Dispenser")).toEqual([expect.stringContaining("2 doses in a row")]);
  await passTime(gm, 10);
  expect(await use("Stimulants Dispenser")).toEqual([]);
  await passTime(gm, 60);
  expect(await use("Stimulants Dispenser")).toEqual([expect.stringContaining("no uses left today")]);

  expect(await use("Cloaking")).toEqual([expect.stringContaining("Take off Ballistic Vest")]);
  await button(sheet, "Take off Ballistic Vest").click();
  await table.settle();
  await use("Cloaking");
  await passTime(gm, 599);
  expect(await stateOf(gm, MARA)).toMatchObject({ conditions: ["invisible"] });
  await passDays(gm, 1);
  expect(await stateOf(gm, MARA)).toMatchObject({ conditions: [] });
  await expect(field(sheet, "Uses left of Stimulants Dispenser")).toHaveValue("3");

  await damage(gm, MARA, 7);
  await expect(gm.messages.last()).toContainText("Nanobots then restore 5 HP");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, str: 10 });
  await button(gm.messages.last(), "Undo").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 5, str: 12 });
});
