import { iconPath } from "../../common/templates.ts";
import { audienceFor } from "../../operations/cards.ts";
import type { Plan } from "../../operations/steps.ts";
import { refTo } from "../../operations/visibility.ts";
import { EFFECT_DAMAGE, WRECK_DAMAGE } from "../../rules/ships/effects.ts";
import { attackPlan, NO_ATTACK } from "./attack.ts";
import { plainStrike } from "./strikes.ts";

/** An Effect's d6, or a wreck's d12, to one of the crew. Several rounds of it wait on the card for the referee. */
export async function effectDamagePlan(
  victim: Actor.Implementation,
  kind: "fire" | "controls" | "breach" | "wreck",
  cause: string,
  times = 1,
): Promise<Plan> {
  const plain = plainStrike(foundry.utils.randomID(8), kind === "wreck" ? WRECK_DAMAGE : EFFECT_DAMAGE);
  const tags = times > 1 ? ["swarm" as const] : [];
  const strike = {
    ...plain,
    label: kind === "wreck" ? "Ship.Wreck.Label" : `Ship.Effect.${kind}.Label`,
    img: iconPath("burning-dot"),
    damageType: kind === "breach" ? ("atmosphere" as const) : ("energy" as const),
    tags,
  };
  const options = { speaker: victim, audience: audienceFor(victim), cause, times };
  const plan = await attackPlan({ ...NO_ATTACK, strikes: [strike] }, [refTo(victim)], options);
  return times === 1 ? plan : plan.slice(0, 1);
}
