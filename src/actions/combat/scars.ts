import { actorModel, personOf, vehicleOf } from "../../data/actors/models.ts";
import type { WithId } from "../../operations/steps.ts";
import { contentText } from "../../platform/content-language.ts";
import { rollDice } from "../../platform/dice.ts";
import { DOOMED, outliveScar, scarDice, type Scarring, scarRule, takeScar } from "../../rules/characters/scars.ts";
import { followThrough } from "../../rules/combat/consequences.ts";
import { failedSaves, isAgainstCritical } from "../../rules/combat/outcome.ts";
import { type Receipt, recordSaves, withAdded } from "../../rules/combat/receipts.ts";
import { withSaveEffect } from "./ship-effects.ts";

const BY_ITSELF = { keep: "all", interactive: false } as const;

export function scarItem(id: string, { row, place, growth }: Scarring): WithId<Item.CreateData> {
  const system = { key: `scar-${row}`, row, place, growth, settled: growth !== null };
  return { _id: id, name: contentText(`PLERION.Scar.${row}.Label`), type: "scar", system };
}

/** The dice of a scar that was undone, so that applying the hit again rerolls nothing. */
function diceOf({ row, place, growth }: Scarring): number[] {
  const { places, save, dice } = scarRule(row);
  const spare = growth?.results.length === 0 ? dice.map(() => 1) : [];
  return [
    ...(places ? [places.indexOf(place) + 1] : []),
    ...(save ? [growth?.saveRoll ?? 1] : []),
    ...(growth?.results ?? []),
    ...spare,
  ];
}

export async function rollScar(
  actor: Actor.Implementation,
  row: number | null,
  earlier?: Scarring | null,
): Promise<Scarring | null> {
  const person = personOf(actor);
  if (row === null || !person) return null;
  const results = earlier?.row === row ? diceOf(earlier) : (await rollDice(scarDice(row), BY_ITSELF)).results;
  return takeScar(row, results, person.scarScores);
}

/** Lands the effects that waited for a hit's saves, with the scar that one of them may leave. */
async function withConsequences(actor: Actor.Implementation, receipt: Receipt): Promise<Receipt> {
  const defence = actorModel(actor)?.defence;
  const landed = defence ? withAdded(followThrough(receipt, defence), actor.statuses) : receipt;
  return landed.scar === receipt.scar ? landed : { ...landed, scarring: await rollScar(actor, landed.scar) };
}

/** Enters a hit's saves. The first against critical damage settles a Doomed scar, one way or the other. */
export async function withSaves(
  actor: Actor.Implementation,
  receipt: Receipt,
  rolls: readonly number[],
): Promise<Receipt> {
  const person = personOf(actor);
  const scar = actor.itemTypes.scar.find(({ id, system }) => system.dooms && id !== receipt.id)?.id;
  const fatal = receipt.saves.findIndex((save) => save.roll === null && isAgainstCritical(save));
  const saved = await withConsequences(actor, recordSaves(receipt, rolls, actor.statuses, Boolean(scar)));
  if (vehicleOf(actor)) return withSaveEffect(actor, saved);
  if (!person || !scar || fatal < 0) return saved;
  if (failedSaves(saved).some((save) => save === saved.saves[fatal])) return { ...saved, doom: { scar, growth: null } };
  const { results } = await rollDice(scarRule(DOOMED).dice, BY_ITSELF);
  return { ...saved, doom: { scar, growth: outliveScar(DOOMED, results, person.scarScores) } };
}

export function scarOf(actor: Actor.Implementation, id: string | undefined): Item.OfType<"scar"> | undefined {
  return actor.itemTypes.scar.find((scar) => scar.id === id);
}

/** Brings the victim's scars in line with a receipt. Safe to repeat. */
export async function syncScars(actor: Actor.Implementation, receipt: Receipt): Promise<void> {
  const { id, scarring, doom, undone, saves, consequences = [] } = receipt;
  // A scar that was deleted by hand does not come back with a later save.
  const isFresh = saves.every(({ roll }) => roll === null) || consequences.some(({ scarred }) => scarred);
  if (scarring && undone) await scarOf(actor, id)?.delete();
  else if (scarring && !actor.items.has(id) && isFresh) {
    await actor.createEmbeddedDocuments("Item", [scarItem(id, scarring)], { keepId: true });
  }
  await scarOf(actor, doom?.scar)?.update({ system: { settled: !undone, growth: undone ? null : doom?.growth } });
}
