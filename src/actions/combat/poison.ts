/** Starts and stops the clocks that a hit leaves running. */
import { saved } from "../../common/refusal.ts";
import { onsetOf, setOnset } from "../../data/conditions.ts";
import { timerTime } from "../../platform/clock.ts";
import { rollDice } from "../../platform/dice.ts";
import { conditionsOf, type Hit } from "../../rules/combat/outcome.ts";
import { type Dose, doseOf, PARALYSIS_DIE, venomOf } from "../../rules/combat/poison.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import type { Strike } from "../../rules/combat/strike.ts";
import type { Condition } from "../../rules/terms.ts";
import { timerOf } from "../../rules/time/durations.ts";

/** A hit that was undone keeps the dose that it had. */
export async function rollDose(hit: Hit, strikes: readonly Strike[], earlier: Receipt | null): Promise<Dose | null> {
  const venom = venomOf(hit, strikes);
  if (!venom || earlier?.dose?.venom === venom) return venom && (earlier?.dose ?? null);
  const { results } = await rollDice(venom === "paralysing" ? [PARALYSIS_DIE] : [], { interactive: false });
  return doseOf(venom, results[0] ?? 1);
}

/** Brings the victim's timers in line with a receipt. A poison that is already killing is not put off. Safe to repeat. */
export async function syncPoison(actor: Actor.Implementation, receipt: Receipt): Promise<void> {
  const { id, dose, undone, added } = receipt;
  if (!dose || !conditionsOf(receipt).includes("poisoned")) return;
  for (const condition of ["poisoned", ...(added.includes("paralysed") ? ["paralysed" as const] : [])] as const) {
    const onset = onsetOf(actor, condition);
    const fatal = condition === "poisoned" && dose.venom === "lethal";
    if (undone && onset?.hit === id) saved(await setOnset(actor, condition, { hit: "", lasts: 0, fatal: false }));
    else if (!undone && onset && onset.hit !== id && !onset.fatal)
      saved(await setOnset(actor, condition, { hit: id, since: timerTime(), lasts: dose.lasts, fatal }));
  }
}

/** The same for the conditions that an item's effects gave a length. One that would last longer anyway is left alone. */
export async function syncTimers(actor: Actor.Implementation, receipt: Receipt): Promise<void> {
  const { id: hit, undone, added, consequences = [] } = receipt;
  for (const { condition, lasts } of consequences.filter((each) => each.landed && each.result === "condition")) {
    const [onset, now] = [onsetOf(actor, condition), timerTime()];
    if (!onset || (onset.hit === hit) !== undone) continue;
    const [since, timer] = [onset.since ?? now, timerOf(condition, onset)];
    const until = now + (timerOf(condition, { lasts })?.lasts ?? Infinity);
    const earlier = { since, lasts: onset.lasts ?? 0, hit: onset.hit ?? "" };
    if (undone) saved(await setOnset(actor, condition, { ...earlier, hit: "", ...onset.earlier, earlier: null }));
    else if (added.includes(condition) ? lasts > 0 : timer && !timer.fatal && since + timer.lasts < until)
      saved(await setOnset(actor, condition, { hit, since: now, lasts, earlier }));
  }
}

/** The conditions that undoing a hit lifts. A death for want of aid goes with the last of them that could have caused it. */
export function withDeathBy(actor: Actor.Implementation, added: readonly Condition[]): readonly Condition[] {
  const deadly = (["critical", "poisoned"] as const).filter((condition) => {
    const onset = onsetOf(actor, condition);
    return onset && timerOf(condition, onset)?.fatal;
  });
  const revived = onsetOf(actor, "dead")?.fatal && deadly.length > 0 && deadly.every((each) => added.includes(each));
  return revived ? ["dead", ...added] : added;
}
