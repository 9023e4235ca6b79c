import * as v from "valibot";
import { byName, toldApart } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { changedFields } from "../../common/stored.ts";
import { type SitePage, sitePages } from "../../data/pages/site.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { mayKnow } from "../../operations/visibility.ts";
import { numberOf, type Room, type Site, SiteSchema } from "../../rules/sites/model.ts";

/** Between a site and the page that holds it. */
export function requireSitePage(id: string): SitePage {
  const stored = sitePages().find((each) => each.id === id);
  if (!stored) throw new Refusal("SiteGone");
  return stored;
}

export function readSite(id: string): Site {
  const { name, system } = requireSitePage(id);
  const parsed = v.safeParse(SiteSchema, { ...system.site, rooms: Object.values(system.rooms) }, { abortEarly: true });
  if (!parsed.success) throw new Refusal("SiteDamaged", { name, path: v.getDotPath(parsed.issues[0]) ?? "" });
  return { ...parsed.output, rooms: parsed.output.rooms.sort((a, b) => numberOf(a.id) - numberOf(b.id)) };
}

/** The sites that this user may open: the one in view first, and then by name. */
export function listSites(): { id: string; name: string }[] {
  const listed = sitePages().filter(({ id }) => mayKnow({ site: id }, game.user));
  const rank = (id: string): number => Number(canvas?.scene?.id !== id);
  return toldApart(listed.map(({ id, name }) => ({ id, name }))).sort(
    (a, b) => rank(a.id) - rank(b.id) || byName(a, b),
  );
}

export function siteData({ rooms, ...site }: Site): {
  site: Record<string, unknown>;
  rooms: Record<string, Record<string, unknown>>;
} {
  return structuredClone({ site, rooms: Object.fromEntries(rooms.map((room) => [room.id, room])) });
}

/** The fields of `system` that differ. Rooms that have gone are not among them. */
export function siteChanges(before: Site, after: Site): { site: object; rooms: object } {
  const [old, next] = [siteData(before), siteData(after)];
  const rooms = Object.entries(next.rooms).flatMap(([id, room]) => {
    const fields = changedFields(old.rooms[id] ?? {}, room);
    return fields ? [[id, fields] as const] : [];
  });
  return { site: changedFields(old.site, next.site) ?? {}, rooms: Object.fromEntries(rooms) };
}

/** For a change that adds and removes no room. */
export function siteStep(id: string, before: Site, after: Site): PlanStep {
  return { do: "update", uuid: requireSitePage(id).page.uuid, set: { system: siteChanges(before, after) } };
}

export function withRoom(site: Site, id: string, change: Partial<Room>): Site {
  return { ...site, rooms: site.rooms.map((room) => (room.id === id ? { ...room, ...change } : room)) };
}
