import { PERSON_TABLES, rollContact } from "../characters/contacts.ts";
import { sum } from "../dice/formula.ts";
import { type Dice, pickOne } from "../dice/seeded.ts";
import { mainBodyOf } from "../galaxy/main-world.ts";
import { type Star, starIn, type Subsector } from "../galaxy/model.ts";
import { type Path, pathsFrom, shortestPath } from "../galaxy/paths.ts";
import { withoutSecrets } from "../galaxy/survey.ts";
import { voyageAlong } from "../galaxy/travel.ts";
import { BARREL_PRICE, type FuelRule } from "../ships/load.ts";
import type { Size } from "../ships/terms.ts";
import { membersOf } from "../tables/encounters.ts";
import { drawFitting } from "../tables/fitting.ts";
import { drawFrom, type Row, type Tables } from "../tables/table.ts";
import { asName, asNote } from "../tables/texts.ts";
import { isOneOf, SITE_KINDS } from "../terms.ts";
import { type Charted, holds, latestNews, placeOf } from "./factions.ts";
import { type Contract, type Faction, MAX_SUM, newRecord, NOWHERE, type Whereabouts } from "./records.ts";
import type { Values } from "./values.ts";

export const JOB_TABLES: readonly string[] = ["jobs", "job-locations", "job-fees", "patrons", ...PERSON_TABLES];

/** Where a board is, and who it is for. */
export interface Port {
  /** Null if the crew is on no chart, and then every job is in the port itself. */
  at: { charted: Charted; star: Star } | null;
  /** The size of the crew's ship, which decides the fuel. Null if it has none that can jump. */
  size: Size | null;
  fuelRule: FuelRule;
  factions: readonly Faction[];
  today: number;
  values: Values;
}

/** The way to a job's place. `fits` is the word that the job's row must suit. */
export interface Errand {
  place: Whereabouts;
  fits: "here" | "system" | "away";
  barrels: number;
  days: number;
}

/** The tanks are filled again at each star, and each jump with its refuelling is given a day. */
export function errandAlong(place: Whereabouts, path: Path | null, { size, fuelRule }: Port): Errand {
  const legs = path?.legs ?? [];
  const barrels = sum(legs.map((leg) => voyageAlong({ ...leg, legs: [leg] }, size ?? "small", fuelRule).barrels));
  return { place, fits: legs.length > 0 ? "away" : "here", barrels, days: legs.length };
}

/** House: a nearby system is one route away, and a faraway one two. */
export function errandTo(location: string, port: Port, dice: Dice): Errand {
  const { at, size } = port;
  if (!at) return { place: NOWHERE, fits: "here", barrels: 0, days: 0 };
  const { charted, star } = at;
  const here: Errand = {
    place: placeOf(charted, star, mainBodyOf(withoutSecrets(star))),
    fits: "here",
    barrels: 0,
    days: 0,
  };
  if (size && (location === "near" || location === "far")) {
    const paths = [...pathsFrom(charted.chart, star.id, "none")];
    const apart = (legs: number) => paths.filter(([, path]) => path.legs.length === legs);
    const [id, path] = pickOne(dice, location === "far" && apart(2).length > 0 ? apart(2) : apart(1)) ?? [];
    const there = starIn(charted.chart, id);
    if (there && path) return errandAlong(placeOf(charted, there, mainBodyOf(withoutSecrets(there))), path, port);
  }
  const others = withoutSecrets(star).bodies.filter(({ kind, id }) => kind !== "sun" && id !== here.place.body);
  const body = location === "here" ? undefined : pickOne(dice, others);
  const whole = star.bodies.find(({ id }) => id === body?.id);
  return whole ? { place: placeOf(charted, star, whole), fits: "system", barrels: 0, days: 1 } : here;
}

/** The supplement's fee, multiplied if the job needs a jump, and the fuel for it. */
export function feeFor(credits: number, { fits, barrels }: Errand, { shipFactor }: Values): number {
  return Math.min(MAX_SUM, credits * (fits === "away" ? shipFactor : 1) + barrels * BARREL_PRICE);
}

/** The deadline is the travel time and 2d6 days. */
export function termsFor(errand: Errand, { values }: Port, tables: Tables, dice: Dice): Pick<Contract, "fee" | "days"> {
  return {
    fee: feeFor(drawFrom(tables("job-fees"), dice).row.credits ?? 0, errand, values),
    days: errand.days + dice(6) + dice(6),
  };
}

/** The fields that put a job on a port's board from today. */
export function postedAt({ at, today, values }: Port): Pick<Contract, "port" | "from" | "until"> {
  return {
    port: at ? placeOf(at.charted, at.star, mainBodyOf(withoutSecrets(at.star))) : NOWHERE,
    from: today,
    until: today + values.period,
  };
}

/** House: half of a port's jobs are for a faction, above all one that holds it or is on the move. */
function sponsorOf({ at, factions }: Port, dice: Dice): Pick<Contract, "faction" | "against" | "because"> {
  const local = factions.filter(
    (each) => each.clock > 0 || (at && holds(each, { subsector: at.charted.id, star: at.star.id })),
  );
  const faction = dice(2) === 1 ? pickOne(dice, local.length > 0 ? local : factions) : undefined;
  const because = faction ? latestNews(faction) : "";
  return { faction: faction?.id ?? "", against: because ? (faction?.rival ?? "") : "", because };
}

export interface JobWishes {
  id: string;
  /** In place of a roll on the locations. */
  location?: string;
  /** It must be played in a site. */
  site?: boolean;
}

const TRIES = 60;

export function rollJob(
  { id, location, site }: JobWishes,
  port: Port,
  tables: Tables,
  dice: Dice,
  used = new Set<string>(),
): Contract {
  const errand = errandTo(location ?? drawFrom(tables("job-locations"), dice).row.does ?? "here", port, dice);
  const draw = (): Row => drawFitting(tables("jobs"), dice, [errand.fits], used);
  let row = draw();
  for (let tries = 0; site && !row.does?.startsWith("site") && tries < TRIES; tries++) row = draw();
  const [[brief = "", twist = ""], [kind, word]] = [row.about ?? [], row.does?.split(" ") ?? []];
  const away = errand.fits === "away";
  return newRecord("jobs", {
    id,
    title: asName(row.text) || "?",
    brief: asNote(brief),
    twist: asNote(twist),
    place: errand.place,
    ...postedAt(port),
    ...sponsorOf(port, dice),
    patron: rollContact(tables, dice, used, "patrons"),
    ...termsFor(errand, port, tables, dice),
    site: isOneOf(SITE_KINDS, word) ? word : site ? "wreck" : null,
    tonnes: away && kind === "freight" ? dice(4) * 25 : 0,
    passengers: away && kind === "passengers" ? Math.min(2, Number(word) || 1) : 0,
    foes: membersOf(row, dice),
  });
}

export function rollBoard(
  newId: () => string,
  port: Port,
  tables: Tables,
  dice: Dice,
  used = new Set<string>(),
): Contract[] {
  return Array.from({ length: dice(3) + 1 }, () =>
    rollJob({ id: newId(), ...(port.at ? {} : { location: "here" }) }, port, tables, dice, used),
  );
}

type Spot = Pick<Whereabouts, "subsector" | "star">;

export const isAt = (place: Spot, here: Spot | null): boolean =>
  place.subsector === here?.subsector && place.star === here.star;

/** A job that was made by hand, or with no chart, is on every board until it is taken. */
export function isOnOffer({ state, port, from, until }: Contract, here: Spot | null, today: number): boolean {
  return (
    state === "offered" &&
    (from ?? today) <= today &&
    today < (until ?? Infinity) &&
    (port.star === "" || isAt(port, here))
  );
}

export const carries = ({ tonnes, passengers }: Contract): boolean => tonnes > 0 || passengers > 0;

export const isOverdue = ({ state, deadline }: Contract, today: number): boolean =>
  state === "taken" && deadline !== null && today > deadline;

/** How a job that ends moves the standing of each faction, by its id. */
export function standingsAfter({ faction, against }: Contract, state: "done" | "failed"): [string, number][] {
  const moves: [string, number][] =
    state === "done"
      ? [
          [faction, 1],
          [against, -1],
        ]
      : [[faction, -1]];
  return moves.filter(([id]) => id !== "");
}

/** The star that a job's pin goes on: its own or, on the players' chart, the last one on the way there that they know of. */
export function pinFor({ place }: Contract, whole: Subsector, shown: Subsector, from: string): string | undefined {
  const way = shortestPath(whole, from, place.star, "none")?.legs.map(({ to }) => to) ?? [];
  return [...way, place.star].findLast((id) => starIn(shown, id));
}
