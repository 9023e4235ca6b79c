import type { ItemCardData } from "../data/messages/item.ts";
import type { SaveData } from "../data/messages/save.ts";
import { saveTitle } from "../platform/labels.ts";
import { t } from "../platform/language.ts";
import { actorByUuid, mayObserve } from "../platform/lookup.ts";
import { enrich } from "../platform/templates.ts";
import { SAVE_DIE } from "../rules/dice/saves.ts";
import { dieView } from "./dice-view.ts";

export function saveView(save: SaveData): object {
  const { actor, ability, score, stance, results, roll, passed } = save;
  return {
    title: saveTitle(ability),
    score: mayObserve(actorByUuid(actor)) ? t("Save.Against", { score }) : "",
    stance: stance === "normal" ? null : { stance, label: t(`Stance.${stance}`) },
    dice: results.map((result, index) => dieView(SAVE_DIE, result, index === results.indexOf(roll))),
    state: passed ? "passed" : "failed",
    result: t(passed ? "Save.Passed" : "Save.Failed"),
    note: roll === 1 ? t("Save.One") : roll === SAVE_DIE ? t("Save.Twenty") : "",
  };
}

export async function itemView({ name, img, description }: ItemCardData): Promise<object> {
  return { name, img, description: await enrich(description, null) };
}
