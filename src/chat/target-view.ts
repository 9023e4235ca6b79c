import { receiptOf } from "../actions/attack/parties.ts";
import { growthLine } from "../actions/attack/scarring.ts";
import { canTake, previewHit } from "../actions/attack/settle.ts";
import { victimOf } from "../data/actors/models.ts";
import type { Attack, CardTarget } from "../data/messages/attack.ts";
import type { Line } from "../data/messages/report.ts";
import { chip, conditionChips, saveTitle } from "../platform/labels.ts";
import { t } from "../platform/language.ts";
import { actorByUuid, mayObserve } from "../platform/lookup.ts";
import type { Scarring } from "../rules/characters/scars.ts";
import { conditionsOf, failedSaves, type Hit, type HitSave, pendingSaves } from "../rules/combat/outcome.ts";
import type { Receipt } from "../rules/combat/receipts.ts";
import { diceView, volleyFor } from "./dice-view.ts";
import { lineView } from "./report.ts";

/** What the strikes that a hit set off do, in their own words or else their tag's. */
function effectsOf(hit: Hit, attack: Attack): string[] {
  const ids = [...hit.strikes, ...failedSaves(hit).flatMap((save) => save.strikes)];
  const effects = attack.strikes
    .filter(({ id }) => ids.includes(id))
    .map(({ effect, tags }) => effect || (tags.includes("crusher") ? t("Card.Crushed") : ""));
  return [...new Set(effects.filter(Boolean))];
}

function saveView(save: HitSave, hit: Hit, observed: boolean): object {
  const failed = failedSaves(hit).includes(save);
  return {
    label: t(`Card.SaveFor.${save.reason}`, { save: saveTitle(save.ability) }),
    score: observed ? t("Save.Against", { score: save.score }) : "",
    roll: save.roll,
    state: save.roll === null ? "due" : failed ? "failed" : "passed",
    result: t(save.roll === null ? "Save.Due" : failed ? "Save.Failed" : "Save.Passed"),
  };
}

/** An attack shows armor, damage, HP and STR. The rest show only what they can change. */
function numbersView(hit: Hit, { cost, strikes: [strike] }: Attack, { id }: CardTarget): object[] {
  const { armor, damage, drain } = hit;
  const change = (key: string, before: number, after: number): object => {
    const label = t(key === "hp" ? "Vitals.Hp" : `Ability.${key}.Short`);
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

function scarView(row: number, scarring: Scarring | null): object {
  const { label, hint } = chip(`Scar.${row}`);
  const place = scarring?.place ? ` (${t(`Scar.Place.${scarring.place}`)})` : "";
  return { row, label: label + place, hint, waits: scarring && !scarring.growth };
}

function notesOn({ refill }: Hit, receipt: Receipt | null): object[] {
  const { scarring, doom } = receipt ?? {};
  const lines: Line[] = [
    ...(scarring?.growth ? [growthLine(scarring.growth)] : []),
    ...(doom ? [{ key: doom.growth ? "Card.DoomPassed" : "Card.DoomFailed" }] : []),
    ...(doom?.growth ? [growthLine(doom.growth)] : []),
    ...(refill > 0 ? [{ key: "Card.Refill", words: { hp: refill } }] : []),
  ];
  return lines.map(lineView);
}

export function targetView(attack: Attack, target: CardTarget, ownDice: boolean): object {
  const actor = actorByUuid(target.actor);
  const victim = victimOf(actor);
  const receipt = receiptOf(target);
  const applied = receipt !== null && !receipt.undone;
  const observed = mayObserve(actor);
  // Before it lands, a hit's outcome would give the target's numbers away.
  const hit = applied ? receipt : victim && observed ? previewHit(attack, target, victim) : null;
  const state = applied ? "applied" : receipt ? "undone" : "pending";
  const [due, ...alsoDue] = applied ? pendingSaves(receipt) : [];
  const dice = diceView(volleyFor(attack, target));
  return {
    id: target.id,
    name: target.name,
    state,
    stateLabel: t(`Card.State.${state}`),
    missing: !actor,
    canOpen: actor?.visible,
    dice: ownDice ? dice : [],
    named: dice.length > 1,
    numbers: observed && hit && hit.roll !== null && numbersView(hit, attack, target),
    noEffect: hit?.roll === null && hit.saves.length + hit.strikes.length === 0,
    scar: hit?.scar && scarView(hit.scar, applied ? receipt.scarring : null),
    notes: observed && hit && notesOn(hit, applied ? receipt : null),
    saves: hit?.saves.map((save) => saveView(save, hit, observed)),
    conditions: hit && conditionChips(conditionsOf(hit)),
    effects: hit && effectsOf(hit, attack),
    canApply: canTake("apply", game.user, attack, target),
    canUndo: canTake("undo", game.user, attack, target),
    saveButton:
      due &&
      canTake("save", game.user, attack, target) &&
      (alsoDue.length > 0 ? t("Card.RollSaves") : t("Card.RollSave", { save: saveTitle(due.ability) })),
  };
}
