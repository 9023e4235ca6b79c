/** Records the world that `npm start` opens on: `npx tsx test/worlds/make-demo.ts`. Run it when the seed or its packs change. */
import { homeTab } from "../browser/support/campaign.ts";
import { button } from "../browser/support/seat.ts";
import { SHIP } from "../browser/support/ships.ts";
import { update } from "../browser/support/world.ts";
import { record } from "./record.ts";

await record("../../tools/demo-world", [], async (gm, player) => {
  // The seed's purse would pay off the debt at once.
  await update(gm, SHIP, { "system.credits": 12_000 });
  await gm.run(() => game.plerion.startCampaign({ seed: "wind9" }).then(Boolean));
  await button(await homeTab(player, "jobs"), /^Take/)
    .first()
    .click();
  await gm.table.settle();
});
