import { addToFight, MAX_FOES } from "../../actions/combat/foes.ts";
import { notify, t } from "../../common/language.ts";
import { askNumber } from "./form.ts";

export async function promptAddToFight(creature: Actor.Implementation): Promise<void> {
  const texts = { title: t("Fight.Add"), hint: t("Fight.Hint"), button: t("Fight.Add") };
  const count = await askNumber(texts, t("Fight.HowMany"), 1, MAX_FOES);
  if (count === null) return;
  const added = await addToFight(creature, count);
  notify("info", "Fight.Added", { names: added.map(({ name }) => name).join(", ") });
}
