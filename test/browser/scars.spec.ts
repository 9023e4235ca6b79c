import { button } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { damage, HOUR, KARS, MARA, passTime, pick, rowOf, sourceOf, stateOf, update } from "./support/world.ts";

const pool = (score: number) => ({ value: score, max: score });
const maxima = ({ system: { hp, abilities } }) => ({
  hp: hp.max,
  str: abilities.str.max,
  dex: abilities.dex.max,
  wil: abilities.wil.max,
});

/** The row, which is also HP before the hit; the dice at once; the dice on recovery; and the maxima that change. */
const SCARS: [number, string, number[], number[] | null, object][] = [
  [1, "Lasting Scar", [3, 4], null, { hp: 4 }],
  [2, "Rattling Blow", [1], null, {}],
  [3, "Walloped", [], [2], { hp: 5 }],
  [4, "Broken Limb", [5], [3, 4], { hp: 7 }],
  [5, "Diseased", [], [1, 2], {}],
  [6, "Reorienting Head Wound", [2, 6, 6, 3], null, { str: 15 }],
  [7, "Hamstrung", [], [6, 5, 5], { dex: 16 }],
  [8, "Deafened", [9, 3], null, { wil: 12 }],
  [9, "Re-brained", [4, 4, 3], null, { wil: 11 }],
  [10, "Sundered", [10, 6], null, {}],
  [11, "Mortal Wound", [], [1, 3], { hp: 4 }],
];

test("each scar lands on the sheet and changes its maximum, at once or on recovery; Undo takes it all back", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const sheet = await gm.open(MARA);
  for (const [row, name, now, later, changes] of SCARS) {
    const before = { hp: row, str: 12, dex: 13, wil: 9 };
    await update(gm, MARA, { "system.hp": pool(row) });
    await gm.loadDice(...now);
    await damage(gm, MARA, row);
    await expect(rowOf(sheet, name)).toBeVisible();
    expect((await stateOf(gm, MARA)).conditions, name).toEqual(
      { 3: ["deprived"], 11: ["critical", "deprived"] }[row] ?? [],
    );
    if (later) {
      expect(maxima(await sourceOf(gm, MARA)), name).toEqual(before);
      await gm.loadDice(...later);
      await button(sheet, "Mark healed").click();
    }
    expect(maxima(await sourceOf(gm, MARA)), name).toEqual({ ...before, ...changes });
    expect((await stateOf(gm, MARA)).conditions, name).toEqual([]);
    await button(gm.messages.filter({ hasText: `Scar ${row}: ${name}` }), "Undo").click();
    expect(maxima(await sourceOf(gm, MARA)), name).toEqual(before);
    await expect(rowOf(sheet, name)).toHaveCount(0);
  }
  await damage(gm, KARS, 4);
  expect((await sourceOf(gm, KARS)).items.filter(({ type }) => type === "scar")).toEqual([]);
});

test("for the Doomed, the next critical save kills or raises max HP, once", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await player.open(MARA);
  await button(sheet, "Add an item").click();
  await pick(player, "Scar", "Create");
  await pick(player, /^12\. Doomed/, "Roll");
  await expect(rowOf(sheet, "Doomed")).toContainText("Awaits the next critical save");
  const save = async (roll: number) => {
    await player.loadDice(roll);
    await button(player.messages.last(), "Roll the STR save").click();
    return stateOf(gm, MARA);
  };
  await damage(gm, MARA, 6);
  expect(await save(12)).toMatchObject({ conditions: ["dead"] });
  await button(gm.messages.nth(-2), "Undo").click();
  await table.settle();

  await damage(gm, MARA, 6);
  await gm.loadDice(4, 4, 1);
  expect(await save(11)).toMatchObject({ conditions: [] });
  await expect(rowOf(sheet, "Doomed")).toContainText("Max HP 5 → 9");
  await damage(gm, MARA, 1);
  expect(await save(20)).toMatchObject({ conditions: ["critical"] });
});

test("a Mortal Wound kills in an hour, and a night's rest is what the Walloped wait for", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, MARA, { "system.hp": pool(3) });
  await damage(gm, MARA, 3);
  const sheet = await gm.open(MARA);
  await button(sheet, "Short rest").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 0, conditions: ["deprived"] });
  await gm.loadDice(5);
  await button(sheet, "Night").click();
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 8, conditions: [] });

  await update(gm, MARA, { "system.hp": pool(11) });
  await damage(gm, MARA, 11);
  await passTime(gm, HOUR);
  expect((await stateOf(gm, MARA)).conditions).toContain("dead");
});
