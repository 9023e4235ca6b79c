/** The practice table's client, on the fixture system. Each test covers many claims, because a page is slow to open. */
import { readFileSync, rmSync } from "node:fs";
import { USER_IDS } from "../../tools/practice/seed-api.ts";
import { button, type Seat } from "../browser/support/seat.ts";
import { test as base, expect } from "../browser/support/table.ts";
import { ADA, CREW, RAT, ROPE, seed, writeFixture } from "./fixture.ts";

const test = base.extend({
  async tableOptions({ generation: _generation }, use) {
    const { root, system, module } = writeFixture();
    await use({ system, modules: [module], seed });
    rmSync(root, { recursive: true });
  },
});

/** Runs an expression, and gives its value or the message that it throws. */
function attempt(seat: Seat, code: string) {
  return seat.page.evaluate(
    `(async () => (${code}))().then((value) => ({ value }), (error) => ({ thrown: error.message }))`,
  );
}

/** Takes exactly one console error out of those that would fail the test. */
async function expectLogged({ table }: Seat, text: string, label = text) {
  await expect.poll(() => table.problems, label).toEqual([expect.stringContaining(text)]);
  table.problems.length = 0;
}

/** The expression throws, and is on the console even though it was caught. */
async function expectLoud(seat: Seat, code: string, text: string) {
  expect(await attempt(seat, code), code).toEqual({ thrown: expect.stringContaining(text) });
  await expectLogged(seat, text, code);
}

const ada = 'game.actors.getName("Ada")';
const token = 'canvas.scene.tokens.getName("Rat 1")';

const renderPart = (name: string) => `new (class extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.api.ApplicationV2
) { static PARTS = { main: { template: "systems/tiny/${name}.hbs" } } })().render({ force: true }).then(Boolean)`;

const ONLY_ON = {
  13: {
    'game.settings.get("core", "rollMode")': "rollMode",
    'ChatMessage.applyRollMode({}, "gmroll")': "applyRollMode",
    "CONST.DICE_ROLL_MODES": "DICE_ROLL_MODES",
    "foundry.utils.objectsEqual": "objectsEqual",
    "canvas.scene.background": "background",
  },
  14: {
    'game.settings.get("core", "messageMode")': "messageMode",
    'ChatMessage.applyMode({}, "gm")': "applyMode",
    "CONFIG.ChatMessage.modes": "modes",
    "foundry.utils.equals": "equals",
    "foundry.data.operators": "operators",
  },
};

test("it fails loudly where Foundry forgives @v13", async ({ table, generation }) => {
  const gm = await table.join("gm", { lang: "it" });
  const stored = () => gm.run(() => JSON.stringify([game.actors.contents, game.scenes.contents]));
  const before = await stored();

  for (const [code, text] of [
    // Members that it lacks.
    ["game.nonsense", "game.nonsense"],
    ["foundry.applications.ux.Nonsense", "Nonsense"],
    [`${ada}.nonsense`, "nonsense"],
    // Deprecated names.
    [`${ada}.data`, ".data"],
    ["mergeObject", "mergeObject"],
    ["Dialog", "Dialog"],
    ['Hooks.on("renderChatMessage", () => {})', "renderChatMessage"],
    ["new foundry.applications.api.ApplicationV2().render(true)", "render(true)"],
    // Paths outside the schema.
    [`${ada}.update({ "system.ph": 1 })`, "system.ph"],
    [`${ada}.update({ nmae: "Bo" })`, "nmae"],
    // Inline updates.
    [`${ada}.update({ items: [] })`, '"items" inline'],
    [`${ada}.update({ effects: [{ name: "Dazed" }] })`, '"effects" inline'],
    [`${ada}.update(${generation === 13 ? '{ "==items": [] }' : "{ items: _replace([]) }"})`, '"items" inline'],
    [`${token}.actor.update({ items: [] })`, '"items" inline'],
    [`${token}.update({ "delta.system.hp": 0 })`, '"delta" inline'],
    ['game.i18n.localize("TINY.Nowhere")', "TINY.Nowhere"],
    [renderPart("two-roots"), "single HTML element"],
  ])
    await expectLoud(gm, code, text);
  expect(await stored()).toBe(before);

  expect(await gm.run(() => [game.release.generation, typeof _del])).toEqual(
    generation === 13 ? [13, "undefined"] : [14, "object"],
  );
  for (const code of Object.keys(ONLY_ON[generation]))
    expect(await attempt(gm, `Boolean(${code})`), code).toEqual({ value: true });
  for (const [code, text] of Object.entries(ONLY_ON[generation === 13 ? 14 : 13])) await expectLoud(gm, code, text);

  // These carry on, as in Foundry, but are logged as errors.
  expect(await gm.run(() => game.i18n.localize("TINY.EnglishOnly"))).toBe("Only in English");
  await expectLogged(gm, "TINY.EnglishOnly");
  const laterHookRan = await gm.run(() => {
    Hooks.on("tiny", () => JSON.parse("{"));
    Hooks.on("tiny", () => heard.push("later hook"));
    Hooks.callAll("tiny");
    return heard.includes("later hook");
  });
  expect(laterHookRan).toBe(true);
  await expectLogged(gm, "SyntaxError");

  await attempt(gm, renderPart("one-root"));
  await expect(gm.page.locator(".tiny")).toHaveText("Ciao");
  await expect(gm.page.locator(".tiny")).toHaveCSS("color", "rgb(1, 2, 3)");
});

test("it has Foundry's awkward side, and activates a module @v13", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  expect(await gm.run(() => heard)).toEqual(["init", "module init", "i18nInit", "setup", "ready"]);
  expect(await gm.run(() => game.modules.get("extra").active)).toBe(true);

  const secure = await gm.run(() => [typeof crypto.randomUUID, typeof crypto.subtle, typeof navigator.clipboard]);
  expect(secure).toEqual(["undefined", "undefined", "undefined"]);

  const status = (route: string) => gm.run(async (url) => (await fetch(url)).status, route);
  expect([await status("systems/tiny/en.json"), await status("/systems/tiny/en.json")]).toEqual([200, 404]);
  await expectLogged(gm, "404");

  await gm.run(async () => {
    Hooks.on("renderChatMessageHTML", () => heard.push("card"));
    await ChatMessage.create({ content: '<button type="button" onclick="x()">Go</button><svg></svg>' });
  });
  await table.settle();
  expect(await gm.run(() => heard.filter((each) => each === "card").length)).toBe(2);
  expect(await gm.card(0).locator(".message-content").innerHTML()).toBe('<button type="button">Go</button>');
  await expect(button(gm.card(0), "Go")).toHaveCSS("display", "flex");
  await expect(gm.page.locator("#chat")).toHaveCSS("width", "300px");
  await expect(gm.page.locator("body")).toHaveCSS("color-scheme", "dark");
  await expect(gm.card(0)).toHaveCSS("color-scheme", "light");

  // One token is hurt and trades its item. Its twin and its base are not, and what it left alone follows the base.
  await gm.run(async () => {
    const { actor } = canvas.scene.tokens.getName("Rat 1");
    await actor.update({ "system.hp": 1 });
    await actor.items.getName("Tooth").delete();
    await actor.createEmbeddedDocuments("Item", [{ name: "Cheese", type: "tool" }]);
    await game.actors.getName("Rat").update({ system: { hp: 9, rank: 3 } });
  });
  const rats = () =>
    gm.run(() =>
      [...canvas.scene.tokens.map(({ actor }) => actor), game.actors.getName("Rat")].map(
        ({ id, isToken, system, items }) => [id, isToken, system.hp, system.rank, items.map(({ name }) => name)],
      ),
    );
  const expected = [
    [RAT, true, 1, 3, ["Cheese"]],
    [RAT, true, 9, 3, ["Tooth"]],
    [RAT, false, 9, 3, ["Tooth"]],
  ];
  expect(await rats()).toEqual(expected);
  await gm.reload();
  expect(await rats()).toEqual(expected);
  expect(await gm.run(() => canvas.scene.tokens.getName("Rat 1").toObject().delta.system)).toEqual({ hp: 1 });
});

test("a write is a round trip: checked, delayed by the latency, and heard by every client @v13", async ({ table }) => {
  const latency = 200;
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { latency })]);
  for (const seat of [gm, player])
    await seat.run(() => {
      heard.length = 0;
      Hooks.on("preUpdateActor", () => heard.push("preUpdateActor"));
      Hooks.on("updateActor", (actor, changes, options, userId) =>
        heard.push([actor.system.hp, changes.system, options.why, userId]),
      );
    });

  const { meanwhile, after, took } = await player.run(async () => {
    const [actor, started] = [game.actors.getName("Ada"), performance.now()];
    const during = new Promise((resolve) => setTimeout(() => resolve(actor.system.hp)));
    await actor.update({ system: { hp: 99, notes: "" } }, { why: "rest" });
    return { meanwhile: await during, after: actor.system.hp, took: performance.now() - started };
  });
  expect([meanwhile, after]).toEqual([5, 10]);
  // A browser's clock is coarse.
  expect(took).toBeGreaterThan(latency - 5);

  const refused = await attempt(player, 'game.actors.getName("Rat").update({ "system.hp": 0 })');
  expect(refused).toEqual({ thrown: expect.stringContaining("lacks permission") });
  expect(await player.notices()).toEqual([expect.stringContaining("lacks permission")]);

  const update = [10, { hp: 10 }, "rest", USER_IDS.player1];
  expect(await gm.run(() => heard)).toEqual([update]);
  const preSteps = ["_preUpdate system", "preUpdateActor"];
  expect(await player.run(() => heard)).toEqual([...preSteps, update, ...preSteps]);
});

test("the table is not quiet during a chain of tasks, or while a control is busy", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => {
    const { port1, port2 } = new MessageChannel();
    globalThis.left = 20_000;
    port1.addEventListener("message", () => --globalThis.left > 0 && port2.postMessage(0));
    port1.start();
    port2.postMessage(0);
  });
  await table.settle();
  expect(await gm.run(() => globalThis.left)).toBe(0);
  await gm.run(() => {
    document.body.ariaBusy = "true";
    setTimeout(() => (document.body.ariaBusy = null), 300);
  });
  await table.settle();
  expect(await gm.run(() => document.body.ariaBusy)).toBeNull();
});

test("a document is exported to a file, and replaced whole by an import @v13", async ({ table, generation }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  const menu = async (seat: Seat, name: string) => {
    await button(seat.page.locator("#actors"), name).click({ button: "right" });
    return seat.page.getByRole("menuitem");
  };
  const importFile = async (text: string) => {
    await (await menu(gm, "Ada")).getByText("Import data").click();
    const window = gm.window("Import data: Ada");
    await window.getByLabel("File").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(text) });
    await button(window, "Import").click();
    return gm.notices();
  };
  const adaFor = (seat: Seat) => seat.run((id) => game.actors.get(id).toObject(), ADA);

  await player.tab("Actors");
  await expect(await menu(player, "Ada")).toHaveCount(0);

  await gm.tab("Actors");
  const download = gm.page.waitForEvent("download");
  await (await menu(gm, "Rat")).getByText("Export data").click();
  expect((await download).suggestedFilename()).toMatch(/rat.*\.json$/);
  const rat = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(rat).toMatchObject({ name: "Rat", type: "beast", system: { hp: 4 }, items: [{ name: "Tooth" }] });
  expect(rat._stats.exportSource).toMatchObject({ uuid: `Actor.${RAT}`, systemId: "tiny", systemVersion: "1.0.0" });
  expect(rat._stats.coreVersion).toMatch(new RegExp(`^${generation}\\.`));
  for (const key of ["_id", "sort", "ownership"]) expect(rat).not.toHaveProperty(key);

  await gm.run(async (id) => {
    const actor = game.actors.get(id);
    await actor.update({ "system.motto": "Onward", "flags.tiny.old": true, "prototypeToken.alpha": 0.5 });
    const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const sheet = (name) => ({ [name]: class extends HandlebarsApplicationMixin(DocumentSheetV2) {} })[name];
    const { DocumentSheetConfig } = foundry.applications.apps;
    for (const type of ["hero", "beast"])
      DocumentSheetConfig.registerSheet(Actor, "tiny", sheet(type), { types: [type] });
    DocumentSheetConfig.registerSheet(Item, "tiny", sheet("tool"));
    for (const each of [actor, ...actor.items]) await each.sheet.render({ force: true, position: { left: 0, top: 0 } });
  }, ADA);
  await table.settle();
  const before = await adaFor(gm);

  expect(await importFile("{ not JSON")).toEqual([expect.stringMatching(/a\.json.*not valid JSON/)]);
  for (const [data, text] of [
    [[rat], "does not hold one Actor"],
    [{ name: "Lamp", type: "tool" }, '"tool" is not a valid choice'],
    [{ ...rat, name: "" }, "name"],
    [{ ...rat, items: [null] }, "Item"],
    [{ ...rat, items: [{ name: "Lamp", type: "lamp" }] }, '"lamp" is not a valid choice'],
    [{ ...rat, _stats: { coreVersion: `${generation + 1}.300` } }, "newer"],
  ]) {
    const code = `${ada}.importFromJSON(${JSON.stringify(JSON.stringify(data))})`;
    expect(await attempt(gm, code), code).toEqual({ thrown: expect.stringContaining(text) });
  }
  await expectLoud(gm, `${ada}.importFromJSON('{"name":"Bo","type":"hero","system":{"luck":1}}')`, "system.luck");
  await expectLoud(gm, `${ada}.items.get("${ROPE}").importFromJSON("{}")`, "world document");
  await attempt(gm, `${ada}.importFromJSON('{"name":"Vetoed","type":"hero"}').then(Boolean)`);
  expect(await gm.notices()).toEqual([]);
  expect(await adaFor(gm)).toEqual(before);
  await expect(gm.page.locator(".application.sheet")).toHaveCount(2);

  await gm.run(() => (heard.length = 0));
  const foreign = { _id: RAT, folder: null, sort: 1, ownership: { default: 3 } };
  const system = { hp: 4, lore: "<p>Old</p><script>x()</script>" };
  expect(await importFile(JSON.stringify({ ...rat, ...foreign, system }))).toEqual([expect.stringMatching(/imported/)]);
  expect(await gm.run(() => heard)).toEqual(["_preUpdate items,system"]);
  for (const seat of [gm, player]) {
    const now = await adaFor(seat);
    expect(now).toMatchObject({
      _id: ADA,
      folder: CREW,
      sort: 7,
      name: "Rat",
      type: "beast",
      items: [{ name: "Tooth" }],
    });
    expect(now.ownership).toEqual({ default: 0, [USER_IDS.player1]: 3, [USER_IDS.player2]: 2 });
    expect(now.system).toEqual({ hp: 4, rank: 0, notes: "", lore: "<p>Old</p>" });
    expect([now.flags, now.prototypeToken.alpha]).toEqual([{}, undefined]);
  }
  // The rope is gone, and the hero's sheet no longer fits.
  await expect(gm.page.locator(".application.sheet")).toHaveCount(0);
  expect(await gm.run((id) => game.actors.get(id).sheet.constructor.name, ADA)).toBe("beast");

  // Top-level fields that the file lacks go too, but an import does not change which scene is active.
  const scene = await gm.run(async () => {
    await canvas.scene.update({ navName: "Below" });
    return (await canvas.scene.importFromJSON('{"name":"Attic"}')).toObject();
  });
  expect(scene).toMatchObject({ name: "Attic", active: true, tokens: [] });
  expect(scene).not.toHaveProperty("navName");
  await expect(player.token("Rat 1")).toHaveCount(0);
});
