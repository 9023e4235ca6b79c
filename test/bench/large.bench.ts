/** The same work in a world of the usual size, and in one ten times as large. */
import { chart, dealIn } from "../browser/support/galaxy.ts";
import { button, type Seat } from "../browser/support/seat.ts";
import { order } from "../browser/support/ships.ts";
import { expect, test } from "../browser/support/table.ts";
import { damage, MARA } from "../browser/support/world.ts";
import { figure, median, retained } from "./measure.ts";

/** Copies the first card and ledger row, and the seed's people, until there are so many. */
async function grow(gm: Seat, scale: number) {
  await gm.run(async (times) => {
    const copies = (total, had, make) => Array.from({ length: total * times - had }, (_, index) => make(index + had));
    const people = game.actors.filter(({ type }) => type !== "starship").map((actor) => actor.toObject());
    await Actor.createDocuments(
      copies(50, game.actors.size, (index) => ({ ...people[index % people.length], name: `Copy ${index}` })),
    );
    const card = game.messages.find(({ type }) => type === "attack").toObject();
    await ChatMessage.createDocuments(copies(200, game.messages.size, () => card));
    const page = game.journal.contents.flatMap(({ pages }) => pages.contents).find(({ type }) => type === "ledger");
    const [row, ...others] = Object.values(page.system.rows);
    const rows = copies(100, others.length + 1, (index) => ({
      ...row,
      id: foundry.utils.randomID(),
      number: index + 1,
    }));
    await page.update({ system: { rows: Object.fromEntries(rows.map((each) => [each.id, each])) } });
  }, scale);
  await gm.table.settle();
}

async function timed(gm: Seat, work: () => Promise<unknown>) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const started = performance.now();
    await work();
    await gm.table.settle();
    times.push(performance.now() - started);
  }
  return median(times);
}

async function measure(gm: Seat) {
  const start = await timed(gm, () => gm.reloadMidway());
  const { bytes } = await retained(gm);
  const closeAll = () =>
    gm.run(() =>
      Promise.all(
        [...foundry.applications.instances.values()]
          .filter(({ element }) => element?.matches(".tool"))
          .map((app) => app.close()),
      ).then(Boolean),
    );
  const tool = (open: string, tab?: string) =>
    timed(gm, async () => {
      await gm.run((name) => game.plerion[name]().then(Boolean), open);
      if (tab) await gm.page.locator(`[data-tab=${tab}]`).click();
      await gm.table.settle();
      await closeAll();
    });
  return {
    "starting the game": [start, " ms"],
    "memory after the start": [bytes / 1e6, " MB"],
    "a hit": [
      await timed(gm, () => gm.run((name) => game.actors.getName(name).applyDamage(0).then(Boolean), MARA)),
      " ms",
    ],
    "a round passing on the clock": [await timed(gm, () => gm.run(() => game.time.advance(10))), " ms"],
    Home: [await tool("openCrewScreen"), " ms"],
    "the ledger": [await tool("openMarket", "ledger"), " ms"],
  } as const;
}

test("a large world", async ({ table }) => {
  const gm = await table.join("gm");
  gm.page.setDefaultTimeout(120_000);
  await button(await chart(gm), "Market").click();
  await dealIn(gm.window("Market"), "Buy", "Ores").click();
  await order(gm, gm.dialog, "Buy");
  await damage(gm, MARA, 1);
  await grow(gm, 1);
  const usual = await measure(gm);
  await grow(gm, 10);
  expect(await gm.run(() => [game.actors.size, game.messages.size])).toEqual([500, 2000]);
  for (const [what, [large, unit]] of Object.entries(await measure(gm))) {
    const [small] = usual[what];
    figure(
      `Ten times the world: ${what}`,
      large / small,
      12,
      "×",
      `${Math.round(small)} to ${Math.round(large)}${unit}`,
    );
  }
});
