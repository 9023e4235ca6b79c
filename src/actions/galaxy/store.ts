/** Between a subsector and the keyed maps of its page. */
import * as v from "valibot";
import { byName, toldApart } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { type SubsectorPage, subsectorPages } from "../../data/pages/subsector.ts";
import { deletion } from "../../platform/version.ts";
import { type Link, linkId, type Star, type Subsector, SubsectorSchema } from "../../rules/galaxy/model.ts";
import { byNumber } from "../../rules/galaxy/subsector.ts";
import { knownTo, type World, worldsOf } from "../../rules/galaxy/survey.ts";
import { sceneOf } from "./documents.ts";

type Keyed = Record<string, Record<string, unknown>>;

export function requirePage(id: string): SubsectorPage {
  const stored = subsectorPages().find((each) => each.id === id);
  if (!stored) throw new Refusal("GalaxyGone");
  return stored;
}

const lastRead = new Map<string, { text: string; subsector: Subsector }>();

/** Callers share the result, and so must not change it. */
export function readPage({ id, system }: SubsectorPage): Subsector {
  if (system.checked) return system.checked;
  // A trade writes to the page beside it, and so has it prepared again unchanged. Comparing is far quicker than checking.
  const [text, last] = [
    JSON.stringify([system.name, system.seed, system.stars, system.routes, system.wormholes]),
    lastRead.get(id),
  ];
  system.checked = last?.text === text ? last.subsector : checkPage(system);
  lastRead.set(id, { text, subsector: system.checked });
  return system.checked;
}

const charts = new WeakMap<Subsector, Subsector>();

/** What the players know of a page. */
export function readChart(page: SubsectorPage): Subsector {
  const whole = readPage(page);
  const chart = charts.get(whole) ?? knownTo(whole);
  charts.set(whole, chart);
  return chart;
}

const worlds = new WeakMap<Star, World[]>();

/** The markets of a star that was read from a page. Naming each takes long in a system with many bodies. */
export function worldsRead(star: Star): World[] {
  const found = worlds.get(star) ?? worldsOf(star);
  worlds.set(star, found);
  return found;
}

function checkPage(system: SubsectorPage["system"]): Subsector {
  const { name, seed, stars, routes, wormholes } = system;
  const lists = { stars: Object.values(stars), routes: Object.values(routes), wormholes: Object.values(wormholes) };
  const parsed = v.safeParse(SubsectorSchema, { name, seed, ...lists }, { abortEarly: true });
  if (!parsed.success) throw new Refusal("GalaxyDamaged", { name, path: v.getDotPath(parsed.issues[0]) ?? "" });
  return { ...parsed.output, stars: parsed.output.stars.sort((a, b) => byNumber(a.id, b.id)) };
}

/** As much of a subsector in the world as a user may see. */
export function readSubsector(id: string, user: User.Implementation = game.user): Subsector {
  return (user.isGM ? readPage : readChart)(requirePage(id));
}

/** The subsectors that this user may open: the one in view first, then the active scene's, then by name. */
export function listSubsectors(): { id: string; name: string }[] {
  const charted = ({ system }: SubsectorPage): boolean => Object.values(system.stars).some((star) => star.revealed);
  const rank = (id: string): number => (sceneOf(id) && canvas?.scene === sceneOf(id) ? 0 : sceneOf(id)?.active ? 1 : 2);
  // A copy is numbered, and its original keeps the plain name.
  const isCopy = ({ page }: SubsectorPage): number => Number(Boolean(page.parent?._stats.duplicateSource));
  const listed = subsectorPages()
    .filter((stored) => stored.system.built && (game.user.isGM || charted(stored)))
    .sort((a, b) => isCopy(a) - isCopy(b));
  return toldApart(listed.map(({ id, system }) => ({ id, name: system.name }))).sort(
    (a, b) => rank(a.id) - rank(b.id) || byName(a, b),
  );
}

function keyedLinks(links: readonly Link[]): Keyed {
  return Object.fromEntries(links.map((link) => [linkId(link), { ...link }]));
}

export function pageData({ name, seed, stars, routes, wormholes }: Subsector): {
  name: string;
  seed: string;
} & Record<"stars" | "routes" | "wormholes", Keyed> {
  const keyed = Object.fromEntries(stars.map((star) => [star.id, structuredClone(star)]));
  return { name, seed, stars: keyed, routes: keyedLinks(routes), wormholes: keyedLinks(wormholes) };
}

/** An update to the page that holds only the entries that differ. It is empty if none does. */
export function pageChanges(before: Subsector, after: Subsector): Record<string, unknown> {
  const [old, next] = [pageData(before), pageData(after)];
  const changes: Record<string, unknown> = old.name === next.name ? {} : { name: next.name, "system.name": next.name };
  for (const map of ["stars", "routes", "wormholes"] as const) {
    for (const key of Object.keys({ ...old[map], ...next[map] })) {
      const [path, entry] = [`system.${map}.${key}`, next[map][key]];
      if (!entry) Object.assign(changes, deletion(path));
      else if (JSON.stringify(entry) !== JSON.stringify(old[map][key])) changes[path] = entry;
    }
  }
  return changes;
}
