import { addToFight, MAX_FOES } from "../../actions/combat/foes.ts";
import { notify, t } from "../../common/language.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { askForm } from "./form.ts";

export async function promptAddToFight(creature: Actor.Implementation): Promise<void> {
  const count = await askForm({
    title: t("Fight.Add"),
    hint: t("Fight.Hint"),
    button: t("Fight.Add"),
    fields: [{ name: "count", label: t("Fight.HowMany"), value: 1 }],
    read: (text) => readWhole(text("count"), 1, MAX_FOES),
  });
  if (count === null) return;
  const added = await addToFight(creature, count);
  notify("info", "Fight.Added", { names: added.map(({ name }) => name).join(", ") });
}
