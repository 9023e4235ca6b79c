/** Plays on the built system, from the practice table's seed, and saves the world under a path from this folder. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/chromium.mjs";
import { startTable } from "../../tools/practice/server/table.ts";
import type { Seat } from "../browser/support/seat.ts";
import { expect, Table } from "../browser/support/table.ts";

/** One document a line, so that the file stays short and a difference can be read. */
function print({ system, documents }: { system: string; documents: Record<string, object[]> }): string {
  const lists = Object.entries(documents).map(
    ([name, list]) => `"${name}": [\n${list.map((each) => JSON.stringify(each)).join(",\n")}\n]`,
  );
  return `{"system": "${system}", "documents": {\n${lists.join(",\n")}\n}}\n`;
}

export async function record(name: string, modules: string[], play: (gm: Seat, player: Seat) => Promise<void>) {
  const world = mkdtempSync(path.join(tmpdir(), "plerion-world-"));
  const server = await startTable({ system: "dist/plerion", seed: "tools/seed.ts", world, modules });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  try {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    // tsx wraps named functions in this, also those that are sent to the page.
    await context.addInitScript("globalThis.__name = (code) => code");
    const table = new Table(context, server.url, 13);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    // A seed leaves defaults out, and Foundry stores them.
    await gm.run(async () => {
      for (const actor of game.actors) await actor.importFromJSON(JSON.stringify(actor.toObject()));
    });
    await gm.notices();
    await play(gm, player);
    expect([...(await gm.notices()), ...(await player.notices()), ...table.problems]).toEqual([]);
  } finally {
    await browser.close();
    await server.close();
  }
  const saved = JSON.parse(readFileSync(path.join(world, "world.json"), "utf8"));
  writeFileSync(new URL(`${name}.json`, import.meta.url), print(saved));
  rmSync(world, { recursive: true });
}
