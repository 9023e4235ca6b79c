import { formatSpan } from "../../common/language.ts";
import { onsetOf, statusEffects } from "../../data/conditions.ts";
import { type Chip, chip } from "../../platform/labels.ts";
import type { Condition } from "../../rules/terms.ts";
import { DURATIONS, TIME_TO_LIVE } from "../../rules/time/durations.ts";

export interface ConditionView extends Chip {
  id: Condition;
  img: string;
  on: boolean;
  /** The time that it still has to run, where that is minutes or more. */
  left: string;
}

export function conditionViews(actor: Actor.Implementation): ConditionView[] {
  return statusEffects().map(({ id, img }) => {
    const length =
      id === "invisible" ? DURATIONS[id] : id === "critical" && !actor.statuses.has("dead") ? TIME_TO_LIVE : 0;
    const since = length ? onsetOf(actor, id)?.since : undefined;
    const left = length && since !== undefined ? formatSpan(since + length - game.time.worldTime) : "";
    return { id, img, on: actor.statuses.has(id), left, ...chip(`Condition.${id}`) };
  });
}
