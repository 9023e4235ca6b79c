/** Descriptions and notes. Foundry's cleaning leaves controls and `data-` attributes in them. */
import type { Locator } from "@playwright/test";
import { countWrites } from "./support/saved-world.ts";
import { button, enter, type Seat } from "./support/seat.ts";
import { expect, test } from "./support/table.ts";
import { MARA, sourceOf, update } from "./support/world.ts";

test.use({ extras: true });

const TRAPS = `<p>
  <a class="trap" data-action="addFatigue">a</a> <a class="trap" data-action="addToFight">b</a>
  <a class="trap" data-action="creator">c</a> <img class="trap" data-action="editImage" data-edit="img" src="icons/svg/skull.svg" width="9">
  <button class="trap" type="button" data-action="create">d</button>
  <button class="trap" type="button" data-action="roll">e</button> <button class="trap">f</button>
  <input class="typed" type="text" name="name" data-field="name" value="x" size="1">
  <span class="kept">[[/save dex]]</span></p>`;

/** Clicks and types on everything in the text, and checks that nothing came of it. */
async function expectHarmless(gm: Seat, within: Locator) {
  await gm.table.settle();
  const [writes, windows] = [await countWrites(gm), await gm.page.locator(".application").count()];
  await expect(within.locator(".trap")).toHaveCount(7);
  for (const trap of await within.locator(".trap").all()) await trap.click();
  await enter(within.locator(".typed"), "Stolen");
  await gm.table.settle();
  expect([await writes(), await gm.page.locator(".application").count()]).toEqual([0, windows]);
}

const makeAdventurer = (gm: Seat) =>
  gm.run(() => Actor.create({ name: "Wren", type: "plerion-extras.adventurer" }).then(Boolean));

test("markup in users' text does nothing on sheets, cards and tools, while its links work", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await update(player, MARA, { "system.notes": TRAPS });
  await player.run(async (description) => {
    await (await game.user.character.items.getName("Flashlight").update({ system: { description } })).use();
  }, TRAPS);
  await expectHarmless(gm, gm.card(0));
  const sheet = await gm.open(MARA);
  await expectHarmless(gm, sheet);
  await sheet.locator(".kept .text-link").click();
  await expect(gm.card(1)).toContainText("DEX save");

  // The picker submits the whole form, in which the text has an image of the same name.
  await sheet.locator(".portrait").click();
  await gm.window("Choose an image").getByText("systems/plerion/tokens", { exact: true }).click();
  await gm.window("Choose an image").locator('button:has([src$="tokens/jeep.svg"])').click();
  expect((await sourceOf(gm, MARA)).img).toContain("tokens/jeep");
  await button(sheet, "Flashlight").click();
  await expectHarmless(gm, gm.window("Flashlight"));
  await gm.page.keyboard.press("Escape");

  await makeAdventurer(gm);
  await update(gm, "Wren", { "system.description": TRAPS });
  await expectHarmless(gm, await gm.open("Wren"));
  await gm.page.keyboard.press("Escape");

  await gm.run(
    (description) => Item.create({ name: "Trickster", type: "archetype", system: { description } }).then(Boolean),
    TRAPS,
  );
  await gm.run(() => game.plerion.openCreator().then(Boolean));
  await gm.window("New spacer").getByLabel("Archetype").selectOption("Trickster");
  await expectHarmless(gm, gm.window("New spacer"));
});

test("the pencil shows without hovering, and closing a sheet keeps what was being written", async ({ table }) => {
  const gm = await table.join("gm");
  await makeAdventurer(gm);
  await gm.run(() => Item.create({ name: "Idol", type: "gear" }).then(Boolean));
  for (const uuid of await gm.run(
    (name) =>
      [game.actors.getName(name), game.actors.getName("Wren"), game.items.getName("Idol")].map((each) => each.uuid),
    MARA,
  )) {
    const name = await gm.run(async (id) => (await fromUuidSync(id).sheet.render({ force: true })).document.name, uuid);
    const editor = gm.window(name).locator('prose-mirror[name="system.description"]');
    await gm.page.mouse.move(0, 0);
    await expect(button(editor, "Edit")).toBeVisible();
    await button(editor, "Edit").press("Enter");
    await editor.getByRole("textbox").fill("Half a thought");

    // The editor is left open while the focus goes elsewhere and the stored text changes.
    await gm.window(name).locator(".window-title").click();
    await gm.run(() => document.activeElement.blur());
    await gm.run((id) => fromUuidSync(id).update({ "system.description": "<p>Other</p>" }).then(Boolean), uuid);
    await table.settle();
    await gm.close(gm.window(name));
    await table.settle();
    expect(await gm.run((id) => fromUuidSync(id).system.description, uuid), name).toContain("Half a thought");
  }

  // Deleting a document closes its sheet too.
  await button(await gm.tab("Items"), "Idol").click();
  await button(gm.window("Idol"), "Edit").click();
  await gm.window("Idol").getByRole("textbox", { name: "Text" }).fill("Too late");
  await gm.run(() => game.items.getName("Idol").delete().then(Boolean));
  expect(await gm.notices()).toEqual([]);
});
