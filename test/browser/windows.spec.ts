/** Our windows and buttons among Foundry's: its settings, menus, pop-outs and hotbar. */
import type { Locator } from "@playwright/test";
import { button, type Seat } from "./support/seat.ts";
import { launch, SHIP, SHIP_ROUND } from "./support/ships.ts";
import { expect, test } from "./support/table.ts";
import { attack, attackButton, MARA } from "./support/world.ts";

test.use({ extras: true });

/** Opens every sheet and tool that has a look of its own. */
async function openEverything(gm: Seat) {
  await gm.run(
    async (names) => {
      const { plerion } = game;
      for (const type of ["adventurer", "denizen"]) await Actor.create({ name: type, type: `plerion-extras.${type}` });
      const actors = [...names, "adventurer", "denizen"].map((name) => game.actors.getName(name));
      for (const each of [...actors, actors[0].items.getName("Boarding Blade")])
        await each.sheet.render({ force: true });
      for (const tool of ["Creator", "Shipbuilder", "CrewScreen", "StarMap", "Market", "Oracles", "Importer"])
        await plerion[`open${tool}`]();
    },
    [MARA, SHIP, "Combat Robot"],
  );
  await button(await gm.tab("Journal"), "TPK board").click();
  await gm.window("TPK board").waitFor();
  await gm.tab("Chat");
  await gm.table.settle();
}

const boxOf = async (element: Locator) => (await element.boundingBox())!;

test("text follows the Font Size setting, and none is under 11 px at the default", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.target("Combat Robot (1)");
  await attack(gm, MARA, "Boarding Blade", [3]);
  await openEverything(gm);
  const sizesAt = (root: number) =>
    gm.run((pixels) => {
      document.documentElement.style.fontSize = `${pixels}px`;
      // The star map's lettering is part of a drawing, and scales with it.
      const ours = [
        ...document.querySelectorAll(".plerion .window-content *, .plerion.card *, .plerion.tools *"),
      ].filter((each) => !each.closest("svg, prose-mirror > button"));
      const written = ours.filter(
        (each) =>
          each.matches("input, select, textarea") ||
          [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
      );
      return written.map((each) => [
        `${each.localName}.${each.className}`,
        parseFloat(getComputedStyle(each).fontSize),
      ]);
    }, root);
  const [usual, large] = [await sizesAt(16), await sizesAt(20)];
  expect(usual.length).toBeGreaterThan(1000);
  expect(new Set(usual.filter(([, size]) => size < 11).map(String))).toEqual(new Set());
  expect(new Set(usual.filter(([, size], at) => Math.abs(large[at][1] / size - 1.25) > 0.01).map(String))).toEqual(
    new Set(),
  );
});

test("every window minimises to a title bar, grows downwards, and leaves core's menu alone @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(async () => (await JournalEntry.create({ name: "Plain" })).sheet.render({ force: true }).then(Boolean));
  const menuOf = async (window: Locator) => {
    await button(window, "Window menu").dispatchEvent("click");
    return window
      .locator(".window-menu :is(li, button)")
      .evaluateAll((all) =>
        all.map((each) =>
          ["height", "padding", "margin", "border", "backgroundColor", "display"].map(
            (key) => getComputedStyle(each)[key],
          ),
        ),
      );
  };
  const plain = await menuOf(gm.window("Plain"));
  await openEverything(gm);
  for (const window of await gm.page.locator(".application.plerion").all()) {
    const name = await window.getAttribute("aria-label");
    expect(await menuOf(window), name).toEqual(plain);
    await button(window, "Minimise").dispatchEvent("click");
    expect((await boxOf(window)).width, name).toBe(200);
  }
  await gm.page.keyboard.press("Escape");

  await button(await gm.open(MARA), "Flashlight").click();
  const item = gm.window("Flashlight");
  const { x, y, width, height } = await boxOf(item);
  await gm.page.mouse.move(x + width - 4, y + height - 4);
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + width - 4, y + height + 56);
  await gm.page.mouse.up();
  expect((await boxOf(item)).height).toBe(height + 60);
});

test("sidebar buttons take the sidebar's theme, and windows their own", async ({ table }) => {
  for (const [theme, other] of [
    ["dark", "light"],
    ["light", "dark"],
  ]) {
    const gm = await table.join("gm", { theme, interface: other });
    const ink = (element: Locator) => element.evaluate((each) => getComputedStyle(each).getPropertyValue("--pl-text"));
    const INK = { dark: "#e3ebf4", light: "#14202e" };
    expect(await ink(await gm.open(MARA))).toBe(INK[theme]);
    expect(await ink(button(await gm.tab("Actors"), "New spacer"))).toBe(INK[other]);
    await gm.leave();
  }
});

test("the popped-out tracker has our buttons, and going back to round 0 costs no time @v13", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.page.getByRole("tab", { name: "Combat" }).click({ button: "right" });
  const tracker = gm.window("Combat tracker");
  await expect(tracker.locator(".combat-tracker-header .plerion.tools")).toHaveCount(1);
  await launch(gm, "miner", ["Miner (1)"]);
  for (const [foe, round] of [
    ["Combat Robot (1)", 10],
    ["Miner (1)", SHIP_ROUND],
  ] as const) {
    await gm.run((name) => canvas.scene.tokens.getName(name).object.control(), foe);
    const start = await gm.run(() => game.time.worldTime);
    const times = [];
    for (const press of ["Start a fight", "Next round", "Previous round", "Previous round", "Begin combat"]) {
      await button(tracker, press).click();
      await table.settle();
      times.push((await gm.run(() => game.time.worldTime)) - start);
    }
    expect(times).toEqual([0, round, 0, 0, 0]);
    await button(tracker, "End combat").click();
  }
  await expect(tracker.locator(".window-header .plerion")).toHaveCount(0);
});

test("a locked hotbar is left as it is", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await player.open(MARA);
  await button(player.page, "Lock the hotbar").click();
  await sheet.locator("[data-save=dex]").dragTo(button(player.page, "Empty slot 1"));
  await button(sheet, "Flashlight").click();
  await player.window("Flashlight").locator("[data-action=hotbar]").click();
  expect(await player.notices()).toContain("The hotbar is locked.");
  expect(await player.run(() => [game.macros.size, game.user.hotbar])).toEqual([0, {}]);
});

test("a prompt opens in the browser window where it was asked for", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await gm.open(MARA);
  await attackButton(sheet, "Boarding Blade").click();
  if (table.generation === 14) {
    const [detached] = await Promise.all([gm.page.waitForEvent("popup"), gm.windowMenu(sheet, "Detach")]);
    await button(detached, "DEX save").click({ modifiers: ["Shift"] });
    await button(detached.locator(".dialog"), "Close window").click();
  }
  await button(gm.card(0), "Targets").click();
  await expect(gm.dialog).toBeVisible();
});

test("the rules and the lists of gear are not fetched again at each click", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => {
    globalThis.fetched = [];
    const pack = Object.getPrototypeOf(game.packs.contents[0]);
    const { getDocuments } = pack;
    pack.getDocuments = function (...given) {
      fetched.push(this.collection);
      return getDocuments.apply(this, given);
    };
    return Actor.create({ name: "Wren", type: "plerion-extras.adventurer" }).then(Boolean);
  });
  const clicks = [
    [MARA, "[data-action=openRules]"],
    ["Wren", "[data-action=rules]"],
    ["Wren", "[data-action=shop]"],
  ];
  for (const [name, selector] of [...clicks, ...clicks]) {
    await (await gm.open(name)).locator(selector).first().click();
    await expect(gm.page.locator(".application")).toHaveCount(2);
    await gm.page.keyboard.press("Escape");
    await table.settle();
  }
  expect(await gm.run(() => fetched)).toEqual([
    "plerion.tables",
    "plerion.tables-it",
    "plerion.rules",
    "plerion-extras.dungeon-gear",
  ]);
});
