import { t } from "../common/language.ts";
import { activeCrew } from "../data/actors/models.ts";
import { conditionLabel } from "../platform/labels.ts";
import { load } from "../platform/lazy.ts";
import { conditionsThat } from "../platform/open-lists.ts";
import { whyUnable } from "../rules/characters/conditions.ts";
import { type Phase, phaseOf } from "../rules/combat/order.ts";
import { addTools } from "./sidebar.ts";

function addHeadings(combat: Combat.Implementation, tracker: HTMLElement): void {
  let last: Phase | "unrolled" | null = null;
  for (const row of tracker.querySelectorAll<HTMLElement>("li[data-combatant-id]")) {
    const initiative = combat.combatants.get(row.dataset.combatantId ?? "")?.initiative ?? null;
    const phase = initiative === null ? "unrolled" : phaseOf(initiative);
    if (phase === last) continue;
    last = phase;
    const heading = document.createElement("li");
    Object.assign(heading, { className: "plerion phase", textContent: t(`Tracker.${phase}`) });
    row.before(heading);
  }
}

/** Says beside a name why its turn is lost. */
function markLostTurns(combat: Combat.Implementation, tracker: HTMLElement): void {
  for (const mark of tracker.querySelectorAll(".plerion.lost-turn")) mark.remove();
  for (const row of tracker.querySelectorAll<HTMLElement>("li[data-combatant-id]")) {
    const { statuses } = combat.combatants.get(row.dataset.combatantId ?? "")?.actor ?? {};
    const condition = statuses && whyUnable(statuses, conditionsThat("stops"));
    if (!condition || condition === "dead") continue;
    const textContent = t("Tracker.lost", { condition: conditionLabel(condition) });
    const mark = Object.assign(document.createElement("span"), { className: "plerion lost-turn", textContent });
    (row.querySelector(".token-name") ?? row).append(mark);
  }
}

/** The trackers on show, with the fight that each has. */
const shown = new Map<HTMLElement, Combat.Implementation>();

/** Core does not redraw a tracker for the conditions of a combatant that has no token. */
function refreshTrackers(): void {
  for (const [tracker, combat] of shown) {
    if (tracker.isConnected) markLostTurns(combat, tracker);
    else shown.delete(tracker);
  }
}

export function watchLostTurns(): void {
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) Hooks.on(hook, refreshTrackers);
}

/** Adds our buttons to core's tracker, and a heading above each of the three sides of a round. */
export function decorateTracker(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  const { isGM } = game.user;
  const open = combat?.combatants.some(({ isOwner, initiative }) => isOwner && initiative === null);
  addTools(tracker.querySelector(".combat-tracker-header"), {
    fight:
      isGM && !combat?.combatants.size && (async () => (await load("actions/combat/order")).startFight(activeCrew())),
    order: Boolean(open) && (async () => combat && (await load("actions/combat/order")).rollOpenOrder(combat)),
    retreat: Boolean(combat) && (async () => (await load("actions/combat/order")).rollRetreat()),
    reaction: isGM && (async () => (await load("actions/tables/draws")).drawOn("reactions", true)),
    fate: isGM && (async () => (await load("actions/tables/draws")).drawOn("die-of-fate")),
  });
  for (const heading of tracker.querySelectorAll(".plerion.phase")) heading.remove();
  for (const each of shown.keys()) if (each === tracker || !each.isConnected) shown.delete(each);
  if (!combat) return;
  shown.set(tracker, combat);
  addHeadings(combat, tracker);
  markLostTurns(combat, tracker);
}
