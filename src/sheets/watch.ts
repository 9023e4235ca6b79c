/** Core redraws a sheet for its own actor only. This keeps it in step with the clock, the fight and other actors. */
import { actorHolding, HOLDINGS_HOOKS } from "../common/holdings.ts";
import { characterOf, vehicleOf } from "../data/actors/models.ts";
import { PlerionActorSheet } from "./actor-sheet.ts";

type Shows = (sheet: PlerionActorSheet) => unknown;

const stale = new Set<PlerionActorSheet>();

/** A burst of changes is drawn once. */
function redraw(shows: Shows): void {
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof PlerionActorSheet) || stale.has(app) || !shows(app)) continue;
    stale.add(app);
    queueMicrotask(() => {
      stale.delete(app);
      void app.render();
    });
  }
}

/** What a seat may do depends on the round, on the ship and on the ships around it. */
const showsSeats: Shows = ({ actor, seated }) => seated || vehicleOf(actor);

/** What a module adds to a sheet may depend on the round too. */
const showsFight: Shows = (sheet) => showsSeats(sheet) || Hooks.events["plerion.drawSheet"]?.length;

/** Conditions run out, implants heal and fall due, and artifacts recharge. */
function isTimed({ effects, itemTypes }: Actor.Implementation): boolean {
  return (
    effects.size > 0 || itemTypes.implant.length > 0 || itemTypes.gear.some(({ system }) => system.readyAt !== null)
  );
}

const showsTime: Shows = (sheet) => showsFight(sheet) || isTimed(sheet.actor);

function isAboard(ship: Actor.Implementation, { uuid }: Actor.Implementation): boolean {
  return vehicleOf(ship)?.crew.some(({ actor }) => actor === uuid) ?? false;
}

function onChange(changed: Actor.Implementation | null): void {
  if (!changed) return;
  const shows: Shows = vehicleOf(changed)
    ? (sheet) => showsSeats(sheet) || isAboard(changed, sheet.actor)
    : ({ actor }) => isAboard(actor, changed);
  redraw((sheet) => sheet.actor !== changed && shows(sheet));
}

/** An assistant's sheet lists those who could be their employer, and a ship's offers seats to those who have none. */
function onRosterChange({ type }: Actor.Implementation): void {
  if (type === "character") redraw(({ actor }) => characterOf(actor)?.assistant ?? vehicleOf(actor));
}

let watching = false;

/** Nothing needs watching until the first sheet opens. */
export function watchSheetSubjects(): void {
  if (watching) return;
  watching = true;
  Hooks.on("updateWorldTime", () => redraw(showsTime));
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => key === "plerion.upkeepDay" && redraw(showsTime));
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "deleteToken",
    "deleteScene",
  ] as const)
    Hooks.on(hook, () => redraw(showsFight));
  // A ship names the system that it is in.
  const starships = (): void => redraw(({ actor }) => actor.type === "starship");
  Hooks.on("updateJournalEntryPage", ({ type }) => type === "subsector" && starships());
  Hooks.on("deleteJournalEntry", starships);
  for (const hook of ["updateActor", "deleteActor"] as const) Hooks.on(hook, onChange);
  for (const hook of HOLDINGS_HOOKS) Hooks.on(hook, (held: { parent: unknown }) => onChange(actorHolding(held)));
  for (const hook of ["createActor", "deleteActor"] as const) Hooks.on(hook, onRosterChange);
  Hooks.on(
    "updateActor",
    (actor, changed) => ["name", "ownership", "==ownership"].some((key) => key in changed) && onRosterChange(actor),
  );
}
