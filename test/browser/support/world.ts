/** Setting a scene and reading its state, where that is not what a test is about. Names are tokens', else actors'. */
import type { Locator } from "@playwright/test";
import { button, enter, field, type Seat } from "./seat.ts";
import { expect } from "./table.ts";

export const MARA = "Mara Koytovski";
export const NOKTI = "Nokti Sloni";
export const KARS = "Kars Greber";

export function uuidOf(seat: Seat, name: string): Promise<string> {
  return seat.run((wanted) => {
    const token = game.scenes.contents.flatMap((scene) => scene.tokens.contents).find((each) => each.name === wanted);
    return (token?.actor ?? game.actors.getName(wanted)).uuid;
  }, name);
}

/** Scores in play and conditions, once the table is quiet. */
export async function stateOf(seat: Seat, name: string) {
  await seat.table.settle();
  return seat.run(
    (uuid) => {
      const { system, statuses } = fromUuidSync(uuid);
      return {
        ...system.effective,
        credits: system.credits,
        slots: system.load.used,
        conditions: [...statuses].sort((a, b) => a.localeCompare(b)),
      };
    },
    await uuidOf(seat, name),
  );
}

export async function update(seat: Seat, name: string, changes: object) {
  await seat.run(([uuid, data]) => fromUuidSync(uuid).update(data).then(Boolean), [await uuidOf(seat, name), changes]);
  await seat.table.settle();
}

/** Gives pack items by key, each with optional changes to its data. */
export async function give(seat: Seat, name: string, ...items: (string | [key: string, system: object])[]) {
  await seat.run(
    async ([uuid, wanted]) => {
      const packs = ["equipment", "cybernetics", "talents"].map((id) => game.packs.get(`plerion.${id}`).getDocuments());
      const entries = (await Promise.all(packs)).flat();
      const data = wanted.map((each) => {
        const [key, system] = typeof each === "string" ? [each, {}] : each;
        const source = entries.find((entry) => entry.system.key === key).toObject();
        return { ...source, folder: null, system: { ...source.system, ...system } };
      });
      const made = await fromUuidSync(uuid).createEmbeddedDocuments("Item", data);
      if (made.length !== data.length) throw new Error("The items did not fit");
    },
    [await uuidOf(seat, name), items],
  );
  await seat.table.settle();
}

/** Puts unlinked tokens of a bestiary creature along the top of the scene. */
export async function place(gm: Seat, key: string, names: string[], changes: object = {}) {
  await gm.run(
    async ([wanted, tokenNames, data]) => {
      const entry = (await game.packs.get("plerion.bestiary").getDocuments()).find(
        (each) => each.system.key === wanted,
      );
      const actor = await Actor.create(game.actors.fromCompendium(entry));
      await actor.update(data);
      for (const name of tokenNames) {
        const token = await actor.getTokenDocument({ name, x: (canvas.scene.tokens.size - 7) * 200, y: 0 });
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
    },
    [key, names, changes],
  );
  await gm.table.settle();
}

export function attackButton(sheet: Locator, weapon: string) {
  return sheet.getByRole("button", { name: `Attack with ${weapon},` });
}

/** Opens a sheet from its token, attacks with loaded dice, closes the sheet, and gives the new card. */
export async function attack(seat: Seat, attacker: string, weapon: string, dice: number[]) {
  const count = await seat.messages.count();
  const sheet = await seat.openToken(attacker);
  await seat.loadDice(...dice);
  await attackButton(sheet, weapon).click();
  await seat.card(count).waitFor();
  await seat.close(sheet);
  return seat.card(count);
}

/** One target's part of an attack card. */
export function hitOn(card: Locator, name: string) {
  return card.locator(".target").and(card.getByRole("group", { name, exact: true }));
}

export async function expectNumbers(
  hit: Locator,
  numbers: { armor?: number; damage?: number; hp?: string; str?: string },
) {
  for (const [name, value] of Object.entries(numbers))
    await expect(hit.locator(`.numbers .${name} dd`)).toHaveText(String(value));
}

export async function chooseTargets(seat: Seat, card: Locator, ticks: Record<string, boolean>) {
  await button(card, "Targets").click();
  for (const [name, on] of Object.entries(ticks))
    await seat.dialog.getByRole("checkbox", { name, exact: true }).setChecked(on);
  await button(seat.dialog, "Set targets").click();
  await seat.table.settle();
}

/** Sends the referee a request as the system would, and gives the key of its refusal, or null. */
export function relay(seat: Seat, name: string, request: unknown, envelope: object = {}): Promise<string | null> {
  return seat.run(
    async (given) => {
      const sent = { id: (game.user.getFlag("plerion", "answered") ?? 0) + 1, ...given };
      await game.user.setFlag("plerion", "request", JSON.stringify(sent));
      const { refused } = await game.users.activeGM.query("plerion.relay", { user: game.user.id, id: sent.id });
      return refused?.key ?? null;
    },
    { name, request, ...envelope },
  );
}

export const [HOUR, DAY] = [3600, 86_400];

export async function passTime(gm: Seat, seconds: number) {
  await gm.table.settle();
  await gm.run((delta) => game.time.advance(delta), seconds);
  await gm.table.settle();
}

export async function damage(seat: Seat, name: string, roll: number) {
  await seat.run(
    ([uuid, amount]) => fromUuidSync(uuid).applyDamage(amount).then(Boolean),
    [await uuidOf(seat, name), roll],
  );
  await seat.table.settle();
}

/** What is stored for an actor, once the table is quiet. */
export async function sourceOf(seat: Seat, name: string) {
  await seat.table.settle();
  return seat.run((uuid) => fromUuidSync(uuid).toObject(), await uuidOf(seat, name));
}

/** How many of an item someone has, in all their stacks. */
export async function countOf(seat: Seat, name: string, item: string) {
  const { items } = await sourceOf(seat, name);
  return items.filter((each) => each.name === item).reduce((sum, each) => sum + each.system.quantity, 0);
}

export function rowOf(sheet: Locator, item: string) {
  return sheet.locator(".item-row").filter({ has: button(sheet.page(), item) });
}

/** Picks one choice in the open dialog, and presses a button. */
export async function pick(seat: Seat, choice: string | RegExp, press: string) {
  await seat.dialog.getByRole("radio", { name: choice }).check();
  await button(seat.dialog, press).click();
  await seat.table.settle();
}

export async function openCrewScreen(gm: Seat) {
  await button(await gm.tab("Actors"), "Home").click();
  await gm.tab("Chat");
  return gm.window("Home");
}

/** Gives an actor an effect that adds to paths under `system`. Both versions take this shape. */
export async function addEffect(seat: Seat, name: string, effect: string, bonuses: Record<string, number>) {
  const changes = Object.entries(bonuses).map(([path, value]) => ({
    key: `system.${path}`,
    mode: 2,
    value: `${value}`,
  }));
  await seat.run(
    ([uuid, data]) => fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]).then(Boolean),
    [await uuidOf(seat, name), { name: effect, changes }],
  );
  await seat.table.settle();
}

export async function removeEffect(seat: Seat, name: string, effect: string) {
  await seat.run(
    ([uuid, wanted]) => fromUuidSync(uuid).effects.getName(wanted).delete().then(Boolean),
    [await uuidOf(seat, name), effect],
  );
  await seat.table.settle();
}

/** Makes an actor by the sidebar's own button, and gives its sheet. */
export async function createActor(gm: Seat, name: string, type: string) {
  await button(await gm.tab("Actors"), "Create Actor").click();
  const form = gm.window("Create Actor");
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Type").selectOption(type);
  await button(form, "Create").click();
  await gm.window(name).waitFor();
  await gm.tab("Chat");
  return gm.window(name);
}

/** Makes a character in the creator, closes its sheet, and gives its name. */
export async function createSpacer(seat: Seat, firstName: string, prepare?: (creator: Locator) => Promise<unknown>) {
  await button(await seat.tab("Actors"), "New spacer").click();
  await seat.tab("Chat");
  const creator = seat.window("New spacer");
  await enter(field(creator, "First name"), firstName);
  await prepare?.(creator);
  await expect(creator.locator("h2.name")).toContainText(firstName);
  await seat.table.settle();
  const name = await creator.locator("h2.name").innerText();
  await button(creator, "Create").click();
  await seat.close(seat.window(name));
  return name;
}

/** Each player's level of ownership over an actor. */
export async function rightsTo(seat: Seat, name: string) {
  await seat.table.settle();
  return seat.run((wanted) => game.users.players.map((user) => game.actors.getName(wanted).getUserLevel(user)), name);
}

/** Moves the clock on by whole days, and settles them in port. */
export async function passDays(gm: Seat, days: number) {
  await gm.table.settle();
  expect(await gm.run((count) => game.plerion.passDays(count), days)).toBe(true);
  await gm.table.settle();
}

export function toggle(seat: Seat, name: string, status: string) {
  return uuidOf(seat, name).then(async (uuid) => {
    await seat.run(([at, id]) => fromUuidSync(at).toggleStatusEffect(id).then(Boolean), [uuid, status]);
    await seat.table.settle();
  });
}

/** Presses a button, and waits for all that follows from it. */
export async function press(seat: Seat, within: Locator, name: string | RegExp) {
  await button(within, name).click();
  await seat.table.settle();
}

/** Picks an entry of a sidebar row's menu. */
export async function rowMenu(gm: Seat, tab: string, name: string, entry: string) {
  await button(await gm.tab(tab), name).click({ button: "right" });
  await gm.page.getByRole("menuitem", { name: entry, exact: true }).click();
  await gm.table.settle();
}

/** Drags an entry from a pack with Shift held, which buys it. */
export async function dragToBuy(seat: Seat, entry: Locator, to: Locator) {
  await entry.hover();
  await seat.page.mouse.down();
  await to.hover();
  await seat.page.keyboard.down("Shift");
  await to.hover({ position: { x: 9, y: 9 } });
  await seat.page.mouse.up();
  await seat.page.keyboard.up("Shift");
}
