import * as v from "valibot";
import { present, Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { defineOperation } from "../../operations/requests.ts";
import { allOrNothing } from "../../platform/all-or-nothing.ts";
import { applySiteEdit, SiteEditSchema } from "../../rules/sites/edits.ts";
import { MAX_ROOMS } from "../../rules/sites/model.ts";
import { SITE_KINDS } from "../../rules/terms.ts";
import { newSeed } from "../galaxy/generate.ts";
import { packedFoes } from "../tables/roster.ts";
import { makeJournal, makeScene, removeSite, storeSite } from "./build.ts";
import { checkSiteOptions, draftSite, type SiteOptions, siteSources } from "./generate.ts";
import { readSite, requireSitePage } from "./store.ts";

/** Everything that a referee does to a site outside play. */
const Create = v.object({
  do: v.literal("create"),
  kind: v.nullable(v.picklist(SITE_KINDS)),
  rooms: v.nullable(between(1, MAX_ROOMS)),
  scene: v.optional(v.boolean()),
});

const Request = v.object({
  id: DocumentIdSchema,
  seed: v.string(),
  edit: v.union([SiteEditSchema, Create, v.picklist(["scene", "remove"])]),
  /** The seed of the site that was on show, since rolling it again puts other rooms under the same numbers. */
  seen: v.optional(v.string()),
});
type Request = v.InferOutput<typeof Request>;

async function create(id: string, seed: string, { scene, kind, rooms }: v.InferOutput<typeof Create>): Promise<void> {
  if (game.journal.has(id)) return;
  const [site] = await Promise.all([draftSite({ seed, kind, rooms }), packedFoes()]);
  await allOrNothing(new Refusal("SiteNotBuilt"), async (keep) => {
    const journal = makeJournal(id, site, keep);
    const parts = scene ? [journal, makeScene(id, site, keep, journal)] : [journal];
    await keep(...parts.map((part) => part.then(() => undefined)));
  });
}

const request = defineOperation({
  name: "site",
  schema: Request,
  once: "state",
  incidental: ["seed"],
  rights: (_request, user) => requireReferee(user),
  async run({ id, seed, edit, seen }) {
    if (edit === "remove") return removeSite(requireSitePage(id).id);
    if (edit !== "scene" && edit.do === "create") return create(id, seed, edit);
    const site = readSite(id);
    if ((seen ?? site.seed) !== site.seed) throw new Refusal("Changed");
    if (edit === "scene")
      return game.scenes.has(id)
        ? undefined
        : allOrNothing(new Refusal("SiteNotBuilt"), (keep) => makeScene(id, site, keep));
    if (edit.do === "rerollAll" && game.scenes.has(id)) throw new Refusal("SiteInPlay");
    const next = applySiteEdit(site, edit, seed, await siteSources());
    if (typeof next === "string") throw new Refusal(next === "Gone" ? next : `Site${next}`);
    return storeSite(id, site, next);
  },
});

export function requestSite(id: string, edit: Request["edit"], seen?: string, seed = newSeed()): Promise<unknown> {
  return request({ id, seed, edit, seen });
}

export async function createSite(
  options: SiteOptions,
): Promise<{ scene: Scene.Implementation; journal: JournalEntry.Implementation }> {
  requireReferee();
  const id = foundry.utils.randomID();
  await requestSite(
    id,
    { do: "create", ...checkSiteOptions(options), scene: true },
    undefined,
    String(options.seed ?? newSeed()),
  );
  return { scene: present(game.scenes.get(id)), journal: present(game.journal.get(id)) };
}
