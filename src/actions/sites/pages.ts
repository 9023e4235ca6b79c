import { formatNumber, t } from "../../common/language.ts";
import { contentText, inContentLanguage } from "../../platform/content-language.ts";
import { sourceItem } from "../../platform/content.ts";
import { type Generated, generatedPage } from "../../platform/generated-pages.ts";
import { journalHtml, liveLinks, liveUuid } from "../../platform/journal-text.ts";
import { idFrom } from "../../platform/signatures.ts";
import { exitsOf, type Find, numberOf, type Room, roomIn, type Site } from "../../rules/sites/model.ts";
import type { Party } from "../../rules/tables/encounters.ts";
import { MAX_NAME } from "../../rules/terms.ts";
import { groupsOfMembers } from "../tables/roster.ts";

/** A site's keyed journal: its outline, and a page for each room. Only referees can read them. */
export const roomPageId = (room: string): string => idFrom("plerion", room);

async function partyView({ name, doing, clue, members }: Party) {
  const groups = await groupsOfMembers(members);
  const who = groups.map(({ actor, count }) =>
    actor ? `${count} × ${liveUuid(actor.uuid, actor.name)}` : contentText("PLERION.Event.Missing"),
  );
  return { name, doing, clue, who: who.join(", ") };
}

async function findView({ text, item: uuid, count, credits }: Find) {
  const item = await sourceItem(uuid);
  const money = credits > 0 && inContentLanguage(() => t("Loot.Credits", { credits: formatNumber(credits) }));
  return { text, what: item ? `${count} × ${liveUuid(item.uuid, item.name)}` : money };
}

function labels(): Record<string, string> {
  const keys = ["origin", "purpose", "feature", "hazard", "find", "occupants", "exits", "encounters", "clue", "note"];
  return Object.fromEntries(keys.map((key) => [key, contentText(`PLERION.Site.Field.${key}`)]));
}

function roomPage(site: Site, { id, name, look, detail, hazard, note, find, occupants }: Room): Generated {
  const exits = exitsOf(site, id).map((other) => `${numberOf(other)}. ${roomIn(site, other)?.name}`);
  return generatedPage({
    id: roomPageId(id),
    name: `${numberOf(id)}. ${name}`.slice(0, MAX_NAME),
    sort: 1 + numberOf(id),
    source: [name, look, detail, hazard, note, find && { ...find, state: "" }, occupants, exits],
    html: async () =>
      journalHtml("sites/room-page", {
        look,
        detail,
        exits: exits.join(" · "),
        labels: labels(),
        hazard: liveLinks(hazard),
        note: liveLinks(note),
        find: find && (await findView(find)),
        occupants: occupants && (await partyView(occupants)),
      }),
  });
}

export function keyPages(site: Site): Generated[] {
  const { name, origin, purpose, feature, encounters } = site;
  const outline = generatedPage({
    id: idFrom("plerionSite"),
    name,
    sort: 0,
    source: [name, origin, purpose, feature, encounters],
    html: async () => {
      const rows = await Promise.all(
        encounters.map(async (party, index) => ({ ...(await partyView(party)), roll: index + 1 })),
      );
      return journalHtml("sites/site-page", { origin, purpose, feature, rows, labels: labels() });
    },
  });
  return [outline, ...site.rooms.map((room) => roomPage(site, room))];
}
