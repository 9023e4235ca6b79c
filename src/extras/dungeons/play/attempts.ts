import { actorByUuid } from "../../../common/lookup.ts";
import { t } from "../../shared/language.ts";
import { refusal, toolkit } from "../../shared/system.ts";
import { storeSystem } from "../../shared/writes.ts";
import { AdventurerData, ATTEMPT, type AttemptData, bodyOf, dataAs } from "../models.ts";
import { type Outcome, outcomeOf, totalOf } from "../rules/rolls.ts";
import type { Attribute } from "../rules/terms.ts";
import { heroOf, todayOf } from "./state.ts";

/** A foe or a hireling has no attributes, and rolls with none. */
export async function rollAttempt(
  actor: Actor.Implementation,
  attribute: Attribute | "none",
  reason = "",
): Promise<void> {
  const tools = await toolkit();
  const { results: dice, rolls } = await tools.rollDice([6, 6]);
  const modifier = attribute === "none" ? 0 : heroOf(actor).attributes[attribute];
  const title = attribute === "none" ? t("Dungeons.Sheet.Roll") : t(`Dungeons.Attribute.${attribute}.Name`);
  const summary = `${title}: ${totalOf({ dice, modifier })}`;
  await tools.postCard(
    ATTEMPT,
    { actor: actor.uuid, attribute, modifier, dice, reason },
    { speaker: actor, rolls, summary },
  );
}

export function outcomeOn({ dice, modifier, rescue }: AttemptData): Outcome {
  return outcomeOf({ dice, modifier, skilled: rescue !== "", lucky: rescue === "lucky" });
}

/** The skills, and the luck, that this user may still bring to a failure. */
export function rescuesFor(message: ChatMessage.Implementation, attempt: AttemptData): string[] {
  const actor = actorByUuid(attempt.actor);
  const outcome = outcomeOn(attempt);
  if (!actor?.isOwner || !message.canUserModify(game.user, "update") || !["failure", "costly"].includes(outcome))
    return [];
  const hero = dataAs(actor, AdventurerData);
  const lucky = hero?.abilities.includes("lucky") && !todayOf(hero).luck;
  return [...(bodyOf(actor)?.skills ?? []), ...(lucky ? ["lucky"] : [])];
}

/** Naming a skill again takes it back. Luck is spent for the day. */
export async function rescue(message: ChatMessage.Implementation, attempt: AttemptData, by: string): Promise<void> {
  const actor = actorByUuid(attempt.actor);
  if (!actor || !rescuesFor(message, attempt).includes(by)) throw refusal("Dungeons.Refused.NoRescue");
  if (by === "lucky") await storeSystem(actor, { daily: { ...todayOf(heroOf(actor)), luck: true } });
  await storeSystem(message, { rescue: attempt.rescue === by ? "" : by });
}
