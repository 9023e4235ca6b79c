/** The shop: a basket, its slots and its total, selling, and the limits of a world. */
import { clicksIn } from "./support/clicks.ts";
import { button, field } from "./support/seat.ts";
import { chart } from "./support/galaxy.ts";
import { SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { countOf, MARA, press, relay, sourceOf, stateOf, uuidOf } from "./support/world.ts";

const add = (shop, name) => button(shop, `Add ${name}`).click();

test("one item takes 3 clicks and each further one 1, and a basket and a sale are undone whole", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const [sheet, shop] = [await player.open(MARA), player.window("Shop")];
  const buy = (...names) =>
    clicksIn(player, async () => {
      if (!(await shop.isVisible())) await button(sheet, "Shop").click();
      for (const name of names) await add(shop, name);
      await button(shop, "Buy").click();
    });
  expect([await buy("Stun Baton"), await stateOf(gm, MARA)]).toMatchObject([3, { credits: 1000 }]);
  await player.close(shop);
  expect(await buy("Staff", "Arrows", "Arrows")).toBe(5);
  const held = async () => [
    (await stateOf(gm, MARA)).credits,
    await countOf(gm, MARA, "Staff"),
    await countOf(gm, MARA, "Arrows"),
  ];
  expect(await held()).toEqual([930, 1, 40]);
  const purchase = player.card(1);

  await press(player, shop, "Sell");
  await press(player, shop.getByRole("listitem", { name: /^Arrows/ }), "Sell 20 for 5");
  expect(await held()).toEqual([935, 1, 20]);
  await press(player, player.messages.last(), "Undo");
  await press(player, purchase, "Undo");
  expect(await held()).toEqual([1000, 0, 0]);
});

test("a basket says what it would cost and weigh, and is refused whole", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.run(() => game.plerion.openShop().then(Boolean));
  const shop = player.window("Shop");
  await field(shop, "Search").fill("CHAIN saw");
  await expect(shop.locator(".ware")).toHaveText([/Chainsaw\s*d10.*Slots: 2\s*200/s]);
  for (let count = 0; count < 3; count++) await add(shop, "Chainsaw");
  await expect(shop.locator(".basket")).toContainText(/more than Mara Koytovski can carry.*11\/10.*600/s);
  await press(player, shop, "Buy");
  expect([await player.notices(), await countOf(gm, MARA, "Chainsaw")]).toEqual([
    [expect.stringContaining("No room")],
    0,
  ]);
  await press(player, shop, "One less: Chainsaw");
  await press(player, shop, "Add without paying");
  expect([await stateOf(gm, MARA), await countOf(gm, MARA, "Chainsaw")]).toMatchObject([{ credits: 1100 }, 2]);

  const made = { name: "Lamp", type: "gear", system: { cost: 10, slots: 0 }, ownership: { default: 2 } };
  await gm.run((data) => Item.create(data).then(Boolean), made);
  await field(shop, "Search").fill("lamp");
  await add(shop, "Lamp");
  await table.settle();
  await gm.run(() => game.items.getName("Lamp").update({ "system.cost": 900 }).then(Boolean));
  await expect(shop.locator(".totals")).toContainText("900");
});

test("a world's technology limits the stock, unless the referee says otherwise", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.close(await chart(gm));
  const { subsector } = (await sourceOf(gm, SHIP)).system.location;
  await gm.run(async (id) => {
    const page = game.journal.get(id).pages.contents[0];
    const star = page.toObject().system.stars.s1;
    star.bodies[1].traits.technology = { key: "machine-age", text: "Machine Age" };
    await page.update({ "system.stars.s1": star });
  }, subsector);
  for (const seat of [gm, player]) await seat.run(() => game.plerion.openShop().then(Boolean));
  const [theirs, own] = [gm.window("Shop"), player.window("Shop")];
  await expect(own).toContainText("technology here: Machine Age");
  await expect(button(own, "Add Projectile Pistol")).toHaveCount(1);
  await expect(button(own, /^Add (Energy Rifle|Hand Scanner)$/)).toHaveCount(0);
  await theirs.getByRole("checkbox", { name: "Show everything" }).check();
  await expect(button(theirs, "Add Energy Rifle")).toHaveCount(1);
  const source = await gm.run(() => game.packs.get("plerion.equipment").index.getName("Energy Rifle").uuid);
  const request = { id: "c".repeat(16), actor: await uuidOf(gm, MARA), basket: [{ source, bundles: 1 }] };
  expect(await relay(player, "checkout", request)).toBe("NotStocked");
});
