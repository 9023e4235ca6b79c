/** Undo for a plan. Its card keeps the plan, from which each kind of step works out its own reversal. */
import { Refusal } from "../common/refusal.ts";
import { dayOf } from "../rules/time/clock.ts";
import { type CardOptions, type ReportCard, reportStep } from "./cards.ts";
import { readPlan, recordPlan } from "./plans.ts";
import { AnyStep, loadStepKinds, type PlanStep } from "./steps.ts";

/** The card of a plan, as a step, with **Undo** for the user who asked and for referees. `plan` is the rest of it. */
export async function undoableReport(
  plan: readonly AnyStep[][],
  report: ReportCard,
  options: CardOptions,
  by: User.Implementation,
  id?: string,
): Promise<PlanStep> {
  const undo = { plan: await recordPlan(plan, ""), by: by.id ?? "", day: dayOf(game.time.worldTime), undoneBy: "" };
  return reportStep({ ...report, undo }, options, id);
}

/** The stages that take a card's plan back, last first, and then those that cannot themselves be rolled back. */
export async function reversalOf(json: string, author: User.Implementation): Promise<[AnyStep[][], AnyStep[][]]> {
  const plan = readPlan(json, author);
  if (!plan) throw new Refusal("BadRequest");
  const kindOf = await loadStepKinds(plan.stages.flat(), author);
  const stages = plan.stages
    .map((stage, number) =>
      stage
        .map((step, index) =>
          // A player's card may speak only of their own actors.
          author.isGM || step.actor ? (kindOf(step).reverse?.(step, plan.before?.[number]?.[index] ?? {}) ?? []) : [],
        )
        .toReversed()
        .flat(),
    )
    .toReversed();
  const reversedKind = await loadStepKinds(stages.flat(), game.user);
  const those = (undoable: boolean): AnyStep[][] =>
    stages.map((stage) => stage.filter((step) => (reversedKind(step).undo !== undefined) === undoable));
  return [those(true), those(false)];
}
