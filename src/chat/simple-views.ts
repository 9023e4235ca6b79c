import { t } from "../common/language.ts";
import { actorByUuid, mayObserve } from "../common/lookup.ts";
import type { SaveData } from "../data/messages/save.ts";
import { saveTitle } from "../platform/labels.ts";
import { SAVE_DIE } from "../rules/dice/saves.ts";
import { type DiceView } from "./dice-view.ts";
import { dieView } from "./die-view.ts";

type Save = Pick<SaveData, "actor" | "ability" | "score" | "stance" | "results" | "roll" | "passed"> & {
  luck?: number;
};

export interface SaveView extends Record<"title" | "score" | "state" | "result" | "note", string> {
  stance: DiceView["stances"][number] | null;
  dice: DiceView["dice"];
}

export function saveView(save: Save): SaveView {
  const { actor, ability, score, stance, results, roll, passed } = save;
  return {
    title: saveTitle(ability),
    score: mayObserve(actorByUuid(actor)) ? t("Save.Against", { score }) : "",
    stance: stance === "normal" ? null : { stance, label: t(`Stance.${stance}`) },
    dice: results.map((result, index) => dieView(SAVE_DIE, result, index === results.indexOf(roll))),
    state: passed ? "passed" : "failed",
    result: t(passed ? "Save.Passed" : "Save.Failed"),
    note:
      roll === 1
        ? t("Save.One")
        : roll === SAVE_DIE
          ? t("Save.Twenty")
          : save.luck
            ? t("Save.Lone", { die: save.luck })
            : "",
  };
}
