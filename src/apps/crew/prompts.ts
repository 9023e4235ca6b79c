import { rollHazard } from "../../actions/combat/hazards.ts";
import { openDays, requestUpkeep } from "../../actions/time/upkeep.ts";
import { requestPayment } from "../../actions/trade/credits.ts";
import { MAX_CREDITS } from "../../common/fields.ts";
import { requireDice } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { ABILITIES, HARMS, isOneOf } from "../../rules/terms.ts";
import { askForm, askNumber } from "../prompts/form.ts";

const namesOf = (actors: readonly Actor.Implementation[]): string => actors.map(({ name }) => name).join(", ");

/** Settles the days that have passed and, with `endDay`, today as well. */
export async function promptUpkeep(endDay: boolean): Promise<void> {
  requireReferee();
  const [at, days] = [game.time.worldTime, openDays() + Number(endDay)];
  if (days === 0) throw new Refusal("NothingOpen");
  const names = endDay ? ["rations", "charges", "sleep"] : ["rations", "charges"];
  const title = t(endDay ? "Upkeep.EndDay" : "Upkeep.Title");
  const upkeep = await askForm({
    title,
    hint: t(endDay ? "Upkeep.EndDayHint" : "Upkeep.Hint", { days }),
    button: endDay ? title : t("Report.Offer.upkeep"),
    fields: names.map((name) => ({
      name,
      label: t(`Upkeep.Ask.${name}.Label`),
      hint: t(`Upkeep.Ask.${name}.Hint`),
      value: true,
    })),
    read: (text) => ({
      at,
      endDay,
      rations: text("rations") !== "",
      charges: text("charges") !== "",
      sleep: text("sleep") !== "",
    }),
  });
  if (upkeep) await requestUpkeep(upkeep);
}

export async function promptReward(actors: readonly Actor.Implementation[]): Promise<void> {
  const hint = t("Trade.RewardHint", { names: namesOf(actors) });
  const texts = { title: t("Tools.reward.Label"), hint, button: t("Trade.Split") };
  const credits = await askNumber(texts, t("Field.credits.Label"), "", MAX_CREDITS);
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
        label: t("Field.damageType.Label"),
        value: "",
        options: [["", "—"], ...HARMS.map((harm) => [harm, t(`Harm.${harm}`)] as const)],
      },
      { name: "label", label: t("Hazard.Name"), value: "" },
      { name: "each", label: t("Hazard.Each"), value: true },
    ],
    read(text) {
      const [kind, harm, damage] = [text("kind"), text("harm"), requireDice(text("dice"))];
      return {
        name: text("label").trim(),
        damage,
        harm: isOneOf(HARMS, harm) ? harm : null,
        loses: isOneOf(ABILITIES, kind) ? kind : null,
        ignoresArmor: kind === "direct",
        tags: text("each") && actors.length > 1 && damage.dice.length > 0 ? ["blast" as const] : [],
      };
    },
  });
  if (hazard) await rollHazard(hazard, actors);
}
