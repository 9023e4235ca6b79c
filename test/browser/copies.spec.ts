/** Copies, renames and replacements keep their meaning. */
import { button, enter, field } from "./support/seat.ts";
import { chart, openTool } from "./support/galaxy.ts";
import { launch, seatCrew, seatOn, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  chooseTargets,
  createSpacer,
  damage,
  give,
  KARS,
  MARA,
  NOKTI,
  press,
  relay,
  rowMenu,
  sourceOf,
  stateOf,
  toggle,
  update,
  uuidOf,
} from "./support/world.ts";

const DRONE = "Hiver, Drone (1)";

test("a duplicate of the crew's ship is empty, and so is a ship that is given up", async ({ table }) => {
  const gm = await table.join("gm");
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  await rowMenu(gm, "Actors", SHIP, "Duplicate");
  expect(await sourceOf(gm, `${SHIP} (Copy)`)).toMatchObject({
    system: { crew: [] },
    prototypeToken: { name: `${SHIP} (Copy)` },
  });
  await press(gm, await gm.open(SHIP), /^Crew.s ship$/);
  expect((await sourceOf(gm, SHIP)).system.crew).toEqual([]);
});

test("a prize taken on a token's own sheet becomes an actor of the world", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await launch(gm, "cruiser", ["Prize", "Escort"]);
  await damage(gm, "Prize", 7);
  await press(gm, await gm.openToken("Prize"), /^Crew.s ship$/);
  await expect(button(gm.window("Prize"), /^Crew.s ship$/)).toHaveAttribute("aria-pressed", "true");
  expect([await uuidOf(gm, "Prize"), (await sourceOf(gm, "Escort")).system.ours]).toEqual([
    expect.stringMatching(/^Actor/),
    false,
  ]);
  await gm.run(() => canvas.scene.delete().then(Boolean));
  expect(await stateOf(player, "Prize")).toMatchObject({ hp: 6 });
  await expect(button(await player.open("Prize"), "Take the seat: Pilot")).toBeVisible();
});

test("a character who is seated on a foe's token keeps the seat of the prize", async ({ table }) => {
  const gm = await table.join("gm");
  await launch(gm, "cruiser", ["Prize"]);
  const change = { kind: "sit", seat: "pilot", actor: await uuidOf(gm, MARA) };
  expect(await relay(gm, "berth", { ship: await uuidOf(gm, "Prize"), change })).toBeNull();
  await expect(seatOn(await gm.open("Prize"), "pilot")).toContainText(MARA);
});

test("tokens, the tracker and cards follow a new name, unless they had their own", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await press(gm, await gm.tab("Combat"), "Start a fight");
  await enter(field(await player.open(MARA), "Name"), "Mara Vance");
  await expect(gm.token("Mara Vance")).toBeVisible();
  await expect(await gm.tab("Combat")).toContainText("Mara Vance");
  await expect(player.card(0)).toContainText("Mara Vance");
  await gm.run(() => canvas.scene.tokens.getName("Hiver, Drone (2)").update({ name: "Limpy" }).then(Boolean));
  await update(gm, "Hiver, Drone", { name: "Worker" });
  for (const name of ["Worker (1)", "Limpy"]) await expect(gm.token(name)).toBeVisible();
});

test("a hotbar button uses the next grenade, and a seat is taken by the living", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const sheet = await player.open(NOKTI);
  await sheet
    .locator(".attack")
    .filter({ hasText: "Frag Grenade" })
    .dragTo(player.page.locator("#hotbar [data-slot]").first());
  await table.settle();
  await player.run(() => game.user.character.items.getName("Frag Grenade").delete().then(Boolean));
  await give(gm, NOKTI, "frag-grenade");
  await player.close(sheet);
  await player.page.locator("#hotbar [data-slot]").first().click();
  await expect(player.card(0)).toContainText("Frag Grenade");

  await give(gm, NOKTI, "frag-grenade");
  await toggle(gm, NOKTI, "dead");
  await player.page.locator("#hotbar [data-slot]").first().click();
  await expect(player.dialog).toContainText(`${NOKTI} cannot act: Dead.`);
  await press(player, player.dialog, "Cancel");
  const heir = await createSpacer(player, "Heir", (creator) => button(creator, "Roll a vehicle").click());
  const ship = await player.open(SHIP);
  await press(player, ship, "Take the seat: Pilot");
  await expect(seatOn(ship, "pilot")).toContainText(heir);
  await update(gm, heir, { "system.hp.value": 0 });
  await press(player, ship, "Admit");
  expect(await player.notices()).toEqual([expect.stringContaining("It treats lost STR, critical damage and poison")]);
});

test("a link on a second character's sheet is for that character, and its damage can be aimed again", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const owner = await player.run(() => game.user.id);
  await update(gm, KARS, { [`ownership.${owner}`]: 3, "system.notes": "<p>[[/save wil]] [[/damage 2d4 dex]]</p>" });
  await player.target(DRONE);
  const sheet = await player.open(KARS);
  for (const link of await sheet.locator(".text-link").all()) await link.dispatchEvent("click");
  await expect(player.messages).toHaveCount(2);
  await expect(player.messages.filter({ hasText: "WIL save" })).toContainText(KARS);
  const card = player.messages.filter({ has: player.page.locator(".attack-card") });
  await expect(card.locator(".target .item-name")).toHaveText([KARS]);
  await player.close(sheet);
  await chooseTargets(player, card, { [KARS]: false, [MARA]: true });
  await expect(card.locator(".target .item-name")).toHaveText([MARA]);
});

test("reinforcements from a fallen foe are fresh", async ({ table }) => {
  const gm = await table.join("gm");
  const whole = await stateOf(gm, DRONE);
  await damage(gm, DRONE, 99);
  await button(await gm.openToken(DRONE), "Add to the fight").click();
  await gm.dialog.waitFor();
  await gm.page.keyboard.type("3");
  await gm.page.keyboard.press("Enter");
  expect(await gm.notices()).toEqual([expect.stringMatching(/Drone 1, .*Drone 2, .*Drone 3\.?$/)]);
  expect(await stateOf(gm, "Hiver, Drone 3")).toEqual(whole);
});

test("seats, employers and the ship's place are found again after an export and import, and nothing doubles", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.close(await chart(gm));
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  const journals = await gm.run(() => game.journal.size);
  await gm.run(
    async (names) => {
      const documents = [
        ...names.map((name) => game.actors.getName(name)),
        ...game.journal,
        game.scenes.find(({ flags }) => flags.plerion),
      ];
      const files = documents.map((each) => [
        each.constructor,
        { ...each.toObject(), _id: undefined, _stats: { exportSource: { uuid: each.uuid } } },
      ]);
      for (const each of documents) await each.delete();
      for (const [Class, data] of files)
        await (
          await Class.create({ name: "Blank", ...(data.type && { type: data.type }) })
        ).importFromJSON(JSON.stringify(data));
    },
    [SHIP, KARS, MARA],
  );
  await table.settle();
  const mara = await gm.run((name) => game.actors.getName(name).uuid, MARA);
  const systems = await gm.run(
    (names) => names.map((name) => game.actors.getName(name).toObject().system),
    [SHIP, KARS],
  );
  expect(systems).toMatchObject([{ crew: [{ actor: mara }] }, { employer: mara }]);
  await expect(await gm.open(SHIP)).toContainText("Forge");
  await gm.close(gm.window(SHIP));

  const map = await openTool(gm);
  await press(gm, map, "Make them again");
  expect(await gm.run(() => [game.journal.size, game.scenes.size])).toEqual([journals, 2]);
  await expect(button(map, "Make them again")).toHaveCount(0);
});

test("a subsector's journals keep what the referee did to them, and deleting or duplicating its data is safe", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const map = await chart(gm);
  await gm.run(async () => {
    const entry = game.journal.getName("Forge");
    const page = entry.pages.getName("System");
    await page.update({ "text.content": `${page.text.content}<img src="systems/plerion/icons/sun.svg">` });
    await entry.update({ name: "Home" });
  });
  await enter(field(map, "Hazard"), "Flares");
  await press(gm, map, /^Hide/);
  expect(
    await gm.run(() => game.journal.getName("Home").pages.some(({ text }) => text.content?.includes("sun.svg"))),
  ).toBe(true);

  const index = await gm.run(
    () => game.journal.find(({ pages }) => pages.some(({ type }) => type === "subsector")).name,
  );
  await rowMenu(gm, "Journal", index, "Duplicate");
  await gm.close(map);
  const names = await (await openTool(gm)).locator("select[data-field=subsector] option").allInnerTexts();
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => name.endsWith("(2)"))).toHaveLength(1);
  await rowMenu(gm, "Journal", index, "Delete");
  await press(gm, gm.dialog, "Cancel");
  expect(await gm.run((name) => Boolean(game.journal.getName(name)), index)).toBe(true);
});
