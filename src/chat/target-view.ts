import { canTake, growthLine, hitSaveStance, previewHit } from "../actions/combat/hit-state.ts";
import { receiptOf } from "../actions/combat/targets.ts";
import { effectLine } from "../actions/ships/labels.ts";
import { formatChance, formatSpan, t } from "../common/language.ts";
import { actorByUuid, mayObserve } from "../common/lookup.ts";
import { actorModel, vehicleOf } from "../data/actors/models.ts";
import type { Attack, CardTarget } from "../data/messages/attack.ts";
import type { Line } from "../data/messages/report.ts";
import { currentName } from "../operations/visibility.ts";
import { labelText } from "../platform/hooks.ts";
import { bonusScoreLabel, chip, type Chip, saveTitle, termChip } from "../platform/labels.ts";
import type { Score } from "../rules/characters/change.ts";
import type { Scarring } from "../rules/characters/scars.ts";
import { bonusIn } from "../rules/combat/item-effects.ts";
import {
  conditionsOf,
  failedSaves,
  type Hit,
  type HitSave,
  isAgainstCritical,
  pendingSaves,
} from "../rules/combat/outcome.ts";
import type { Receipt } from "../rules/combat/receipts.ts";
import { saveChance } from "../rules/dice/saves.ts";
import type { ShipEffect } from "../rules/ships/ship.ts";
import { abilityOf, sizeDifference } from "../rules/ships/terms.ts";
import { diceView, volleyFor } from "./dice-view.ts";
import { lineView } from "../platform/lines.ts";

/** What the strikes that a hit set off do, in their own words or else their tag's. */
function effectsOf(hit: Hit, attack: Attack): string[] {
  const ids = [...hit.strikes, ...failedSaves(hit).flatMap((save) => save.strikes)];
  const effects = attack.strikes
    .filter(({ id }) => ids.includes(id))
    .map(({ effect, tags }) => effect || (tags.includes("crusher") ? t("Card.Crushed") : ""));
  return [...new Set(effects.filter(Boolean))];
}

function saveView(save: HitSave, hit: Hit, observed: boolean, target: CardTarget) {
  const { vehicle } = target.nature;
  const stance = observed && save.roll === null ? hitSaveStance(target, save) : "normal";
  const failed = failedSaves(hit).includes(save);
  return {
    label: t(`Card.SaveFor.${vehicle && isAgainstCritical(save) ? "effect" : save.reason}`, {
      save: saveTitle(abilityOf(save.ability, vehicle)),
    }),
    score: observed ? t("Save.Against", { score: save.score }) : "",
    note: save.passedBy ? labelText(save.passedBy) : stance === "normal" ? "" : t(`Stance.${stance}`),
    roll: save.passedBy ? null : save.roll,
    state: save.roll === null ? "due" : failed ? "failed" : "passed",
    result: t(save.roll === null ? "Save.Due" : failed ? "Save.Failed" : "Save.Passed"),
  };
}

/** An attack shows armor, damage, HP and STR. The rest show only what they can change. */
function numbersView(hit: Hit, { cost, strikes: [strike] }: Attack, { id, nature }: CardTarget) {
  const { armor, damage, drain } = hit;
  const change = (key: Score, before: number, after: number) => {
    const label = t(
      key !== "hp" ? `Ability.${abilityOf(key, nature.vehicle)}.Short` : nature.vehicle ? "Ship.Hull" : "Vitals.Hp",
    );
    return {
      key,
      label,
      before,
      after,
      pair: true,
      trend: after < before ? "changed" : after > before ? "gained" : "",
    };
  };
  const [hp, str] = [change("hp", hit.hpBefore, hit.hpAfter), change("str", hit.strBefore, hit.strAfter)];
  const drained = drain ? [change(drain.score === "dex" ? "dex" : "wil", drain.before, drain.after)] : [];
  if (id === cost?.id) return hit.strAfter < hit.strBefore ? [...drained, str] : drained;
  if (strike?.loses) return drain ? drained : [str];
  if (strike?.kind === "heal") return [hp];
  if (strike?.kind === "mend") return [hp, str];
  return [
    { key: "armor", label: t("Vitals.Armor"), after: armor },
    { key: "damage", label: t("Attack.Damage"), after: damage },
    hp,
    str,
  ];
}

/** What each effect with dice did. Only those who may observe the target get its scores. */
function consequenceViews({ consequences = [] }: Hit, vehicle: boolean, observed: boolean) {
  return consequences
    .filter(({ landed, result }) => landed && result !== "condition")
    .map(({ result, score, points, results, changes }) => {
      const moved = changes.map((each) => `${bonusScoreLabel(each.score, vehicle)} ${each.before} → ${each.after}`);
      const words = { dice: points, ability: bonusScoreLabel(score, vehicle), score: bonusScoreLabel(score, vehicle) };
      const text = t(result === "damage" ? "Link.Damage" : result === "loss" ? "Link.Loss" : "Effect.Restores", words);
      return { text: observed && moved.length > 0 ? `${text}: ${moved.join(", ")}` : text, dice: results };
    });
}

function sufferedViews(hit: Hit, vehicle: boolean): Chip[] {
  return conditionsOf(hit).map((condition) => {
    if (vehicle && !bonusIn(condition)) return chip("Ship.Wreck");
    const { label, ...rest } = termChip("conditions", condition, vehicle);
    const timed = hit.consequences?.find(
      (each) => each.landed && each.result === "condition" && each.condition === condition && each.lasts > 0,
    );
    return { label: timed ? `${label} · ${formatSpan(timed.lasts)}` : label, ...rest };
  });
}

function effectView(effect: ShipEffect): Chip {
  return { label: lineView(effectLine(effect)).text, hint: t(`Ship.Effect.${effect.kind}.Hint`) };
}

/** Smaller vehicles are more agile. The card only says so, and leaves the marking to the referee. */
function sizeNote({ strikes: [strike] }: Attack, target: Actor.Implementation | null): string {
  const [from, to] = [vehicleOf(actorByUuid(strike?.attacker?.actor))?.size, vehicleOf(target)?.size];
  const steps = from && to && strike?.damage?.dice.length ? sizeDifference(to, from) : 0;
  return steps === 0 ? "" : t(steps < 0 ? "Ship.Smaller" : "Ship.Larger", { steps: Math.abs(steps) });
}

function scarView(row: number, scarring: Scarring | null) {
  const { label, hint } = chip(`Scar.${row}`);
  const place = scarring?.place ? ` (${t(`Scar.Place.${scarring.place}`)})` : "";
  return { row, label: label + place, hint, waits: scarring && !scarring.growth };
}

function notesOn({ refill }: Hit, receipt: Receipt | null) {
  const { scarring, doom, dose } = receipt ?? {};
  const poison = receipt && dose && conditionsOf(receipt).includes("poisoned") && dose;
  const lines: Line[] = [
    ...(poison ? [{ key: `Card.Venom.${poison.venom}`, words: { time: formatSpan(poison.lasts) } }] : []),
    ...(scarring?.growth ? [growthLine(scarring.growth)] : []),
    ...(doom ? [{ key: doom.growth ? "Card.DoomPassed" : "Card.DoomFailed" }] : []),
    ...(doom?.growth ? [growthLine(doom.growth)] : []),
    ...(refill > 0 ? [{ key: "Card.Refill", words: { hp: refill } }] : []),
  ];
  return lines.map(lineView);
}

export function targetView(attack: Attack, target: CardTarget, ownDice: boolean) {
  const actor = actorByUuid(target.actor);
  const victim = actorModel(actor);
  const receipt = receiptOf(target);
  const applied = receipt !== null && !receipt.undone;
  const observed = mayObserve(actor);
  // Before it lands, a hit's outcome would give the target's numbers away.
  const hit = applied ? receipt : victim && observed ? previewHit(attack, target, victim) : null;
  const state = applied ? "applied" : receipt ? "undone" : "pending";
  const [due, ...alsoDue] = applied ? pendingSaves(receipt) : [];
  const { vehicle } = target.nature;
  const dice = diceView(volleyFor(attack, target));
  return {
    id: target.id,
    name: currentName(target),
    state,
    stateLabel: t(`Card.State.${state}`),
    history: [
      ...(receipt?.undoneBy ? [t(applied ? "Card.UndoneOnce" : "Card.UndoneBy", { name: receipt.undoneBy })] : []),
      ...(receipt?.undone && receipt.builtOn ? [t("Card.BuiltOn")] : []),
    ],
    missing: !actor,
    canOpen: actor?.visible,
    dice: ownDice ? dice : [],
    named: dice.length > 1,
    numbers: observed && hit && hit.roll !== null && numbersView(hit, attack, target),
    noEffect: hit?.roll === null && hit.saves.length + hit.strikes.length === 0 && !hit.consequences?.length,
    scar: hit?.scar && scarView(hit.scar, applied ? receipt.scarring : null),
    notes: hit && [
      ...consequenceViews(hit, vehicle, observed),
      ...(observed ? notesOn(hit, applied ? receipt : null) : []),
    ],
    saves: hit?.saves.map((save) => saveView(save, hit, observed, target)),
    conditions: hit && sufferedViews(hit, vehicle),
    sizes: sizeNote(attack, actor),
    shipEffects: applied ? receipt.effects.map(effectView) : hit?.rollsEffect ? [chip("Ship.EffectDue")] : [],
    effects: hit && effectsOf(hit, attack),
    canApply: canTake("apply", game.user, attack, target),
    canUndo: canTake("undo", game.user, attack, target),
    saveChance:
      due && observed && t("Odds.Passes", { chance: formatChance(saveChance(due.score, hitSaveStance(target, due))) }),
    saveButton:
      due &&
      canTake("save", game.user, attack, target) &&
      (alsoDue.length > 0
        ? t("Card.RollSaves")
        : t("Card.RollSave", { save: saveTitle(abilityOf(due.ability, vehicle)) })),
  };
}
