import { button, enter, field } from "./support/seat.ts";
import { order, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { sourceOf, stateOf, update } from "./support/world.ts";

test("the shipbuilder prices a new ship line by line, and refits one from its purse", async ({ table }) => {
  const gm = await table.join("gm");
  await button(await gm.tab("Actors"), "Shipbuilder").click();
  const builder = gm.window("Shipbuilder");
  await enter(field(builder, "Name"), "Long Shot");
  await button(builder, "Medium").click();
  await enter(field(builder, "SYS"), "13");
  await button(builder, "More: Armor").click();
  for (const part of ["Odd Drive", "Torpedoes", "Rail-Gun Turret", "Rail-Gun Turret"])
    await order(gm, builder, `More: ${part}`);
  await enter(field(builder, "Armor"), "4");
  expect(await gm.notices()).toHaveLength(1);
  const lines = await builder.locator(".price dl > div").allInnerTexts();
  expect(lines.map((line) => line.replace(/\s+/g, " ")).filter((line) => !line.endsWith(" 0"))).toEqual([
    "Hull: Medium 20",
    "Points over the base: 4 4",
    "Odd Drive 3",
    "Rail-Gun Turret ×2 2",
    "Torpedoes 1",
    "Total 30",
  ]);
  // Its 20 barrels of fuel take two slots.
  await expect(builder.locator(".load")).toHaveText("7 / 20");
  await button(builder, "Create").dblclick();
  await gm.window("Long Shot").waitFor();
  const made = await sourceOf(gm, "Long Shot");
  expect(made).toMatchObject({
    ownership: { default: 2 },
    system: { size: "medium", fuel: 20, price: 30_000_000, ours: true },
  });
  expect(await stateOf(gm, "Long Shot")).toMatchObject({ hp: 3, armor: 1, int: 10, eng: 10, sys: 13, slots: 7 });
  expect(await gm.run(() => game.actors.filter(({ name }) => name === "Long Shot").length)).toBe(1);
  await gm.close(gm.window("Long Shot"));

  // A broad module in, for 3 million, and an ordinary one out, for 1.
  await button(await gm.open(SHIP), "Refit").click();
  await order(gm, builder, "More: Passenger Quarters");
  await order(gm, builder, "Less: Sickbay");
  await order(gm, builder, "Refit");
  expect(await gm.notices()).toEqual([expect.stringContaining("2,000,000")]);
  await update(gm, SHIP, { "system.credits": 2_500_000 });
  await order(gm, builder, "Refit");
  expect(await stateOf(gm, SHIP)).toMatchObject({ credits: 500_000, slots: 11 });
  const names = (await sourceOf(gm, SHIP)).items.map(({ name }) => name);
  expect([names.includes("Passenger Quarters"), names.includes("Sickbay")]).toEqual([true, false]);
});
