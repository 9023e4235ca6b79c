/**
 * Plays a campaign's first weeks, and saves the world as `campaign-N.json`: `npx tsx test/worlds/make-campaign.ts`.
 * The file of a format that has been released is never made again.
 */
import { FORMAT_VERSION } from "../../src/data/format.ts";
import { answer, homeTab } from "../browser/support/campaign.ts";
import { chart, dealIn } from "../browser/support/galaxy.ts";
import { button } from "../browser/support/seat.ts";
import { expect } from "../browser/support/table.ts";
import { damage, MARA, NOKTI, passDays } from "../browser/support/world.ts";
import { record } from "./record.ts";

await record(`campaign-${FORMAT_VERSION}`, [], async (gm, player) => {
  await gm.close(await chart(gm));
  await gm.run(async () => {
    await game.plerion.startCampaign({ seed: "kept" });
    await game.plerion.createSite({ seed: "kept", rooms: 4 });
  });
  await button(await homeTab(player, "jobs"), /^Take/)
    .first()
    .click();
  const log = await homeTab(player, "log");
  await log.locator("[data-edit=line]").fill("We lifted at dawn.");
  await log.locator("[data-action=addLine]").click();
  await player.close(log);
  await player.run(() => game.plerion.openMarket().then(Boolean));
  await dealIn(player.window("Market"), "Buy", "Ores").click();
  await answer(player, { amount: "5" }, "Buy");
  await passDays(gm, 31);
  await gm.run(async (name) => {
    await game.settings.set("plerion", "houseRules", { armorCap: 4 });
    const effects = [{ trigger: "self", result: "bonus", score: "dex", amount: 2, lasts: 1 }];
    const system = { effects, uses: { value: 2, max: 2 } };
    const [drug] = await game.actors
      .getName(name)
      .createEmbeddedDocuments("Item", [{ name: "Quickdust", type: "gear", system }]);
    await drug.use();
    await Item.create({ name: "Deep Ice", type: "cargo", system: { cost: 100, supplier: "mining", stock: "30" } });
  }, MARA);
  await damage(gm, NOKTI, 3);
  await gm.table.settle();
  expect(await gm.run(() => game.time.worldTime)).toBeGreaterThan(0);
});
