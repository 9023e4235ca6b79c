/** Sites and campaigns. */
import { homeTab } from "../browser/support/campaign.ts";
import { openTool } from "../browser/support/galaxy.ts";
import { button } from "../browser/support/seat.ts";
import { press } from "../browser/support/world.ts";
import { expect, test } from "../browser/support/table.ts";
import { playYears } from "../rules/balance.ts";
import { figure, median, watchTraffic } from "./measure.ts";

test.use({ tableOptions: { empty: true } });

/** A referee's tab on a slow line, in a world that has been welcomed already. */
async function slowReferee(table) {
  const setter = await table.join("gm");
  await table.settle();
  await setter.leave();
  const gm = await table.join("gm", { latency: 400 });
  const traffic = watchTraffic(gm.page);
  await gm.reload();
  await table.settle();
  traffic.reset();
  return { gm, traffic };
}

test("sites", async ({ table }) => {
  const gm = await table.join("gm");
  const rolling = async (count: number) =>
    median(
      await gm.run(async (rooms) => {
        const taken = [];
        for (let seed = 0; seed < 120; seed++) {
          const started = performance.now();
          await game.plerion.generateSite({ seed, rooms });
          taken.push(performance.now() - started);
        }
        return taken.slice(20);
      }, count),
    );
  const [usual, large] = [await rolling(12), await rolling(30)];
  figure("Generating a 12-room site", usual, 10, " ms");
  figure("A 30-room site, against that", large / usual, 4, "×");
});

test("a site's scene", async ({ table }) => {
  const { gm, traffic } = await slowReferee(table);
  const site = await openTool(gm, "Sites");
  await site.getByLabel("Rooms").fill("30");
  await press(gm, site, "New site");
  await expect(button(site, "Make the scene")).toBeEnabled();
  await table.settle();
  traffic.reset();
  await button(site, "Make the scene").click();
  await expect(button(site, "Bring the players")).toBeVisible();
  await table.settle();
  figure("Round trips in a row to make a 30-room site's scene", traffic.inARow, 5);
});

test("starting a campaign", async ({ table }) => {
  const { gm, traffic } = await slowReferee(table);
  await gm.run(() => game.plerion.startCampaign({ seed: 1 }));
  figure("Round trips in a row to start a campaign, reading the packs included", traffic.inARow, 10);
});

test("a long campaign", async ({ table }) => {
  let sent = 0;
  table.context.once("page", (page) =>
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (sent += String(payload).includes('"ping"') ? 0 : payload.length)),
    ),
  );
  const gm = await table.join("gm");
  await gm.run(() => game.plerion.startCampaign({ seed: 1 }));

  async function measure() {
    const bytesOf = async (work: () => Promise<unknown>) => {
      const before = sent;
      await work();
      await table.settle();
      return sent - before;
    };
    const home = await homeTab(gm, "log");
    await home.getByLabel("A line for the log").fill("We left.");
    const line = await bytesOf(() => home.getByLabel("A line for the log").press("Enter"));
    await homeTab(gm, "jobs");
    const job = await bytesOf(() => home.locator("[data-action=rollJob]").click());
    const opening = {};
    for (const tab of ["crew", "jobs", "log"]) {
      await homeTab(gm, tab);
      const times = await gm.run(async () => {
        const taken = [];
        for (let run = 0; run < 21; run++) {
          await [...foundry.applications.instances.values()]
            .find(({ title }) => title === "Home")
            .close({ animate: false });
          const started = performance.now();
          await game.plerion.openCrewScreen();
          document.body.getBoundingClientRect();
          taken.push(performance.now() - started);
        }
        return taken;
      });
      opening[tab] = median(times);
    }
    return { line, job, opening };
  }

  const first = await measure();
  await gm.run(async () => {
    for (const [kind, count, state] of [
      ["jobs", 500, { state: "done", paid: true }],
      ["log", 5000, {}],
    ] as const) {
      const page = game.journal.get("plerionCampaignX").pages.get(`plerion${kind}`.padEnd(16, "X"));
      const pattern = Object.values(page.system.rows).at(-1);
      const rows = Array.from({ length: count }, (_, index) => {
        const id = `old${String(index).padStart(13, "0")}`;
        return [id, { ...pattern, ...state, id, number: 100 + index }];
      });
      await page.update({ system: { rows: Object.fromEntries(rows) } });
    }
  });
  await table.settle();
  const later = await measure();
  expect((await gm.run(() => game.plerion.campaign())).log.length).toBeGreaterThan(5000);
  const LONG = "With 500 jobs and 5,000 log lines";
  figure(`${LONG}: bytes sent to add a line`, later.line / first.line, 2, "×", `${first.line} to ${later.line}`);
  figure(`${LONG}: bytes sent to add a job`, later.job / first.job, 2, "×", `${first.job} to ${later.job}`);
  const [slowest] = Object.keys(first.opening).sort(
    (a, b) => later.opening[b] / first.opening[b] - later.opening[a] / first.opening[a],
  );
  const [was, now] = [first, later].map(({ opening }) => opening[slowest]);
  const detail = `${slowest}, ${Math.round(was)} to ${Math.round(now)} ms`;
  figure(`${LONG}: opening Home, on the tab that slows most`, now / was, 3, "×", detail);
});

test("a year of play", () => {
  const { missed, neverMissed, clearedEarly, clearedInAYear } = playYears(300);
  figure("A careful crew: instalments missed", missed, 15, "%", `${Math.round(neverMissed)}% of crews miss none`);
  figure("A careful crew: debts cleared in 90 days", clearedEarly, 20, "%", `${Math.round(clearedInAYear)}% in a year`);
});
