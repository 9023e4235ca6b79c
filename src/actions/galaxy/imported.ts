/** A subsector's journals and scene that came back under new ids are taken up again, and not made twice. */
import { saved } from "../../common/refusal.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import type { Subsector } from "../../rules/galaxy/model.ts";
import { journalId, journalOf, sceneOf } from "./documents.ts";
import { isStale, signatureOf, withSignature, writeAll } from "../../platform/signatures.ts";
import { generatedPages } from "./system-pages.ts";

/** Marks the generated documents that belong to no subsector of this world, and match this one, as its own. */
export async function adoptImported(id: string, { name, stars }: Subsector): Promise<void> {
  const pages = subsectorPages();
  const taken = new Set<unknown>(
    pages.flatMap((page) => [
      sceneOf(page.id),
      ...Object.keys(page.system.stars).map((star) => journalOf(page.id, star)),
    ]),
  );
  const marks = stars.flatMap((star) => {
    const [system] = generatedPages(star);
    const isOwn = (entry: JournalEntry.Implementation): boolean => {
      const page = entry.pages.get(system?._id ?? "");
      return !taken.has(entry) && page !== undefined && system !== undefined && !isStale(page, system);
    };
    const entry = !journalOf(id, star.id) && game.journal.find(isOwn);
    return entry ? { _id: entry.id, flags: { plerion: { standsFor: journalId(id, star.id), madeFrom: 0 } } } : [];
  });
  await writeAll(marks, (data) => JournalEntry.implementation.updateDocuments(data));
  const made = withSignature({ _id: id, name });
  const isOurs = (scene: Scene.Implementation): boolean => signatureOf(scene) !== undefined && scene.name === name;
  const scene = !sceneOf(id) && game.scenes.find((each) => !taken.has(each) && isOurs(each));
  if (scene) saved(await scene.update({ flags: { plerion: { ...made.flags.plerion, standsFor: id } } }));
}
