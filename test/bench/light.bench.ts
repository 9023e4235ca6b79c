import { gzipSync } from "node:zlib";
import { openTool } from "../browser/support/galaxy.ts";
import { button, enter, field } from "../browser/support/seat.ts";
import { launch, seatCrew } from "../browser/support/ships.ts";
import { expect, test } from "../browser/support/table.ts";
import { damage, give, KARS, MARA, NOKTI, place, uuidOf } from "../browser/support/world.ts";
import { figure, median, retained, watchTraffic } from "./measure.ts";

test("the start", async ({ table }) => {
  const gm = await table.join("gm");
  await damage(gm, MARA, 7);
  await gm.run((name) => game.actors.getName(name).rollSave("dex").then(Boolean), NOKTI);
  const traffic = watchTraffic(gm.page);
  await gm.page.addInitScript(() => {
    const wait = setInterval(() => {
      if (!globalThis.Hooks) return;
      clearInterval(wait);
      Hooks.once("ready", () => (globalThis.readyAt = performance.now()));
    });
  });
  await gm.reload();
  await table.settle();
  const early: string[] = await gm.run(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime < globalThis.readyAt ? name : [])),
  );
  const files = new Set(early.filter((url) => /systems\/plerion\/.*\.(mjs|css)$/.test(url)));
  expect(files.size).toBeGreaterThan(1);
  const bodies = await Promise.all([...files].map(async (url) => (await fetch(url)).arrayBuffer()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  figure("Script and style before the game is ready, gzipped", bytes / 1000, 60, " kB", `${files.size} files`);
  figure("Packs read at start", traffic.sent.filter(({ kind }) => kind === "pack").length, 0);
});

test("sheets", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, MARA, "energy-rifle", "ballistic-cloth-coat", "augmented-reflexes", "telepathy", "mending", "toolkit");
  await launch(gm, "cruiser");
  await seatCrew(gm, "Cruiser", [
    ["pilot", NOKTI],
    ["gunner", KARS],
  ]);
  for (const [name, label] of [
    [MARA, "a full character"],
    ["Cruiser", "a Cruiser"],
  ]) {
    await gm.open(name);
    const { times, parts } = await gm.run(
      async (uuid) => {
        const actor = fromUuidSync(uuid);
        const touched = new Set();
        const watcher = new MutationObserver((records) => {
          for (const { target } of records)
            touched.add(target.parentElement?.closest("[data-application-part]") ?? target);
        });
        watcher.observe(actor.sheet.element.querySelector(".window-content"), {
          subtree: true,
          attributes: true,
          childList: true,
          characterData: true,
        });
        const taken = [];
        for (let run = 0; run < 120; run++) {
          await new Promise(requestAnimationFrame);
          actor.updateSource({ "system.hp.value": 1 + (run % 2) });
          actor.prepareData();
          const started = performance.now();
          await actor.sheet.render();
          actor.sheet.element.getBoundingClientRect();
          taken.push(performance.now() - started);
        }
        await actor.sheet.close();
        return { times: taken.slice(20), parts: touched.size };
      },
      await uuidOf(gm, name),
    );
    figure(`Redrawing the sheet of ${label}, with layout`, median(times), 16, " ms");
    figure("Its parts that a change of HP or hull touches", parts, 1);
  }

  const cycle = (times: number) =>
    gm.run(
      async ([name, count]) => {
        let hooks = 0;
        const { on, off } = Hooks;
        Object.assign(Hooks, { on: (...all) => (hooks++, on(...all)), off: (...all) => (hooks--, off(...all)) });
        const { sheet } = game.actors.getName(name);
        for (let run = 0; run < count; run++) await sheet.render({ force: true }).then(() => sheet.close());
        Object.assign(Hooks, { on, off });
        return hooks;
      },
      [MARA, times] as const,
    );
  await cycle(5);
  const before = await retained(gm);
  figure("Hooks left by opening and closing a sheet 200 times", await cycle(200), 0);
  figure("Listeners left by the same", (await retained(gm)).listeners - before.listeners, 0);
});

test("round trips", async ({ table }) => {
  const setter = await table.join("gm");
  const names = Array.from({ length: 21 }, (_, index) => `Drone ${index}`);
  await place(setter, "arachnid-drone", names);
  await setter.run(
    (name) => game.actors.getName(name).items.getName("Frag Grenade").update({ "system.quantity": 2 }).then(Boolean),
    NOKTI,
  );
  await setter.leave();
  const gm = await table.join("gm", { latency: 400 });
  const traffic = watchTraffic(gm.page);
  await gm.reload();

  const hit = async (victims: string[]) => {
    await gm.loadDice(...victims.map(() => 4));
    await gm.run(
      ([attacker, wanted]) => {
        const targets = canvas.scene.tokens.filter(({ name }) => wanted.includes(name)).map(({ actor }) => actor);
        return game.actors.getName(attacker).items.getName("Frag Grenade").use({ targets }).then(Boolean);
      },
      [NOKTI, victims] as const,
    );
    await table.settle();
    traffic.reset();
    await button(gm.messages.last(), /^Apply( to all)?$/)
      .last()
      .click();
    await table.settle();
    return {
      inARow: traffic.inARow,
      updates: traffic.sent.filter(({ write }) => write && write.type !== "ChatMessage").length,
    };
  };
  const [one, twenty] = [await hit(names.slice(0, 1)), await hit(names.slice(1))];
  expect(Math.min(one.updates, twenty.updates / 20)).toBeGreaterThanOrEqual(1);
  figure("Actor updates for each victim of a blast", twenty.updates / 20, 1);
  figure("Round trips in a row to apply a blast to 20, against a hit on one", twenty.inARow, one.inARow);

  const map = await openTool(gm);
  await enter(field(map, "Stars"), "40");
  await expect(map.locator(".star")).toHaveCount(40);
  await table.settle();
  traffic.reset();
  await button(map, "Create in the world").click();
  await expect(button(map, "View the scene")).toBeEnabled({ timeout: 60_000 });
  await table.settle();
  figure("Round trips to put a 40-star subsector into the world", traffic.inARow, 5);

  const times = await gm.run(async () => {
    const taken = [];
    for (let seed = 0; seed < 60; seed++) {
      const started = performance.now();
      await game.plerion.generateSubsector({ seed, stars: 40 });
      taken.push(performance.now() - started);
    }
    return taken.slice(10);
  });
  figure("Generating a 40-star subsector", median(times), 20, " ms");
});
