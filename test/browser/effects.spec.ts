/** Active Effects change the numbers in play, and never the stored ones. */
import { button, enter, field, type Seat } from "./support/seat.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  addEffect,
  damage,
  MARA,
  NOKTI,
  relay,
  removeEffect,
  sourceOf,
  stateOf,
  update,
  uuidOf,
} from "./support/world.ts";

const DRONE = "Hiver, Drone (1)";

/** As `value/max`: HP, then STR or INT. */
async function stored(seat: Seat, name: string) {
  const { hp, abilities } = (await sourceOf(seat, name)).system;
  return [hp, abilities?.str ?? abilities?.int].flatMap((pool) => (pool ? `${pool.value}/${pool.max}` : [])).join(" ");
}

const undoLast = (gm: Seat) => button(gm.messages.last(), "Undo").click();

test("hits, Undo, rests and edits put differences on the stored scores @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await addEffect(gm, MARA, "Serum", { "hp.max": 2, "abilities.str.value": 2, credits: 100 });
  const sheet = await gm.open(MARA);
  await expect(sheet.locator(".reasons")).toContainText("STR 14: Serum +2");
  await expect(field(sheet, "Maximum STR")).toHaveValue("14");
  for (let hit = 0; hit < 3; hit++) await damage(gm, MARA, 1);
  expect(await stored(gm, MARA)).toBe("2/5 12/12");
  await damage(gm, MARA, 5);
  expect([await stored(gm, MARA), await stateOf(gm, MARA)]).toMatchObject(["0/5 9/12", { str: 11 }]);
  await undoLast(gm);
  expect(await stored(gm, MARA)).toBe("2/5 12/12");

  await enter(field(sheet, "STR"), "13");
  await enter(field(sheet, "Maximum HP"), "8");
  await enter(field(sheet, "Credits"), "1150");
  const payment = { id: "payment000000000", from: await uuidOf(gm, MARA), to: [await uuidOf(gm, NOKTI)], credits: 50 };
  await table.settle();
  expect(await relay(gm, "pay", payment)).toBeNull();
  expect([await stored(gm, MARA), (await sourceOf(gm, MARA)).system.credits]).toEqual(["2/6 11/12", 1000]);

  // A rest fills the raised maximum, and the points above the true one go with the effect.
  await gm.run((name) => game.actors.getName(name).rest("week"), MARA);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 8, str: 14 });
  await removeEffect(gm, MARA, "Serum");
  expect(await stored(gm, MARA)).toBe("6/6 12/12");
});

test("a penalty is not healed into the score, and losing a bonus kills nobody @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await addEffect(gm, MARA, "Curse", { "abilities.str.value": -2 });
  await gm.run((name) => game.actors.getName(name).rest("week"), MARA);
  expect([await stored(gm, MARA), await stateOf(gm, MARA)]).toMatchObject(["5/5 12/12", { str: 10 }]);
  await removeEffect(gm, MARA, "Curse");

  // 20 is 7 HP and 13 of 14 STR.
  await addEffect(gm, MARA, "Serum", { "hp.value": 2, "abilities.str.value": 2 });
  await damage(gm, MARA, 20);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 0, str: 1 });
  await removeEffect(gm, MARA, "Serum");
  expect(await stored(gm, MARA)).toBe("0/5 1/12");
  await update(gm, MARA, { "system.hp.value": -3 });
  expect(await stored(gm, MARA)).toBe("0/5 1/12");
});

test("a rest makes up what a penalty took below 0, and a ship's bar stores no bonus", async ({ table }) => {
  const gm = await table.join("gm");
  await damage(gm, MARA, 4);
  await addEffect(gm, MARA, "Curse", { "hp.value": -3 });
  await gm.run((name) => game.actors.getName(name).rest(), MARA);
  expect([await stored(gm, MARA), await stateOf(gm, MARA)]).toMatchObject(["5/5 12/12", { hp: 2 }]);

  await addEffect(gm, SHIP, "Field", { "hp.value": 2, "abilities.int.value": 2 });
  await gm.run(async (name) => {
    await game.actors.getName(name).modifyTokenAttribute("hp", 5);
    await game.actors.getName(name).modifyTokenAttribute("abilities.int", -1, true);
  }, SHIP);
  expect(await stored(gm, SHIP)).toBe("3/4 11/12");
});

test("the same holds on a token, on a ship, from an item and in the last phase @v13", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [name, score] of [
    [DRONE, "str"],
    [SHIP, "int"],
  ]) {
    const before = await stored(gm, name);
    await addEffect(gm, name, "Field", { "hp.value": 2, [`abilities.${score}.value`]: 2 });
    const was = await stateOf(gm, name);
    await gm.loadDice(1, 1, 1);
    await damage(gm, name, was.armor + was.hp + 1);
    expect(await stateOf(gm, name)).toMatchObject({ hp: 0, [score]: was[score] - 1 });
    await undoLast(gm);
    expect(await stored(gm, name)).toBe(before);
  }
  await enter(field(await gm.open(SHIP), "INT"), "13");
  expect(await stored(gm, SHIP)).toBe("4/4 11/12");
  await addEffect(gm, SHIP, "Plating", { "armor.value": 5 });
  expect(await stateOf(gm, SHIP)).toMatchObject({ armor: 3 });

  const key = "system.abilities.str.value";
  const halving = { changes: [{ key: "system.abilities.dex.value", mode: 1, value: "0.5" }] };
  const last = { system: { changes: [{ key, type: "add", value: 3, phase: "final" }] } };
  await gm.run(
    ([name, effects]) =>
      game.actors
        .getName(name)
        .items.getName("Flashlight")
        .createEmbeddedDocuments("ActiveEffect", effects)
        .then(Boolean),
    [MARA, [halving, ...(table.generation === 14 ? [last] : [])].map((each) => ({ name: "Glow", ...each }))],
  );
  expect(await stateOf(gm, MARA)).toMatchObject({ dex: 7 });
  await damage(gm, MARA, 7);
  expect(await stored(gm, MARA)).toBe("0/5 10/12");
  await undoLast(gm);
  expect((await sourceOf(gm, MARA)).system.abilities).toMatchObject({
    str: { value: 12, max: 12 },
    dex: { value: 13, max: 13 },
  });
});

test("a condition shows on its token, however old, and core's own statuses remain @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await button(await gm.hud(MARA), "Stunned").click();
  const old = { name: "Poisoned", img: "icons/svg/skull.svg", statuses: ["poisoned"] };
  await gm.run(
    ([name, data]) => game.actors.getName(name).createEmbeddedDocuments("ActiveEffect", [data]).then(Boolean),
    [MARA, old],
  );
  for (const name of ["Stunned", "Poisoned"]) await expect(gm.token(MARA).getByAltText(name)).toHaveCount(1);
  const ids = await gm.run(() => CONFIG.statusEffects.map(({ id }) => id));
  for (const id of ["dead", "invisible", "blind", "fly", "hover", "burrow"])
    expect(ids.filter((each) => each === id)).toEqual([id]);
  expect(ids).not.toContain("sleep");
});

test.describe("the add-on", () => {
  test.use({ extras: true });

  test("keeps effects out of an adventurer's stored numbers", async ({ table }) => {
    const gm = await table.join("gm");
    const system = { hp: { value: 6, max: 6 }, silver: 10 };
    await gm.run((data) => Actor.create(data).then(Boolean), {
      name: "Wren",
      type: "plerion-extras.adventurer",
      system,
    });
    await addEffect(gm, "Wren", "Blessing", { "hp.value": 2, silver: 5 });
    const blow = {
      name: "Rock",
      faces: [8],
      dice: [7],
      targets: [{ id: "t", name: "Wren", actor: await uuidOf(gm, "Wren") }],
    };
    await gm.run(
      async (data) => (await game.plerion.toolkit()).postCard("plerion-extras.blow", data).then(Boolean),
      blow,
    );
    await button(gm.card(0), "Apply").click();
    const sheet = await gm.open("Wren");
    await expect(field(sheet, "HP")).toHaveValue("1");
    await button(gm.card(0), "Undo").click();
    await enter(field(sheet, "Silver"), "+1");
    expect((await sourceOf(gm, "Wren")).system).toMatchObject({ ...system, silver: 11 });
    await button(gm.card(0), "Apply").click();
    await table.settle();
    await removeEffect(gm, "Wren", "Blessing");
    expect(await stored(gm, "Wren")).toBe("0/6");
  });
});
