/** One user's tab, and the clicks that it takes to get around the practice table. */
import type { Locator, Page } from "@playwright/test";
import type { Table } from "./table.ts";

export function button(within: Locator | Page, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

export function field(within: Locator, name: string) {
  return within.getByRole("textbox", { name, exact: true });
}

/** Types into a field and leaves it, which is what stores it. */
export async function enter(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Tab");
}

export class Seat {
  page: Page;
  table: Table;

  constructor(page: Page, table: Table) {
    [this.page, this.table] = [page, table];
  }

  /** Runs code on this client, as a macro would. */
  run<Result, Argument>(code: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>> {
    return this.page.evaluate(code as never, argument);
  }

  async ready() {
    await this.page.waitForFunction(() => globalThis.game?.ready || document.querySelector("#failure"));
  }

  /** Once whatever the last click began has been stored. */
  async reload() {
    await this.table.settle();
    await this.reloadMidway();
  }

  async reloadMidway() {
    await this.page.reload();
    await this.ready();
  }

  /** Once the tab has been idle, and has fetched what it fetches then. */
  async warmedUp() {
    await this.run(() => new Promise((resolve) => requestIdleCallback(() => resolve(null), { timeout: 3000 })));
    await this.table.settle();
  }

  async leave() {
    this.table.seats.delete(this);
    await this.page.close();
    await this.table.settle();
  }

  /** The faces that this client's next dice will show. */
  async loadDice(...faces: number[]) {
    await this.run((queued) => practice.dice.push(...queued), faces);
  }

  /** The notifications shown since the last call, once the table is quiet. */
  async notices(): Promise<string[]> {
    await this.table.settle();
    return this.run(() => practice.notifications.splice(0).map(({ text }) => text));
  }

  async tab(name: string) {
    await this.page.getByRole("tab", { name, exact: true }).click();
    return this.page.locator("#sidebar > section:visible");
  }

  /** The window whose title ends with this. */
  window(title: string) {
    return this.page.locator(`.application[aria-label$=${JSON.stringify(title)}]`);
  }

  get dialog() {
    return this.page.locator(".application.dialog");
  }

  async close(window: Locator) {
    await button(window, "Close window").click();
    await window.waitFor({ state: "detached" });
  }

  /** Opens an actor's sheet from the sidebar, and goes back to the chat. */
  async open(name: string) {
    await button(await this.tab("Actors"), name).click();
    await this.window(name).waitFor();
    await this.tab("Chat");
    return this.window(name);
  }

  async openPack(id: string) {
    await (await this.tab("Compendiums")).locator(`[data-pack$=".${id}"] button`).click();
    await this.tab("Chat");
    return this.page.locator(`.application[id^="compendium-"][id$="-${id}"]`);
  }

  /** Opens a pack, drags one entry to a place, and closes the pack. */
  async dragFromPack(id: string, name: string, to: Locator, targetPosition?: { x: number; y: number }) {
    const pack = await this.openPack(id);
    await pack.getByRole("searchbox").fill(name);
    await button(pack, name).dragTo(to, { targetPosition });
    await this.table.settle();
    await this.close(pack);
  }

  token(name: string) {
    return button(this.page.locator("#board"), name);
  }

  async openToken(name: string) {
    await this.token(name).dblclick();
    await this.window(name).waitFor();
    return this.window(name);
  }

  async target(...names: string[]) {
    for (const [index, name] of names.entries()) {
      await this.token(name).hover();
      await this.page.keyboard.press(index === 0 ? "t" : "Shift+T");
    }
  }

  async hud(name: string) {
    await this.token(name).click({ button: "right" });
    return this.page.locator("#token-hud");
  }

  get messages() {
    return this.page.locator("#chat .chat-message");
  }

  /** A chat message by its place in the log, counted from 0. */
  card(index: number) {
    return this.messages.nth(index);
  }

  /** Presses a window's menu button, and then one of its entries. */
  async windowMenu(window: Locator, entry: string) {
    await button(window, "Window menu").click();
    await button(window, entry).click();
  }

  /** What hovering over an element shows. */
  async tooltip(element: Locator) {
    await element.hover();
    return this.page.getByRole("tooltip");
  }
}
