import { actorHolding, HOLDINGS_HOOKS } from "../common/holdings.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { PlerionActorSheet } from "./actor-sheet.ts";
import { refreshTrackers } from "./tracker.ts";

const stale = new Set<PlerionActorSheet>();

/** A burst of changes is drawn once. */
function redraw(wanted: (actor: Actor.Implementation) => boolean): void {
  for (const app of foundry.applications.instances.values()) {
    if (!(app instanceof PlerionActorSheet) || stale.has(app) || !wanted(app.actor)) continue;
    stale.add(app);
    queueMicrotask(() => {
      stale.delete(app);
      void app.render();
    });
  }
}

/** A ship shows its crew and the ships around it, and the crew show their seats. Core redraws only a sheet's own actor. */
function onChange(changed: unknown): void {
  if (!(changed instanceof CONFIG.Actor.documentClass)) return;
  const aboard = (actor: Actor.Implementation): boolean =>
    vehicleOf(actor)?.crew.some((member) => member.actor === changed.uuid) ?? false;
  redraw((actor) => actor !== changed && (vehicleOf(changed) !== null || aboard(actor)));
}

/** Keeps sheets in step with the clock, and with the other actors that they show. */
export function watchSheetSubjects(): void {
  for (const hook of ["updateWorldTime", "deleteToken", "deleteScene"] as const)
    Hooks.on(hook, () => redraw(() => true));
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => key === "plerion.upkeepDay" && redraw(() => true));
  // A seat's turn belongs to the fight that the ship is in.
  for (const hook of ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, () => redraw(() => true));
  // A ship names the system that it is in.
  const starships = (): void => redraw(({ type }) => type === "starship");
  Hooks.on("updateJournalEntryPage", ({ type }) => type === "subsector" && starships());
  Hooks.on("deleteJournalEntry", starships);
  for (const hook of ["updateActor", "deleteActor"] as const) Hooks.on(hook, (actor: unknown) => onChange(actor));
  // The tracker marks lost turns, and so must follow conditions.
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) Hooks.on(hook, refreshTrackers);
  for (const hook of HOLDINGS_HOOKS) Hooks.on(hook, (held: { parent: unknown }) => onChange(actorHolding(held)));
}
