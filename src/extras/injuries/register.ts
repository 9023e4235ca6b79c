import { fetchOrAskToReload } from "../../common/loading.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { everyActor } from "../shared/actors.ts";
import { keyOf } from "../shared/language.ts";
import { clearOnReinforcements, onReturn } from "../shared/records.ts";
import { isOn, MODULE_ID } from "../shared/settings.ts";
import { registerOperation } from "../shared/system.ts";
import { whenTimePasses } from "../shared/time.ts";
import { effectOf, impairs } from "./rules/injury.ts";
import { expiredOn, injuriesInForce, injuriesOf, injuryFrom } from "./state.ts";
import { hitAdditions, request, sheetAdditions, strikeAdditions } from "./views.ts";

const operation = () => fetchOrAskToReload(() => import("./operation.ts"));

function listen(): void {
  Hooks.on("plerion.adjustAttack", ({ strike: { attacker } }, adjustments) => {
    const causes = (attacker ? injuriesInForce(attacker) : []).filter(impairs).map(({ result }) => effectOf(result));
    for (const cause of new Set(causes))
      adjustments.push({ label: keyOf(`Injuries.Cause.${cause}`), stance: "impaired" });
  });
  Hooks.on("plerion.rest", ({ actor }, waitUntil) => {
    if (injuriesInForce(actor).length > 0) waitUntil(operation().then((each) => each.endPassingInjuries(actor)));
  });
  Hooks.on("plerion.drawHit", (hit, additions) => void additions.push(...hitAdditions(hit)));
  Hooks.on("plerion.drawSheet", ({ actor }, additions) => void additions.push(...sheetAdditions(actor)));
  Hooks.on("plerion.drawStrike", ({ strike: { attacker } }, additions) => {
    if (attacker) additions.push(...strikeAdditions(attacker));
  });
  whenTimePasses(() => {
    if (everyActor().some((actor) => expiredOn(actor).length > 0)) void request({ do: "expire" });
  });
}

/** Structural injuries. */
export function registerInjuries(): void {
  // An Undo is followed even with the set off, so that the injury of an undone hit never comes back.
  Hooks.on("plerion.hit", ({ actor, id, step }, waitUntil) => {
    if (step === "undo" && injuryFrom(actor, id)) waitUntil(operation().then((each) => each.undoInjury(actor, id)));
  });
  onReturn(
    (actor) => injuriesOf(actor).length > 0,
    () => request({ do: "catchUp" }),
  );
  clearOnReinforcements("injuries");
  registerOperation("injuries", async () => (await operation()).run);
  Hooks.once("setup", () => {
    if (isOn("injuries")) listen();
  });
  const rollOb = (dice?: string): Promise<number | null> =>
    showingRefusals(async () => (await fetchOrAskToReload(() => import("./ob-roll.ts"))).rollOb(dice));
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api: { rollOb } });
}
