/** The checks of sites, of a campaign's records and of the windows that are no tool. The campaign itself is only read. */
import { draftCampaign } from "../../actions/campaign/draft.ts";
import { readPage } from "../../actions/galaxy/store.ts";
import { makeJournal, makeScene, removeSite } from "../../actions/sites/build.ts";
import { draftSite } from "../../actions/sites/generate.ts";
import { readSite } from "../../actions/sites/store.ts";
import { ledgerEntries, ledgerRows } from "../../actions/trade/ledger.ts";
import { t } from "../../common/language.ts";
import { allOf } from "../../common/queue.ts";
import { saved } from "../../common/refusal.ts";
import { sitePages } from "../../data/pages/site.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { recordOf, storedRecords } from "../../operations/records.ts";
import type { Keep } from "../../platform/all-or-nothing.ts";
import { load } from "../../platform/lazy.ts";
import { deletion } from "../../platform/version.ts";
import { RECORD_KINDS } from "../../rules/campaign/records.ts";
import { START_PARTS } from "../../rules/campaign/start.ts";
import { open as openHome, tabsFor } from "../crew/crew-screen.ts";
import { expectSame } from "./run.ts";
import { inWindow } from "./windows.ts";
import { identity } from "./write-checks.ts";

const SEED = "selfcheck";

/** Its rooms are emptied, since their occupants would be imported for good. */
export async function checkSite(): Promise<void> {
  const { _id: id, name } = identity();
  const rolled = await draftSite({ seed: SEED, rooms: 3 });
  const site = { ...rolled, name, rooms: rolled.rooms.map((room) => ({ ...room, occupants: null })) };
  const folders = new Set(game.folders.keys());
  const keep: Keep = (...writes) => allOf(writes);
  try {
    await makeJournal(id, site, keep);
    await makeScene(id, site, keep);
    const scene = saved(game.scenes.get(id));
    expectSame("Scene#walls", scene.walls.size > 0, true);
    expectSame(
      "WallDocument#door",
      scene.walls.some(({ door }) => Boolean(door)),
      true,
    );
    expectSame("Scene#notes", scene.notes.size, site.rooms.length);
  } finally {
    const folder = game.journal.get(id)?.folder;
    await removeSite(id);
    if (folder?.id && !folders.has(folder.id)) await folder.delete();
  }
}

/** Records, markets and the ledger are all keyed maps. A page of markets stands in, as any other would be taken for the world's own. */
export async function checkKeyedPage(): Promise<void> {
  const pages = [{ name: SEED, type: "markets", system: { worlds: { a: { n: 1 }, b: { n: 2 } } } } as const];
  const entry = saved(await JournalEntry.implementation.create({ ...identity(), pages }, { keepId: true }));
  const page = saved(entry.pages.contents[0]);
  const changes: object = { "system.worlds.a.m": 3, ...deletion("system.worlds.b") };
  await page.update(changes);
  expectSame("JournalEntryPage#system", foundry.utils.getProperty(page._source, "system.worlds"), {
    a: { n: 1, m: 3 },
  });
}

export async function checkRecords(): Promise<string> {
  await draftCampaign({ id: identity()._id, seed: SEED, rerolls: {}, parts: [...START_PARTS], adventure: true });
  const stored = RECORD_KINDS.flatMap((kind) => Object.keys(storedRecords(kind)).map((id) => [kind, id] as const));
  expectSame(
    "system.rows",
    stored.filter(([kind, id]) => !recordOf(kind, id)).map((pair) => pair.join(".")),
    [],
  );
  for (const { id } of sitePages()) readSite(id);
  for (const page of subsectorPages()) readPage(page);
  return t("SelfCheck.Records", { count: stored.length + ledgerRows().length + ledgerEntries().length });
}

/** The crew's tab comes last, so that Home is left on it. */
export async function checkHomeTabs(): Promise<void> {
  for (const tab of tabsFor(game.user).toReversed()) await inWindow(() => openHome(tab));
}

export function checkHouseRules(): Promise<void> {
  return inWindow(async () => void (await load("apps/homebrew/house-rules")).promptHouseRules());
}

export async function checkTours(): Promise<void> {
  (await load("apps/tours/tours")).registerTours();
  expectSame("game.tours", game.tours.get("plerion.home")?.steps.length, 4);
}
