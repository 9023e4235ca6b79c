import { button, field } from "./support/seat.ts";
import { order, seatOn, SHIP, SHIP_ROUND, situationOf } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { expectNumbers, hitOn, MARA, NOKTI, pick, rowOf, stateOf } from "./support/world.ts";

const CRUISER = "Cruiser (1)";

test("a Cruiser and a Trader fight through lock, dodge, jam, torpedo, point defence, an Effect, a jury-rig and a wreck @full", async ({
  table,
}) => {
  const [gm, mara, nokti] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const refit = await gm.open(SHIP);
  for (const module of ["ECM Array", "Point Defence"])
    await gm.dragFromPack("modules", module, refit.locator(".stores"));
  await gm.close(refit);
  await gm.dragFromPack("shipyard", "Cruiser", gm.page.locator("#board"), { x: 450, y: 60 });
  const cruiser = await gm.openToken(CRUISER);

  // Neither player owns the ship. Mara acts from her own sheet, and Nokti from the ship's.
  const [boarding, bridge] = [await mara.open(SHIP), await nokti.open(SHIP)];
  for (const seat of ["Pilot", "Gunner"]) await order(mara, boarding, `Take the seat: ${seat}`);
  for (const seat of ["Comms", "Engineer"]) await order(nokti, bridge, `Take the seat: ${seat}`);
  await mara.close(boarding);
  const own = await mara.open(MARA);
  await expect(seatOn(bridge, "gunner")).toContainText(MARA);
  await expect(seatOn(bridge, "comms")).toContainText(new RegExp(`${NOKTI}\\s*WIL 14`));
  const last = gm.messages.last();
  const nextRound = (...dice: number[]) => order(gm, cruiser, "Next round", ...dice);

  // The Cruiser's pilot fails to follow the dodge, on SYS 14, and its lock is saved again and lost.
  await order(gm, cruiser, "Lock on", 14);
  await expect(situationOf(bridge)).toHaveText([`Locked by ${CRUISER}`]);
  await order(mara, own, "Dodge", 15, 15);
  await expect(last).toContainText(`${CRUISER} loses its lock on ${SHIP}.`);
  await expect(situationOf(cruiser)).toHaveText(["Attacks impaired by a dodge"]);
  await expect(situationOf(bridge)).toHaveCount(0);
  await nextRound();
  expect(await gm.run(() => game.time.worldTime)).toBe(SHIP_ROUND);

  // Jammed, it locks with the worse of two dice, and cannot fire ordnance until the next round.
  await order(nokti, bridge, "Jam", 14);
  await expect(button(cruiser, "Ordnance")).toHaveAccessibleDescription("It needs a lock on the target.");
  await order(gm, cruiser, "Lock on", 2, 9);
  await expect(situationOf(cruiser)).toContainText([`Jammed by ${SHIP}`, `Locking on to ${SHIP}`]);
  await expect(button(cruiser, "Ordnance")).toHaveAccessibleDescription("That turn is spent until the next round.");
  await nextRound();

  await order(gm, cruiser, "Ordnance");
  await expect(situationOf(bridge).first()).toHaveText(`Torpedoes from ${CRUISER}, rounds to impact: 1`);
  await order(mara, own, "Point defence", 12, 4);
  await expect(last).toContainText(`The point defence of ${SHIP} destroys the ordnance.`);
  await expect(button(own, "Fire")).toHaveAccessibleDescription("That turn is spent until the next round.");

  // The lock and the jam cancel out. 6 less 2 armor is exactly the hull, so an Effect: row 2, on the first gun.
  await order(gm, cruiser, "Fire", 6);
  await expect(last.locator(".die")).toHaveText([/6\s*d10/]);
  await expectNumbers(hitOn(last, SHIP), { armor: 2, damage: 4, hp: "4 → 0", str: "12 → 12" });
  await order(gm, last, "Apply", 2, 1);
  await expect(hitOn(mara.messages.last(), SHIP)).toContainText("Weapon disabled: Laser Gun Turret 1");
  await expect(rowOf(bridge, "Laser Gun Turret 1")).toContainText("Damaged");

  // Turning to the gun ends Nokti's jamming. The Cruiser has fired, so the rig's two rounds begin with the next.
  await order(nokti, bridge, "Jury-rig", 10, 2);
  await pick(nokti, "Weapon disabled: Laser Gun Turret 1", "Jury-rig");
  await expect(rowOf(bridge, "Laser Gun Turret 1")).toContainText("Jury-rigged, rounds: 3");
  await expect(situationOf(cruiser)).toHaveText([`Lock on ${SHIP}`]);
  await nextRound();

  await order(mara, own, "Fire", 9);
  await expect(last).toContainText("Laser Gun Turret 1");
  await order(mara, mara.messages.last(), "Apply");
  expect(await stateOf(gm, CRUISER)).toMatchObject({ hp: 4, int: 20 });
  await expect(hitOn(mara.messages.last(), CRUISER).locator(".numbers .hp")).toHaveCount(0);

  // The second torpedo gets past point defence, for 12 less 2. The INT save fails, which hits the engines.
  await order(gm, cruiser, "Ordnance");
  await nextRound(15, 5, 12);
  await expect(rowOf(bridge, "Laser Gun Turret 1")).toContainText("Jury-rigged, rounds: 1");
  await expectNumbers(hitOn(last, SHIP), { damage: 10, hp: "0 → 0", str: "12 → 2" });
  await expect(last).toContainText("Blast");
  await order(gm, last, "Apply");
  await gm.loadDice(4);
  await order(nokti, nokti.messages.last(), "Roll the INT save", 3);
  await expect(situationOf(bridge)).toContainText(["Engines hit"]);
  await expect(button(own, "Dodge")).toHaveAccessibleDescription("The engines are out, so it cannot manoeuvre.");

  await order(gm, cruiser, "Fire", 4);
  await order(gm, last, "Apply");
  await expect(situationOf(bridge).first()).toHaveText("Wreck");
  await expect(button(own, "Fire")).toHaveAccessibleDescription("The ship is a wreck.");
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 0, int: 0, conditions: ["dead"] });

  await expect(last).toContainText("Abandon ship");
  await order(gm, gm.messages.nth(-2), "Undo");
  await order(gm, gm.messages.nth(-2), "Undo");
  await expect(field(bridge, "INT")).toHaveValue("12");
  await expect(situationOf(bridge)).toHaveText([
    "Weapon disabled: Laser Gun Turret 1 · Jury-rigged, rounds: 1",
    `Locked by ${CRUISER}`,
  ]);
  for (const seat of [gm, mara, nokti]) expect(await seat.notices()).toEqual([]);
});
