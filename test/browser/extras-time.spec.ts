/** What the add-on stores follows days, fights and Undo, and what it destroys is asked about. */
import { button, enter, field } from "./support/seat.ts";
import { order } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { attack, DAY, MARA, NOKTI, passDays, passTime, press, stateOf, toggle } from "./support/world.ts";

test.use({ extras: true });

const ROBOT = "Combat Robot (1)";
const WARRIOR = "Hiver, Warrior (1)";

async function inspire(gm) {
  await gm.loadDice(1);
  await gm.run((name) => game.actors.getName(name).rollSave("dex").then(Boolean), MARA);
  const sheet = await gm.open(MARA);
  await expect(sheet).toContainText("Inspiration");
  return sheet;
}

test("inspiration is lost when days pass, however they pass, and Undo brings it back", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await inspire(gm);
  await passDays(gm, 2);
  await expect(sheet).not.toContainText("Inspiration");
  await press(gm, gm.messages.last(), "Undo");
  await expect(sheet).toContainText("Inspiration");
  await passTime(gm, 2 * DAY);
  await expect(sheet).not.toContainText("Inspiration");
});

test("a charger is exposed until their own next turn, whoever joins", async ({ table }) => {
  const gm = await table.join("gm");
  const join = (names) =>
    gm.run(async (rows) => {
      const combat = game.combat ?? (await Combat.create({ active: true, scene: canvas.scene.id }));
      const combatants = Object.entries(rows).map(([name, initiative]) => {
        const { id, actorId } = canvas.scene.tokens.getName(name);
        return { tokenId: id, actorId, sceneId: canvas.scene.id, initiative };
      });
      await combat.createEmbeddedDocuments("Combatant", combatants);
    }, names);
  const turnTo = async (name) => {
    do await gm.run(() => game.combat.nextTurn().then(Boolean));
    while ((await gm.run(() => game.combat.combatant.name)) !== name);
    await table.settle();
  };
  await join({ [WARRIOR]: 1, [MARA]: 0 });
  await gm.run(() => game.combat.startCombat().then(Boolean));
  await turnTo(MARA);
  await gm.target(WARRIOR);
  const blow = await attack(gm, MARA, "Boarding Blade", [3]);
  await button(blow, "Charge").click();
  await field(gm.dialog, "Distance, in metres").fill("9");
  await press(gm, gm.dialog, "Confirm");
  await press(gm, blow, "Apply");
  const sheet = await gm.open(MARA);
  await join({ [ROBOT]: 1, "Hiver, Drone (1)": 1 });
  await gm.run(() => game.combat.update({ round: 2, turn: 2 }).then(Boolean));
  await table.settle();
  await expect(sheet).toContainText("Exposed");
  await turnTo(MARA);
  await expect(sheet).not.toContainText("Exposed");
});

test("a fall that hurts leaves you prone, even on a passed save", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.target(WARRIOR);
  const blow = await attack(gm, MARA, "Boarding Blade", [3]);
  await gm.loadDice(1);
  await button(blow, "Falling attack").click();
  await field(gm.dialog, "Height, in metres").fill("12");
  await press(gm, gm.dialog, "Confirm");
  // A pass takes half of 1 for each 3 m, from above 9 m.
  await expect.poll(() => stateOf(gm, MARA)).toMatchObject({ hp: 3 });
  await expect(await gm.open(MARA)).toContainText("Prone");
});

test("an injury whose hit was undone while the add-on was off is gone when it returns", async ({ table }) => {
  let gm = await table.join("gm");
  await gm.target(ROBOT);
  const shot = await attack(gm, NOKTI, "Projectile Pistol", [12]);
  await press(gm, shot, "Apply");
  await press(gm, shot, "It is a construct");
  await order(gm, shot, "Roll for an injury", 3, 1, 10);
  await expect(await gm.openToken(ROBOT)).toContainText("Loss of function");

  await table.restart({ extras: false });
  gm = await table.join("gm");
  await press(gm, gm.messages.last(), "Undo");
  await table.restart({ extras: true });
  gm = await table.join("gm");
  const sheet = await gm.openToken(ROBOT);
  await table.settle();
  await expect(sheet).toContainText("Ob dice");
  await expect(sheet).not.toContainText("Loss of function");
});

test("New adventurer stays open on a blank name, and the bin and a second game ask first", async ({ table }) => {
  const gm = await table.join("gm");
  await button(await gm.tab("Actors"), "New adventurer").click();
  const creator = gm.window("New adventurer");
  await enter(field(creator, "Name"), "Wren");
  await press(gm, creator, "Wizard");
  const actors = await gm.run(() => game.actors.size);
  await field(creator, "Name").fill("");
  await press(gm, creator, "Create");
  expect([await gm.run(() => game.actors.size), (await gm.notices()).length]).toEqual([actors, 1]);
  await enter(field(creator, "Name"), "Wren");
  await press(gm, creator, "Create");

  const sheet = gm.window("Wren");
  await press(gm, sheet, "Shop");
  await press(gm, gm.window("Shop"), /^Buy Martial Weapon/);
  await gm.close(gm.window("Shop"));
  const bin = button(sheet, "Remove Martial Weapon");
  await bin.click();
  await press(gm, gm.dialog, "Cancel");
  await bin.click();
  await press(gm, gm.dialog, "Remove");
  await expect(bin).toHaveCount(0);
  await gm.close(sheet);

  await button(await gm.tab("Journal"), "TPK board").click();
  const board = gm.window("TPK board");
  await press(gm, board, "New game");
  await board.locator("[data-action=sit]").first().click();
  await press(gm, board, "Set out");
  await button(board, "New game").click();
  await press(gm, gm.dialog, "Cancel");
  await expect(board.locator(".place-name")).toContainText("01");
});

test("a manoeuvre asks before someone acts who cannot, and a charged attack defaults to a foe", async ({ table }) => {
  const gm = await table.join("gm");
  await toggle(gm, MARA, "paralysed");
  await button(await gm.open(MARA), "Charge an attack").click();
  await press(gm, gm.dialog, "Do it anyway");
  await expect(gm.dialog.locator("option:checked")).toHaveText(/^Hiver/);
});
