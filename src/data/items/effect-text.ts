import { t } from "../../common/language.ts";
import { bonusLabel, bonusScoreLabel, conditionLabel, harmLabel, saveTitle } from "../../platform/labels.ts";
import type { ItemEffect } from "../../rules/combat/item-effects.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { abilityOf } from "../../rules/ships/terms.ts";
import { toInventoryItem } from "./inventory.ts";
import { effectsOfItem } from "./working.ts";

/** An item's effects in plain words. Each is made of whole phrases, so that it reads well in either language. */
export function isForShips(item: Item.Implementation): boolean {
  return item.type === "cargo" || isShipPart(toInventoryItem(item));
}

function resultText(effect: ItemEffect, vehicle: boolean): string {
  const { trigger, result, dice, damageType, condition, lasts } = effect;
  const score = bonusScoreLabel(effect.score, vehicle);
  if (result === "damage") return t("Link.Damage", { dice }) + (damageType ? ` (${harmLabel(damageType)})` : "");
  if (result === "loss") return t("Link.Loss", { dice, ability: score });
  if (result === "healing") return t("Effect.Restores", { dice, score });
  const what = result === "bonus" ? bonusLabel(effect, vehicle) : conditionLabel(condition);
  if (lasts === 0 || trigger === "working") return what;
  const time =
    effect.unit === "round"
      ? t(lasts === 1 ? "Effect.Round" : "Effect.Rounds", { lasts })
      : lasts.toLocaleString(game.i18n.lang, { style: "unit", unit: effect.unit, unitDisplay: "long" });
  return t("Effect.For", { what, time });
}

export function effectText(effect: ItemEffect, vehicle = false): string {
  const result = resultText(effect, vehicle);
  const saved = effect.save ? t("Effect.SaveOr", { save: saveTitle(abilityOf(effect.save, vehicle)), result }) : result;
  return effect.trigger === "critical" ? t("Effect.OnCritical", { result: saved }) : saved;
}

export function effectsLabel(item: Item.Implementation, effects = effectsOfItem(item)): string {
  return effects.map((effect) => effectText(effect, isForShips(item))).join("; ");
}
