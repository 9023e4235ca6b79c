/** Runs the API page's own code: its hooks as a real module, and the rest as script macros. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { EXAMPLES } from "../tools/examples.ts";
import { answer } from "./support/campaign.ts";
import { chart, dealIn } from "./support/galaxy.ts";
import { button, type Seat } from "./support/seat.ts";
import { order, SHIP } from "./support/ships.ts";
import { test as base, expect } from "./support/table.ts";
import { countOf, damage, MARA, sourceOf, stateOf, update, uuidOf } from "./support/world.ts";

const FOE = "Hiver, Warrior (1)";

const test = base.extend({
  async tableOptions({ tableOptions }, use) {
    const folder = mkdtempSync(path.join(tmpdir(), "plerion-module-"));
    const files = {
      ...Object.fromEntries(EXAMPLES.module.map((code, index) => [`${index}.js`, code])),
      "en.json": JSON.stringify({ MY_MODULE: { CannotMark: "You cannot mark." } }),
      "module.json": JSON.stringify({
        id: "my-module",
        title: "My module",
        version: "1",
        esmodules: EXAMPLES.module.map((_code, index) => `${index}.js`),
        languages: [{ lang: "en", name: "English", path: "en.json" }],
      }),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
    await use({ ...tableOptions, modules: [folder] });
    rmSync(folder, { recursive: true });
  },
});

test("every example on the API page does what it says", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const mara = await uuidOf(gm, MARA);
  const left = new Set(EXAMPLES.macros);
  const example = (word: string): string => EXAMPLES.macros.find((code) => code.includes(word)) ?? "";
  const execute = async (seat: Seat, code: string, result = "null") => {
    expect(EXAMPLES.macros).toContain(code);
    left.delete(code);
    return seat.run(
      async ([command, uuid]) => {
        const macro = await Macro.create({ name: "Example", type: "script", command });
        return macro.execute({ actor: fromUuidSync(uuid) });
      },
      [`${code}\nreturn ${result};`, mara],
    );
  };

  const name = await execute(gm, example("generateCharacter"), "data.name");
  expect(await sourceOf(player, name)).toMatchObject({ type: "character" });

  // Impaired keeps the 14, which fails against DEX 13, and the d6 comes off 5 HP.
  await player.loadDice(2, 14, 3);
  await execute(player, example("rollSave"));
  await execute(player, example("toggleStatusEffect"));
  expect(await stateOf(gm, MARA)).toMatchObject({ hp: 2, conditions: ["deprived"] });
  expect(await execute(player, example("plerion.equipment"), "bow.name")).toBe("Bow");

  // The hooks. A limp keeps the worse of two d20, and 4 damage on 2 HP is a wound.
  await update(gm, MARA, { "flags.my-module.limps": true });
  await player.loadDice(2, 17);
  expect(await player.run(async (uuid) => (await fromUuidSync(uuid).rollSave("dex")).roll, mara)).toBe(17);
  await damage(gm, MARA, 4);
  expect(Object.values((await sourceOf(gm, MARA)).flags["my-module"].wounds)).toEqual([true]);

  // Aiming makes a roll of 4 against 2 armor a 5 against 1, which comes off 6 HP.
  await player.target(FOE);
  await player.loadDice(4);
  await player.run((uuid) => fromUuidSync(uuid).rollAttack().then(Boolean), mara);
  await table.settle();
  for (const label of ["Take aim", "Apply"]) await order(player, player.messages.last(), label);
  expect(await stateOf(gm, FOE)).toMatchObject({ hp: 2 });

  // The module's tag corrodes 1 of the foe's 2 armor, and its damage type and its good are on offer.
  await player.run(async (uuid) => {
    const system = { damage: "1", damageType: "acid", tags: ["corrosive"] };
    await (await Item.create({ name: "Spit", type: "weapon", system }, { parent: fromUuidSync(uuid) })).use();
  }, mara);
  await table.settle();
  await order(player, player.messages.last(), "Apply");
  expect(await stateOf(gm, FOE)).toMatchObject({ armor: 1, conditions: ["corroded"] });
  await expect(button(await gm.hud(FOE), "Corroded")).toBeVisible();
  await gm.page.keyboard.press("Escape");
  await chart(gm);
  await gm.run(() => game.plerion.openMarket().then(Boolean));
  await dealIn(gm.window("Market"), "Buy", "Etchant").click();
  await answer(gm, { amount: "2" }, "Buy");
  expect(await countOf(gm, SHIP, "Etchant")).toBe(2);
  await gm.page.keyboard.press("Escape");

  await execute(player, example("my-module.mark"));
  expect((await sourceOf(gm, FOE)).flags["my-module"]).toEqual({ markedBy: mara });
  await gm.target(FOE);
  await execute(gm, example("my-module.mark"));
  expect(await gm.notices()).toEqual(["You cannot mark."]);

  // One with no check of its own must at least run, and be refused nothing.
  for (const code of left) await execute(gm, code);
  expect([...(await gm.notices()), ...(await player.notices())]).toEqual([]);
});

test("a module's migration runs on what is imported, and one that cannot finish is named", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(async () => {
    game.plerion.registerMigration(({ name }) => (name === "Stuck" ? { sort: 1 } : null));
    await Item.create({ name: "Old", type: "gear", flags: { "my-module": { format: 1 } } });
    await Item.create({ name: "Stuck", type: "gear" });
  });
  await table.settle();
  expect(await gm.run(() => game.items.getName("Old").flags["my-module"])).toEqual({ format: 2 });
  expect(await gm.notices()).toEqual([expect.stringContaining("Stuck")]);
});
