import { dataOf } from "../common/dom.ts";
import { formatChance, t } from "../common/language.ts";
import { actorByUuid, mayObserve } from "../common/lookup.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { type GroupSaveData, hasPassed, type Saver } from "../data/messages/group-save.ts";
import { isConcealed, owns } from "../operations/visibility.ts";
import { saveTitle } from "../platform/labels.ts";
import { load } from "../platform/lazy.ts";
import { MORALE_MOMENTS } from "../rules/combat/order.ts";
import { keptSaveRoll, SAVE_DIE, saveChance } from "../rules/dice/saves.ts";
import { abilityOf } from "../rules/ships/terms.ts";
import { isOneOf } from "../rules/terms.ts";
import type { CardControl } from "./attack-controls.ts";
import { dieView } from "./dice-view.ts";

export const GROUP_SAVE_CONTROLS: Partial<Record<string, CardControl>> = {
  async answer(message, button) {
    const { answerSaves } = await load("actions/combat/group-save-answers");
    await answerSaves(message, dataOf(button, "target"), button.dataset.step === "lead");
  },
};

/** Ships alone save with their own scores. */
export function groupTitle(
  { purpose, ability }: Pick<GroupSaveData, "purpose" | "ability">,
  shown: readonly Saver[],
): string {
  const ships = shown.length > 0 && shown.every(({ actor }) => vehicleOf(actorByUuid(actor)));
  return t(`Group.${purpose}.Title`, { save: saveTitle(abilityOf(ability, ships)) });
}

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
      const { actor, name, score, results } = saver;
      const passed = hasPassed(saver, stance);
      const state = passed === null ? "due" : passed ? "passed" : "failed";
      const kept = results.indexOf(keptSaveRoll(results, saver.stance ?? stance));
      return {
        actor,
        name,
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
