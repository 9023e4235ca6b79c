/** A subsector as the API gives it and a file holds it: routes and wormholes name stars by their index. */
import * as v from "valibot";
import {
  type Link,
  linkId,
  MAX_LINKS,
  RouteSchema,
  type Star,
  type Subsector,
  SubsectorSchema,
  WormholeSchema,
} from "../rules/galaxy/model.ts";
import { isConnected } from "../rules/galaxy/paths.ts";

const FORMAT = "plerion-subsector";
const VERSION = 1;

const ends = { from: v.number(), to: v.number() };
const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const PortableSchema = v.object({
  ...Header.entries,
  ...SubsectorSchema.entries,
  routes: v.array(v.object({ ...RouteSchema.entries, ...ends })),
  wormholes: v.array(v.object({ ...WormholeSchema.entries, ...ends })),
});
export type Portable = v.InferOutput<typeof PortableSchema>;

export function toPortable({ name, seed, stars, routes, wormholes }: Subsector): Portable {
  const index = (id: string): number => stars.findIndex((star) => star.id === id);
  const indexed = ({ from, to }: Link): { from: number; to: number } => ({ from: index(from), to: index(to) });
  return {
    format: FORMAT,
    version: VERSION,
    name,
    seed,
    stars,
    routes: routes.map((route) => ({ ...route, ...indexed(route) })),
    wormholes: wormholes.map((wormhole) => ({ ...wormhole, ...indexed(wormhole) })),
  };
}

export interface ImportFault {
  fault: "NotJson" | "NotSubsector" | "Newer" | "Value" | "Repeat" | "Apart" | "TooManyLinks";
  /** Where in the file, as `stars.3.name`. */
  path: string;
}

function bodyFault({ id, bodies }: Star, path: string): ImportFault | null {
  const planets = new Set(bodies.filter(({ kind }) => kind === "planet").map((planet) => planet.id));
  const stray = bodies.findIndex(({ id: own, kind, parent }) => {
    const lesser = kind === "moon" || kind === "station";
    const placed = lesser ? planets.has(parent ?? "") : parent === null;
    return !placed || own.replace(/[a-z]\d+$/, "") !== (parent ?? id);
  });
  if (stray >= 0) return { fault: "Value", path: `${path}.${stray}` };
  const ids = bodies.map((body) => body.id);
  return repeatIn(ids, path);
}

function repeatIn(keys: readonly string[], path: string): ImportFault | null {
  const seen = new Set<string>();
  const at = keys.findIndex((key) => seen.size === seen.add(key).size);
  return at < 0 ? null : { fault: "Repeat", path: `${path}.${at}` };
}

function linkFault(links: readonly Link[], path: string): ImportFault | null {
  const at = links.findIndex(({ from, to }) => !from || !to || from === to);
  return at < 0 ? repeatIn(links.map(linkId), path) : { fault: "Value", path: `${path}.${at}` };
}

function faultIn(subsector: Subsector): ImportFault | undefined {
  const { stars, routes, wormholes } = subsector;
  const [ids, names] = [stars.map(({ id }) => id), stars.map(({ name }) => name.toLowerCase())];
  const faults: (ImportFault | null)[] = [
    repeatIn(ids, "stars"),
    repeatIn(names, "stars"),
    ...stars.map((star, index) => bodyFault(star, `stars.${index}.bodies`)),
    linkFault(routes, "routes"),
    linkFault(wormholes, "wormholes"),
    isConnected(subsector) ? null : { fault: "Apart", path: "routes" },
  ];
  return faults.find((fault) => fault !== null);
}

export function parseSubsector(json: string): Subsector | ImportFault {
  const data = v.safeParse(v.pipe(v.string(), v.parseJson()), json.replace(/^\uFEFF/, ""));
  if (!data.success) return { fault: "NotJson", path: "" };
  if (!v.is(Header, data.output)) return { fault: "NotSubsector", path: "" };
  if (data.output.version > VERSION) return { fault: "Newer", path: "version" };
  const crowded = ["routes", "wormholes"].find((list) =>
    v.is(v.object({ [list]: v.pipe(v.instance(Array), v.minLength(MAX_LINKS + 1)) }), data.output),
  );
  if (crowded) return { fault: "TooManyLinks", path: crowded };
  const parsed = v.safeParse(PortableSchema, data.output, { abortEarly: true });
  if (!parsed.success) return { fault: "Value", path: v.getDotPath(parsed.issues[0]) ?? "" };
  const { name, seed, stars, routes, wormholes } = parsed.output;
  const named = (link: { from: number; to: number }): Link => ({
    from: stars[link.from]?.id ?? "",
    to: stars[link.to]?.id ?? "",
  });
  const subsector = {
    name,
    seed,
    stars,
    routes: routes.map((route) => ({ ...route, ...named(route) })),
    wormholes: wormholes.map((wormhole) => ({ ...wormhole, ...named(wormhole) })),
  };
  return faultIn(subsector) ?? subsector;
}
