/** Making things with the effect editor. */
import type { Locator } from "@playwright/test";
import { button, enter, type Seat } from "./seat.ts";

/** Makes a blank item, on an actor or else in the world, and gives its open sheet. */
export async function blankItem(seat: Seat, name: string, type: string, owner?: string, system = {}) {
  await seat.run(
    async ([data, on]) => {
      const item = await Item.create(data, on ? { parent: game.actors.getName(on) } : {});
      await item.sheet.render({ force: true });
    },
    [{ name, type, system }, owner],
  );
  return seat.window(name);
}

/** Adds an effect, and sets its controls by their labels, in order. */
export async function writeEffect(seat: Seat, within: Locator, parts: Record<string, string>) {
  await button(within, "+ Add an effect").click();
  await seat.table.settle();
  for (const [label, value] of Object.entries(parts)) {
    const control = within.locator(".effect-row").last().getByLabel(label, { exact: true });
    if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption({ label: value });
    else await enter(control, value);
    await seat.table.settle();
  }
}
