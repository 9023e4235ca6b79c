import { receiptOf } from "../actions/attack/parties.ts";
import { canTake, previewHit } from "../actions/attack/settle.ts";
import { victimOf } from "../data/actors/models.ts";
import type { Attack, CardTarget } from "../data/messages/attack.ts";
import { chip, conditionChips, saveTitle } from "../platform/labels.ts";
import { t } from "../platform/language.ts";
import { actorByUuid, mayObserve } from "../platform/lookup.ts";
import { conditionsOf, failedSaves, type Hit, type HitSave, pendingSaves } from "../rules/combat/hit.ts";
import { diceView, volleyFor } from "./dice-view.ts";

/** What the strikes that a hit set off do, in their own words or else their tag's. */
function effectsOf(hit: Hit, attack: Attack): string[] {
  const ids = [...hit.strikes, ...failedSaves(hit).flatMap((save) => save.strikes)];
  const effects = attack.strikes
    .filter(({ id }) => ids.includes(id))
    .map(({ effect, tags }) => effect || (tags.includes("crusher") ? t("Card.Crushed") : ""));
  return [...new Set(effects.filter(Boolean))];
}

function saveView(save: HitSave, hit: Hit, observed: boolean): object {
  const failed = failedSaves(hit).includes(save);
  return {
    label: t(`Card.SaveFor.${save.reason}`, { save: saveTitle(save.ability) }),
    score: observed ? t("Save.Against", { score: save.score }) : "",
    roll: save.roll,
    state: save.roll === null ? "due" : failed ? "failed" : "passed",
    result: t(save.roll === null ? "Save.Due" : failed ? "Save.Failed" : "Save.Passed"),
  };
}

export function targetView(attack: Attack, target: CardTarget, ownDice: boolean): object {
  const actor = actorByUuid(target.actor);
  const victim = victimOf(actor);
  const receipt = receiptOf(target);
  const applied = receipt !== null && !receipt.undone;
  const observed = mayObserve(actor);
  // Before it lands, a hit's outcome would give the target's numbers away.
  const hit = applied ? receipt : victim && observed ? previewHit(attack, target, victim) : null;
  const state = applied ? "applied" : receipt ? "undone" : "pending";
  const [due, ...alsoDue] = applied ? pendingSaves(receipt) : [];
  const dice = diceView(volleyFor(attack, target));
  return {
    id: target.id,
    name: target.name,
    state,
    stateLabel: t(`Card.State.${state}`),
    missing: !actor,
    canOpen: actor?.visible,
    dice: ownDice ? dice : [],
    named: dice.length > 1,
    numbers: observed && hit?.roll !== null && hit,
    noEffect: hit?.roll === null && hit.saves.length + hit.strikes.length === 0,
    scar: hit?.scar && { row: hit.scar, ...chip(`Scar.${hit.scar}`) },
    saves: hit?.saves.map((save) => saveView(save, hit, observed)),
    conditions: hit && conditionChips(conditionsOf(hit)),
    effects: hit && effectsOf(hit, attack),
    canApply: canTake("apply", game.user, attack, target),
    canUndo: canTake("undo", game.user, attack, target),
    saveButton:
      due &&
      canTake("save", game.user, attack, target) &&
      (alsoDue.length > 0 ? t("Card.RollSaves") : t("Card.RollSave", { save: saveTitle(due.ability) })),
  };
}
