/** The star map, and a small subsector in the world. */
import type { Locator } from "@playwright/test";
import { readFileSync } from "node:fs";
import { button, type Seat } from "./seat.ts";

export async function openTool(seat: Seat, label = "Star map", tab = "Journal") {
  await button(await seat.tab(tab), label).click();
  await seat.window(label).locator(".tool-body").waitFor();
  return seat.window(label);
}

export async function download(seat: Seat, control: Locator) {
  const [file] = await Promise.all([seat.page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path(), "utf8");
}

/**
 * Rolls three stars, and sets what a test relies on. Forge has a poor mining world, and lies 6 light years from
 * Crown, which has a rich central one. Rim is 12 beyond Crown, with a wormhole back to Forge for a toll of 1,000.
 */
export async function threeStars(gm: Seat, names = ["Forge", "Crown", "Rim"]): Promise<string> {
  const rolled = await gm.run(() => game.plerion.generateSubsector({ seed: "ore", stars: 3 }));
  const economies = [
    ["mining", "poor"],
    ["central", "rich"],
    ["agricultural", "average"],
  ];
  for (const [index, star] of rolled.stars.entries()) {
    const [supplier, gdp] = economies[index];
    const world = star.bodies.find(({ kind }) => kind === "habitat");
    Object.assign(world.traits, { economy: { key: "", text: supplier, supplier }, gdp: { key: gdp, text: gdp, gdp } });
    world.name = `${names[index]} Port`;
    Object.assign(star, { name: names[index], bodies: [star.bodies[0], world] });
    Object.assign(star.mainWorld, { body: world.id, name: world.name });
  }
  const routes = [
    { from: 0, to: 1, lightYears: 6 },
    { from: 1, to: 2, lightYears: 12 },
  ];
  const wormholes = [{ from: 2, to: 0, natural: false, oneWay: false, toll: 1000, secret: false }];
  return JSON.stringify({ ...rolled, routes, wormholes });
}

/** Makes `threeStars` in the world, and puts the crew's ship at the first. */
export async function chart(gm: Seat, names?: string[]) {
  const buffer = Buffer.from(await threeStars(gm, names));
  const map = await openTool(gm);
  await map.locator("input[type=file]").setInputFiles({ name: "ore.json", mimeType: "application/json", buffer });
  await gm.table.settle();
  await button(map, "Create in the world").click();
  await button(map, "Place it here").click();
  await gm.tab("Chat");
  await gm.notices();
  return map;
}

export function dealIn(market: Locator, side: "Buy" | "Sell", good: string) {
  return button(market, new RegExp(`^${side} at [\\d,]+: ${good}$`));
}
