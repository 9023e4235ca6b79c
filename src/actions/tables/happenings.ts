/** A happening on a card, with a button for each thing that it does. */
import * as v from "valibot";
import { formatSigned } from "../../common/language.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { referees, reportStep } from "../../operations/cards.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { contentText } from "../../platform/content-language.ts";
import { sourceItem } from "../../platform/content.ts";
import { type Happening, type Outcome, OutcomeSchema } from "../../rules/tables/happenings.ts";
import { countedLine, linesOfText } from "./draws.ts";
import { groupLine, groupsOfMembers } from "./roster.ts";

/** The ship that it befalls, or the room of a site that it is in. */
export interface EventPlace {
  ship?: string;
  site?: string;
  room?: string;
}

/** What an event's button acts on. */
export const EventSchema = v.object({
  card: DocumentIdSchema,
  name: v.string(),
  outcome: OutcomeSchema,
  ship: v.string(),
  site: v.string(),
  room: v.string(),
});

export type EventOffer = v.InferOutput<typeof EventSchema>;

/** Fuel can be gained or lost, so it has a sign. */
export const amountOf = ({ kind, amount }: { kind: string; amount: number }): string | number =>
  kind === "fuel" ? formatSigned(amount) : amount;

async function outcomeLine(outcome: Outcome, { site }: EventPlace): Promise<Line> {
  switch (outcome.kind) {
    case "meet":
      return { key: "Event.Met", parts: (await groupsOfMembers(outcome.members)).map(groupLine), offer: "meet" };
    case "item": {
      const item = await sourceItem(outcome.item);
      return item ? { ...countedLine(item.name, outcome.count), offer: "award" } : { key: "Event.Missing" };
    }
    case "site":
      return { key: `Site.Kind.${outcome.site}`, offer: "site" };
    case "clue":
      return { key: "Event.Clue", offer: "clue" };
    case "chart":
      return { key: site ? "Event.ChartRooms" : "Event.ChartStar", offer: "apply" };
    case "fatigue":
    case "rest":
      return { key: `Event.${outcome.kind}`, offer: "apply" };
    default:
      return { key: `Event.${outcome.kind}`, words: { amount: amountOf(outcome) }, offer: "apply" };
  }
}

export async function happeningLines(
  { name, text, outcome }: Happening,
  card: string,
  setting: EventPlace,
): Promise<Line[]> {
  const { ship = "", site = "", room = "" } = setting;
  const clue = outcome?.kind === "clue" && (outcome.text || contentText("PLERION.Event.Signs", { name }));
  const heading: Line = { key: clue ? "Event.PointsAt" : "Report.Named", words: { name }, tone: "heading" };
  const lines = [heading, ...linesOfText(clue || text, name, ship)];
  if (!outcome) return lines;
  const offer: EventOffer = { card, name, outcome: clue ? { kind: "clue", text: clue } : outcome, ship, site, room };
  return [...lines, { ...(await outcomeLine(outcome, setting)), subject: JSON.stringify(offer) }];
}

export async function happeningStep(title: Line, happening: Happening): Promise<PlanStep> {
  const card = foundry.utils.randomID();
  const lines = await happeningLines(happening, card, {});
  return reportStep({ img: iconPath("ringed-planet"), title, lines }, { speaker: null, audience: referees() }, card);
}
