/** Limits, and the words that are stored or exported. */
import { button, enter, field } from "./support/seat.ts";
import { chart, dealIn, download, openTool, threeStars } from "./support/galaxy.ts";
import { expect, test } from "./support/table.ts";
import { attack, damage, KARS, MARA, NOKTI, press, relay, sourceOf, update, uuidOf } from "./support/world.ts";

const LONG = "x".repeat(201);

test("a name over 200 characters is refused by every route, and one that is stored still works", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await gm.open(MARA);
  await enter(field(sheet, "Name"), LONG);
  await gm.run(
    async ([name, mara]) => {
      await Actor.create({ name, type: "creature" });
      await game.actors.getName(mara).update({ name });
      await game.actors.getName(mara).items.getName("Flashlight").update({ name });
    },
    [LONG, MARA],
  );
  expect(await gm.notices()).toEqual(Array.from({ length: 4 }, () => "A name can have at most 200 characters."));

  const weapon = { _id: "longName00000000", name: "word ".repeat(2000), type: "weapon" };
  await gm.run(
    async ([name, data]) => {
      const [item] = await game.actors.getName(name).createEmbeddedDocuments("Item", [data], { keepId: true });
      await item.update({ "system.damage": "d8" });
      await item.use();
    },
    [MARA, weapon],
  );
  expect((await gm.card(0).boundingBox()).height).toBeLessThan(400);
});

test("a subsector's file past its limits is refused with the limit", async ({ table }) => {
  const gm = await table.join("gm");
  const subsector = JSON.parse(await threeStars(gm));
  const map = await openTool(gm);
  const routes = (count) =>
    JSON.stringify({ ...subsector, routes: Array.from({ length: count }, () => subsector.routes[0]) });
  for (const [count, limit] of [
    [781, "at most 780"],
    [400_000, "at most 10 MB"],
  ]) {
    await map
      .locator("input[type=file]")
      .setInputFiles({ name: `${count}.json`, mimeType: "application/json", buffer: Buffer.from(routes(count)) });
    await expect.poll(() => gm.notices()).toEqual([expect.stringContaining(limit)]);
  }
});

test("scars are named in the content's language, and an Italian ledger has semicolons", async ({ table }) => {
  const gm = await table.join("gm");
  await button(await chart(gm), "Market").click();
  await dealIn(gm.window("Market"), "Buy", "Ores").click();
  await press(gm, gm.dialog, "Buy");
  await gm.run(() => game.settings.set("plerion", "contentLanguage", "it").then(Boolean));
  await damage(gm, MARA, 5);
  const italian = await table.join("player1", { lang: "it" });
  const name = await italian.run(() => game.i18n.localize("PLERION.Scar.5.Label"));
  expect((await sourceOf(gm, MARA)).items.filter(({ type }) => type === "scar")).toMatchObject([{ name }]);
  await italian.run(() => game.plerion.openMarket().then(Boolean));
  await italian.page.locator("[data-tab=ledger]").click();
  const csv = await download(italian, italian.page.locator("[data-action=csv]"));
  expect(
    csv
      .trim()
      .split("\r\n")
      .map((row) => row.split(";").length),
  ).toEqual([12, 12]);
});

test("a Hebrew name leaves the numbers beside it alone, and a link in an attack's effect works", async ({ table }) => {
  const gm = await table.join("gm");
  await update(gm, NOKTI, { name: "שרה" });
  await relay(await table.join("gm2"), "pay", {
    id: "a".repeat(16),
    from: null,
    to: [await uuidOf(gm, "שרה")],
    credits: 250,
  });
  const [plus, digit] = await gm
    .card(0)
    .locator(".line span")
    .evaluate(({ firstChild: text }) =>
      ["+", "2"].map((sign) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(sign));
        range.setEnd(text, text.data.indexOf(sign) + 1);
        return range.getBoundingClientRect().x;
      }),
    );
  expect(plus).toBeLessThan(digit);

  await gm.run((name) => {
    const system = { damage: "", inflicts: "cowed", effect: "<b>Then</b> [[/r 1d6]] and [[/save dex]]" };
    return game.actors
      .getName(name)
      .createEmbeddedDocuments("Item", [{ name: "Howl", type: "weapon", system }])
      .then(Boolean);
  }, MARA);
  await gm.target(KARS);
  const card = await attack(gm, MARA, "Howl", []);
  await expect(card.locator(".effect")).toHaveText("<b>Then</b> [[/r 1d6]] and DEX save");
  await expect((await gm.open(MARA)).locator(".attack-notes .text-link")).toHaveText("DEX save");
});

test("a rewritten row does what it says, and its rule can be attached again", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(() => game.plerion.openTool("tables").then(Boolean));
  const list = gm.page.locator(".application.table-list");
  const rewrite = async (key, name) => {
    await press(gm, list.locator(`[data-key=${key}]`), "Customise");
    await gm.run(
      ([wanted, text]) => {
        const custom = game.tables.find(({ flags }) => flags.plerion.key === wanted);
        return Promise.all([custom.sheet.close(), ...custom.results.map((row) => row.update({ name: text }))]).then(
          Boolean,
        );
      },
      [key, name],
    );
  };
  await rewrite("number-of-stars", "4 suns");
  await rewrite("celestial-names", "Vega");
  const star = async () => (await gm.run(() => game.plerion.generateSubsector({ seed: "a", stars: 1 }))).stars[0];
  expect([(await star()).name, (await star()).bodies.filter(({ kind }) => kind === "sun").length]).toEqual(["Vega", 4]);

  const names = list.locator("[data-key=celestial-names]");
  await names.getByText("Attached rules").click();
  for (const rule of await names.getByRole("checkbox").all()) await rule.check();
  await table.settle();
  await expect(names).toContainText("1. Vega: works as “Table 1”");
  expect((await star()).name).not.toBe("Vega");
});
