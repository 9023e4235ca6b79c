import { rollHazard } from "../../actions/combat/hazards.ts";
import { requestPayment } from "../../actions/trade/credits.ts";
import { MAX_CREDITS } from "../../common/fields.ts";
import { requireDice } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { harmLabel } from "../../platform/labels.ts";
import { allHarms } from "../../platform/open-lists.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";
import { askForm, askNumber } from "../prompts/form.ts";

const namesOf = (actors: readonly Actor.Implementation[]): string => actors.map(({ name }) => name).join(", ");

export async function promptReward(actors: readonly Actor.Implementation[]): Promise<void> {
  const hint = t("Trade.RewardHint", { names: namesOf(actors) });
  const texts = { title: t("Tools.reward.Label"), hint, button: t("Trade.Split") };
  const credits = await askNumber(texts, t("FIELDS.credits.label"), "", MAX_CREDITS);
  const to = actors.map(({ uuid }) => uuid);
  if (credits !== null) await requestPayment({ id: foundry.utils.randomID(), from: null, to, credits });
}

export async function promptHazard(actors: readonly Actor.Implementation[]): Promise<void> {
  const kinds = [
    ["", t("Hazard.Damage")] as const,
    ["direct", t("Hazard.DirectDamage")] as const,
    ...ABILITIES.map((ability) => [ability, t("Hazard.Loss", { ability: t(`Ability.${ability}.Short`) })] as const),
  ];
  const hazard = await askForm({
    title: t("Tools.hazard.Label"),
    hint: t("Hazard.Hint", { names: namesOf(actors) }),
    button: t("Card.Apply"),
    fields: [
      { name: "dice", label: t("Hazard.Dice"), value: "d6" },
      { name: "kind", label: t("Hazard.Kind"), value: "", options: kinds },
      {
        name: "harm",
        label: t("FIELDS.damageType.label"),
        value: "",
        options: [["", "—"], ...allHarms().map((harm) => [harm, harmLabel(harm)] as const)],
      },
      { name: "label", label: t("Hazard.Name"), value: "" },
      { name: "each", label: t("Hazard.Each"), value: true },
    ],
    read(text) {
      const [kind, harm, damage] = [text("kind"), text("harm"), requireDice(text("dice"))];
      return {
        name: text("label").trim(),
        damage,
        harm: isOneOf(allHarms(), harm) ? harm : null,
        loses: isOneOf(ABILITIES, kind) ? kind : null,
        ignoresArmor: kind === "direct",
        apart: true,
        tags: text("each") && actors.length > 1 && damage.dice.length > 0 ? ["blast" as const] : [],
      };
    },
  });
  if (hazard) await rollHazard(hazard, actors);
}
