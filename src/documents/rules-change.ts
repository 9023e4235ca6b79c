import { afterTermsChange } from "../actions/characters/effects.ts";
import { listAddedConditions } from "../data/conditions.ts";

/** Actors are prepared from the house rules and the referee's own tags and conditions, so they follow a change at once. */
export function followRules(): void {
  listAddedConditions();
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
  for (const actor of new Set([...game.actors, ...placed])) {
    actor.reset();
    if (game.user.isActiveGM) void afterTermsChange(actor);
  }
  for (const app of foundry.applications.instances.values())
    if (app.rendered && app.element.matches(".plerion:is(.sheet, .tool)")) void app.render();
}
