import { button, enter, field } from "./support/seat.ts";
import { fit, launch, order, seatCrew, seatOn, SHIP, SHIP_ROUND, shipStateOf, situationOf } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  countOf,
  damage,
  DAY,
  expectNumbers,
  hitOn,
  HOUR,
  KARS,
  MARA,
  NOKTI,
  passDays,
  passTime,
  pick,
  relay,
  rowOf,
  sourceOf,
  stateOf,
  update,
  uuidOf,
} from "./support/world.ts";

const [FOE, TWIN] = ["Cruiser (1)", "Cruiser (2)"];

test("two gunners keep the highest on one unlinked ship, and with no referee nothing changes", async ({ table }) => {
  const [gm, mara, nokti] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  await launch(gm, "cruiser", [FOE, TWIN]);
  const sheet = await gm.open(SHIP);
  await button(await gm.tab("Actors"), MARA).dragTo(seatOn(sheet, "gunner"));
  const [first, second] = [await mara.open(SHIP), await nokti.open(SHIP)];
  await order(nokti, second, "Take the seat: Gunner");

  await order(mara, first, "Fire", 5);
  await pick(mara, FOE, "Fire");
  await order(mara, mara.card(0), "Apply");
  expect(await stateOf(gm, FOE)).toMatchObject({ hp: 8 });
  await order(nokti, second, "Fire", 9);
  await expect(gm.messages).toHaveCount(1);
  await expect(gm.card(0).locator(".die.kept b")).toHaveText(["9"]);
  expect([await stateOf(gm, FOE), await stateOf(gm, TWIN), await stateOf(gm, "Cruiser")]).toMatchObject([
    { hp: 4 },
    { hp: 10 },
    { hp: 10 },
  ]);

  await passTime(gm, SHIP_ROUND);
  await gm.leave();
  const before = await sourceOf(mara, SHIP);
  await order(mara, first, "Fire");
  await order(mara, first, "Take the seat: Pilot");
  expect(await mara.notices()).toEqual([expect.stringMatching(/referee/), expect.stringMatching(/referee/)]);
  expect(await sourceOf(mara, SHIP)).toEqual(before);
  await expect(mara.messages).toHaveCount(1);
});

test("a deleted crew member, target and gun are named as missing, and can be cleared", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await launch(gm, "cruiser", [FOE]);
  await seatCrew(gm, SHIP, [
    ["pilot", KARS],
    ["gunner", MARA],
  ]);
  const sheet = await player.open(SHIP);
  await order(player, sheet, "Lock on", 3);
  await passTime(gm, SHIP_ROUND);
  await order(player, sheet, "Fire", 11);
  await gm.run(
    async ([ship, pilot, foe]) => {
      await fromUuidSync(ship).items.getName("Laser Gun Turret 1").delete();
      await fromUuidSync(pilot).delete();
      await fromUuidSync(foe).token.delete();
    },
    [await uuidOf(gm, SHIP), await uuidOf(gm, KARS), await uuidOf(gm, FOE)],
  );
  await expect(seatOn(sheet, "pilot")).toContainText(new RegExp(`${KARS}\\s*no longer exists`));

  await player.reload();
  await player.open(SHIP);
  await expect(player.card(1)).toContainText(/Laser Gun Turret 1[^]*no longer exists/);
  await expect(situationOf(sheet)).toHaveText([`Lock on ${FOE} (no longer exists)`]);
  await button(sheet, /^End: Lock on/).click();
  await order(player, sheet, `Leave the seat: ${KARS}`);
  await order(player, sheet, "Take the seat: Pilot");
  await expect(seatOn(sheet, "pilot")).toContainText(MARA);
  await expect(situationOf(sheet)).toHaveCount(0);

  await launch(gm, "miner", ["Miner (1)"]);
  await button(gm.card(1), "Targets").click();
  await gm.dialog.getByRole("checkbox", { name: "Miner (1)", exact: true }).check();
  await button(gm.dialog, "Set targets").click();
  await expect(hitOn(gm.card(1), "Miner (1)").locator(".numbers")).toBeVisible();
});

test("exploding controls call for DEX saves, a fire burns each round, and Undo takes all of it back", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await seatCrew(gm, SHIP, [["engineer", MARA]]);
  const sheet = await player.open(SHIP);
  await gm.loadDice(6);
  await damage(gm, SHIP, 6);
  await gm.loadDice(2);
  await order(player, player.card(1).getByRole("group", { name: MARA }), /Roll/, 14);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 3 });
  await order(gm, gm.card(0), "Undo");
  expect([await stateOf(gm, MARA), await stateOf(gm, SHIP)]).toMatchObject([{ hp: 5 }, { hp: 4 }]);
  await expect(player.messages).toHaveCount(1);

  await gm.loadDice(3);
  await damage(gm, SHIP, 6);
  await expect(situationOf(sheet)).toHaveText([`Fire on board: ${MARA}`]);
  await gm.loadDice(1, 2);
  for (const hp of [4, 2]) {
    await passTime(gm, SHIP_ROUND);
    expect(await stateOf(gm, MARA)).toMatchObject({ hp });
  }
  await order(player, sheet, "Fight the fire", 9);
  await passTime(gm, SHIP_ROUND);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 2 });
  await order(gm, gm.card(1), "Undo");
  expect([await stateOf(gm, MARA), await stateOf(gm, SHIP)]).toMatchObject([{ hp: 5 }, { hp: 4 }]);

  await (await gm.open(SHIP)).locator("[data-action=addEffect]").click();
  await gm.dialog.getByRole("radio").last().check();
  await gm.dialog.locator("[data-action=ok]").click();
  await expect(button(player.messages.last().getByRole("group", { name: MARA }), /Roll/)).toBeVisible();
});

test("a gun asks before it fires at anything but an enemy ship, and cargo is not for the shopping", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await launch(gm, "apc");
  await update(gm, "APC", { "system.ours": true, "ownership.default": 2 });
  await seatCrew(gm, SHIP, [
    ["gunner", MARA],
    ["engineer", MARA],
  ]);
  const sheet = await player.open(SHIP);
  await order(player, sheet, "Lock on");
  await expect(player.dialog).toContainText("APC");
  await order(player, player.dialog, "Cancel");
  await order(player, sheet, "Fire", 2);
  await expect(player.dialog).not.toContainText("APC");
  await pick(player, "Hiver, Drone (1)", "Fire");
  await expectNumbers(hitOn(gm.card(0), "Hiver, Drone (1)"), { hp: "3 → 2" });

  await order(player, sheet, "Boost engines", 2, 3);
  await pick(player, "Sickbay", "Boost engines");
  await expect(rowOf(sheet, "Sickbay")).toContainText("Off");
  await (await gm.open(SHIP)).locator(".statuses .status button").click();
  await expect(rowOf(sheet, "Sickbay")).not.toContainText("Off");

  await sheet.locator("[data-action=addItem]").first().click();
  const shop = player.window("Shop");
  await expect(button(shop, "Add Escape Pod")).toBeVisible();
  await expect(button(shop, /^Add (Artifacts|without paying)$/)).toHaveCount(0);
  const source = await gm.run(() => game.packs.get("plerion.modules").index.getName("Artifacts").uuid);
  const request = { id: "c".repeat(16), actor: await uuidOf(gm, SHIP), basket: [{ source, bundles: 1 }] };
  expect(await relay(player, "checkout", request)).toBe("AtMarket");
  expect(await stateOf(gm, SHIP)).toMatchObject({ credits: 50_000 });
});

test("boosts, drones, a called shot, a ram and a course run on the tracker's ten-minute rounds", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await launch(gm, "cruiser", [FOE]);
  await fit(gm, SHIP, "combat-drones");
  await fit(gm, FOE, "stealth-package");
  await seatCrew(gm, SHIP, [
    ["pilot", NOKTI],
    ["gunner", NOKTI],
    ["engineer", NOKTI],
  ]);
  await gm.token(FOE).click();
  const tracker = await gm.tab("Combat");
  await gm.loadDice(1);
  await button(tracker, "Start a fight").click();
  await expect(tracker.locator(".name")).toContainText([SHIP, FOE]);
  const nextRound = () => order(gm, tracker, "Next round");
  const sheet = await player.open(SHIP);
  const last = player.messages.last();

  await order(player, sheet, "Boost weapons", 14, 2);
  await pick(player, "Sickbay", "Boost weapons");
  await expect(rowOf(sheet, "Sickbay")).toContainText("Off, rounds: 2");
  await order(player, sheet, "Fire", 3, 4);
  await expect(last.locator(".die")).toHaveText([/3\s*d10/, /4\s*d10/]);
  await nextRound();
  expect(await gm.run(() => game.time.worldTime)).toBe(SHIP_ROUND);
  await expect(situationOf(sheet)).toHaveText(["Weapons boosted, rounds: 1"]);

  // 14 WIL runs four drones, and each meets the 3 armor alone.
  await order(player, sheet, "Launch drones");
  await nextRound();
  await expect(situationOf(sheet)).toHaveText([/4/]);
  await order(player, sheet, "Drones attack", 6, 5, 3, 1);
  await order(player, last, "Apply to all");
  expect(await stateOf(gm, FOE)).toMatchObject({ hp: 5 });
  await nextRound();

  // Stealth impairs the lock. The called shot is a d4 that ignores armor.
  await order(player, sheet, "Lock on", 2, 14);
  await nextRound();
  await order(player, sheet, "Called shot");
  await expect(player.dialog.getByRole("radio")).toHaveCount(3);
  await button(player.dialog, "Cancel").click();
  await order(gm, await gm.open(SHIP), "Take the seat: Comms");
  await pick(gm, MARA, "Confirm");
  await order(gm, gm.window(SHIP), "Scan", 1, 1);
  await expect(last).toContainText(/SYS 14\..*Torpedoes/s);
  await gm.close(gm.window(SHIP));
  await gm.tab("Combat");
  await order(player, sheet, "Called shot", 1);
  await pick(player, "Torpedoes", "Called shot");
  await order(player, last, "Apply");
  expect(await stateOf(gm, FOE)).toMatchObject({ hp: 4 });
  expect((await shipStateOf(gm, FOE)).effects).toMatchObject([{ kind: "module", name: "Torpedoes" }]);

  // Half the Cruiser's 10 hull, to both, less armor. Ramming also starts Nokti's course over.
  await order(player, sheet, "Plot a course", 5, 2);
  await nextRound();
  await order(player, sheet, "Ram", 12);
  await order(player, last, "Apply to all");
  expect([await stateOf(gm, FOE), await stateOf(gm, SHIP)]).toMatchObject([{ hp: 2 }, { hp: 1 }]);
  await expect(situationOf(sheet).first()).toHaveText("Plotting a course, rounds: 2");
  await passTime(gm, 2 * SHIP_ROUND);
  await expect(situationOf(sheet).first()).toHaveText("Course ready");

  await gm.run(() => game.settings.set("plerion", "hullAfterFight", true));
  await order(gm, tracker, "End combat");
  expect([await stateOf(gm, FOE), await stateOf(gm, SHIP)]).toMatchObject([{ hp: 10 }, { hp: 4 }]);
});

test("an AI works the empty seats, the sickbay heals by the hour, and self-destruct wrecks the ship", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(gm, MARA, { "system.abilities.str.value": 3 });
  const sheet = await player.open(SHIP);
  await order(player, sheet, "Admit");
  await gm.loadDice(2, 3);
  await passTime(gm, 2 * HOUR);
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 8 });
  await passTime(gm, DAY);
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 12 });
  await expect(situationOf(sheet)).toHaveCount(0);

  await expect(sheet.locator(".orders")).toHaveCount(0);
  await fit(gm, SHIP, "integrated-artificial-intelligence", "self-destruct");
  await expect(seatOn(sheet, "engineer")).toContainText(/Ship’s AI\s*SYS 14/);
  await expect(button(sheet, "Jam")).toHaveAccessibleDescription("It needs a module that the ship lacks: ECM Array.");
  await button(seatOn(sheet, "engineer"), "Self-destruct").click();
  await field(player.dialog, "Rounds of delay").fill("2");
  await order(player, player.dialog, "Self-destruct");
  await passTime(gm, SHIP_ROUND);
  await expect(situationOf(sheet)).toHaveText(["Self-destruct, rounds: 1"]);
  await passTime(gm, SHIP_ROUND);
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 0, int: 0, conditions: ["dead"] });
});

test("a repair and a refuelling wait for the referee, then charge the purse and move the clock, once", async ({
  table,
}) => {
  const [gm, other, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player2")];
  await update(gm, SHIP, { "system.hp.value": 2, "system.credits": 1_000_000 });
  await seatCrew(gm, SHIP, [["engineer", NOKTI]]);
  const sheet = await player.open(SHIP);

  // 2d6+6 hours, and 2% of 43 million.
  await button(sheet, "Repair").click();
  await field(player.dialog, "Points").fill("1");
  await order(player, player.dialog, "Repair", 7, 3, 4, 2);
  await expect(situationOf(sheet)).toHaveText(["One point of Hull · 13 h, 860,000 credits"]);
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 2, credits: 1_000_000 });
  for (const referee of [gm, other]) await button(referee.card(0), "Carry out").click();
  for (const referee of [gm, other]) await button(referee.dialog, "Carry out").click();
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 3, credits: 140_000 });
  expect(await gm.run(() => game.time.worldTime)).toBe(13 * HOUR);
  await expect(gm.card(0)).toContainText("One point of Hull");
  await expect(button(other.card(0), "Carry out")).toHaveCount(0);

  // 200 credits a barrel, which the referee halves.
  await button(sheet, "Refuel").click();
  await field(player.dialog, "Fuel (barrels)").fill("15");
  await order(player, player.dialog, "Refuel", 2);
  await button(gm.messages.last(), "Carry out").click();
  await expect(field(gm.dialog, "Cost")).toHaveValue("3,000");
  await field(gm.dialog, "Cost").fill("1.500");
  await button(gm.dialog, "Carry out").click();
  await expect(sheet.locator(".range")).toHaveText("Range: 5 pc (16.3 ly)");
  expect(await stateOf(gm, SHIP)).toMatchObject({ credits: 138_500, slots: 12 });
  expect(await gm.run(() => game.time.worldTime)).toBe(15 * HOUR);
});

test("the hold takes personal items; a full load is 0 hull; overloading asks, and costs a module a day", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const own = await player.open(MARA);
  await button(own, "Give Rations").click();
  await player.dialog.getByLabel("To", { exact: true }).selectOption(SHIP);
  await field(player.dialog, "How many?").fill("2");
  await button(player.dialog, "Give").click();
  expect([await countOf(gm, MARA, "Rations"), await countOf(gm, SHIP, "Rations")]).toEqual([1, 2]);

  // 9 of modules and guns, 1 of fuel, and 10 of passengers.
  const sheet = await gm.open(SHIP);
  await enter(field(sheet, "Passengers"), "20");
  await expect(sheet.locator(".reasons")).toHaveText("0 hull: all 20 slots of load are full (4 once one is free)");
  await enter(field(sheet, "Passengers"), "21");
  await order(gm, gm.dialog, "Cancel");
  await expect(field(sheet, "Passengers")).toHaveValue("20");
  await enter(field(sheet, "Passengers"), "21");
  await button(gm.dialog, "Overload").click();
  await expect(sheet.locator(".cell.excess")).toHaveCount(1);

  await passDays(gm, 1);
  await expect(situationOf(sheet)).toHaveCount(0);
  await passDays(gm, 2);
  await expect(situationOf(sheet)).toHaveText([/^Lost to overload: /, /^Lost to overload: /]);
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 0, slots: 23 });
});

test("a ship that becomes the crew's is one ship, by its own name, and is not repaired for nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await launch(gm, "cruiser", [FOE, TWIN]);
  const tug = await gm.run(async () => {
    const ship = await Actor.create({ name: "Hulk", type: "starship", system: { hp: { value: 1, max: 2 } } });
    await ship.update({ name: "Tug" });
    const token = await ship.getTokenDocument({ x: 0, y: 0 });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    return ship.prototypeToken.name;
  });
  expect(tug).toBe("Tug");
  for (const name of ["Cruiser", "Tug"]) {
    const sheet = await gm.open(name);
    await button(sheet, /^Crew.s ship$/).click();
    await table.settle();
    await gm.close(sheet);
  }
  const tokens = await gm.run(() =>
    canvas.scene.tokens
      .filter(({ actor }) => actor.type === "starship")
      .map(({ name, actorLink, disposition, actor }) => [
        name,
        actorLink,
        disposition,
        actor.system.ours,
        actor.ownership.default,
      ]),
  );
  expect(tokens.slice(-3)).toEqual([
    [FOE, false, -1, false, 0],
    [TWIN, false, -1, false, 0],
    ["Tug", true, 1, true, 2],
  ]);

  await seatCrew(gm, "Tug", [["engineer", NOKTI]]);
  await order(gm, await gm.open("Tug"), "Repair", 7, 3, 4, 2);
  expect((await shipStateOf(gm, "Tug")).jobs[0].cost).toBeGreaterThan(0);
});
