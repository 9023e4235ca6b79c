import { nameOf } from "../../common/lookup.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { isShipBlock, type StatBlock } from "../../formats/stat-blocks/block.ts";
import { blockOf } from "../../formats/stat-blocks/from-actor.ts";
import type { BlockLanguage } from "../../formats/stat-blocks/lexicon.ts";
import { phrasebook, reworded } from "../../formats/stat-blocks/translate.ts";
import { writeStatBlock } from "../../formats/stat-blocks/write.ts";
import { packActorsIn } from "../../platform/content.ts";
import { allPackItems, entryKey } from "./catalogue.ts";

const keyOf = ({ system }: Actor.Implementation): unknown => ("key" in system ? system.key : null);

/** The packs' names and texts, from the other language into this one. */
async function phrasesFor(
  actor: Actor.Implementation,
  block: StatBlock,
  language: BlockLanguage,
): Promise<Map<string, string>> {
  const languages = [language === "en" ? "it" : "en", language];
  const pack = isShipBlock(block) ? "shipyard" : "bestiary";
  const [from, to] = (await Promise.all(languages.map((each) => packActorsIn(pack, each)))).map((entries) =>
    blockOf(entries.find((entry) => keyOf(entry) === keyOf(actor))?.toObject()),
  );
  const [theirs = [], ours = []] = await Promise.all(languages.map(allPackItems));
  const names = new Map(ours.map((item) => [entryKey(item), item.name]));
  return new Map([
    ...theirs.map((item): [string, string] => [item.name, names.get(entryKey(item)) ?? item.name]),
    ...(from && to ? phrasebook(from, to) : []),
  ]);
}

/** What came from a pack and has not been changed is translated. The referee's own words stay as they are. */
export async function statBlockText(actor: Actor.Implementation, language: BlockLanguage): Promise<string> {
  const block = blockOf({ ...actor.toObject(), name: nameOf(actor) });
  if (!block) return "";
  const phrases = await phrasesFor(actor, block, language);
  const load = vehicleOf(actor)?.load ?? null;
  return writeStatBlock({ ...reworded(block, (text) => phrases.get(text) ?? text), load }, language);
}
