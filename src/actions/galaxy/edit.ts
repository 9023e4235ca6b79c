import * as v from "valibot";
import { allOf } from "../../common/queue.ts";
import { Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { DocumentIdSchema, IdSchema } from "../../common/schemas.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep } from "../../operations/steps.ts";
import { loadAllTables, loadTables } from "../../platform/tables.ts";
import { type Edit, EditSchema } from "../../rules/galaxy/edit-schema.ts";
import { applyEdit } from "../../rules/galaxy/edits.ts";
import type { Subsector } from "../../rules/galaxy/model.ts";
import { createMissing, removeSubsector, updateDocuments } from "./build.ts";
import { newSeed } from "./generate.ts";
import { updateJournals } from "./journals.ts";
import { updateScene } from "./scene.ts";
import { pageChanges, readPage, requirePage } from "./store.ts";

/** A copy with the edit made. Only the tables that it rolls on need to be sound. */
export async function edited(subsector: Subsector, edit: Edit, seed = newSeed()): Promise<Subsector> {
  const parsed = v.safeParse(EditSchema, edit);
  if (!parsed.success) throw new Refusal("BadRequest");
  const result = applyEdit(
    subsector,
    parsed.output,
    seed,
    await (edit.do === "reveal" ? loadTables([]) : loadAllTables()),
  );
  if (typeof result === "string") throw new Refusal(`Galaxy${result}`);
  return result;
}

export async function storeSubsectorEdit(id: string, edit: Edit, seed?: string): Promise<void> {
  const stored = requirePage(id);
  const before = readPage(stored);
  const changes = pageChanges(before, await edited(before, edit, seed));
  if (Object.keys(changes).length > 0) {
    const marked: object = { ...changes, "system.pending": game.user.id };
    saved(await stored.page.update(marked));
  }
  await updateDocuments(id);
}

/** Opens a system's journal and its part of the map to the players. What they have seen cannot be taken back. */
export const revealStep = defineStep("reveal", v.object({ subsector: v.string(), star: v.string() }), {
  touches: ({ subsector }) => [subsector],
  // Its plan is stored, so the page needs no mark and the rest need not wait for it.
  async write({ subsector: id, star }) {
    const stored = requirePage(id);
    const before = readPage(stored);
    const after = await edited(before, { do: "reveal", stars: [star], revealed: true });
    const changes: object = pageChanges(before, after);
    await allOf([
      Object.keys(changes).length > 0 && stored.page.update(changes).then(saved),
      updateJournals(id, after),
      updateScene(id, after),
    ]).catch(async (error: unknown) => {
      // After a veto the rest follows the page, or is marked to do so later.
      if (error instanceof Refusal)
        await updateDocuments(id).catch(() => stored.page.update({ system: { pending: game.user.id } }));
      throw error;
    });
  },
});

const Request = v.object({
  id: DocumentIdSchema,
  seed: IdSchema,
  edit: v.union([EditSchema, v.picklist(["restore", "remove"])]),
});
type Request = v.InferOutput<typeof Request>;

/** The page is written first and marked as pending, which is how an edit that was cut off is finished. */
const request = defineOperation({
  name: "subsector",
  schema: Request,
  once: "state",
  incidental: ["seed"],
  rights: (_request, user) => requireReferee(user),
  async run({ id, seed, edit }) {
    if (edit === "remove") await removeSubsector(requirePage(id).id);
    else if (edit === "restore") await createMissing(id).then(() => updateDocuments(id));
    else await storeSubsectorEdit(id, edit, seed);
  },
});

export function requestEdit(id: string, edit: Request["edit"], seed = newSeed()): Promise<unknown> {
  return request({ id, seed, edit });
}
