import { aimAt, isApplied } from "../actions/combat/targets.ts";
import { formatSigned, t } from "../common/language.ts";
import { actorByUuid, mayObserve } from "../common/lookup.ts";
import type { Attack, CardStrike, CardTarget } from "../data/messages/attack.ts";
import { labelText } from "../platform/hooks.ts";
import { resolveVolley, type RolledStrike, type Volley } from "../rules/combat/attack.ts";
import type { StanceReason } from "../rules/combat/strike.ts";
import { dieView } from "./die-view.ts";
import { strikeName } from "./summaries.ts";

export interface DiceView {
  id: string;
  name: string;
  dice: { faces: number; result: number | string; kept: boolean; label: string }[];
  bonus: string;
  total: number | null;
  kept: boolean;
  outdone: boolean;
  harmless: boolean;
  stances: { stance: string; label: string }[];
}

/** A foe's immunities and weaknesses are named only to those who may observe it, until a hit has shown them. */
export function volleyFor(attack: Attack, target: CardTarget | null): Volley<CardStrike> {
  const aim = target ? aimAt(target) : { volley: 0, nature: null };
  if (!target || !aim.nature || isApplied(target) || mayObserve(actorByUuid(target.actor))) {
    return resolveVolley(attack.strikes, aim, attack.dice);
  }
  const volley = resolveVolley(
    attack.strikes,
    { ...aim, nature: { ...aim.nature, immune: [], machine: true } },
    attack.dice,
  );
  const veiled = (reason: StanceReason): StanceReason =>
    reason === "resistant" || reason === "vulnerable" ? "target" : reason;
  for (const strike of volley.strikes) {
    strike.impairedBy = strike.impairedBy.map(veiled);
    strike.enhancedBy = strike.enhancedBy.map(veiled);
    for (const each of strike.adjustments) if (each.secret) each.label = "PLERION.Card.Adjusted.Secret";
  }
  return volley;
}

function adjustmentView(adjustment: RolledStrike["adjustments"][number]): DiceView["stances"][number] {
  const { label, stance, damage, armor, softens, softened } = adjustment;
  const effects = [
    stance !== "normal" && t(`Stance.${stance}`).toLowerCase(),
    damage !== 0 && t("Card.Adjusted.Damage", { points: formatSigned(damage) }),
    armor !== 0 && t("Card.Adjusted.Armor", { points: formatSigned(armor) }),
    softens > 0 && t("Card.Adjusted.Softened", { points: softened || "?", faces: softens }),
  ];
  return { stance, label: [labelText(label), effects.filter(Boolean).join(", ")].filter(Boolean).join(": ") };
}

export function diceView({ strikes }: Volley<CardStrike>): DiceView[] {
  return strikes.map(({ strike, dice, bonus, total, kept, harmless, impairedBy, enhancedBy, adjustments }) => {
    const stances = Object.entries({ impaired: impairedBy, enhanced: enhancedBy })
      .filter(([, reasons]) => dice.length > 0 && reasons.length > 0)
      .map(([stance, reasons]) => {
        const why = reasons.filter((reason) => reason !== "marked").map((reason) => t(`Card.Reason.${reason}`));
        return { stance, label: [t(`Stance.${stance}`), why.join(", ")].filter(Boolean).join(": ") };
      });
    return {
      id: strike.id,
      name: strikeName(strike),
      dice: dice.map((die) => dieView(die.faces, die.result, die.kept && kept)),
      bonus: dice.length > 0 && bonus !== 0 ? formatSigned(bonus) : "",
      total: strike.damage ? total : null,
      kept,
      outdone: !kept && !harmless && strike.damage !== null,
      harmless,
      stances: [...stances, ...adjustments.map(adjustmentView)],
    };
  });
}
