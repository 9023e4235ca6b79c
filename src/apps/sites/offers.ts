import * as v from "valibot";
import { requestEvent } from "../../actions/campaign/events.ts";
import { EventSchema } from "../../actions/tables/happenings.ts";
import { requestSite } from "../../actions/sites/edit.ts";
import { requestFind } from "../../actions/sites/explore.ts";
import { namedLine } from "../../actions/tables/draws.ts";
import { requestRest } from "../../actions/time/rest.ts";
import { Refusal } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { offeredFind } from "../../data/pages/finds.ts";
import { EVERYONE, postReport } from "../../operations/cards.ts";
import { load, openTool } from "../../platform/lazy.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { confirmHours } from "../prompts/days.ts";
import { takeCopy } from "../prompts/loot.ts";

/** The buttons on the cards of events and of salvage. */
const Offered = v.pipe(v.string(), v.parseJson(), EventSchema);

export async function followEvent(subject: string): Promise<void> {
  const event = v.parse(Offered, subject);
  const [{ outcome }, id] = [event, foundry.utils.randomID()];
  if (outcome.kind === "item")
    return takeCopy(outcome.item, outcome.count, (request) => requestEvent({ ...request, event }));
  if (outcome.kind === "rest") await requestRest(activeCrew(), "short");
  else if (outcome.kind === "clue") {
    const lines = [{ ...namedLine(outcome.text), tone: "quote" as const }];
    await postReport(
      { img: iconPath("ringed-planet"), title: { key: "Event.ClueTitle" }, lines },
      { speaker: null, audience: EVERYONE },
    );
  } else if (outcome.kind === "site") {
    // The site takes its card's id, so pressing again opens the same one.
    await requestSite(event.card, { do: "create", kind: outcome.site, rooms: null });
    await (await load("sites")).open(event.card);
  } else if (outcome.kind !== "hours" || (await confirmHours(event.name, outcome.amount * HOUR)))
    await requestEvent({ id, event });
  if (outcome.kind === "meet") await openTool("fightScreen");
}

/** `subject` names a site, a room and the find that was offered there. */
export async function takeFind(subject: string): Promise<void> {
  const find = offeredFind(subject);
  if (!find) throw new Refusal("LootGone");
  if (find.item) await takeCopy(find.item, find.count, (request) => requestFind({ ...request, subject }));
  else await requestFind({ id: foundry.utils.randomID(), subject, to: null });
}
