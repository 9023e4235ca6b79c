import { nameOf } from "../../common/lookup.ts";
import { Refusal, showingRefusals } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { activeCrew, characterOf, personOf } from "../../data/actors/models.ts";
import { fightOf, onsetOf } from "../../data/conditions.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import type { Line } from "../../data/messages/report.ts";
import { audienceFor, postReport, referees, reportStep } from "../../operations/cards.ts";
import { runPlan } from "../../operations/plans.ts";
import { mergePlans, type Plan, type PlanStep, withOptionalCards } from "../../operations/steps.ts";
import { quietDie } from "../../platform/dice.ts";
import { serviceSetting } from "../../platform/settings.ts";
import { ageImplant, usesRenewed } from "../../rules/cybernetics/maintenance.ts";
import { chargeAt } from "../../rules/inventory/artifacts.ts";
import { CONDITIONS } from "../../rules/terms.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { conditionAt } from "../../rules/time/durations.ts";
import { overloadPlan } from "../cybernetics/implants.ts";

interface ClockChanges {
  steps: PlanStep[];
  lines: Line[];
}

/** The world's people, and the unlinked tokens that have something of their own that time could change. */
function everyone(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const marked = tokens.filter((token) => {
    const lists = ["effects", "items"].map((name): unknown =>
      foundry.utils.getProperty(token._source, `delta.${name}`),
    );
    return lists.some((list) => Array.isArray(list) && list.length > 0);
  });
  return [...game.actors, ...marked.flatMap(({ actor }) => actor ?? [])].filter((actor) => personOf(actor));
}

function addConditionSteps(
  actor: Actor.Implementation,
  from: number,
  now: number,
  { steps, lines }: ClockChanges,
): void {
  const { uuid } = actor;
  const words = { name: nameOf(actor) };
  const bearer = {
    alive: !actor.statuses.has("dead"),
    fighting: Boolean(fightOf(actor)),
    tires: characterOf(actor) !== null,
  };
  for (const condition of CONDITIONS.filter((each) => actor.statuses.has(each))) {
    const onset = onsetOf(actor, condition);
    if (!onset) continue;
    const { since = from, counted = 0 } = onset;
    if (onset.since === undefined) steps.push({ do: "onset", actor: uuid, condition, onset: { since } });

    const outcome = conditionAt(condition, { since, counted }, bearer, now);
    if (outcome === "ends") {
      steps.push({ do: "conditions", actor: uuid, conditions: [condition], on: false });
    } else if (outcome === "kills") {
      steps.push({ do: "conditions", actor: uuid, conditions: ["dead"], on: true });
      lines.push({ key: "Time.BledOut", words, offer: "stabilise", subject: uuid });
    } else if (outcome) {
      const due = outcome.fatigue;
      const system = { quantity: Math.min(due - counted, MAX_QUANTITY) };
      const name = game.i18n.localize("TYPES.Item.fatigue");
      steps.push(
        { do: "create", actor: uuid, items: [{ _id: foundry.utils.randomID(), name, type: "fatigue", system }] },
        { do: "onset", actor: uuid, condition, onset: { counted: due } },
      );
      lines.push({ key: "Time.Fatigue", words: { ...words, count: system.quantity } });
    }
  }
}

/** Gives the saves that each implant now calls for. */
function addImplantSteps(
  actor: Actor.Implementation,
  from: number,
  now: number,
  { steps, lines }: ClockChanges,
): Map<Item.Implementation, number> {
  const saves = new Map<Item.Implementation, number>();
  // Nobody keeps the service book of a creature, or of someone who is away.
  const interval = characterOf(actor)?.away === false ? serviceSetting("serviceDays") : 0;
  for (const implant of actor.itemTypes.implant.filter(({ system }) => system.installed)) {
    const { maintenance, lastUse, uses } = implant.system;
    const aged = ageImplant(maintenance, { from, now }, interval, quietDie);
    const renewed = usesRenewed(lastUse, now) && { uses: { value: uses.max }, lastUse: { at: null, running: 0 } };
    if (renewed || JSON.stringify(aged.state) !== JSON.stringify(maintenance)) {
      steps.push({ do: "item", actor: actor.uuid, id: implant.id ?? "", set: { ...aged.state, ...renewed } });
    }
    const words = { name: nameOf(actor), implant: implant.name };
    if (aged.recovered) lines.push({ key: "Time.Recovered", words });
    if (aged.brokeDown) lines.push({ key: "Time.BrokeDown", words });
    if (aged.saves > 0) saves.set(implant, aged.saves);
  }
  return saves;
}

function addArtifactSteps(
  actor: Actor.Implementation,
  from: number,
  now: number,
  { steps, lines }: ClockChanges,
): void {
  for (const { id, name: item, system } of actor.itemTypes.gear.filter((gear) => gear.system.artifact)) {
    const { uses, readyAt } = chargeAt(system.charge, system.activation, now, from);
    const recharged = uses.value > system.uses.value;
    if (recharged || readyAt !== system.readyAt)
      steps.push({ do: "item", actor: actor.uuid, id: id ?? "", set: { uses, readyAt } });
    if (recharged) lines.push({ key: "Time.Recharged", words: { name: nameOf(actor), item } });
  }
}

async function clockPlan(actor: Actor.Implementation, from: number, now: number): Promise<Plan> {
  const passing: ClockChanges = { steps: [], lines: [] };
  addConditionSteps(actor, from, now, passing);
  addArtifactSteps(actor, from, now, passing);
  const saves = actor.statuses.has("dead") ? [] : [...addImplantSteps(actor, from, now, passing)];
  const audience = audienceFor(actor);
  const report = { img: iconPath("sands-of-time"), title: { key: "Time.Passes" }, lines: passing.lines };
  const cards =
    passing.lines.length > 0 && characterOf(actor) ? [reportStep(report, { speaker: actor, audience })] : [];
  const overloads = await Promise.all(saves.map(([implant, count]) => overloadPlan(implant, count, audience)));
  return withOptionalCards([[], passing.steps, cards, ...mergePlans(overloads)]);
}

/**
 * Inside the referee's queue: brings everyone up to the clock. It goes by stored times and not by the length of the
 * step, so a jump counts as its days would, and running it again changes nothing. `from` dates what had no date.
 */
export async function followClock(from: number): Promise<void> {
  const now = game.time.worldTime;
  const planFor = (actor: Actor.Implementation): Promise<Plan> => clockPlan(actor, Math.min(from, now), now);
  try {
    await runPlan(mergePlans(await Promise.all(everyone().map(planFor))));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // One plan writes to everyone side by side. If it was vetoed, time must still pass for the others.
    for (const actor of everyone()) await showingRefusals(async () => runPlan(await planFor(actor)));
  }
}

/** Upkeep is charged only on the referee's say, so a new day asks for it. */
export async function offerUpkeep(from: number, to: number): Promise<void> {
  const days = dayOf(to) - game.settings.get("plerion", "upkeepDay");
  if (dayOf(to) <= dayOf(from) || days <= 0 || activeCrew().length === 0) return;
  const lines = [{ key: "Upkeep.Open", words: { days }, offer: "upkeep" }];
  await postReport(
    { img: iconPath("two-coins"), title: { key: "Upkeep.Title" }, lines },
    { speaker: null, audience: referees() },
  );
}
