import { facesOf } from "../../rules/dice/formula.ts";
import { MAX_CREDITS, MAX_SCORE } from "../../common/fields.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { canonical } from "../../common/stored.ts";
import { type HouseRules, houseRules, MAX_SLOTS } from "../../platform/house-rules.ts";
import { chip } from "../../platform/labels.ts";
import { fuelRule, serviceSetting } from "../../platform/settings.ts";
import { creationTotal, parseCreationDice } from "../../rules/characters/creation.ts";
import { MAX_ARMOR_CAP } from "../../rules/combat/armor.ts";
import { askForm, type FormField, withFieldName } from "../prompts/form.ts";

/** The one window of house rules. */
const DICE = ["abilityDice", "hpDice", "creditsDice"] as const;

const MAX_SERVICE = 9999;

function readCreationDice(text: string, min: number, max: number): string {
  const dice = parseCreationDice(text);
  if (!dice) throw new Refusal("CreationDice", { text });
  const totals = [facesOf(dice).map(() => 1), facesOf(dice)].map((results) => creationTotal(dice, results));
  if (totals.some((total) => total < min || total > max)) throw new Refusal("DiceRange", { text, min, max });
  return text.trim();
}

function fieldsFor(rules: HouseRules): FormField[] {
  const { settings } = game;
  const own = (name: keyof HouseRules): FormField => ({ name, value: rules[name], ...chip(`HouseRules.${name}`) });
  const other = (name: string, key: string, value: FormField["value"]): FormField => ({
    name,
    value,
    label: t(`Settings.${key}.Name`),
    hint: t(`Settings.${key}.Hint`),
  });
  return [
    own("armorCap"),
    own("slots"),
    ...DICE.map(own),
    {
      ...own("ramRule"),
      options: ["rammed", "rammer"].map((word) => [word, t(`HouseRules.ramRule.${word}`)] as const),
    },
    other("serviceDays", "ServiceDays", serviceSetting("serviceDays")),
    other("servicePercent", "ServicePercent", serviceSetting("servicePercent")),
    {
      ...other("fuelRule", "FuelRule", fuelRule()),
      options: ["size", "flat"].map((word) => [word, t(`Settings.FuelRule.${word}`)] as const),
    },
    own("enhancedAsPrinted"),
    other("hullAfterFight", "HullAfterFight", settings.get("plerion", "hullAfterFight")),
    other("loneSpacer", "LoneSpacer", settings.get("plerion", "loneSpacer")),
  ];
}

export async function promptHouseRules(): Promise<void> {
  requireReferee();
  const fields = fieldsFor(houseRules());
  const answers = await askForm({
    title: t("HouseRules.Title"),
    hint: t("HouseRules.Hint"),
    button: t("Campaign.Save"),
    wide: true,
    fields,
    read(text) {
      const read = <T>(name: string, parse: (typed: string) => T): T =>
        withFieldName(fields.find((field) => field.name === name)?.label ?? "", () => parse(text(name)));
      const whole = (name: string, min: number, max: number): number =>
        read(name, (typed) => readWhole(typed, min, max));
      const rules: HouseRules = {
        armorCap: whole("armorCap", 0, MAX_ARMOR_CAP),
        slots: whole("slots", 1, MAX_SLOTS),
        abilityDice: read("abilityDice", (typed) => readCreationDice(typed, 1, MAX_SCORE)),
        hpDice: read("hpDice", (typed) => readCreationDice(typed, 1, MAX_SCORE)),
        creditsDice: read("creditsDice", (typed) => readCreationDice(typed, 0, MAX_CREDITS)),
        enhancedAsPrinted: text("enhancedAsPrinted") !== "",
        ramRule: text("ramRule") === "rammer" ? "rammer" : "rammed",
      };
      return {
        houseRules: rules,
        // A fraction that was set before this window took whole numbers stays until it is typed over.
        serviceDays:
          text("serviceDays") === String(serviceSetting("serviceDays"))
            ? serviceSetting("serviceDays")
            : whole("serviceDays", 0, MAX_SERVICE),
        servicePercent:
          text("servicePercent") === String(serviceSetting("servicePercent"))
            ? serviceSetting("servicePercent")
            : whole("servicePercent", 0, MAX_SERVICE),
        fuelRule: text("fuelRule"),
        hullAfterFight: text("hullAfterFight") !== "",
        loneSpacer: text("loneSpacer") !== "",
      };
    },
  });
  if (!answers) return;
  const keys = ["houseRules", "serviceDays", "servicePercent", "fuelRule", "hullAfterFight", "loneSpacer"] as const;
  const changed = keys.filter((key) => canonical(answers[key]) !== canonical(game.settings.get("plerion", key)));
  await Promise.all(changed.map((key) => game.settings.set("plerion", key, answers[key])));
}
