/** Keeps what a set stores on actors true when the set did not see what happened to them. */
import { everyActor, flagOf } from "./actors.ts";
import { MODULE_ID } from "./settings.ts";
import { inLeadTab } from "./system.ts";

/** Runs `work` as the active referee joins, if any actor has something that may have been undone with the add-on off. */
export function onReturn(concerns: (actor: Actor.Implementation) => boolean, work: () => unknown): void {
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && everyActor().some(concerns)) inLeadTab(work);
  });
}

/** The copies that "Add to the fight" makes are fresh, so they leave this list behind. */
export function clearOnReinforcements(key: string): void {
  Hooks.on("preCreateActor", (actor) => {
    const emptied: object = { flags: { [MODULE_ID]: { [key]: [] } } };
    if (actor.flags.plerion?.fought === false && flagOf(actor, key)) actor.updateSource(emptied);
  });
}
