import { dataOf } from "../common/dom.ts";
import { formatChance, t } from "../common/language.ts";
import { actorByUuid, mayObserve } from "../common/lookup.ts";
import { type GroupSaveData, hasPassed, type Saver } from "../data/messages/group-save.ts";
import { currentName, isConcealed, owns } from "../operations/visibility.ts";
import { load } from "../platform/lazy.ts";
import { MORALE_MOMENTS } from "../rules/combat/order.ts";
import { keptSaveRoll, SAVE_DIE, saveChance } from "../rules/dice/saves.ts";
import { isOneOf } from "../rules/terms.ts";
import type { CardControl } from "./attack-controls.ts";
import { dieView } from "./die-view.ts";
import { groupTitle } from "./summaries.ts";

export const GROUP_SAVE_CONTROLS: Partial<Record<string, CardControl>> = {
  async answer(message, button) {
    const { answerSaves } = await load("actions/combat/group-save-answers");
    await answerSaves(message, dataOf(button, "target"), button.dataset.step === "lead");
  },
};

export function groupSaveView({ purpose, ability, stance, reason, savers }: GroupSaveData) {
  const shown = savers.filter((saver) => !isConcealed(saver, game.user));
  const canRoll = (saver: Saver): boolean =>
    saver.results.length === 0 && actorByUuid(saver.actor) !== null && owns(game.user, saver);
  const several = shown.filter(canRoll).length > 1;
  return {
    title: groupTitle({ purpose, ability }, shown),
    reason: purpose === "morale" && isOneOf(MORALE_MOMENTS, reason) ? t(`Group.morale.${reason}`) : reason,
    stance: stance === "normal" ? null : { stance, label: t(`Stance.${stance}`) },
    savers: shown.map((saver) => {
      const { actor, score, results } = saver;
      const passed = hasPassed(saver, stance);
      const state = passed === null ? "due" : passed ? "passed" : "failed";
      const kept = results.indexOf(keptSaveRoll(results, saver.stance ?? stance));
      return {
        actor,
        name: currentName(saver),
        state,
        score: mayObserve(actorByUuid(actor)) ? t("Save.Against", { score }) : "",
        chance: mayObserve(actorByUuid(actor)) && t("Odds.Passes", { chance: formatChance(saveChance(score, stance)) }),
        dice: results.map((result, index) => dieView(SAVE_DIE, result, index === kept)),
        result: t(passed === null ? "Save.Due" : `Group.${purpose}.${state}`),
        canRoll: canRoll(saver),
        canLead: purpose === "morale" && several,
      };
    }),
    canRollAll: several,
  };
}
