import { rollContact } from "../characters/contacts.ts";
import { type Dice, pickOne } from "../dice/seeded.ts";
import { mainBodyOf } from "../galaxy/main-world.ts";
import type { Star, Subsector } from "../galaxy/model.ts";
import { bodyName } from "../galaxy/names.ts";
import { type Path, pathsFrom } from "../galaxy/paths.ts";
import { drawFitting } from "../tables/fitting.ts";
import type { Tables } from "../tables/table.ts";
import { asName, asNote } from "../tables/texts.ts";
import { CLOCK_STEPS, type Faction, MAX_STANDING, newRecord, NOWHERE, type Whereabouts } from "./records.ts";

export const FACTION_TABLES: readonly string[] = ["factions", "faction-goals"];

/** House: a faction holds the stars that are nearest its seat, up to this many routes away. */
const REACH = 2;

export function withStanding(faction: Faction, by: number): Faction {
  return { ...faction, standing: Math.max(-MAX_STANDING, Math.min(MAX_STANDING, faction.standing + by)) };
}

/** Half its standing, toward zero. */
export function reactionShift({ standing }: Pick<Faction, "standing">): number {
  return Math.trunc(standing / 2) + 0;
}

/** The die of fate favours the crew on 4 or more, so it is the rest that move a faction's plans on. */
export function stirs({ clock, stirred, goal }: Faction, dice: Dice): boolean {
  return goal !== "" && clock + stirred < CLOCK_STEPS && dice(6) <= 3;
}

export function latestNews({ steps, clock }: Faction): string {
  return steps[clock - 1] ?? "";
}

export function rollGoal(
  tables: Tables,
  dice: Dice,
  used = new Set<string>(),
): Pick<Faction, "goal" | "steps" | "clock" | "stirred"> {
  const { text, about = [] } = drawFitting(tables("faction-goals"), dice, [], used);
  return { goal: asNote(text), steps: about.slice(0, CLOCK_STEPS).map(asNote), clock: 0, stirred: 0 };
}

export function rollFaction(id: string, next: number, tables: Tables, dice: Dice, used = new Set<string>()): Faction {
  const { text, about: [kind = "", about = ""] = [] } = drawFitting(tables("factions"), dice, [], used);
  const leader = { ...rollContact(tables, dice, used), role: "", scores: "officer" };
  return newRecord("factions", {
    id,
    name: asName(text) || "?",
    kind: asName(kind),
    about: asNote(about),
    leader,
    next,
    ...rollGoal(tables, dice, used),
  });
}

/** A subsector of the world, or one that is about to be. */
export interface Charted {
  id: string;
  chart: Subsector;
}

export function placeOf({ id }: Charted, star: Star, body = mainBodyOf(star)): Whereabouts {
  return { subsector: id, star: star.id, body: body?.id ?? "", name: asName(body ? bodyName(star, body) : star.name) };
}

/** The first has its seat at `home`, and each of the others as far from the seats before it as can be. Each is the rival of the next. */
export function settleFactions(factions: readonly Faction[], charted: Charted | null, home: string): Faction[] {
  const { stars = [] } = charted?.chart ?? {};
  const seats: { star: Star; paths: Map<string, Path> }[] = [];
  const nearestSeat = ({ id }: Star): number =>
    Math.min(...seats.map(({ paths }) => paths.get(id)?.lightYears ?? Infinity));
  while (charted && seats.length < factions.length) {
    const [furthest] =
      seats.length === 0
        ? stars.filter(({ id }) => id === home)
        : stars.toSorted((a, b) => nearestSeat(b) - nearestSeat(a));
    const star = furthest ?? stars[0];
    if (!star) break;
    seats.push({ star, paths: pathsFrom(charted.chart, star.id, "none") });
  }
  const holderOf = (star: Star): number =>
    seats.findIndex(
      ({ paths }) =>
        paths.get(star.id)?.lightYears === nearestSeat(star) && (paths.get(star.id)?.legs.length ?? 0) <= REACH,
    );
  return factions.map((faction, index) => {
    const seat = seats[index]?.star;
    return {
      ...faction,
      seat: charted && seat ? placeOf(charted, seat) : NOWHERE,
      territory: stars.filter((star) => holderOf(star) === index).map(({ id }) => id),
      rival: factions.length > 1 ? (factions[(index + 1) % factions.length]?.id ?? "") : "",
      met: faction.met || index === 0,
    };
  });
}

export function holds(
  { seat, territory }: Faction,
  { subsector, star }: Pick<Whereabouts, "subsector" | "star">,
): boolean {
  return seat.subsector === subsector && territory.includes(star);
}

/** House: one rumour in three is of a faction that is on the move. It is named only if the crew has met it. */
export function rollRumour(
  factions: readonly Faction[],
  tables: Tables,
  dice: Dice,
  used = new Set<string>(),
): { source: string; text: string } {
  const source = drawFitting(tables("rumour-sources"), dice, [], used).text;
  const moving = pickOne(
    dice,
    factions.filter((faction) => latestNews(faction) !== "" && !used.has(faction.id)),
  );
  if (!moving || dice(3) > 1) return { source, text: drawFitting(tables("rumours"), dice, [], used).text };
  used.add(moving.id);
  return { source, text: moving.met ? `${moving.name}. ${latestNews(moving)}` : latestNews(moving) };
}
