/** Home's campaign tabs. */
import { button, type Seat } from "./seat.ts";

export async function homeTab(seat: Seat, tab: string) {
  await seat.run(() => game.plerion.openCrewScreen().then(Boolean));
  await seat.window("Home").locator(`.home-tabs [data-tab=${tab}]`).click();
  await seat.table.settle();
  return seat.window("Home");
}

export async function campaignOf(seat: Seat) {
  await seat.table.settle();
  return seat.run(() => game.plerion.campaign());
}

/** What is stored of one kind, secrets and all, in order. */
export async function recordsOf(seat: Seat, kind: string) {
  await seat.table.settle();
  const rows = await seat.run(
    (id) => game.journal.get("plerionCampaignX").pages.get(id).system.rows,
    `plerion${kind}`.padEnd(16, "X"),
  );
  return Object.values(rows).sort((a, b) => a.number - b.number);
}

export async function shipOfCrew(seat: Seat) {
  await seat.table.settle();
  return seat.run(() => {
    const { name, uuid, system } = game.actors.find((actor) => actor.type === "starship" && actor.system.ours);
    return { name, uuid, ...system.toObject() };
  });
}

/** Fills in a dialog's fields by their names, and presses one of its buttons. */
export async function answer(seat: Seat, fields: Record<string, string | boolean>, press: string) {
  for (const [name, value] of Object.entries(fields)) {
    const control = seat.dialog.locator(`[name="${name}"]`);
    if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
  await button(seat.dialog, press).click();
  await seat.table.settle();
}
