import type { I18nParams } from "../../../common/language.ts";
import { unsavedCopy } from "../../../common/packs.ts";
import { keyOf } from "../../shared/language.ts";
import { refusal, toolkit } from "../../shared/system.ts";
import { storeSystem } from "../../shared/writes.ts";
import { dataAs, GearData } from "../models.ts";
import { displacedBy } from "../rules/arms.ts";
import type { Supply } from "../rules/terms.ts";
import { type Carried, gearOf, heroOf } from "./state.ts";

export function supplyOf(actor: Actor.Implementation, key: Supply): Carried {
  const found = gearOf(actor).find(({ gear }) => gear.key === key && gear.quantity > 0);
  if (!found) throw refusal(`Dungeons.Lacks.${key}`, { name: actor.name });
  return found;
}

export function useUp({ item, gear }: Carried): Promise<void> {
  return storeSystem(item, { quantity: gear.quantity - 1 });
}

export interface Line {
  key: string;
  words?: I18nParams;
  dice?: number[];
}

export async function report(
  actor: Actor.Implementation,
  [title, ...lines]: [Line, ...Line[]],
  rolls: Roll[] = [],
): Promise<void> {
  const whole = (line: Line): Line => ({ ...line, key: keyOf(line.key) });
  const card = { img: actor.img ?? "", title: whole(title), lines: lines.map(whole) };
  const { postReport, diceLanded } = await toolkit();
  await diceLanded(await postReport(card, { speaker: actor, rolls }));
}

/** Wears or holds a piece, and puts away what is in its way. */
export async function takeUp(actor: Actor.Implementation, piece: Carried): Promise<void> {
  if (piece.equipped) return;
  const changes = displacedBy(piece, gearOf(actor)).map((_id) => ({ _id, system: { equipped: false } }));
  const updates: { _id: string; system: object }[] = [...changes, { _id: piece.id, system: { equipped: true } }];
  await actor.updateEmbeddedDocuments("Item", updates);
}

/** A copy of an item, onto its stack if it is plain gear, and equipped if nothing is in its way. */
export async function gain(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const [gear, carried] = [dataAs(item, GearData), gearOf(actor)];
  const stack = carried.find(
    (each) => each.kind === "gear" && each.item.name === item.name && each.gear.key === gear?.key,
  );
  if (gear && stack) return storeSystem(stack.item, { quantity: stack.gear.quantity + gear.quantity });
  const copy = unsavedCopy(item);
  const fits = gear && gear.kind !== "gear" && displacedBy({ ...gear.toObject(), id: "" }, carried).length === 0;
  const system: object = gear ? { equipped: Boolean(fits) } : {};
  copy.updateSource({ folder: null, system });
  await actor.createEmbeddedDocuments("Item", [copy.toObject()]);
}

/** The goods come first, so that a cut connection never costs a player silver for nothing. */
export async function buy(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const [{ silver }, price] = [heroOf(actor), dataAs(item, GearData)?.price ?? 0];
  if (price > silver) throw refusal("Dungeons.Refused.TooDear", { name: item.name, price, silver });
  await gain(actor, item);
  await storeSystem(actor, { silver: heroOf(actor).silver - price });
}

/** Blessing a weapon again ends the blessing, which the source leaves to the table. */
export async function bless(actor: Actor.Implementation, { item, gear }: Carried): Promise<void> {
  if (gear.blessed) return storeSystem(item, { blessed: false });
  const water = supplyOf(actor, "holy-water");
  await storeSystem(item, { blessed: true });
  await useUp(water);
  await report(actor, [
    { key: "Dungeons.Report.Blessed", words: { name: item.name } },
    { key: "Dungeons.Card.Blessed" },
  ]);
}

export async function seekVision(actor: Actor.Implementation): Promise<void> {
  await useUp(supplyOf(actor, "holy-water"));
  await report(actor, [{ key: "Dungeons.Ability.vision.Name" }, { key: "Dungeons.Report.Vision" }]);
}
