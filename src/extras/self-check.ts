/** The add-on's steps in the system's self-check. */
import { openSheet } from "../common/lookup.ts";
import { Refusal, saved } from "../common/refusal.ts";
import type { CheckAids } from "../platform/hooks.ts";
import { ADVENTURER, DENIZEN, GEAR, SPIRIT } from "./dungeons/models.ts";
import { openCreator } from "./dungeons/screens/creator.ts";
import { MODULE_ID } from "./shared/settings.ts";
import { openBoard } from "./tpk/board.ts";

export async function checkSheets({ temporary, inWindow }: CheckAids): Promise<void> {
  const actors = ([ADVENTURER, DENIZEN] as const).map((type) => ({ ...temporary(), type }));
  const items = ([GEAR, SPIRIT] as const).map((type) => ({ ...temporary(), type }));
  const made = [
    ...(await Actor.implementation.createDocuments(actors, { keepId: true })),
    ...(await Item.implementation.createDocuments(items, { keepId: true })),
  ];
  saved(made.length === actors.length + items.length);
  for (const document of made) await inWindow(() => openSheet(document));
}

export async function checkWindows({ inWindow }: CheckAids): Promise<void> {
  await inWindow(openCreator);
  await inWindow(() => openBoard());
}

/** A document that fails validation is left out of what is read, but stays in the index. */
export async function checkPacks(): Promise<void> {
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === MODULE_ID)) {
    const { length } = await pack.getDocuments();
    if (length === 0 || length !== pack.index.size) throw new Refusal("NoPack", { name: pack.collection });
  }
}
