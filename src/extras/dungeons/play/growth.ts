/** Rest, treasure and what a level brings. */
import { toolkit } from "../../shared/system.ts";
import { storeSystem } from "../../shared/writes.ts";
import { MAX_SILVER } from "../models.ts";
import { afterRest, hitDice, hpFrom, withHardy } from "../rules/health.ts";
import { levelAt } from "../rules/levels.ts";
import { type Ability, type Attribute, MAX_ATTRIBUTE } from "../rules/terms.ts";
import { type Line, report, supplyOf, useUp } from "./gear.ts";
import { heroOf } from "./state.ts";

/** `provided` is a rest on someone else's food and water. */
export async function rest(actor: Actor.Implementation, tended: boolean, provided: boolean): Promise<void> {
  const rations = provided ? null : supplyOf(actor, "rations");
  if (!provided) supplyOf(actor, "waterskin");
  const { attributes, xp, abilities } = heroOf(actor);
  const faces = Array.from({ length: hitDice(attributes.con, levelAt(xp), tended) }, () => 6);
  const { results: dice, rolls } = await (await toolkit()).rollDice(faces);
  const [before, rolled] = [{ ...heroOf(actor).hp }, hpFrom(dice, abilities)];
  const hp = afterRest(before, rolled);
  const words = { rolled, before: before.value, after: hp.value };
  const title = { key: tended ? "Dungeons.Sheet.RestTended" : "Dungeons.Sheet.Rest" };
  const key = hp.value > before.value ? "Dungeons.Report.Mended" : "Dungeons.Report.NoBetter";
  await report(actor, [title, { key, words, dice }], rolls);
  // A blow may have landed while the dice were rolling.
  await storeSystem(actor, { hp: afterRest(heroOf(actor).hp, rolled) });
  if (rations) await useUp(rations);
}

/** Each coin that is won is also an XP. */
export async function earn(actor: Actor.Implementation, gained: number, asSilver: boolean): Promise<void> {
  const { xp, silver } = heroOf(actor);
  const add = (to: number): number => Math.min(MAX_SILVER, to + gained);
  await storeSystem(actor, { xp: add(xp), ...(asSilver && { silver: add(silver) }) });
  const level = levelAt(add(xp));
  const risen: Line[] = level > levelAt(xp) ? [{ key: "Dungeons.Report.Level", words: { level } }] : [];
  const key = asSilver ? "Dungeons.Report.Treasure" : "Dungeons.Report.Xp";
  if (gained > 0) await report(actor, [{ key, words: { gained } }, ...risen]);
}

export async function raise(actor: Actor.Implementation, attribute: Attribute): Promise<void> {
  const { attributes, raises } = heroOf(actor);
  const next = attributes[attribute] + 1;
  if (next <= MAX_ATTRIBUTE) await storeSystem(actor, { attributes: { [attribute]: next }, raises: raises + 1 });
}

export async function setAbility(actor: Actor.Implementation, ability: Ability, had: boolean): Promise<void> {
  const { hp, _source } = heroOf(actor);
  // What an effect lends must not be stored with the rest.
  const { abilities } = _source;
  if (abilities.includes(ability) === had) return;
  await storeSystem(actor, {
    abilities: had ? [...abilities, ability] : abilities.filter((each) => each !== ability),
    ...(ability === "hardy" && { hp: withHardy(hp, had) }),
  });
}
