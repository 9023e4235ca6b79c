/** Getting ships onto the table, and pressing their seats' buttons. */
import type { Locator } from "@playwright/test";
import { button, type Seat } from "./seat.ts";
import { sourceOf, uuidOf } from "./world.ts";

/** The crew's Trader: hull 4, armor 2, INT 12, ENG 12, SYS 14, two laser guns, 10 barrels and 50,000 credits. */
export const SHIP = "Second Wind";
export const SHIP_ROUND = 600;

/** Makes a world actor from the shipyard and, if it is given token names, unlinked tokens of it. */
export async function launch(gm: Seat, key: string, tokens: string[] = []) {
  await gm.run(
    async ([wanted, names]) => {
      const entries = await game.packs.get("plerion.shipyard").getDocuments();
      const actor = await Actor.create(game.actors.fromCompendium(entries.find((each) => each.system.key === wanted)));
      for (const name of names) {
        const token = await actor.getTokenDocument({ name, x: (canvas.scene.tokens.size - 7) * 200, y: 900 });
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    },
    [key, tokens],
  );
  await gm.table.settle();
}

/** Gives a ship modules, weapons or cargo by key, each with optional changes to its data. */
export async function fit(gm: Seat, ship: string, ...items: (string | [key: string, system: object])[]) {
  await gm.run(
    async ([uuid, wanted]) => {
      const entries = await game.packs.get("plerion.modules").getDocuments();
      const data = wanted.map((each) => {
        const [key, system] = typeof each === "string" ? [each, {}] : each;
        const source = entries.find((entry) => entry.system.key === key).toObject();
        return { ...source, folder: null, system: { ...source.system, ...system } };
      });
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", data);
    },
    [await uuidOf(gm, ship), items],
  );
  await gm.table.settle();
}

export async function seatCrew(gm: Seat, ship: string, crew: [seat: string, name: string][]) {
  const members = await Promise.all(crew.map(async ([seat, name]) => ({ seat, name, actor: await uuidOf(gm, name) })));
  await gm.run(
    ([uuid, list]) => fromUuidSync(uuid).update({ "system.crew": list }).then(Boolean),
    [await uuidOf(gm, ship), members],
  );
  await gm.table.settle();
}

export function seatOn(sheet: Locator, seat: string) {
  return sheet.locator(`.crew-seat[data-seat="${seat}"]`);
}

/** Presses a crew action with loaded dice. */
export async function order(seat: Seat, within: Locator, action: string, ...dice: number[]) {
  await seat.loadDice(...dice);
  await button(within, action).click();
  await seat.table.settle();
}

export function situationOf(sheet: Locator) {
  return sheet.locator(".statuses .status > span");
}

export async function shipStateOf(seat: Seat, ship: string) {
  return (await sourceOf(seat, ship)).system.state;
}
