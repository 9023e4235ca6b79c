import type { Locator } from "@playwright/test";
import { button, enter, field, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import {
  attackButton,
  countOf,
  DAY,
  expectNumbers,
  hitOn,
  MARA,
  openCrewScreen,
  passTime,
  sourceOf,
  update,
} from "./support/world.ts";

test.use({ extras: true });

const MARKUP = "<img src=x onerror=alert(1)>";

const group = (within: Locator, name: string) => within.getByRole("group", { name, exact: true });
const region = (within: Locator, name: string) => within.getByRole("region", { name, exact: true });
const reading = (within: Locator, name: string) => group(within, name).locator(".value");

/** Presses a button with loaded dice, and gives the newest card. */
async function roll(seat: Seat, target: Locator, ...dice: number[]) {
  await seat.loadDice(...dice);
  await target.click();
  await seat.table.settle();
  return seat.card((await seat.messages.count()) - 1);
}

/** Copies entries of one of the add-on's packs to an actor, or makes unlinked tokens of them. */
function take(gm: Seat, pack: string, keys: string[], owner?: string) {
  return gm.run(
    async ([id, wanted, name]) => {
      const entries = await game.packs.get(`plerion-extras.${id}`).getDocuments();
      const data = wanted.map((key) => entries.find((entry) => entry.system.key === key));
      const items = data.map((entry) => ({ ...entry.toObject(), folder: null }));
      if (name) await game.actors.getName(name).createEmbeddedDocuments("Item", items);
      else
        for (const [at, entry] of data.entries()) {
          const actor = await Actor.create(game.actors.fromCompendium(entry));
          const token = await actor.getTokenDocument({ name: `${entry.name} A`, x: 1200 + at * 100, y: 0 });
          await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
        }
    },
    [pack, keys, owner] as const,
  );
}

test("World of Dungeons: a player makes an adventurer, fights, rests and rises, beside Plerion's own", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await take(gm, "dungeon-foes", ["ice-golem"]);
  await player.target("Ice Golem A");
  const golemHp = async () => (await sourceOf(gm, "Ice Golem A")).system.hp.value;
  const sheet = player.window("Wren");

  await test.step("creation and shopping", async () => {
    await player.loadDice(6, 6, 5, 5, 3, 4, 1, 1, 3, 3, 5, 6, 2, 5);
    await button(await player.tab("Actors"), "New adventurer").click();
    const creator = player.window("New adventurer");
    await enter(field(creator, "Name"), "Wren");
    await button(creator, "Wizard").click();
    await button(creator, "Stealth").click();
    await button(creator, /^Ritual/).click();
    await button(creator, "Create").click();
    await player.tab("Chat");
    await button(sheet, "Shop").click();
    expect((await sourceOf(gm, "Wren")).system).toMatchObject({
      attributes: { str: 3, dex: 2, con: 1, int: 0, wis: 0, cha: 2 },
      hp: { value: 7, max: 7 },
      skills: ["lore", "stealth"],
      abilities: ["summon", "ritual"],
      silver: 60,
    });
    const shop = player.window("Shop");
    await button(shop, /^Buy Martial Weapon/).click();
    await button(shop, /^Buy Light Weapon/).click();
    await button(shop, /^Buy Quicksilver/).dblclick();
    await button(shop, /^Buy Rations/).click();
    expect(await player.notices()).toEqual(["Rations costs 2 silver, and there is only 0."]);
    await player.close(shop);
    await take(gm, "dungeon-gear", ["waterskin", "holy-water", "lamp-oil"], "Wren");

    // What a drag gives, a button gives too.
    const add = async (panel: string, label: string) => {
      await button(region(sheet, panel), "+ Add").click();
      await player.dialog.getByRole("combobox", { name: panel }).selectOption({ label });
      await button(player.dialog, "Add").click();
      await table.settle();
    };
    await add("Gear", "Rations");
    await add("Spirits", "Ashmother");
    await add("Spirits", "New spirit");
    await player.close(player.window("New spirit"));
    const { items, system } = await sourceOf(gm, "Wren");
    expect([system.silver, ...items.slice(-3)]).toMatchObject([
      0,
      { system: { key: "rations" } },
      { system: { key: "ashmother", first: "fire" } },
      { name: "New spirit", type: "plerion-extras.spirit" },
    ]);
  });

  await test.step("levels", async () => {
    await enter(field(sheet, "Treasure"), "6.000");
    await expect(sheet.locator(".notice")).toContainText("Skills: 1 · Special abilities: 1 · Attributes to raise: 1");
    await expect(button(sheet, "Raise STR")).toHaveCount(0);
    await button(sheet, "Raise CON").click();
    await sheet.getByRole("combobox", { name: "Add a special ability" }).selectOption("Hardy");
    await expect(field(sheet, "HP")).toHaveValue("13");
    await enter(field(sheet, "Silver"), "2,5");
    expect(await player.notices()).toEqual(["“2,5” does not give a whole number from 0 to 999,999,999."]);
    await expect(field(sheet, "Silver")).toHaveValue("6,000");
    await update(gm, "Wren", { "system.abilities": ["summon", "hardy", "lucky", "slay", "backstab", "bless"] });
  });

  await test.step("a skill and luck", async () => {
    const failed = await roll(player, button(sheet, "Roll DEX"), 1, 3);
    await expect(failed.locator(".verdict")).toHaveText("Failure");
    await button(failed, "Stealth").click();
    await expect(gm.messages.last().locator(".verdict")).toHaveText("Costly success");
    await button(failed, "Lucky").click();
    await expect(failed.locator(".verdict")).toHaveText("Partial success");
    const again = await roll(player, button(sheet, "Roll INT"), 1, 1);
    await expect(again.getByRole("button")).toHaveText(["Lore", "Stealth"]);
  });

  await test.step("a blessed backstab lands once, on a foe whose numbers the player never sees", async () => {
    await button(sheet.locator(".attack", { hasText: "Martial" }), "Bless").click();
    const card = await roll(player, attackButton(sheet, "Martial Weapon"), 1);
    await roll(player, button(card, "Reroll"), 4);
    await button(card, "Backstab").click();
    // 4, 1 for the weapon, 2 for Slay and 3; then 3 for the blessing, less 2 armor.
    await expect(card.locator(".total")).toHaveText("10");
    const seen = hitOn(gm.messages.last(), "Ice Golem A");
    await expectNumbers(seen, { armor: 2, damage: 11, hp: "24 → 13" });
    await expect(card.locator(".numbers")).toHaveCount(0);
    const request = { do: "settle", target: await button(card, "Apply").getAttribute("data-target"), seen: 0 };
    await button(card, "Apply").click();
    await gm.run(
      (change) => game.plerion.submit("plerion-extras.blow", { card: game.messages.contents.at(-1).id, change }),
      request,
    );
    expect(await golemHp()).toBe(13);
    await button(seen, "Undo").click();
    expect(await golemHp()).toBe(24);
    const oil = await roll(player, attackButton(sheet, "Lamp Oil"), 2);
    const burning = await roll(player, button(oil, "Burn on (2 more)"), 5);
    await button(burning, "Apply").click();
    expect([await golemHp(), await countOf(gm, "Wren", "Lamp Oil"), await countOf(gm, "Wren", "Holy Water")]).toEqual([
      20, 0, 0,
    ]);
    expect(await gm.run(() => game.actors.getName("Ice Golem").system.hp.value)).toBe(24);
  });

  await test.step("spirits, quicksilver and rest", async () => {
    await update(gm, "Wren", { "system.daily.doses": 3 });
    const spirit = sheet.locator(".spirit").first();
    await expect(await roll(player, button(spirit, "Quicksilver"))).toContainText("Summons");
    await expect((await roll(player, button(spirit, "Suited 3d6+4"), 1, 2, 3)).locator(".total")).toHaveText("10");
    const overdose = await roll(player, button(spirit, "Quicksilver"), 5, 5);
    await expect(overdose).toContainText(/Too much quicksilver.*Critical success/s);
    await enter(field(sheet, "HP"), "-10");
    // 1 + CON 2 + 2 for levels + 1 for the healer, and Hardy's 6.
    await expect(await roll(player, button(sheet, "Rest with a healer"), 1, 1, 1, 1, 1, 1)).toContainText("HP 3 → 12");
    await button(sheet, "Rest").click();
    expect(await player.notices()).toEqual(["Wren has no rations. Shift-click to rest on someone else's."]);
  });

  await test.step("the system's clock, targets, tracker and crew screen pass over them", async () => {
    await passTime(gm, 2 * DAY);
    await expect(button(sheet, "New day")).toHaveCount(0);
    await take(gm, "dungeon-gear", ["rope"], MARA);
    expect(await gm.notices()).toEqual([`Rope belongs to another game than ${MARA}.`]);
    const strays = await player.run(
      async (name) => (await game.actors.getName(name).rollAttack()).system.targets.length,
      MARA,
    );
    expect(strays).toBe(0);
    const crew = await openCrewScreen(gm);
    await expect(crew).toContainText(MARA);
    await expect(crew).not.toContainText(/Wren|Golem/);
    const order = await gm.run(async () => {
      const combat = await Combat.create({ active: true, scene: canvas.scene.id });
      const { id, actorId } = canvas.scene.tokens.getName("Ice Golem A");
      const wren = { actorId: game.actors.getName("Wren").id };
      await combat.createEmbeddedDocuments("Combatant", [{ actorId, tokenId: id, sceneId: canvas.scene.id }, wren]);
      await combat.startCombat();
      await combat.nextRound();
      return combat.turns.map(({ name, initiative }) => [name, initiative]);
    });
    expect(order).toEqual([
      ["Wren", 2],
      ["Ice Golem A", 1],
    ]);
    expect([await golemHp(), (await sourceOf(gm, "Wren")).effects]).toEqual([20, []]);
    await gm.run(async () => {
      await game.combat.delete();
      const token = await game.actors.getName("Wren").getTokenDocument({ x: 0, y: 0 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    await button(crew, "Start a fight").click();
    await expect
      .poll(() => gm.run(() => game.combat?.combatants.map(({ name }) => name)))
      .toEqual(expect.arrayContaining(["Wren", "Ice Golem A"]));
  });
});

test("TPK: two players play at once, through a reload, to victory; the next game is a defeat", async ({ table }) => {
  const seats = await Promise.all([
    table.join("gm"),
    table.join("player1", { latency: 20 }),
    table.join("player2", { lang: "it" }),
  ]);
  const [gm, one, two] = seats;
  const open = async (seat: Seat, name = "TPK board") => {
    await button(await seat.tab("Journal"), name).click();
    return seat.window(name);
  };
  const [board, first, second] = await Promise.all([open(gm), open(one), open(two, "Plancia di TPK")]);
  const [warrior, rogue] = [region(first, "Warrior"), region(second, "Ladro")];
  /** As the board's buttons would send them. */
  const play = (seat: Seat, moves: object[]) =>
    seat.run(async (list) => {
      const page = game.journal.contents
        .flatMap(({ pages }) => pages.contents)
        .findLast(({ type }) => type.endsWith("tpk")).uuid;
      for (const move of list) await game.plerion.submit("plerion-extras.tpk", { do: "move", page, move });
    }, moves);

  await button(board, "New game").click();
  await Promise.all([button(warrior, "Play this class").click(), button(rogue, "Gioca questa classe").click()]);
  await expect(board.locator(".player")).toHaveText(["Player 1", "Player 2"]);
  await button(board, "Set out").click();
  await expect(second.locator(".place-name")).toHaveText("01 Covo dei goblin");

  await field(warrior, "Your plan").fill(MARKUP);
  await gm.loadDice(4);
  await button(board, "Roll a hint").click();
  await expect(first).toContainText("A trap");
  await warrior.getByRole("checkbox").check();
  await Promise.all([one.loadDice(4), two.loadDice(6)]);
  await Promise.all([button(warrior, "Roll d6").click(), button(rogue, "Tira il d6").click()]);
  await expect(board.locator(".verdict")).toHaveText(["Passed", "Passed"]);
  await expect(board.locator(".idea")).toHaveText(MARKUP);
  await button(board, "Spend a fiat").click();
  await expect(first.locator(".verdict")).toHaveText(["Failed", "Passed"]);
  await button(board, "Refill").click();
  await play(one, [{ type: "award", scene: 1, seat: "rogue" }]);
  expect(await one.notices()).toEqual(["That is not a move that you can make."]);
  await button(board, "Wins the scene").click();
  await two.loadDice(2);
  await button(second, "Tira per il bottino").click();
  await expect(second.locator(".finds button")).toHaveCount(14);
  await button(second, "Pantofole del gatto").click();
  await expect(reading(board, "Fiat")).toHaveText("3");

  await gm.loadDice(10);
  await button(board, "Next location").click();
  await button(board, "Take Cat's Own Slippers").click();
  await expect(first).toContainText("The party is beaten, and loses: Cat's Own Slippers.");
  await button(board, "Undo").click();
  await expect(region(first, "Rogue")).toContainText("Cat's Own Slippers");
  const before = await board.locator(".tool-body").innerText();
  await gm.reload();
  await open(gm);
  await expect(board.locator(".tool-body")).toHaveText(before, { useInnerText: true });
  await expect(board.locator(".place-name")).toHaveText("10 Dragon's Hoard");

  // 3, and 1 each for the class and its loot, just meets difficulty 5.
  await play(
    gm,
    [2, 3, 4].flatMap((scene) => [
      { type: "roll", scene, seat: "rogue", die: 3, idea: "", inClass: true, withLoot: true },
      { type: "award", scene, seat: "rogue" },
      { type: "search", scene, die: 6 },
      { type: "take", scene, loot: { column: "rogue", row: scene + 5 } },
      ...(scene < 4 ? [{ type: "reveal", scene, location: 10 }] : []),
    ]),
  );
  await expect(first.locator(".call")).toContainText(/Victory\s*The Rogue has four class items/);

  await two.leave();
  await button(board, "New game").click();
  await button(region(board, "Priest"), "Seat a guest").click();
  await expect(reading(first, "Difficulty")).toHaveText("4");
  const scenes = Array.from({ length: 16 }, (_, scene) => [
    { type: "reveal", scene, location: 1 },
    { type: "lose", scene: scene + 1, loot: null },
  ]);
  await play(gm, scenes.flat().slice(0, -1));
  await button(board, "The party loses").click();
  await expect(board.locator(".call")).toContainText("Total party kill");

  await button(board, "New game").click();
  await button(warrior, "Play this class").waitFor();
  await gm.leave();
  await button(warrior, "Play this class").click();
  expect(await one.notices()).toEqual(["This needs a referee online. Nothing has changed."]);
});
