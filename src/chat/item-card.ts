import { formatSpan, t } from "../common/language.ts";
import { actorByUuid, mayObserve } from "../common/lookup.ts";
import { enrich } from "../common/templates.ts";
import type { ItemCardData } from "../data/messages/item.ts";
import { load } from "../platform/lazy.ts";
import { keptSaveRoll, passesSave } from "../rules/dice/saves.ts";
import { DAY } from "../rules/time/clock.ts";
import type { CardControl } from "./attack-controls.ts";
import { saveView } from "./simple-views.ts";

export const ITEM_CONTROLS: Partial<Record<string, CardControl>> = {
  undoUse: async (message) => (await load("actions/inventory/artifacts")).undoArtifact({ card: message.id ?? "" }),
};

function useView({ actor, save, backlash, uses, rechargeDays, undone }: NonNullable<ItemCardData["use"]>) {
  const holder = actorByUuid(actor);
  const roll = save ? keptSaveRoll(save.results, save.stance) : 0;
  const passed = !save || passesSave(roll, save.score);
  const counted = uses.max > 0 && !undone && mayObserve(holder);
  return {
    save: save && saveView({ ...save, actor, roll, passed }),
    failed: !passed,
    undone,
    outcome: t(undone ? "Artifact.Undone" : passed ? "Artifact.Works" : "Artifact.Fails"),
    backlash: !passed && !undone && backlash,
    left: counted && t("Artifact.Left", { ...uses }),
    recharge: counted && rechargeDays > 0 && t("Artifact.Recharge", { time: formatSpan(rechargeDays * DAY) }),
    canUndo: !undone && (holder?.isOwner ?? false),
  };
}

export async function itemView({ name, img, description, use }: ItemCardData) {
  return { name, img, description: await enrich(description, null), use: use && useView(use) };
}
