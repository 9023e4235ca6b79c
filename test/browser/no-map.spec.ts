import { button, field } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { attackButton, chooseTargets, stateOf } from "./support/world.ts";

test.use({ tableOptions: { empty: true } });

test("an empty world with no scene has a whole fight", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await button(await gm.tab("Actors"), "Create Actor").click();
  await field(gm.window("Create Actor"), "Name").fill("Ada");
  await button(gm.page, "Create").click();
  await gm.close(gm.window("Ada"));
  await button(await gm.tab("Actors"), "Ada").click({ button: "right" });
  await gm.page.getByRole("menuitem", { name: "Configure ownership" }).click();
  await gm.window("Ownership: Ada").getByLabel("Player 1").selectOption("Owner");
  await button(gm.page, "Save").click();

  await button(await gm.tab("Combat"), "Start a fight").click();
  expect(await gm.notices()).toEqual([expect.stringContaining("There are no foes yet")]);
  await gm.run(() => Promise.all([game.combat.delete(), game.messages.contents.at(-1).delete()]).then(Boolean));
  await button(await gm.openPack("bestiary"), "Krillik").click();
  await expect(attackButton(gm.window("Krillik"), "Staff")).toBeDisabled();
  await button(gm.window("Krillik"), "Add to the fight").click();
  await field(gm.dialog, "How many?").fill("3");
  await gm.page.keyboard.press("Enter");
  expect(await gm.notices()).toEqual(["Added to the Actors list: Krillik 1, Krillik 2, Krillik 3."]);

  await player.loadDice(4);
  await attackButton(await player.open("Ada"), "Unarmed").click();
  await chooseTargets(player, player.card(0), { "Krillik 2": true });
  await button(player.card(0), "Apply").click();
  expect(await stateOf(gm, "Krillik 2")).toMatchObject({ hp: 1 });
  expect(await stateOf(gm, "Krillik 1")).toMatchObject({ hp: 4 });
});

test("the world and new documents are stamped with format 2, and a blank creature has the book's values", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await table.settle();
  const stored = await gm.run(async () => {
    const creature = await Actor.create({ name: "Blank", type: "creature" });
    const character = await Actor.create({ name: "New", type: "character" });
    const item = await Item.create({ name: "Thing", type: "gear" });
    const { message } = await character.rollSave("dex");
    return {
      formats: [creature, creature.items.contents[0], character, item, message].map(
        (each) => each.toObject().system.formatVersion,
      ),
      world: game.settings.get("plerion", "formatVersion"),
      creature: { ...creature.system.effective, attack: creature.items.contents[0].system.damage },
      character: { linked: character.prototypeToken.actorLink, others: character.ownership.default },
    };
  });
  expect(stored).toEqual({
    formats: [2, 2, 2, 2, 2],
    world: 2,
    creature: { hp: 3, armor: 0, str: 10, dex: 10, wil: 10, attack: "d6" },
    character: { linked: true, others: 1 },
  });
});
