/** The fixture of every browser test: a fresh world on its own server. A console error on any client fails the test. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { test as base, type BrowserContext, expect, type Request } from "@playwright/test";
import type { UserKey } from "../../../tools/practice/seed-api.ts";
import { startTable, type TableOptions } from "../../../tools/practice/server/table.ts";
import { Seat } from "./seat.ts";

export { expect };

const EXTRAS = "dist/plerion-extras";

export interface TableChoices {
  generation: 13 | 14;
  /** Turns the add-on module on. */
  extras: boolean;
  tableOptions: Partial<TableOptions>;
}

export class Table {
  /** What has gone wrong on any client. A test that expects a fault takes it out of here. */
  readonly problems: string[] = [];
  readonly seats = new Set<Seat>();
  /** Lazy chunks and templates that are on their way, which a page cannot count for itself. */
  readonly #loading = new Set<Request>();
  context: BrowserContext;
  url: string;
  generation: number;
  /** Closes every tab, and opens the same world again with the add-on on or off. */
  restart!: (choices: { extras: boolean }) => Promise<void>;

  constructor(context: BrowserContext, url: string, generation: number) {
    [this.context, this.url, this.generation] = [context, url, generation];
  }

  /** Unless it `idles`, the tab is never idle: nothing is fetched ahead, so every first use has to fetch for itself. */
  async join(user: UserKey, { idles = false, ...options }: Record<string, string | number | boolean> = {}) {
    const page = await this.context.newPage();
    if (!idles) await page.addInitScript(() => (globalThis.requestIdleCallback = () => 0));
    const note = (text: string) => this.problems.push(`${user}: ${text}`);
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && note(message.text()));
    page.on("pageerror", (error) => note(error.stack ?? error.message));
    page.on("request", (request) => request.resourceType() !== "image" && this.#loading.add(request));
    page.on("requestfinished", async (request) => {
      // A chunk that has arrived may not have run yet. Importing it again waits for that.
      if (request.url().includes("/chunks/"))
        await page.evaluate(`import("${request.url()}").then(() => 0)`).catch(() => 0);
      this.#loading.delete(request);
    });
    page.on("requestfailed", (request) => this.#loading.delete(request));
    const query = Object.entries({ user, foundry: this.generation, ...options }).map((pair) => pair.join("="));
    await page.goto(`${this.url}?${query.join("&")}`);
    const seat = new Seat(page, this);
    await seat.ready();
    this.seats.add(seat);
    return seat;
  }

  /** Waits until no client has anything under way, for checks that something did not happen. */
  async settle() {
    for (let last = "", quiet = 0; quiet < 2;) {
      const pulses = await Promise.all([...this.seats].map((seat) => seat.run(() => practice.pulse())));
      const loading = [...this.#loading].some(
        (request) => !request.frame().isDetached() && !request.frame().page().isClosed(),
      );
      quiet = !loading && !pulses.includes(null) && String(pulses) === last ? quiet + 1 : 0;
      last = String(pulses);
      // Asking without a pause would take the cores from what is being waited for.
      if (loading || pulses.includes(null)) await setTimeout(10);
    }
  }
}

export const test = base.extend<TableChoices & { table: Table }>({
  generation: [13, { option: true }],
  extras: [false, { option: true }],
  tableOptions: [{}, { option: true }],
  async table({ context, generation, extras, tableOptions }, use) {
    const world = mkdtempSync(path.join(tmpdir(), "plerion-world-"));
    const start = (modules: string[]) =>
      startTable({ system: "dist/plerion", seed: "tools/seed.ts", world, modules, ...tableOptions });
    let server = await start(extras ? [EXTRAS] : []);
    const table = new Table(context, server.url, generation);
    table.restart = async (choices) => {
      await table.settle();
      for (const seat of table.seats) await seat.leave();
      await server.close();
      server = await start(choices.extras ? [EXTRAS] : []);
      table.url = server.url;
    };
    await use(table);
    await table.settle();
    const problems = [...table.problems];
    await context.close();
    await server.close();
    rmSync(world, { recursive: true });
    expect(problems).toEqual([]);
  },
});
