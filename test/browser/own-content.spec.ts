/** A module's compendiums, with a weapon, an archetype, a trade good and a creature in them. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { chart, dealIn } from "./support/galaxy.ts";
import { test as base, expect } from "./support/table.ts";

const PACKS = {
  Item: [
    { name: "Zither Gun", type: "weapon", system: { cost: 70 } },
    { name: "Zealot", type: "archetype" },
    { name: "Zircon", type: "cargo", system: { cost: 40, supplier: "mining" } },
  ],
  Actor: [{ name: "Zebra Eel", type: "creature", system: { key: "zebra-eel" }, items: [] }],
};

const test = base.extend({
  async tableOptions({ tableOptions }, use) {
    const folder = mkdtempSync(path.join(tmpdir(), "plerion-module-"));
    for (const [type, entries] of Object.entries(PACKS)) {
      mkdirSync(path.join(folder, "source", type), { recursive: true });
      for (const [at, entry] of entries.entries()) {
        const _id = `entry${at}`.padEnd(16, "0");
        const data = {
          ...entry,
          _id,
          _key: `!${type.toLowerCase()}s!${_id}`,
          effects: [],
          _stats: { coreVersion: "13.347" },
        };
        writeFileSync(path.join(folder, "source", type, `${at}.json`), JSON.stringify(data));
      }
      await compilePack(path.join(folder, "source", type), path.join(folder, type));
    }
    const packs = Object.keys(PACKS).map((type) => ({
      name: type.toLowerCase(),
      label: type,
      path: type,
      type,
      system: "plerion",
    }));
    writeFileSync(path.join(folder, "module.json"), JSON.stringify({ id: "zoo", title: "Zoo", version: "1", packs }));
    await use({ ...tableOptions, modules: [folder] });
    rmSync(folder, { recursive: true });
  },
});

test("a module's content is on offer in the shop, the creator, encounters and markets", async ({ table }) => {
  const gm = await table.join("gm");
  await chart(gm);
  const opened = async (tool: string, title: string) => {
    await gm.run((name) => game.plerion.openTool(name).then(Boolean), tool);
    return gm.window(title);
  };
  await expect(dealIn(await opened("market", "Market"), "Buy", "Zircon")).toBeEnabled();
  await expect(await opened("shop", "Shop")).toContainText("Zither Gun");
  const creator = await opened("creator", "New spacer");
  for (const name of ["Zither Gun", "Zealot"])
    await expect(creator.locator("select option", { hasText: name })).toHaveCount(1);
  const oracles = await opened("oracles", "Oracles");
  await oracles.getByRole("button", { name: "Encounter" }).click();
  await expect(oracles.locator("option", { hasText: "Zebra Eel" })).toHaveCount(1);
});
