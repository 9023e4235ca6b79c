/** Undo for a plan. Its card keeps the plan, from which each kind of step works out its own reversal. */
import { actorByUuid } from "../common/lookup.ts";
import { Refusal } from "../common/refusal.ts";
import { crewVisit } from "../data/actors/ships.ts";
import { dayOf } from "../rules/time/clock.ts";
import { type CardOptions, type ReportCard, reportStep } from "./cards.ts";
import { readPlan, recordPlan } from "./plans.ts";
import { AnyStep, loadStepKinds, type PlanStep } from "./steps.ts";

/** The card of a plan, as a step, with **Undo** for the user who asked and for referees. `plan` is the rest of it. */
export async function undoableReport(
  plan: readonly AnyStep[][],
  report: ReportCard,
  options: CardOptions,
  by: User.Implementation | null,
  id?: string,
): Promise<PlanStep> {
  const undo = {
    plan: await recordPlan(plan, ""),
    by: by?.id ?? "",
    day: dayOf(game.time.worldTime),
    visit: crewVisit(),
    undoneBy: "",
  };
  return reportStep({ ...report, undo }, options, id);
}

/** The stages that take a card's plan back, last first, and then those that cannot themselves be rolled back. */
export async function reversalOf(json: string, author: User.Implementation): Promise<[AnyStep[][], AnyStep[][]]> {
  const plan = readPlan(json, author);
  if (!plan) throw new Refusal("BadRequest");
  const kindOf = await loadStepKinds(plan.stages.flat(), author);
  // Days pass for everyone apart, so someone who has been deleted since stops nothing. A gift needs both its ends.
  const apart = plan.stages.flat().some((step) => step.do === "timeline");
  const isGone = ({ actor }: AnyStep): boolean => apart && actor !== undefined && !actorByUuid(actor);
  // The last stage is reversed first, so that a clock which has moved is the reason that a refusal gives.
  const stages = [...plan.stages.entries()]
    .toReversed()
    .map(([number, stage]) =>
      [...stage.entries()]
        .toReversed()
        .flatMap(([index, step]) =>
          isGone(step) ? [] : (kindOf(step).reverse?.(step, plan.before?.[number]?.[index] ?? {}) ?? []),
        ),
    );
  const reversedKind = await loadStepKinds(stages.flat(), game.user);
  const those = (undoable: boolean): AnyStep[][] =>
    stages.map((stage) => stage.filter((step) => (reversedKind(step).undo !== undefined) === undoable));
  return [those(true), those(false)];
}
