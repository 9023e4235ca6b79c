import * as v from "valibot";
import { ScarData } from "../data/items/scar.ts";
import type { Line } from "../data/messages/report.ts";
import { rollDice } from "../platform/dice.ts";
import { requireActor } from "../platform/lookup.ts";
import { Refusal, requireOwner } from "../platform/refusal.ts";
import { type Audience, between, DocumentIdSchema, type Operation, submit } from "../platform/relay.ts";
import { iconPath } from "../platform/templates.ts";
import { bounded } from "../rules/characters/change.ts";
import { type Growth, growthChange, outliveScar, scarDice, scarRule, takeScar } from "../rules/characters/scars.ts";
import { SCAR_ROWS } from "../rules/combat/damage.ts";
import type { Condition } from "../rules/terms.ts";
import { scarItem } from "./attack/scarring.ts";
import { growthLine } from "./attack/card-state.ts";
import { postReport } from "./cards.ts";
import { onsetOf } from "./conditions.ts";
import { isDone, runPlan, type Step } from "./plans.ts";
import { requirePerson } from "./saves.ts";

function openScars(actor: Actor.Implementation): Item.OfType<"scar">[] {
  return actor.itemTypes.scar.filter(({ system }) => system.awaitsRecovery);
}

/** Whether a scar, other than `except`, still causes a condition. */
export function scarCauses(actor: Actor.Implementation, condition: Condition, except?: string | null): boolean {
  return openScars(actor).some(
    ({ id, system }) => id !== except && scarRule(system.row).conditions?.includes(condition),
  );
}

function growthStep(actor: Actor.Implementation, growth: Growth | null): Step {
  return { do: "actor", actor: actor.uuid, change: bounded(growthChange([growth]), requirePerson(actor).pools) };
}

/** Ends a scar's wait. With no `results`, its dice are rolled here. */
export async function recoverScar(scar: Item.OfType<"scar">, results?: number[]): Promise<Line | null> {
  const { actor, id, system } = scar;
  if (!actor || !id || !system.awaitsRecovery) return null;
  const { dice, conditions = [] } = scarRule(system.row);
  const rolled = results ?? (await rollDice(dice, { keep: "all", interactive: false })).results;
  const growth = outliveScar(system.row, rolled, requirePerson(actor).scarScores);
  const lifted = conditions.filter(
    (condition) => !scarCauses(actor, condition, id) && !onsetOf(actor, condition)?.hunger,
  );
  await runPlan(foundry.utils.randomID(), [
    growthStep(actor, growth),
    { do: "item", actor: actor.uuid, id, set: { settled: true, growth } },
    { do: "conditions", actor: actor.uuid, conditions: lifted, on: false },
  ]);
  return growthLine(growth);
}

function report(actor: Actor.Implementation, title: Line, lines: Line[], audience: Audience): Promise<unknown> {
  return postReport({ img: iconPath("scar-wound"), title, lines }, { speaker: actor, audience });
}

/** `row` is for a new scar; without it, the scar with this id is recovered from. */
const Request = v.object({
  actor: v.string(),
  id: DocumentIdSchema,
  row: v.nullable(between(1, SCAR_ROWS)),
  results: v.array(between(1, 20)),
});

export const scarOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "scar",
  schema: Request,
  async run({ actor: uuid, id, row, results }, user, audience) {
    const actor = requireActor(uuid);
    requireOwner(actor, user);
    const requireDice = (dice: readonly number[]): void => {
      const shown = results.length === dice.length && results.every((result, at) => result <= (dice[at] ?? 0));
      if (!shown) throw new Refusal("BadRequest");
    };
    if (row === null) {
      const scar = openScars(actor).find((each) => each.id === id);
      if (!scar) return;
      requireDice(scarRule(scar.system.row).dice);
      const line = await recoverScar(scar, results);
      if (line) await report(actor, { key: "Scar.RecoveredFrom", words: { name: scar.name } }, [line], audience);
    } else if (!isDone(actor, id)) {
      requireDice(scarDice(row));
      const scarring = takeScar(row, results, requirePerson(actor).scarScores);
      await runPlan(id, [
        growthStep(actor, scarring.growth),
        { do: "create", actor: uuid, items: [scarItem(id, scarring)] },
        { do: "conditions", actor: uuid, conditions: [...(scarRule(row).conditions ?? [])], on: true },
      ]);
      const title = { key: "Card.Scar", words: { row }, labels: { name: `Scar.${row}.Label` } };
      await report(
        actor,
        title,
        [scarring.growth ? growthLine(scarring.growth) : { key: `Scar.${row}.Hint` }],
        audience,
      );
    }
  },
};

export async function requestRecovery({ actor, id, system }: Item.Implementation): Promise<void> {
  if (!actor || !id || !(system instanceof ScarData) || !system.awaitsRecovery) return;
  const { results } = await rollDice(scarRule(system.row).dice, { keep: "all" });
  await submit(scarOperation, { actor: actor.uuid, id, row: null, results });
}

/** For a scar that the story gives, with no hit. */
export async function requestScar(actor: Actor.Implementation, row: number): Promise<void> {
  const { results } = await rollDice(scarDice(row), { keep: "all" });
  await submit(scarOperation, { actor: actor.uuid, id: foundry.utils.randomID(), row, results });
}
