/** A fight's state belongs to that fight and that combatant, and conditions stop people acting. */
import { button } from "./support/seat.ts";
import { fit, launch, order, seatCrew, seatOn, SHIP, SHIP_ROUND, situationOf } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  attack,
  attackButton,
  chooseTargets,
  damage,
  hitOn,
  HOUR,
  KARS,
  MARA,
  NOKTI,
  passTime,
  pick,
  place,
  press,
  stateOf,
  toggle,
  update,
  uuidOf,
} from "./support/world.ts";

const [DRONE, WARRIOR] = ["Hiver, Drone (1)", "Hiver, Warrior (1)"];

/** Starts a fight of these actors, in this order, and gives its id. */
async function fightOf(gm, names, round = 1) {
  const uuids = await Promise.all(names.map((name) => uuidOf(gm, name)));
  const id = await gm.run(
    async ([actors, first]) => {
      const combat = await Combat.create({ active: true });
      const rows = actors.map(fromUuidSync).map(({ id: actorId, token }, row) => ({
        actorId,
        tokenId: token?.id,
        sceneId: token?.parent.id,
        initiative: 50 - row,
      }));
      await combat.createEmbeddedDocuments("Combatant", rows);
      await combat.update({ round: first, turn: 0 });
      return combat.id;
    },
    [uuids, round],
  );
  await gm.table.settle();
  return id;
}

async function step(gm, id, method) {
  await gm.run(([combat, name]) => game.combats.get(combat)[name]().then(Boolean), [id, method]);
  await gm.table.settle();
}

test("an old fight that was left open has no say in a new one", async ({ table }) => {
  const gm = await table.join("gm");
  const old = await fightOf(gm, [MARA, NOKTI], 6);
  const live = await fightOf(gm, [DRONE, MARA, NOKTI]);
  await toggle(gm, MARA, "stunned");
  await toggle(gm, NOKTI, "cowed");
  await expect((await gm.tab("Combat")).locator(".lost-turn")).toHaveText(["Stunned: turn lost"]);
  await step(gm, old, "delete");
  await step(gm, live, "nextTurn");
  expect([(await stateOf(gm, MARA)).conditions, (await stateOf(gm, NOKTI)).conditions]).toEqual([
    ["stunned"],
    ["cowed"],
  ]);
  await step(gm, live, "nextTurn");
  expect((await stateOf(gm, MARA)).conditions).toEqual([]);

  await press(gm, await gm.tab("Combat"), `Remove ${NOKTI} from the combat`);
  await step(gm, live, "delete");
  expect((await stateOf(gm, NOKTI)).conditions).toEqual([]);
});

test("foes that leave the tracker as they die still count for morale", async ({ table }) => {
  const gm = await table.join("gm");
  const foes = ["A", "B", "C", "D"];
  await place(gm, "arachnid-drone", foes);
  await fightOf(gm, [MARA, ...foes]);
  for (const name of ["A", "B"]) {
    await damage(gm, name, 99);
    await press(gm, await gm.tab("Combat"), `Remove ${name} from the combat`);
  }
  await expect(gm.messages.filter({ hasText: "Morale" })).toHaveText([/first casualty/i, /half/i]);
});

test("a ship's shots, fires, locks and drones end with their fight, though an older one is open and it left early", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await launch(gm, "cruiser", ["Raider"]);
  await fit(gm, SHIP, "combat-drones");
  await seatCrew(gm, SHIP, [["gunner", NOKTI]]);
  await fightOf(gm, [SHIP], 6);
  const first = await fightOf(gm, [SHIP, "Raider"]);
  const sheet = await player.open(SHIP);
  await order(player, sheet, "Lock on", 1);
  await step(gm, first, "nextRound");
  await order(player, sheet, "Launch drones");
  await update(gm, SHIP, {
    "system.state.effects": [{ id: "f", kind: "fire", victim: null, name: "", at: SHIP_ROUND }],
  });
  await gm.run(([id, name]) => game.combats.get(id).combatants.getName(name).delete().then(Boolean), [first, SHIP]);
  await table.settle();
  await step(gm, first, "delete");
  await expect(situationOf(sheet)).toHaveCount(0);
  await expect(player.messages.last()).toContainText(/the fire is put out.*the drones are back aboard/s);

  await fightOf(gm, [SHIP, "Raider"]);
  await order(player, sheet, "Fire", 2);
  await fightOf(gm, [SHIP, "Raider"]);
  await order(player, sheet, "Fire", 3);
  expect(await player.notices()).toEqual([]);
  await expect(player.messages.filter({ has: player.page.locator(".attack-card") })).toHaveCount(2);
});

test("a gun does not join a card that has been aimed elsewhere", async ({ table }) => {
  const gm = await table.join("gm");
  await launch(gm, "cruiser", ["Raider", "Escort"]);
  await seatCrew(gm, SHIP, [
    ["gunner", NOKTI],
    ["gunner", MARA],
  ]);
  await gm.target("Raider");
  const gunners = seatOn(await gm.open(SHIP), "gunner").locator(".occupant");
  await order(gm, gunners.first(), "Fire", 2);
  await chooseTargets(gm, gm.card(0), { Raider: false, Escort: true });
  await order(gm, gunners.last(), "Fire", 3);
  await expect(gm.messages.locator(".target .item-name")).toHaveText(["Escort", "Raider"]);
});

test("a click by someone who cannot act says why, and the card is marked; the API asks nothing", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await launch(gm, "cruiser", ["Raider"]);
  await seatCrew(gm, SHIP, [["gunner", NOKTI]]);
  await toggle(gm, NOKTI, "paralysed");
  const sheet = await player.open(NOKTI);
  await attackButton(sheet, "Projectile Pistol").click();
  await expect(player.dialog).toContainText(`${NOKTI} cannot act: Paralysed.`);
  await player.page.keyboard.press("Enter");
  await table.settle();
  await expect(player.messages).toHaveCount(0);

  for (const control of [attackButton(sheet, "Projectile Pistol"), button(sheet, "Telepathy"), button(sheet, "Fire")]) {
    await control.click();
    await order(player, player.dialog, "Do it anyway", 1, 1);
  }
  await player.run(() => game.user.character.rollAttack().then(Boolean));
  await expect(player.messages.filter({ hasText: "Done despite a condition: Paralysed." })).toHaveCount(4);
});

test("venom paralyses for hours, and a Chuvoid's poison kills unless it is treated or overruled", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "arachnid-drone", ["Spider"]);
  await place(gm, "chuvoid", ["Bush"]);
  await gm.target(KARS);
  const bite = await attack(gm, "Spider", "Fangs", [6]);
  await order(gm, bite, "Apply", 3);
  await order(gm, bite, "Roll the STR save", 20);
  await expect(bite).toContainText("the venom paralyses for 3 hours");
  await press(gm, await gm.open(KARS), "Stabilise");
  await gm.close(gm.window(KARS));

  await gm.target(MARA, NOKTI);
  const thorns = await attack(gm, "Bush", "Poisonous Thorns", []);
  await press(gm, thorns, "Apply to all");
  await order(gm, thorns, "Roll all saves", 20, 20);
  await press(gm, await gm.open(MARA), "Use First Aid Kit");
  await press(gm, gm.dialog, "Use");
  await passTime(gm, 600);
  expect([(await stateOf(gm, MARA)).conditions, (await stateOf(gm, NOKTI)).conditions]).toEqual([
    [],
    ["dead", "poisoned"],
  ]);
  await press(gm, gm.messages, "Aid came in time");
  await expect(button(gm.messages, "Aid came in time")).toHaveCount(0);
  expect([(await stateOf(gm, NOKTI)).conditions, (await stateOf(gm, KARS)).conditions]).toEqual([
    [],
    ["paralysed", "poisoned", "stabilised"],
  ]);
  await passTime(gm, 3 * HOUR - 600);
  expect((await stateOf(gm, KARS)).conditions).toEqual(["stabilised"]);
});

test("a breach hurts until it is sealed, and a wreck calls for everyone's escape", async ({ table }) => {
  const gm = await table.join("gm");
  await fit(gm, SHIP, "escape-pod");
  await seatCrew(gm, SHIP, [["pilot", MARA]]);
  await update(gm, SHIP, {
    "system.state.effects": [{ id: "b", kind: "breach", victim: await uuidOf(gm, MARA), name: MARA, at: 0 }],
  });
  await gm.loadDice(2);
  await passTime(gm, SHIP_ROUND);
  const sheet = await gm.open(SHIP);
  await order(gm, seatOn(sheet, "pilot"), "Seal the breach", 9);
  await passTime(gm, SHIP_ROUND);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 3 });
  await expect(situationOf(sheet)).toHaveText([/Hull breach.*sealed/]);
  await gm.close(sheet);

  await damage(gm, SHIP, 99);
  const escape = gm.messages.filter({ hasText: "Abandon ship" });
  await expect(escape).toContainText(new RegExp(`Enhanced.*${MARA}.*${NOKTI}.*${KARS}`, "s"));
  await order(gm, escape, "Roll all saves", 20, 19, 20, 1, 1, 1, 2);
  expect([await stateOf(gm, MARA), await stateOf(gm, NOKTI)]).toMatchObject([{ hp: 1 }, { hp: 4 }]);
  await press(gm, hitOn(gm.messages, SHIP), "Undo");
  await expect(escape).toHaveCount(0);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 3 });
});

test("a vehicle fires at, rams and dodges the people in its fight, and no starship outside it", async ({ table }) => {
  const gm = await table.join("gm");
  await launch(gm, "cruiser", ["Raider"]);
  await gm.run(() => {
    const items = [{ name: "Cannon", type: "weapon", system: { form: "turret", damage: "d10" } }];
    return Actor.create({ name: "Tank", type: "vehicle", items, system: { ours: true, size: "medium" } }).then(Boolean);
  });
  await seatCrew(gm, "Tank", [
    ["pilot", MARA],
    ["gunner", NOKTI],
  ]);
  await fightOf(gm, ["Tank", DRONE, WARRIOR]);
  const sheet = await gm.open("Tank");
  await order(gm, sheet, "Fire", 1);
  await expect(gm.dialog.locator(".choice")).toHaveText([new RegExp("Drone"), new RegExp("Warrior")]);
  await pick(gm, DRONE, "Fire");
  await press(gm, sheet, `Target: ${DRONE}`);
  await pick(gm, WARRIOR, "Confirm");
  await order(gm, sheet, "Ram", 1, 7);
  await expect(gm.messages.last()).toContainText(/Run down.*d10.*Blast/s);
  await order(gm, sheet, "Dodge", 9);
  await gm.loadDice(4);
  await gm.run(
    async (uuid) => Boolean(await fromUuidSync(uuid).rollAttack(null, { targets: [game.actors.getName("Tank")] })),
    await uuidOf(gm, WARRIOR),
  );
  await expect(gm.messages.last()).toContainText("dodged: impaired");
});
