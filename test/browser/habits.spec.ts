/** Home, and the ways in that Foundry's users expect. */
import { clicksIn, openFromTabs } from "./support/clicks.ts";
import { button, enter, field } from "./support/seat.ts";
import { launch, SHIP } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { MARA, NOKTI, press, rowMenu, rowOf, sourceOf, stateOf, toggle, update, uuidOf } from "./support/world.ts";

const menu = (seat, name) => seat.page.getByRole("menuitem", { name, exact: true });

test("Home opens from any tab, a scene control and a key, and shows a player only what is theirs @v13", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(() => Actor.create({ name: "Spy", type: "character", ownership: { default: 0 } }).then(Boolean));
  await player.tab("Settings");
  expect(await clicksIn(player, () => openFromTabs(player, "Home"))).toBe(1);
  const home = player.window("Home");
  await expect(home).toContainText(`Welcome aboard, Player 1You are playing ${MARA}.`);
  await expect(home.getByRole("row", { name: MARA })).toContainText("1,100");
  await expect(home.getByRole("row", { name: NOKTI })).not.toContainText("900");
  await expect(home).not.toContainText(/Spy|End the day|Oracles|Hazard/);
  await player.close(home);
  await press(player, player.page.locator("#scene-controls"), "Home");
  await player.close(home);
  await player.page.keyboard.press("Shift+H");
  await press(player, home, "Fight screen");
  await expect(player.window("Fight screen")).toContainText("When the referee starts a fight");
});

test("a player who has no character is greeted once", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run((name) => game.actors.getName(name).delete().then(Boolean), NOKTI);
  const player = await table.join("player2");
  await press(player, player.window("Home"), "Make my spacer");
  await expect(player.window("New spacer")).toBeVisible();
  await player.reload();
  await table.settle();
  await expect(player.window("Home")).toHaveCount(0);
});

test("rows, rolls and actors have menus, a token attacks from its HUD, and a folder is dropped whole @v13", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.target("Hiver, Warrior (1)");
  await gm.loadDice(3, 2);
  await enter(field(gm.page.locator("#chat"), "Chat message"), "/r 2d6");
  await field(gm.page.locator("#chat"), "Chat message").press("Enter");
  await gm.card(0).click({ button: "right" });
  await menu(gm, "Apply as damage").click();
  expect(await stateOf(gm, "Hiver, Warrior (1)")).toMatchObject({ hp: 3 });

  await gm.loadDice(1);
  await press(gm, await gm.hud("Hiver, Drone (1)"), "Attack");
  await expect(gm.messages.last()).toContainText(/Claws.*Hiver, Warrior \(1\)/s);
  await rowMenu(gm, "Actors", MARA, "Shop");
  await expect(gm.window("Shop").getByRole("combobox")).toHaveValue(await uuidOf(gm, MARA));
  await gm.close(gm.window("Shop"));

  const sheet = await gm.open(MARA);
  await rowOf(sheet, "Flashlight").click({ button: "right" });
  await expect(menu(gm, "Use")).toHaveCount(0);
  await menu(gm, "Show in the chat").click();
  await expect(gm.messages.last()).toContainText("Flashlight");

  await gm.run(async () => {
    const outer = await Folder.create({ name: "Kit", type: "Item" });
    const inner = await Folder.create({ name: "Rope bag", type: "Item", folder: outer.id });
    await Item.createDocuments(
      [outer, inner].map(({ id }, index) => ({
        name: `Rope ${index}`,
        type: "gear",
        folder: id,
        system: { slots: 2 },
      })),
    );
  });
  const folder = (await gm.tab("Items")).locator("summary").filter({ hasText: "Kit" });
  const ropes = async () => (await sourceOf(gm, MARA)).items.filter(({ name }) => name.startsWith("Rope")).length;
  await folder.dragTo(sheet.locator(".vitals"));
  expect(await ropes()).toBe(2);
  await folder.dragTo(sheet.locator(".vitals"));
  expect([await ropes(), await gm.notices()]).toEqual([2, [expect.stringContaining("No room")]]);
});

test("a sheet shows a person in the reader's language, and none covers the chat at 1280×720", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2", { lang: "it" })];
  const own = await player.open(NOKTI);
  await expect(own.locator(".story")).toContainText(/anfibi.*di 41 anni/);
  await update(gm, NOKTI, { "system.traits.virtue": "Hums <b>loudly</b>" });
  await expect(own.locator(".story")).toContainText("Hums <b>loudly</b>.");
  await expect(own.locator(".meaning")).toHaveCount(2);
  await expect(own.locator(".traits input").first()).toBeHidden();
  await toggle(gm, NOKTI, "dead");
  await expect(own.locator(".epitaph")).toBeVisible();

  await gm.page.setViewportSize({ width: 1280, height: 720 });
  await launch(gm, "cruiser");
  await launch(gm, "apc");
  const chat = await gm.page.locator("#sidebar").boundingBox();
  for (const name of [MARA, SHIP, "Cruiser", "APC", "Combat Robot"]) {
    const { x, y, width, height } = await (await gm.open(name)).boundingBox();
    expect([x + width <= chat.x, y + height <= 720], name).toEqual([true, true]);
  }
  await expect(gm.window("Cruiser").locator(".stores")).toHaveCount(0);
  await button(gm.window("Cruiser"), "Whole sheet").dispatchEvent("click");
  await expect(gm.window("Cruiser").locator(".outline")).toHaveAttribute("src", /outlines\/cruiser/);
});

test("no two of the crew get one face or one first name", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(async () => {
    const tables = await game.packs.get("plerion.tables").getDocuments();
    const rewrite = (table, names) =>
      RollTable.create({
        ...table.toObject(),
        formula: `1d${names.length}`,
        results: names.map((name, row) => ({ name, range: [row + 1, row + 1] })),
      });
    for (const table of tables) {
      const { key } = table.flags.plerion;
      if (key === "species") await rewrite(table, ["Feline"]);
      else if (/^(human|alien)-\w+-names$/.test(key)) await rewrite(table, ["Mara", "Ada", "Bo", "Cy", "Di", "Ed"]);
    }
  });
  for (let made = 0; made < 3; made++) {
    await gm.run(() => game.plerion.openCreator().then(Boolean));
    await press(gm, gm.window("New spacer"), /^Create/);
  }
  const crew = await gm.run(() =>
    game.actors.filter(({ type }) => type === "character").map(({ name, img }) => [name.split(" ")[0], img]),
  );
  expect(crew.slice(3)).toEqual(
    Array.from({ length: 3 }, () => [expect.stringMatching(/^(Ada|Bo|Cy|Di|Ed)$/), expect.stringContaining("feline")]),
  );
  expect([0, 1].map((part) => new Set(crew.map((each) => each[part])).size)).toEqual([6, 6]);
});
