import { refusal } from "../../shared/system.ts";
import { storeSystem } from "../../shared/writes.ts";
import { dataAs, SpiritData } from "../models.ts";
import { levelAt } from "../rules/levels.ts";
import { isOverdose, magicDice, type Summoning } from "../rules/magic.ts";
import { rollAttempt } from "./attempts.ts";
import { strike } from "./blows.ts";
import { report, supplyOf, useUp } from "./gear.ts";
import { heroOf, todayOf } from "./state.ts";

const isPresent = (spirit: Item.Implementation): boolean => dataAs(spirit, SpiritData)?.summoned ?? false;

export async function summon(actor: Actor.Implementation, spirit: Item.Implementation, way: Summoning): Promise<void> {
  if (isPresent(spirit)) return;
  const vial = way === "quicksilver" ? supplyOf(actor, "quicksilver") : null;
  const hero = heroOf(actor);
  const daily = { ...todayOf(hero), doses: todayOf(hero).doses + 1 };
  await storeSystem(spirit, { summoned: true });
  if (vial) await Promise.all([useUp(vial), storeSystem(actor, { daily })]);
  const title = { key: "Dungeons.Report.Summoned", words: { name: spirit.name } };
  await report(actor, [title, { key: `Dungeons.Summoning.${way}.Hint` }]);
  if (vial && isOverdose(daily.doses, levelAt(hero.xp))) await rollAttempt(actor, "con", "overdose");
}

/** A spirit does one deed, and goes. */
export async function command(actor: Actor.Implementation, spirit: Item.Implementation, deed: string): Promise<void> {
  const { name, img } = spirit;
  if (!isPresent(spirit)) throw refusal("Dungeons.Refused.NotSummoned", { name });
  await storeSystem(spirit, { summoned: false });
  if (deed !== "attack" && deed !== "suited") return report(actor, [{ key: "Dungeons.Report.Deed", words: { name } }]);
  const faces = Array.from({ length: magicDice(deed === "suited") }, () => 6);
  await strike(actor, { name, img, faces, bonuses: [{ source: "level", amount: levelAt(heroOf(actor).xp) }] });
}
