import * as v from "valibot";
import { requireActor } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { requireHomeShip } from "../../data/actors/fleet.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { type Line, ReportData } from "../../data/messages/report.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { EVERYONE, reportStep } from "../../operations/cards.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { contentText } from "../../platform/content-language.ts";
import { bounded } from "../../rules/characters/change.ts";
import { starIn } from "../../rules/galaxy/model.ts";
import { pathsFrom } from "../../rules/galaxy/paths.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { revealStep } from "../galaxy/edit.ts";
import { requireLocation } from "../galaxy/location.ts";
import { readPage, requirePage } from "../galaxy/store.ts";
import { neighboursStep } from "../sites/explore.ts";
import { bringIn } from "../sites/occupants.ts";
import { namedLine } from "../tables/draws.ts";
import { amountOf, EventSchema } from "../tables/happenings.ts";
import { creditsWindfall, itemWindfall } from "../trade/windfalls.ts";

/** What an event's button does. Each is done once: the plan takes the button off its card, and Undo puts it back. */
function fuelSteps(ship: Actor.Implementation, amount: number): PlanStep[] {
  const fuel = Math.min(MAX_FUEL, Math.max(0, requireVehicle(ship).fuel + amount));
  return [{ do: "actor", actor: ship.uuid, set: { fuel } }];
}

function hullSteps(ship: Actor.Implementation, amount: number): PlanStep[] {
  return [{ do: "actor", actor: ship.uuid, change: bounded({ hp: amount }, requireVehicle(ship).pools) }];
}

function fatigueSteps(): PlanStep[] {
  return activeCrew().map(({ uuid: actor }) => ({
    do: "create",
    actor,
    items: [{ _id: foundry.utils.randomID(), name: contentText("TYPES.Item.fatigue"), type: "fatigue" }],
  }));
}

/** The nearest system that a route leads to, and that the players have not been shown. */
function chartedStar(ship: Actor.Implementation): { step: PlanStep; line: Line } {
  const { subsector, star } = requireLocation(ship);
  const chart = readPage(requirePage(subsector));
  const nearest = [...pathsFrom(chart, star, "none").keys()]
    .map((id) => starIn(chart, id))
    .find((each) => each && !each.revealed);
  if (!nearest) throw new Refusal("AllCharted");
  return {
    step: revealStep({ subsector, star: nearest.id }),
    line: { key: "Event.Charted", words: { name: nearest.name } },
  };
}

interface Effect {
  steps: PlanStep[];
  lines: Line[];
  /** What cannot be taken back. */
  last?: PlanStep[];
}

const Request = v.object({
  id: DocumentIdSchema,
  event: EventSchema,
  to: v.optional(v.string()),
  overload: v.optional(v.boolean()),
});

async function effectOf({ id, event, to, overload }: v.InferOutput<typeof Request>, said: Line): Promise<Effect> {
  const { outcome } = event;
  const ship = (): Actor.Implementation => (event.ship ? requireActor(event.ship) : requireHomeShip());
  switch (outcome.kind) {
    case "fuel":
      return { steps: fuelSteps(ship(), outcome.amount), lines: [said] };
    case "hull":
      return { steps: hullSteps(ship(), outcome.amount), lines: [said] };
    case "fatigue":
      return { steps: fatigueSteps(), lines: [said] };
    case "hours":
      return { steps: [{ do: "clock", to: game.time.worldTime + Math.max(0, outcome.amount) * HOUR }], lines: [said] };
    case "credits":
      return creditsWindfall(Math.max(0, outcome.amount));
    case "item":
      return itemWindfall(outcome.item, outcome.count, requireActor(to), { id, overload });
    case "chart": {
      if (event.site) return { steps: [neighboursStep(event.site, event.room)], lines: [said] };
      const { step, line } = chartedStar(ship());
      return { steps: [], lines: [line], last: [step] };
    }
    default:
      throw new Refusal("BadRequest");
  }
}

export const requestEvent = defineOperation({
  name: "event",
  logs: 1,
  schema: Request,
  once: "id",
  incidental: ["overload"],
  rights: (_request, user) => requireReferee(user),
  async run(request, _subject, { user }) {
    const { card, name, outcome, site, room } = request.event;
    const message = game.messages.get(card);
    if (!(message?.system instanceof ReportData)) throw new Refusal("CardGone");
    const stored = message.system.toObject().lines;
    const said = stored.find(({ offer, subject }) => offer !== "" && subject?.includes(card));
    if (!said) return undefined;
    const lines = stored.map((line) => (line === said ? { ...line, offer: "", tone: "pass" } : line));
    const used: PlanStep = { do: "update", uuid: message.uuid, set: { system: { lines } } };
    if (outcome.kind === "meet") {
      await bringIn(outcome.members, site, room);
      return [[used]];
    }
    const {
      steps,
      last = [],
      ...effect
    } = await effectOf(request, { key: said.key, words: "amount" in outcome ? { amount: amountOf(outcome) } : {} });
    const report = { img: iconPath("ringed-planet"), title: namedLine(name), lines: effect.lines };
    const options = { speaker: null, audience: EVERYONE };
    // A veto cannot turn the clock back, so it moves after the card is posted.
    const [early, late] = outcome.kind === "hours" ? [[], steps] : [steps, last];
    const plan = [outcome.kind === "item" ? early : [], outcome.kind === "item" ? [used] : [...early, used]];
    return [
      ...plan,
      [last.length > 0 ? reportStep(report, options) : await undoableReport([...plan, late], report, options, user)],
      late,
    ];
  },
});
