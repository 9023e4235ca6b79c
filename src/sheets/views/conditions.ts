import { formatSpan } from "../../common/language.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { conditionImage, onsetOf } from "../../data/conditions.ts";
import { timerTime } from "../../platform/clock.ts";
import { type Chip, termChip } from "../../platform/labels.ts";
import { keysOf } from "../../platform/open-lists.ts";
import type { Condition } from "../../rules/terms.ts";
import { endsWithTheFight, timerOf } from "../../rules/time/durations.ts";

export interface ConditionView extends Chip {
  id: Condition;
  img: string;
  on: boolean;
  /** The time that it still has to run, where that is minutes or more. */
  left: string;
}

export function conditionViews(actor: Actor.Implementation): ConditionView[] {
  // One whose module is gone is still shown, so that it can be taken off.
  const strays = [...actor.statuses].filter((id) => !CONFIG.statusEffects.some((status) => status.id === id));
  return [...new Set([...keysOf("conditions"), ...strays])].map((id) => {
    const onset = actor.statuses.has("dead") ? null : onsetOf(actor, id);
    const timer = onset && !endsWithTheFight(id, onset) && timerOf(id, onset);
    const left = timer && onset.since !== undefined ? formatSpan(onset.since + timer.lasts - timerTime()) : "";
    return {
      id,
      img: conditionImage(id),
      on: actor.statuses.has(id),
      left,
      ...termChip("conditions", id, vehicleOf(actor) !== null),
    };
  });
}
