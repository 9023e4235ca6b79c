/** What a referee makes with the effect editor, and what then becomes of it. Mara has 5 HP, 12 STR, 13 DEX and 9 WIL. */
import { answer } from "./support/campaign.ts";
import { chart, dealIn } from "./support/galaxy.ts";
import { blankItem, writeEffect } from "./support/homebrew.ts";
import { button, enter, field } from "./support/seat.ts";
import { order, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import {
  addEffect,
  attack,
  countOf,
  damage,
  HOUR,
  MARA,
  NOKTI,
  passTime,
  press,
  sourceOf,
  stateOf,
  update,
  uuidOf,
} from "./support/world.ts";

const BY = "By (+ or −)";
const FOE = "Hiver, Warrior (1)";

test("an implant, a drug, a talent and a bite work on sheets and cards, in the odds and through Undo", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const make = async (
    name: string,
    type: string,
    owner: string,
    system: object,
    ...effects: Record<string, string>[]
  ) => {
    const sheet = await blankItem(gm, name, type, owner, system);
    for (const effect of effects) await writeEffect(gm, sheet, effect);
    await gm.close(sheet);
  };

  // The implant's HP take a hit like her own, and neither bonus is ever stored.
  await make("Second Heart", "implant", MARA, {}, { [BY]: "2" }, { Score: "Slots" });
  const sheet = await player.open(MARA);
  await expect(sheet.locator(".reasons")).toContainText("HP 7/7: Second Heart +2");
  await damage(gm, MARA, 6);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 1, str: 12 });
  await press(gm, gm.messages.last(), "Undo");
  expect((await sourceOf(gm, MARA)).system).toMatchObject({ hp: { value: 5, max: 5 }, slots: 10 });
  expect(await player.run(() => game.user.character.system.load.max)).toBe(11);

  // A second dose lasts longer and adds nothing, and its Undo gives back the first one's time.
  await make("Quickdust", "gear", MARA, { uses: { value: 2, max: 2 } }, { Score: "DEX", [BY]: "2" });
  await press(player, sheet, "Use Quickdust");
  await expect(player.messages.last()).toContainText("DEX +2 for 1 hour");
  await passTime(gm, HOUR / 2);
  await press(player, sheet, "Use Quickdust");
  await expect(sheet.locator(".condition.boon")).toHaveText("DEX +2 · 60 minutes");
  await press(player, player.messages.last(), "Undo");
  await expect(sheet.locator(".condition.boon")).toHaveText("DEX +2 · 30 minutes");
  expect(await stateOf(gm, MARA)).toMatchObject({ dex: 15 });
  await press(player, sheet, "Use Quickdust");
  expect(await player.notices()).toEqual([expect.stringContaining("Quickdust")]);
  await passTime(gm, HOUR / 2);
  expect(await stateOf(gm, MARA)).toMatchObject({ dex: 13, conditions: [] });

  // The talent stuns Nokti unless he passes a DEX save.
  await make("Mind Snare", "talent", MARA, {}, { "Save to avoid": "DEX save" });
  await update(gm, NOKTI, { "system.abilities.dex": { value: 8, max: 8 }, "ownership.default": 2 });
  const { dex } = await stateOf(gm, NOKTI);
  await player.close(sheet);
  await player.target(NOKTI);
  await player.open(MARA);
  await button(sheet, "Mind Snare").hover();
  await expect(button(sheet, "Mind Snare")).toHaveAttribute(
    "data-tooltip-text",
    new RegExp(`no harm ${dex * 5}%`, "i"),
  );
  await press(player, sheet, "Mind Snare");
  await order(gm, gm.messages.last(), "Roll the DEX save", dex + 1);
  expect(await stateOf(gm, NOKTI)).toMatchObject({ conditions: ["stunned"] });
  await press(gm, gm.messages.last(), "Undo all");
  expect([(await stateOf(gm, NOKTI)).conditions, (await stateOf(gm, MARA)).wil]).toEqual([[], 9]);
  await player.close(sheet);

  // 10 damage is 7 HP and 3 STR. The bite's d6 waits for the critical save to fail.
  await make(
    "Bite",
    "weapon",
    "Hiver, Warrior",
    { damage: "d10" },
    { When: "On critical damage", Result: "Ability loss", Score: "WIL" },
  );
  await gm.target(MARA);
  const card = await attack(gm, FOE, "Bite", [10, 4]);
  await press(gm, card, "Apply");
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 9, wil: 9 });
  await order(gm, card, "Roll the STR save", 10);
  await expect(player.messages.last()).toContainText("4 WIL loss: WIL 9 → 5");
  await press(gm, card, "Undo");
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 7, str: 12, wil: 9, conditions: [] });
  await press(gm, card, "Apply");
  expect(await stateOf(gm, MARA)).toMatchObject({ str: 9, wil: 5, conditions: ["critical"] });
});

test("a new tag inflicts a new condition, and what has them still opens once they are removed", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const weapon = await blankItem(gm, "Icer", "weapon", "Hiver, Warrior", { damage: "1" });
  await press(gm, weapon, "Tags and conditions");
  const homebrew = gm.window("Homebrew");
  const term = (name: string) => homebrew.getByRole("group", { name, exact: true });
  await press(gm, homebrew, "+ New condition");
  await answer(gm, { name: "stunned" }, "Create");
  await expect(gm.dialog).toContainText("There is already one called stunned");
  await answer(gm, { name: "<b>Frozen</b>" }, "Create");
  for (const rule of ["Cannot act", "Attacks are impaired", "Saves are impaired"])
    await homebrew.getByLabel(rule).check();
  await writeEffect(gm, term("<b>Frozen</b>"), { Score: "Armor" });
  await press(gm, homebrew, "+ New tag");
  await answer(gm, { name: "Cryo" }, "Create");
  await writeEffect(gm, term("Cryo"), { Condition: "<b>Frozen</b>", Lasts: "2" });
  await gm.close(homebrew);
  await weapon.getByLabel("Cryo").check();
  await gm.close(weapon);

  await gm.target(MARA);
  const card = await attack(gm, FOE, "Icer", []);
  await press(gm, card, "Apply");
  await expect(player.messages.last()).toContainText(/Cryo.*<b>Frozen<\/b> for 2 hours/s);
  expect(await stateOf(player, MARA)).toMatchObject({ armor: 1, conditions: ["own--b-frozen-b-"] });
  await player.loadDice(2, 17);
  expect(await player.run(async () => (await game.user.character.rollSave("dex")).roll)).toBe(17);
  const sheet = await player.open(MARA);
  await sheet.getByRole("button", { name: "Attack with Boarding Blade" }).click();
  await expect(player.dialog).toContainText("<b>Frozen</b>");
  await order(player, player.dialog, "Do it anyway", 3);
  await expect(player.messages.last().locator(".die small")).toHaveText(["d4"]);

  await gm.run(() => game.settings.set("plerion", "ownTerms", {}));
  await player.reload();
  await expect(player.card(0)).toContainText("cryo");
  expect(await stateOf(player, MARA)).toMatchObject({ armor: 0 });
  await press(gm, card, "Undo");
  expect(await stateOf(player, MARA)).toMatchObject({ conditions: [] });
});

test("a module adds armor in the shipbuilder and aboard, and a cargo item is traded as a good", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const plating = await blankItem(gm, "Plating", "module", undefined, { cost: 0 });
  await writeEffect(gm, plating, { Score: "Armor" });
  await gm.close(plating);
  await update(gm, SHIP, { "system.armor": { value: 1, max: 1 }, "system.credits": 5000 });
  const ship = await gm.open(SHIP);
  await button(ship, "Refit").click();
  const builder = gm.window("Shipbuilder");
  await order(gm, builder, "More: Plating");
  await expect(builder.locator("[data-score=armor]")).toContainText("2 with its modules");
  await order(gm, builder, "Refit");
  expect([(await stateOf(gm, SHIP)).armor, (await sourceOf(gm, SHIP)).system.armor]).toEqual([2, { value: 1, max: 1 }]);
  await button(ship, /Plating/)
    .and(ship.locator(".hazard"))
    .click();
  expect(await stateOf(gm, SHIP)).toMatchObject({ armor: 1 });
  await button(ship, /Plating/)
    .and(ship.locator(".hazard"))
    .click();
  await gm.close(ship);
  await press(gm, gm.messages.filter({ hasText: "Plating" }).first(), "Undo");
  expect([(await stateOf(gm, SHIP)).armor, await countOf(gm, SHIP, "Plating")]).toEqual([1, 0]);

  // Forge is a mining world.
  const ice = await blankItem(gm, "Deep Ice", "cargo", undefined, { cost: 100 });
  await ice.getByLabel("Supplied by").selectOption({ label: "Mining worlds" });
  await enter(field(ice, "Stock"), "plenty");
  expect(await gm.notices()).toEqual([expect.stringContaining("“plenty” is not dice")]);
  await enter(field(ice, "Stock"), "30");
  await gm.close(ice);
  await chart(gm);
  await player.run(() => game.plerion.openMarket().then(Boolean));
  const market = player.window("Market");
  const stock = market.getByRole("row", { name: "Deep Ice" }).locator(".stock");
  await dealIn(market, "Buy", "Deep Ice").click();
  await answer(player, { amount: "4" }, "Buy");
  await expect(stock).toHaveText("26");
  await dealIn(market, "Sell", "Deep Ice").click();
  await answer(player, { amount: "4" }, "Sell");
  await expect(stock).toHaveText("30");

  // The ledger remembers what it was.
  await gm.run(() => game.items.getName("Deep Ice").delete().then(Boolean));
  await press(player, market, "Ledger");
  await market.getByRole("button", { name: /^Undo/ }).first().click();
  expect(await countOf(gm, SHIP, "Deep Ice")).toBe(4);
});

test("bonuses end, stack and leave a floor, on ships as on people", async ({ table }) => {
  const gm = await table.join("gm");
  const give = async (owner: string, name: string, type: string, system: object) =>
    gm.run(
      ([uuid, data]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]).then(Boolean),
      [await uuidOf(gm, owner), { name, type, system }],
    );
  const use = async (owner: string, name: string) => {
    await gm.run(
      ([uuid, item]) => fromUuidSync(uuid).items.getName(item).use().then(Boolean),
      [await uuidOf(gm, owner), name],
    );
    await table.settle();
  };
  const scores = async (owner: string) =>
    gm.run((uuid) => fromUuidSync(uuid).system.effective, await uuidOf(gm, owner));
  const dose = (score: string, lasts: number) => ({
    effects: [{ trigger: "self", result: "bonus", score, amount: 2, lasts }],
  });

  const { eng } = await scores(SHIP);
  await give(SHIP, "Afterburner", "module", dose("dex", 1));
  await use(SHIP, "Afterburner");
  // A lasting dose after a timed one lasts.
  await give(MARA, "Quickdust", "gear", dose("dex", 1));
  await give(MARA, "Graft", "gear", { slots: 0, ...dose("dex", 0) });
  await use(MARA, "Quickdust");
  await use(MARA, "Graft");
  expect((await scores(SHIP)).eng).toBe(eng + 2);
  await passTime(gm, 2 * HOUR);
  expect([(await scores(SHIP)).eng, (await scores(MARA)).dex]).toEqual([eng, 15]);

  // Two modules of +2 cover a stored -1, and their going down is no wreck.
  await give(SHIP, "Brace", "module", {
    quantity: 2,
    effects: [{ trigger: "working", result: "bonus", score: "str", amount: 2 }],
  });
  await update(gm, SHIP, { "system.abilities.int.value": -1 });
  expect((await scores(SHIP)).int).toBe(3);
  const ship = await gm.open(SHIP);
  await button(ship, /Brace/).and(ship.locator(".hazard")).click();
  await table.settle();
  expect((await scores(SHIP)).int).toBe(1);

  await update(gm, MARA, { "system.abilities.wil.value": 0 });
  await gm.run(
    (name) =>
      game.actors
        .getName(name)
        .items.getName("Boarding Blade")
        .update({ "system.tags": ["blast"] })
        .then(Boolean),
    MARA,
  );
  await table.settle();
  expect((await scores(MARA)).wil).toBe(0);
});

test("house rules hold at once for everyone, and Active Effects are listed and follow their item", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const sheet = await player.open(MARA);
  const suit = await blankItem(gm, "Shell", "armor", MARA, { armor: 3 });
  await suit.getByText("Active Effects").click();
  await press(gm, suit, "+ Active Effect");
  const config = gm.window("New effect");
  for (const [label, text] of Object.entries({ Name: "Hardened", "Attribute Key": "system.armorBonus", Value: "1" }))
    await config.getByLabel(label).fill(text);
  await press(gm, config, "Submit");
  await gm.close(suit);
  await sheet.getByText("Active Effects").click();
  await expect(sheet.locator("[data-effect]")).toContainText("Shell · not worn or working");
  await press(player, sheet, "Wear Shell");
  await expect(sheet.locator(".reasons")).toContainText("Armor 3: Shell 3 + Effect 1, capped at 3");

  await (await gm.tab("Settings")).getByRole("button", { name: "House rules" }).click();
  await answer(gm, { armorCap: "4", slots: "12", abilityDice: "4d6kh9" }, "Save");
  await expect(gm.dialog).toContainText("Dice for abilities");
  await answer(gm, { abilityDice: "11", creditsDice: "750", enhancedAsPrinted: true, ramRule: "rammer" }, "Save");
  await expect(sheet.locator(".gauge.armor .value")).toHaveText("4");
  await expect(field(sheet, "Slots")).toHaveValue("12");
  await damage(gm, MARA, 6);
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 3 });
  await press(player, sheet, "Switch Hardened on or off");
  expect(await stateOf(gm, MARA)).toMatchObject({ armor: 3 });
  const { system } = await gm.run(() => game.plerion.generateCharacter({ seed: "a", archetype: "bounty-hunter" }));
  expect([system.credits, system.abilities.wil.max]).toEqual([750, 11]);

  await addEffect(gm, MARA, "Serum", { "abilities.str.value": 2 });
  const facts = await player.run(async () => {
    const [actor, model] = [game.user.character, CONFIG.Item.dataModels.weapon];
    const roll = await new Roll(
      "@str + @hp.value + @item.armor",
      actor.items.getName("Shell").getRollData(),
    ).evaluate();
    return [roll.total, model.schema.getField("uses.max").label];
  });
  expect(facts).toEqual([14 + 3 + 3, "Uses in all"]);
});

test("Item Piles is told of the system, and refused a transfer that would not fit before it starts", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await update(gm, MARA, { "system.slots": 6 });
  const answers = await gm.run(
    async (uuid) => {
      let told;
      Object.assign(game, { itempiles: { API: { addSystemIntegration: (data) => (told = data) } } });
      Hooks.callAll("item-piles-ready");
      const [mara, pile] = [fromUuidSync(uuid), await Actor.create({ name: "Pile", type: told.ACTOR_CLASS_TYPE })];
      const crates = (quantity) => ({ itemsToCreate: [{ name: "Crate", type: "gear", system: { quantity } }] });
      const more = { itemsToUpdate: [{ _id: mara.items.getName("Rations").id, "system.quantity": 9 }] };
      const transfers = ["TransferItems", "TransferAllItems", "TransferEverything", "TradeItems"].map((hook) =>
        [crates(1), crates(2), more].map((updates) => Hooks.call(`item-piles-pre${hook}`, pile, {}, mara, updates)),
      );
      return {
        transfers,
        added: [1, 2].map((count) => Hooks.call("item-piles-preAddItems", mara, crates(count).itemsToCreate, [])),
        given: [1, 2].map((count) =>
          Hooks.call("item-piles-preGiveItem", pile, mara, { item: crates(count).itemsToCreate[0] }),
        ),
        dropped: Hooks.call("item-piles-preTransferItems", mara, {}, pile, crates(99)),
        paths: [told.ITEM_QUANTITY_ATTRIBUTE, told.CURRENCIES[0].data.path],
        moved: [{}, { type: "implant", system: { location: "hands", installed: true } }].map(told.ITEM_TRANSFORMER),
      };
    },
    await uuidOf(gm, MARA),
  );
  expect(answers).toMatchObject({
    transfers: Array.from({ length: 4 }, () => [true, false, false]),
    added: [true, false],
    given: [true, false],
    dropped: true,
    paths: ["system.quantity", "system.credits"],
    moved: [{}, { system: { location: "pack", installed: false } }],
  });
  expect((await gm.notices())[0]).toContain(`No room: ${MARA} would need 7 slots and have 6`);
});
