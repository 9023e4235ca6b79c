import { formatSpan } from "../../common/language.ts";
import { onsetOf, statusEffects } from "../../data/conditions.ts";
import { timerTime } from "../../platform/clock.ts";
import { type Chip, chip } from "../../platform/labels.ts";
import type { Condition } from "../../rules/terms.ts";
import { ENDS_WITH_THE_FIGHT, timerOf } from "../../rules/time/durations.ts";

export interface ConditionView extends Chip {
  id: Condition;
  img: string;
  on: boolean;
  /** The time that it still has to run, where that is minutes or more. */
  left: string;
}

export function conditionViews(actor: Actor.Implementation): ConditionView[] {
  return statusEffects().map(({ id, img }) => {
    const onset = ENDS_WITH_THE_FIGHT.includes(id) || actor.statuses.has("dead") ? null : onsetOf(actor, id);
    const timer = onset && timerOf(id, onset);
    const left = timer && onset.since !== undefined ? formatSpan(onset.since + timer.lasts - timerTime()) : "";
    return { id, img, on: actor.statuses.has(id), left, ...chip(`Condition.${id}`) };
  });
}
