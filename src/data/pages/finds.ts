import * as v from "valibot";
import { hash } from "../../rules/hash.ts";
import type { Find } from "../../rules/sites/model.ts";
import { sitePages } from "./site.ts";

const Offered = v.object({
  text: v.string(),
  item: v.string(),
  count: v.number(),
  credits: v.number(),
  state: v.literal("offered"),
});

/** What a card or a request names a find by. Another find in the same room has another name. */
export function findSubject(
  site: string,
  room: string,
  { item, count, credits }: Pick<Find, "item" | "count" | "credits">,
): string {
  return `JournalEntry.${site} ${room} ${hash(`${item} ${count} ${credits}`)}`;
}

/** Null once it is taken, changed or gone. */
export function offeredFind(subject: string): (Find & { site: string; room: string }) | null {
  const [, site = "", room = ""] = subject.split(/[. ]/);
  const find = v.safeParse(Offered, sitePages().find(({ id }) => id === site)?.system.rooms[room]?.find);
  return find.success && findSubject(site, room, find.output) === subject ? { ...find.output, site, room } : null;
}
