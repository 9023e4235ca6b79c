import * as v from "valibot";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { onsetOf } from "../../data/conditions.ts";
import { ScarData } from "../../data/items/scar.ts";
import type { Line } from "../../data/messages/report.ts";
import { type Audience, reportStep } from "../../operations/cards.ts";
import { ownedActor } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { rollDice } from "../../platform/dice.ts";
import { bounded } from "../../rules/characters/change.ts";
import { type Growth, growthChange, outliveScar, scarDice, scarRule, takeScar } from "../../rules/characters/scars.ts";
import { SCAR_ROWS } from "../../rules/combat/damage.ts";
import type { Condition } from "../../rules/terms.ts";
import { growthLine } from "../combat/hit-state.ts";
import { scarItem } from "../combat/scars.ts";

function openScars(actor: Actor.Implementation): Item.OfType<"scar">[] {
  return actor.itemTypes.scar.filter(({ system }) => system.awaitsRecovery);
}

/** Whether a scar, other than those in `except`, still causes a condition. */
export function scarCauses(
  actor: Actor.Implementation,
  condition: Condition,
  except: readonly (string | null)[] = [],
): boolean {
  return openScars(actor).some(
    ({ id, system }) => !except.includes(id) && scarRule(system.row).conditions?.includes(condition),
  );
}

function growthStep(actor: Actor.Implementation, growth: Growth | null): PlanStep {
  return { do: "actor", actor: actor.uuid, change: bounded(growthChange([growth]), requirePerson(actor).pools) };
}

/** The steps that end a scar's wait. `hungry` keeps a deprivation, and `together` are all the scars that end now. */
export function scarRecovery(
  actor: Actor.Implementation,
  { id, system }: Item.OfType<"scar">,
  results: number[],
  hungry: boolean,
  together: readonly (string | null)[] = [id],
): { steps: PlanStep[]; line: Line } {
  const growth = outliveScar(system.row, results, requirePerson(actor).scarScores);
  const lifted = (scarRule(system.row).conditions ?? []).filter(
    (condition) => !scarCauses(actor, condition, together) && !(condition === "deprived" && hungry),
  );
  const steps: PlanStep[] = [
    growthStep(actor, growth),
    { do: "item", actor: actor.uuid, id: id ?? "", set: { settled: true, growth } },
    { do: "conditions", actor: actor.uuid, conditions: lifted, on: false },
  ];
  return { steps, line: growthLine(growth) };
}

function scarReport(actor: Actor.Implementation, title: Line, line: Line, audience: Audience): PlanStep[] {
  return [reportStep({ img: iconPath("scar-wound"), title, lines: [line] }, { speaker: actor, audience })];
}

function requireResults(results: readonly number[], dice: readonly number[]): void {
  if (results.length !== dice.length || results.some((result, at) => result > (dice[at] ?? 0)))
    throw new Refusal("BadRequest");
}

/** `id` is the scar's. */
const Scar = { actor: v.string(), id: DocumentIdSchema, results: v.array(between(1, 20)) };

const addScar = defineOperation({
  name: "scar",
  schema: v.object({ ...Scar, row: between(1, SCAR_ROWS) }),
  once: "id",
  incidental: ["results"],
  rights: ({ actor }, user) => ownedActor(actor, user),
  run({ id, row, results }, actor, { audience }) {
    requireResults(results, scarDice(row));
    const scarring = takeScar(row, results, requirePerson(actor).scarScores);
    const title = { key: "Card.Scar", words: { row }, labels: { name: `Scar.${row}.Label` } };
    const steps: PlanStep[] = [
      growthStep(actor, scarring.growth),
      { do: "create", actor: actor.uuid, items: [scarItem(id, scarring)] },
      { do: "conditions", actor: actor.uuid, conditions: [...(scarRule(row).conditions ?? [])], on: true },
    ];
    return [
      steps,
      scarReport(actor, title, scarring.growth ? growthLine(scarring.growth) : { key: `Scar.${row}.Hint` }, audience),
    ];
  },
});

const recoverFromScar = defineOperation({
  name: "recoverScar",
  schema: v.object(Scar),
  once: "state",
  incidental: ["results"],
  rights: ({ actor }, user) => ownedActor(actor, user),
  run({ id, results }, actor, { audience }) {
    const scar = openScars(actor).find((each) => each.id === id);
    if (!scar) return;
    requireResults(results, scarRule(scar.system.row).dice);
    const { steps, line } = scarRecovery(actor, scar, results, onsetOf(actor, "deprived")?.hunger === true);
    return [steps, scarReport(actor, { key: "Scar.RecoveredFrom", words: { name: scar.name } }, line, audience)];
  },
});

export async function requestRecovery({ actor, id, system }: Item.Implementation): Promise<void> {
  if (!actor || !id || !(system instanceof ScarData) || !system.awaitsRecovery) return;
  const { results } = await rollDice(scarRule(system.row).dice, { keep: "all" });
  await recoverFromScar({ actor: actor.uuid, id, results });
}

/** Adds a scar that the story gives, with no hit. */
export async function requestScar(actor: Actor.Implementation, row: number): Promise<void> {
  const { results } = await rollDice(scarDice(row), { keep: "all" });
  await addScar({ actor: actor.uuid, id: foundry.utils.randomID(), row, results });
}
