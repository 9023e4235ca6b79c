import { readName } from "../../common/input-parsing.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { crewShipData } from "../../data/actors/defaults.ts";
import { ITEM_MODELS } from "../../data/items/models.ts";
import { isShipBlock, type StatBlock } from "../../formats/stat-blocks/block.ts";
import { actorOf, type Catalogue } from "../../formats/stat-blocks/to-actor.ts";
import { createActors } from "../../platform/actors.ts";
import { catalogueFor } from "./catalogue.ts";

const BATCH = 100;

const isItemType = (type: string): type is keyof typeof ITEM_MODELS => type in ITEM_MODELS;

function dataOf(block: StatBlock, catalogue: Catalogue, folder: string | null): Actor.CreateData {
  const { items, ...actor } = actorOf(block, catalogue);
  const usualImage = ({ system }: { system: object }): object =>
    "form" in system && system.form === "melee" ? { img: iconPath("punch") } : {};
  return {
    ...actor,
    ...(isShipBlock(block) && crewShipData(false)),
    // A borrowed character is not one of the crew until the referee says so.
    ...(block.type === "character" && {
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      system: { ...actor.system, away: true },
    }),
    folder,
    items: items.flatMap(({ type, ...item }) =>
      isItemType(type) ? { ...usualImage(item), ...item, type, _id: foundry.utils.randomID() } : [],
    ),
  };
}

async function folderNamed(name: string): Promise<string | null> {
  if (name === "") return null;
  const known = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return (known ?? (await Folder.implementation.create({ name, type: "Actor" })))?.id ?? null;
}

/** `onSaved` hears of each batch, so that if a later one fails the earlier ones are not made again. */
export async function createFromBlocks(
  blocks: readonly StatBlock[],
  folderName: string,
  onSaved: (blocks: StatBlock[]) => void,
): Promise<Actor.Implementation[]> {
  requireReferee();
  for (const { name } of blocks) readName(name);
  const catalogue = await catalogueFor(blocks);
  const folder = await folderNamed(folderName);
  const made: Actor.Implementation[] = [];
  for (let from = 0; from < blocks.length; from += BATCH) {
    const batch = blocks.slice(from, from + BATCH);
    const saved = await createActors(batch.map((block) => dataOf(block, catalogue, folder)));
    if (saved.length < batch.length) throw new Refusal("NotSaved");
    made.push(...saved);
    onSaved(batch);
  }
  return made;
}
