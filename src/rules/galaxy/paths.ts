import { otherEnd, type Subsector } from "./model.ts";

export interface Leg {
  from: string;
  to: string;
  lightYears: number;
  toll: number;
  wormhole: boolean;
}

export interface Path {
  legs: Leg[];
  lightYears: number;
  toll: number;
}

/** `free` leaves out the wormholes that charge a toll. */
export type WormholeUse = "all" | "free" | "none";

function legsFrom({ routes, wormholes }: Subsector, from: string, use: WormholeUse): Leg[] {
  const flown = routes.flatMap((route) => {
    const to = otherEnd(route, from);
    return to ? [{ from, to, lightYears: route.lightYears, toll: 0, wormhole: false }] : [];
  });
  const jumped = wormholes.flatMap((wormhole) => {
    const { toll, oneWay } = wormhole;
    const to = otherEnd(wormhole, from);
    const open = (use === "all" || (use === "free" && toll === 0)) && (!oneWay || wormhole.from === from);
    return to && open ? [{ from, to, lightYears: 0, toll, wormhole: true }] : [];
  });
  return [...flown, ...jumped];
}

function compare(a: Path, b: Path): number {
  return a.lightYears - b.lightYears || a.toll - b.toll || a.legs.length - b.legs.length;
}

/** The best path to every star that can be reached, by its id: fewest light years, then least toll, then fewest legs. */
export function pathsFrom(subsector: Subsector, start: string, use: WormholeUse = "all"): Map<string, Path> {
  const best = new Map<string, Path>();
  const open: [string, Path][] = [];
  if (subsector.stars.some(({ id }) => id === start)) open.push([start, { legs: [], lightYears: 0, toll: 0 }]);
  for (let next = open.pop(); next; next = open.sort(([, a], [, b]) => compare(b, a)).pop()) {
    const [star, path] = next;
    if (best.has(star)) continue;
    best.set(star, path);
    for (const leg of legsFrom(subsector, star, use)) {
      const totals = { lightYears: path.lightYears + leg.lightYears, toll: path.toll + leg.toll };
      if (!best.has(leg.to)) open.push([leg.to, { legs: [...path.legs, leg], ...totals }]);
    }
  }
  return best;
}

/** It uses every link that it is given: pass `knownTo(subsector)` for the path that players can find. */
export function shortestPath(subsector: Subsector, from: string, to: string, use: WormholeUse = "all"): Path | null {
  return pathsFrom(subsector, from, use).get(to) ?? null;
}

/** Whether routes alone reach every star. */
export function isConnected(subsector: Subsector): boolean {
  return pathsFrom(subsector, subsector.stars[0]?.id ?? "", "none").size === subsector.stars.length;
}
