import { addToFight, MAX_FOES } from "../../actions/fight.ts";
import { notify, t } from "../../platform/language.ts";
import { readWhole } from "../../platform/typed.ts";
import { ask } from "./dialogs.ts";

export async function promptAddToFight(creature: Actor.Implementation): Promise<void> {
  const answer = await ask({
    title: t("Fight.Add"),
    buttons: { ok: t("Fight.Add"), cancel: t("Prompt.Cancel") },
    template: "count",
    context: { hint: t("Fight.Hint"), label: t("Fight.HowMany"), value: 1 },
  });
  const typed = answer?.action === "ok" ? answer.form.get("count") : null;
  if (typeof typed !== "string") return;
  const added = await addToFight(creature, readWhole(typed, 1, MAX_FOES));
  notify("info", "Fight.Added", { names: added.map(({ name }) => name).join(", ") });
}
