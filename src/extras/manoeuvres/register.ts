import { fetchOrAskToReload } from "../../common/loading.ts";
import { isCriticalFailure } from "../../rules/dice/saves.ts";
import { isOneOf } from "../../rules/terms.ts";
import { everyActor, isPerson, systemValue } from "../shared/actors.ts";
import { keyOf } from "../shared/language.ts";
import { clearOnReinforcements, onReturn } from "../shared/records.ts";
import { isOn } from "../shared/settings.ts";
import { inLeadTab, registerOperation } from "../shared/system.ts";
import { whenTimePasses } from "../shared/time.ts";
import { FEAT_KEYS } from "./rules/feats.ts";
import { adjustmentsFor, saveStanceFor } from "./rules/manoeuvres.ts";
import { has } from "./rules/marks.ts";
import { blowOf, hasExpiredMarks, hasFeat, marksOf, storedMarks } from "./state.ts";
import { by, request } from "./submit.ts";
import { hitAdditions, sheetAdditions, strikeAdditions } from "./views.ts";

const following = () => fetchOrAskToReload(() => import("./follow-ups.ts"));

async function onSave(actor: Actor.Implementation, reason: string | null, roll: number): Promise<void> {
  const marks = marksOf(actor);
  // An order that is rolled again replaces what the first roll gave.
  const telling = roll === 1 || isCriticalFailure(roll) || has(marks, "quick") || has(marks, "slow");
  if (reason === "order" && telling)
    await (await fetchOrAskToReload(() => import("./prompts.ts"))).followOrderSave(actor, roll);
  if (roll === 1 && actor.type === "character") await request({ do: "inspire", ...by(actor) });
}

function onItem(item: Item.Implementation, userId: string): void {
  const { actor } = item;
  const ours = userId === game.user.id && isOneOf(FEAT_KEYS, systemValue(item, "key"));
  if (ours && actor && !actor.pack && isPerson(actor)) inLeadTab(() => request({ do: "feats", ...by(actor) }));
}

function listen(): void {
  Hooks.on("plerion.adjustAttack", ({ strike, strikes, target }, adjustments) => {
    for (const { cause, ...change } of adjustmentsFor(blowOf(strike, strikes, target))) {
      adjustments.push({ label: keyOf(`Manoeuvres.Cause.${cause}`), ...change });
    }
  });
  Hooks.on("plerion.adjustSave", (save, marks) => {
    const stance = saveStanceFor(save, marksOf(save.actor), hasFeat(save.actor, "unbreakable-mind"));
    if (stance !== "normal") marks[stance] = true;
  });
  Hooks.on("plerion.save", ({ actor, reason, roll }) => {
    if (isPerson(actor) && !actor.pack) void onSave(actor, reason, roll);
  });
  Hooks.on("plerion.rest", ({ actor, kind, recovers }, waitUntil) =>
    waitUntil(following().then(({ followRest }) => followRest(actor, kind, recovers))),
  );
  Hooks.on("plerion.drawStrike", (drawn, additions) => void additions.push(...strikeAdditions(drawn)));
  Hooks.on("plerion.drawHit", (hit, additions) => void additions.push(...hitAdditions(hit)));
  Hooks.on("plerion.drawSheet", ({ actor }, additions) => void additions.push(...sheetAdditions(actor)));
  for (const hook of ["createItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation, _options: unknown, userId: string) => onItem(item, userId));
  }
  Hooks.on("updateItem", (item, _changed, _options, userId) => onItem(item, userId));
  whenTimePasses(() => {
    if (everyActor().some(hasExpiredMarks)) void request({ do: "expire" });
  });
}

/** Manoeuvres. */
export function registerManoeuvres(): void {
  // An Undo is followed even with the set off, so that it never comes back to the marks of a hit that was undone.
  Hooks.on("plerion.hit", (hit, waitUntil) => {
    if (isOn("manoeuvres") || hit.step === "undo")
      waitUntil(following().then(({ FOLLOW_HIT }) => FOLLOW_HIT[hit.step](hit)));
  });
  onReturn(
    (actor) => storedMarks(actor).some(({ hit, spentBy }) => hit ?? spentBy),
    () => request({ do: "catchUp" }),
  );
  clearOnReinforcements("marks");
  registerOperation("manoeuvres", async () => (await fetchOrAskToReload(() => import("./operation.ts"))).run);
  Hooks.once("setup", () => {
    if (isOn("manoeuvres")) listen();
  });
}
