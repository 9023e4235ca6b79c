/** A subsector's page is stored first and marked as pending. Its folder, journals and scene then follow from it. */
import { enqueue } from "../../common/queue.ts";
import { Refusal, requireReferee, saved, showingRefusals } from "../../common/refusal.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { hasOtherTab } from "../../platform/tabs.ts";
import type { Subsector } from "../../rules/galaxy/model.ts";
import { adoptImported } from "./imported.ts";
import { createJournals, updateJournals } from "./journals.ts";
import { createScene, updateScene } from "./scene.ts";
import { journalOf, sceneOf } from "./documents.ts";
import { isStale, withSignature, writeAll } from "../../platform/signatures.ts";
import { pageData, readPage, requirePage } from "./store.ts";

export const BUILD_STEPS = ["data", "journals", "scene"] as const;
export type Progress = (step: (typeof BUILD_STEPS)[number]) => unknown;

const indexData = (id: string, name: string): ReturnType<typeof withSignature<{ _id: string; name: string }>> =>
  withSignature({ _id: id, name: contentText("PLERION.Galaxy.Index", { name }) }, name);

export function isWhole(id: string, { stars }: Subsector): boolean {
  return sceneOf(id) !== undefined && stars.every((star) => journalOf(id, star.id));
}

/** Makes whichever of its documents are missing. */
export async function createMissing(id: string, progress?: Progress): Promise<void> {
  const subsector = readPage(requirePage(id));
  await progress?.("journals");
  const folder = { ...withSignature({ _id: id, name: subsector.name }), type: "JournalEntry" } as const;
  if (!game.folders.has(id))
    await writeAll([folder], (data) => Folder.implementation.createDocuments(data, { keepId: true }));
  await adoptImported(id, subsector);
  await createJournals(id, subsector);
  await progress?.("scene");
  await createScene(id, subsector);
}

/** Brings the documents that exist up to date. It is safe to repeat. */
export async function updateDocuments(id: string): Promise<void> {
  const stored = requirePage(id);
  const subsector = readPage(stored);
  await updateJournals(id, subsector);
  await updateScene(id, subsector);
  const [folder, named] = [game.folders.get(id), withSignature({ _id: id, name: subsector.name })];
  if (isStale(folder, named)) saved(await folder?.update(named));
  const [entry, index] = [game.journal.get(id), indexData(id, subsector.name)];
  if (isStale(entry, index)) saved(await entry?.update(index));
  const { built, pending } = requirePage(id).system;
  if (pending || !built) saved(await stored.page.update({ system: { built: true, pending: "" } }));
}

/** The page goes last, so that a removal which is cut off can be seen and repeated. */
export async function removeSubsector(id: string): Promise<void> {
  const stars = Object.keys(subsectorPages().find((each) => each.id === id)?.system.stars ?? {});
  const journals = stars.flatMap((star) => journalOf(id, star)?.id ?? []);
  await sceneOf(id)?.delete();
  await writeAll(journals, (ids) => JournalEntry.implementation.deleteDocuments(ids));
  const folder = game.folders.get(id);
  if (folder?.contents.every((entry) => "id" in entry && entry.id === id)) await folder.delete();
  await game.journal.get(id)?.delete();
}

async function buildOrRemove(id: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    await removeSubsector(id);
    throw new Refusal("GalaxyNotBuilt");
  }
}

/** `id` is the draft's own, so that asking twice makes one. */
export async function buildSubsector(id: string, subsector: Subsector, progress?: Progress): Promise<void> {
  requireReferee();
  await loadContentTexts();
  const system = { ...pageData(subsector), pending: game.user.id };
  const entry = { ...indexData(id, subsector.name), folder: id };
  const pages = [{ name: subsector.name, type: "subsector", system } as const];
  return enqueue(id, async () => {
    if (game.journal.has(id) && requirePage(id).system.built) return;
    await buildOrRemove(id, async () => {
      await progress?.("data");
      if (!game.journal.has(id)) await JournalEntry.implementation.create({ ...entry, pages }, { keepId: true });
      await createMissing(id, progress);
      await updateDocuments(id);
    });
  });
}

async function finishSubsector(id: string): Promise<void> {
  const system = subsectorPages().find((each) => each.id === id)?.system;
  if (!system?.pending) return;
  const user = game.users.get(system.pending);
  // This user's other tab may be building it right now.
  if (user?.isSelf ? await hasOtherTab() : user?.active || !game.user.isActiveGM) return;
  const finish = (): Promise<void> => createMissing(id).then(() => updateDocuments(id));
  await showingRefusals(() => (system.built ? updateDocuments(id) : buildOrRemove(id, finish)));
}

/** Finishes what this user left undone and, for the active referee, what users who have gone did. */
export async function finishSubsectors(): Promise<void> {
  // The work is queued, since this client may be building a subsector right now.
  for (const { id } of subsectorPages()) await enqueue(id, () => finishSubsector(id));
}

/** Core shows a pin whose journal is gone to every player, so it goes with its journal. */
export async function removeStrayPins(): Promise<void> {
  for (const stored of subsectorPages().filter(({ system }) => system.built))
    await updateScene(stored.id, readPage(stored));
}
