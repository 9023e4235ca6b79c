/** What is confirmed is what was shown, and nothing that a user made or meant is lost to a default. */
import { button, enter, field } from "./support/seat.ts";
import { chart, dealIn, openTool } from "./support/galaxy.ts";
import { fit, launch, order, seatCrew, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  countOf,
  damage,
  DAY,
  give,
  KARS,
  MARA,
  NOKTI,
  passTime,
  press,
  relay,
  rowOf,
  sourceOf,
  stateOf,
  toggle,
  update,
  uuidOf,
} from "./support/world.ts";

const DRONE = "Hiver, Drone (1)";
const TURRET = "Laser Gun Turret";

test("a market's new price is shown before it is charged, and an undone purchase corrects a sale's profit", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await chart(gm);
  const subsector = (await sourceOf(gm, SHIP)).system.location.subsector;
  const setGdp = (gdp) =>
    gm.run(
      ([id, value]) => {
        const page = game.journal.get(id).pages.find(({ type }) => type === "subsector");
        const star = foundry.utils.deepClone(page.system.stars.s1);
        star.bodies[1].traits.gdp = { key: value, text: value, gdp: value };
        return page.update({ "system.stars.s1": star }).then(Boolean);
      },
      [subsector, gdp],
    );
  await player.run(() => game.plerion.openMarket().then(Boolean));
  const market = player.window("Market");
  const deal = async (side) => {
    await player.page.keyboard.type("10");
    await press(player, player.dialog, side);
  };
  await dealIn(market, "Buy", "Ores").click();
  await expect(player.dialog).toContainText("300");
  await setGdp("rich");
  await deal("Buy");
  expect([await player.notices(), (await stateOf(gm, SHIP)).credits]).toEqual([
    [expect.stringContaining("has changed")],
    50_000,
  ]);
  await expect(player.dialog).toContainText("175");
  await deal("Buy");
  await setGdp("poor");
  for (const side of ["Buy", "Sell"]) {
    await dealIn(market, side, "Ores").click();
    await player.dialog.waitFor();
    await deal(side);
  }
  await button(market, "Ledger").click();
  await expect(market.locator("td.profit").first()).toHaveText("−375");
  await press(player, market.locator("tbody tr").nth(1), /^Undo/);
  await expect(market.locator("td.profit").first()).toHaveText("+250");

  // Coming back is not the same as never having left.
  const second = await table.join("gm2");
  for (const star of ["s2", "s1"]) await relay(second, "placeShip", { ship: await uuidOf(gm, SHIP), subsector, star });
  await expect(button(market, /^Undo/)).toHaveCount(0);
});

test("fuel has one price, cargo of one's own is sold, and waiting jobs are looked at again", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.close(await chart(gm));
  await gm.run(
    (name) =>
      game.actors
        .getName(name)
        .createEmbeddedDocuments("Item", [
          { name: "Relics", type: "cargo", system: { unit: "each", quantity: 4, cost: 1000 } },
        ])
        .then(Boolean),
    SHIP,
  );
  await gm.run(() => game.plerion.openMarket().then(Boolean));
  const market = gm.window("Market");
  await press(gm, market, "Sell at 800: Relics");
  await press(gm, gm.dialog, "Sell");
  expect([(await stateOf(gm, SHIP)).credits, await countOf(gm, SHIP, "Relics")]).toEqual([53_200, 0]);
  await button(market, "Ledger").click();
  await press(gm, market, /^Undo/);
  expect([(await stateOf(gm, SHIP)).credits, await countOf(gm, SHIP, "Relics")]).toEqual([50_000, 4]);
  await gm.close(market);

  await update(gm, SHIP, { "system.credits": 9_000_000, "system.hp.value": 3 });
  await seatCrew(gm, SHIP, [["engineer", NOKTI]]);
  const sheet = await gm.open(SHIP);
  const carryOut = async () => {
    await button(sheet, "Carry out").first().click();
    await press(gm, gm.dialog, "Carry out");
  };
  for (let times = 0; times < 2; times++) await order(gm, sheet, "Repair", 1, 1, 1, 1);
  for (let times = 0; times < 2; times++) await carryOut();
  expect(await stateOf(gm, SHIP)).toMatchObject({ hp: 4, credits: 9_000_000 - 430_000 });

  for (let times = 0; times < 2; times++) {
    await button(sheet, "Refuel").click();
    await expect(gm.dialog).toContainText("costs 240 credits");
    await gm.page.keyboard.type("60");
    await press(gm, gm.dialog, "Refuel");
  }
  for (let times = 0; times < 2; times++) await carryOut();
  await press(gm, gm.dialog, "Cancel");
  expect((await sourceOf(gm, SHIP)).system).toMatchObject({ fuel: 70, credits: 9_000_000 - 430_000 - 60 * 240 });
});

test("a refit keeps what came aboard meanwhile, asks which of a pair goes, adds to the price and is undone", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await update(gm, SHIP, { "system.credits": 9_000_000 });
  const sheet = await gm.open(SHIP);
  await press(gm, rowOf(sheet, `${TURRET} 1`), /damaged/i);
  await button(sheet, "Refit").click();
  const builder = gm.window("Shipbuilder");
  await builder.waitFor();
  await fit(gm, SHIP, "torpedoes");
  const before = await sourceOf(gm, SHIP);
  for (const step of ["More: SYS", "More: SYS", `Less: ${TURRET}`]) await press(gm, builder, step);
  await button(builder, "Refit").click();
  await expect(gm.dialog.getByRole("radio", { name: `${TURRET} 1` })).toBeChecked();
  await press(gm, gm.dialog, "Remove");
  await expect(gm.messages.last()).toContainText(`Taken out: ${TURRET} 1.`);
  const after = await sourceOf(gm, SHIP);
  expect(after.system).toMatchObject({ credits: 8_000_000, price: 44_000_000, state: { effects: [] } });
  expect([await countOf(gm, SHIP, "Torpedoes"), await countOf(gm, SHIP, `${TURRET} 2`)]).toEqual([1, 1]);

  await press(gm, gm.messages.last(), "Undo");
  const { system, items } = await sourceOf(gm, SHIP);
  expect({ ...system, done: [] }).toEqual({ ...before.system, done: [] });
  expect(items.map(({ _id }) => _id).sort()).toEqual(before.items.map(({ _id }) => _id).sort());
});

test("the shipbuilder keeps a typed name, and asks before it throws a design away", async ({ table }) => {
  const gm = await table.join("gm");
  const builder = await openTool(gm, "Shipbuilder", "Actors");
  await enter(field(builder, "Name"), "Kite");
  await builder.getByLabel("Start from").selectOption({ label: "Miner" });
  await expect(field(builder, "Name")).toHaveValue("Kite");
  await press(gm, builder, "More: SYS");
  const total = await builder.locator(".sum").innerText();
  await builder.getByLabel("Start from").selectOption({ label: "Cruiser" });
  await press(gm, gm.dialog, "Cancel");
  expect(await builder.locator(".sum").innerText()).toBe(total);
});

test("a gift goes to one's own by default, warns of a full inventory, and is undone while it is still there", async ({
  table,
}) => {
  const [gm, player, other] = [await table.join("gm"), await table.join("player2"), await table.join("player1")];
  await launch(gm, "cruiser", ["Aardvark"]);
  const ship = await player.open(SHIP);
  await button(ship, "Give credits").click();
  await player.dialog.waitFor();
  await player.page.keyboard.type("500");
  await player.page.keyboard.press("Enter");
  expect((await stateOf(gm, NOKTI)).credits).toBe(1400);
  await expect(button(other.card(0), "Undo")).toHaveCount(0);
  await update(gm, NOKTI, { "system.credits": 499 });
  await press(player, player.card(0), "Undo");
  expect(await player.notices()).toEqual([expect.stringContaining(`what it gave to ${NOKTI} has been used`)]);
  await player.close(ship);

  await update(gm, MARA, { "system.slots": 6 });
  await player.page.getByLabel("Roll mode").selectOption("Self only");
  await button(await player.open(NOKTI), "Give Hand Scanner").click();
  await press(player, player.dialog, "Give");
  for (const seat of [player, other]) await expect(seat.messages.last()).toContainText(`${MARA} now has no free slot`);
  await press(player, player.card(1), "Undo");
  expect([
    await countOf(gm, MARA, "Hand Scanner"),
    await countOf(gm, NOKTI, "Hand Scanner"),
    (await stateOf(gm, MARA)).hp,
  ]).toEqual([0, 1, 5]);
  await passTime(gm, DAY);
  await expect(button(player.card(0), "Undo")).toHaveCount(0);
  await expect(button(gm.card(0), "Undo")).toHaveCount(1);
});

test("typing replaces a prompt's default, a deadly cost asks first, and a talent's card says what it does", async ({
  table,
}) => {
  const player = await table.join("player2");
  await give(player, NOKTI, "xenoglossy", "levitation");
  const sheet = await player.open(NOKTI);
  const use = async (talent, extent) => {
    await button(sheet, talent).click();
    await player.dialog.waitFor();
    await player.page.keyboard.type(extent);
    await player.page.keyboard.press("Enter");
    await table.settle();
  };
  await use("Xenoglossy", "30");
  expect(await stateOf(player, NOKTI)).toMatchObject({ wil: 11 });
  await use("Levitation", "3010");
  await expect(player.dialog).toContainText("That is enough to kill.");
  await player.page.keyboard.press("Enter");
  await use("Levitation", "1");
  expect(await stateOf(player, NOKTI)).toMatchObject({ wil: 10, str: 9 });
  await expect(player.messages.last()).toContainText(/Float yourself.*Lifts up to 1,100 kg/s);
});

test("Undo is no second chance at a save, and says who undid and what stood on the hit", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await damage(gm, MARA, 7);
  await order(player, player.card(0), "Roll the STR save", 19);
  await press(player, player.card(0), "Undo");
  await expect(gm.card(0)).toContainText("Undone by Player 1.");
  await press(player, player.card(0), "Apply");
  expect((await stateOf(gm, MARA)).conditions).toEqual(["critical"]);
  await expect(gm.card(0)).toContainText(/Applied again, after Player 1 undid it.*19/s);

  for (let hits = 0; hits < 2; hits++) await damage(gm, KARS, 2);
  await press(gm, gm.card(1), "Undo");
  await expect(gm.card(1)).toContainText("A later hit was worked out from this one");
});

test("the importer stays open on a refused edit, keeps corrections, and shows what a name means", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => game.plerion.openImporter().then(Boolean));
  const importer = gm.page.locator(".application.importer");
  const block = "Dust Hound\n4 HP, 1 Armor, 12 STR, bite (d6)";
  await importer.locator("textarea[data-edit=text]").fill(`Some beasts of the waste, for later.\n\n${block}`);
  await enter(field(importer, "Attack"), "laser rifle");
  await expect(importer.locator("select")).toHaveCount(2);
  expect(await importer.locator("select").evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    "rifle",
    "energy",
  ]);
  await importer.locator("textarea[data-edit=text]").fill(block.replace("4 HP", "5 HP"));
  await expect(field(importer, "HP")).toHaveValue("5");
  await expect(field(importer, "Attack")).toHaveValue("laser rifle");

  await field(importer, "Damage").fill("d8 blast");
  await press(gm, importer, /^Create/);
  expect([await gm.notices(), await gm.run(() => Boolean(game.actors.getName("Dust Hound")))]).toEqual([
    [expect.stringContaining("d8 blast")],
    false,
  ]);
  await button(importer, "Close window").click();
  await press(gm, gm.dialog, "Cancel");
  await press(gm, importer, /^Create/);
  expect((await sourceOf(gm, "Dust Hound")).items).toMatchObject([
    { system: { form: "rifle", damageType: "energy", damage: "d6" } },
  ]);
});

test("the creator shows the totals, and the odds follow the fallen", async ({ table }) => {
  const gm = await table.join("gm");
  const creator = await openTool(gm, "New spacer", "Actors");
  await enter(field(creator, "WIL"), "7");
  await creator.getByLabel("Archetype").selectOption({ label: "Expert" });
  await expect(creator.locator(".totals")).toContainText("WIL 9");
  await gm.close(creator);

  await gm.token(DRONE).click();
  await gm.run(() => game.plerion.openTool("comparison").then(Boolean));
  const odds = gm.page.locator(".application.comparison");
  await expect(odds.locator("[data-actor]")).toHaveCount(4);
  await toggle(gm, MARA, "paralysed");
  await gm.run((name) => canvas.scene.tokens.getName(name).delete().then(Boolean), DRONE);
  await expect(odds.locator("[data-actor]")).toHaveText([new RegExp(NOKTI), new RegExp(KARS)]);
});

test("a gift or a purchase is not undone if that breaks the slot limit, refunds a broken part, or comes after a voyage", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(gm, SHIP, { "system.credits": 50_000_000 });
  let serial = 0;
  const buy = async (who, pack, name) => {
    const source = await gm.run(
      ([id, wanted]) => game.packs.get(`plerion.${id}`).index.getName(wanted).uuid,
      [pack, name],
    );
    const id = String(++serial).repeat(16);
    expect(await relay(player, "buy", { id, actor: await uuidOf(gm, who), source, bundles: 1 })).toBeNull();
    return id;
  };
  const undo = (card) => relay(player, "undo", { card });
  await give(gm, KARS, "backpack");
  const [backpack, pod] = ["b".repeat(16), await buy(SHIP, "modules", "Escape Pod")];
  const item = await gm.run((name) => game.actors.getName(name).items.getName("Backpack").uuid, KARS);
  expect(await relay(gm, "handOver", { id: backpack, item, to: await uuidOf(gm, MARA), count: 1 })).toBeNull();
  const arrows = await buy(SHIP, "equipment", "Arrows");
  await gm.run(async (name) => {
    const mara = game.actors.getName(name);
    const slots = mara.system.load.max - mara.system.load.used;
    await mara.createEmbeddedDocuments("Item", [{ name: "Rocks", type: "gear", system: { slots } }]);
  }, MARA);
  await update(gm, SHIP, {
    "system.state.effects": [{ id: "m", kind: "module", victim: pod, name: "Escape Pod", at: 0 }],
  });
  expect([await relay(gm, "undo", { card: backpack }), await undo(pod)]).toEqual(["NoRoom", "ChangedSince"]);

  await gm.close(await chart(gm));
  expect([await undo(arrows), await relay(gm, "undo", { card: arrows })]).toEqual(["NotYours", null]);
});

test("a gift that its receiver has made their own is not taken back", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const [id, to] = ["g".repeat(16), await uuidOf(gm, MARA)];
  const item = await player.run(() => game.user.character.items.getName("Projectile Pistol").uuid);
  expect(await relay(player, "handOver", { id, item, to, count: 1 })).toBeNull();
  await gm.run(
    (uuid) => fromUuidSync(uuid).items.getName("Projectile Pistol").update({ name: "Old Betsy" }).then(Boolean),
    to,
  );
  expect(await relay(player, "undo", { card: id })).toBe("ChangedSince");
});

test("a mission keeps its place as systems are revealed, and a named moon is not lost unasked", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.close(await chart(gm));
  const { subsector: id } = (await sourceOf(gm, SHIP)).system.location;
  const edit = async (change) => expect(await relay(gm, "subsector", { id, seed: "a", edit: change })).toBeNull();
  const oracles = await openTool(gm, "Oracles");
  const place = oracles.locator('[data-part="place"]').first();
  const [shown] = /Forge|Crown|Rim/.exec(await place.innerText());
  const before = await gm.run((at) => game.journal.get(at).pages.contents[0].toObject().system.stars, id);
  for (const [star, { revealed }] of Object.entries(before))
    await edit({ do: "setStar", star, change: { revealed: !revealed } });
  await table.settle();
  await expect(place).toContainText(shown);
  await gm.close(oracles);

  await edit({ do: "addBody", star: "s1", kind: "planet", number: 1 });
  await edit({ do: "setBody", star: "s1", body: "s1p1", change: { moons: 1 } });
  await edit({ do: "detailBody", star: "s1", body: "s1p1" });
  await edit({ do: "setBody", star: "s1", body: "s1p1m1", change: { name: "Pebble" } });
  const map = await openTool(gm);
  await map.locator(".star[data-other=s1]").click();
  await map.locator(".orbit[data-body=s1p1]").click();
  await map.locator("[data-body=s1p1] select[data-field=type]").selectOption({ label: "Asteroid Belt" });
  await expect(gm.dialog).toContainText("This removes what you have named or locked: Pebble.");
  await press(gm, gm.dialog, "Cancel");
  await expect(map).toContainText("Pebble");
});
