import { saved } from "../../common/refusal.ts";
import { canonical } from "../../common/stored.ts";
import { activeCrew } from "../../data/actors/models.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { createActors } from "../../platform/actors.ts";
import type { Keep } from "../../platform/all-or-nothing.ts";
import { contentText } from "../../platform/content-language.ts";
import { pendingFolder } from "../../platform/folders.ts";
import { updatePages } from "../../platform/generated-pages.ts";
import { withSignature, writeAll } from "../../platform/signatures.ts";
import { deletion } from "../../platform/version.ts";
import { roomIn, type Site } from "../../rules/sites/model.ts";
import { groupsOfMembers } from "../tables/roster.ts";
import { foesFolder, foeTokens, importsFor, placeFoes, tokensFor, waitingIn } from "./occupants.ts";
import { keyPages, roomPageId } from "./pages.ts";
import { sceneData } from "./scene.ts";
import { requireSitePage, siteChanges, siteData } from "./store.ts";

/** Makes a site's journal and scene, and keeps them in step with its data. Each has the site's id. */
export async function makeJournal(id: string, site: Site, keep: Keep): Promise<void> {
  const folder = pendingFolder("JournalEntry", "sites", contentText("PLERION.Tools.sites.Label"));
  const data = { name: contentText("PLERION.Site.Plan"), type: "site", sort: 1, system: siteData(site) } as const;
  const pages = [data, ...(await Promise.all(keyPages(site).map(({ write }) => write())))];
  const entry = { ...withSignature({ _id: id, name: site.name }), folder: folder.id, pages };
  await keep(folder.make(), JournalEntry.implementation.create(entry, { keepId: true }));
  saved(game.journal.has(id));
}

/** The crew starts at the way in, or wherever it has got to. Occupants who have been met are not put back. */
export async function makeScene(id: string, site: Site, keep: Keep, journal?: Promise<void>): Promise<void> {
  const rooms = await Promise.all(
    site.rooms.map(async (room) => ({
      room,
      groups: await groupsOfMembers(room.met ? [] : (room.occupants?.members ?? [])),
    })),
  );
  const folder = foesFolder();
  const imports = importsFor(
    rooms.flatMap(({ groups }) => groups),
    folder.id,
  );
  if (imports.length > 0) await keep(folder.make(), createActors(imports));
  saved(imports.every(({ _id }) => game.actors.has(_id)));
  const start = roomIn(site, site.at) ?? site.rooms[0];
  const crew = start
    ? await tokensFor(
        start,
        activeCrew().filter((actor) => !isHiddenFoe(actor)),
        { actorLink: true },
      )
    : [];
  const foes = await Promise.all(
    rooms.map(({ room, groups }) =>
      foeTokens(room, groups, {
        taken: crew.map(({ x, y }) => ({ x: x ?? 0, y: y ?? 0 })),
        name: room.occupants?.name ?? "",
      }),
    ),
  );
  // Its notes point at the journal, which may be on its way.
  await journal;
  await keep(Scene.implementation.create(sceneData(id, site, [...crew, ...foes.flat()]), { keepId: true }));
  saved(game.scenes.has(id));
}

/** Foes who have been shown are left alone. */
async function replaceFoes(scene: Scene.Implementation, before: Site, after: Site): Promise<void> {
  for (const room of after.rooms) {
    const members = room.occupants?.members ?? [];
    if (canonical(members) === canonical(roomIn(before, room.id)?.occupants?.members ?? [])) continue;
    await writeAll(
      waitingIn(scene, room.id).flatMap(({ id }) => id ?? []),
      (ids) => scene.deleteEmbeddedDocuments("Token", ids),
    );
    await placeFoes(scene, room, members);
  }
}

export async function storeSite(id: string, before: Site, after: Site): Promise<void> {
  const { page } = requireSitePage(id);
  const gone = before.rooms.filter((room) => !roomIn(after, room.id)).map((room) => room.id);
  const deletions = gone.flatMap((room) => Object.entries(deletion(`system.rooms.${room}`)));
  const changes: object = {
    ...foundry.utils.flattenObject({ system: siteChanges(before, after) }),
    ...Object.fromEntries(deletions),
  };
  if (canonical(before) !== canonical(after)) saved(await page.update(changes));
  const [entry, scene] = [game.journal.get(id), game.scenes.get(id)];
  const spare = gone.map(roomPageId).filter((each) => entry?.pages.has(each));
  if (entry) await updatePages(entry, keyPages(after), { renames: true, spare });
  const { name, flags } = withSignature({ _id: id, name: after.name });
  if (after.name !== before.name) await Promise.all([entry?.update({ name, flags }), scene?.update({ name, flags })]);
  if (scene) await replaceFoes(scene, before, after);
}

/** The journal goes last, so that a removal which is cut off can be seen and repeated. */
export async function removeSite(id: string): Promise<void> {
  await game.scenes.get(id)?.delete();
  await game.journal.get(id)?.delete();
}
