import { offeredJobs } from "../../actions/campaign/known.ts";
import { PALETTE } from "../../actions/galaxy/palette.ts";
import { readPage, requirePage } from "../../actions/galaxy/store.ts";
import { t } from "../../common/language.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { recordsOf } from "../../operations/records.ts";
import { ANYONE, mayKnow } from "../../operations/visibility.ts";
import { fuelRule } from "../../platform/settings.ts";
import { holds } from "../../rules/campaign/factions.ts";
import { pinFor } from "../../rules/campaign/jobs.ts";
import type { Contract } from "../../rules/campaign/records.ts";
import { mainBodyOf } from "../../rules/galaxy/main-world.ts";
import type { Star, Subsector } from "../../rules/galaxy/model.ts";
import { pathsFrom } from "../../rules/galaxy/paths.ts";
import { worldsOf } from "../../rules/galaxy/survey.ts";
import { voyageAlong } from "../../rules/galaxy/travel.ts";

/** What can be laid over the star map, and what a search finds on it. */
export const OVERLAYS = ["economy", "range", "factions", "jobs"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** A ring round a star, with a word under its name, since colour is never the only signal. */
export interface Tint {
  colour: string;
  word: string;
}

const ECONOMY_COLOURS: Partial<Record<string, string>> = {
  agricultural: "#8fd67a",
  industrial: "#ffb054",
  finance: "#ffe680",
  mining: "#c8a58a",
  "political-center": "#7fb4ff",
  "religious-center": "#e3a6ff",
};

function economyTints({ stars }: Subsector): [string, Tint][] {
  return stars.flatMap((star) => {
    const economy = star.bodies.find(({ id }) => id === worldsOf(star)[0]?.id)?.traits.economy;
    return economy ? [[star.id, { colour: ECONOMY_COLOURS[economy.key] ?? PALETTE.text, word: economy.text }]] : [];
  });
}

/** The stars that the fuel aboard would reach. */
function rangeTints(chart: Subsector, ship: Actor.Implementation | undefined, from: string): [string, Tint][] {
  if (!ship || !from) return [];
  const { size, fuel } = requireVehicle(ship);
  return [...pathsFrom(chart, from, "all")].flatMap(([id, path]) => {
    const { barrels } = voyageAlong(path, size, fuelRule());
    return id !== from && barrels <= fuel
      ? [[id, { colour: PALETTE.fuel, word: t("Galaxy.Barrels", { barrels }) }]]
      : [];
  });
}

const FACTION_COLOURS = ["#ffb054", "#7fb4ff", "#8fd67a", "#e3a6ff", "#ff9a8b", "#ffe680"];

/** The most of a name that fits under a star. */
const SHORT_NAME = 22;

const shortened = (name: string): string => (name.length > SHORT_NAME ? `${name.slice(0, SHORT_NAME - 1)}…` : name);

function factionTints({ id, chart, whole }: Shown): [string, Tint][] {
  return recordsOf("factions").flatMap((faction, index) => {
    const tint = {
      colour: FACTION_COLOURS[index % FACTION_COLOURS.length] ?? PALETTE.text,
      word: shortened(faction.name),
    };
    const held = chart.stars.filter((star) => star.name && holds(faction, { subsector: id, star: star.id }));
    return whole || mayKnow(faction, ANYONE) ? held.map((star): [string, Tint] => [star.id, tint]) : [];
  });
}

/** Each job with the star that it is pinned to on this chart. */
export function pinned(jobs: readonly Contract[], { id, chart, from }: Shown): [string, Contract][] {
  const here = jobs.filter(({ place }) => id !== "" && place.subsector === id);
  const all = here.length > 0 ? readPage(requirePage(id)) : chart;
  return here.flatMap((job) => {
    const star = pinFor(job, all, chart, from || job.port.star);
    return star ? [[star, job]] : [];
  });
}

export const takenJobs = (): Contract[] => recordsOf("jobs", ({ state }) => state === "taken");

function jobTints(shown: Shown): [string, Tint][] {
  return pinned([...offeredJobs(), ...takenJobs()], shown).map(([star, { title }]) => [
    star,
    { colour: PALETTE.job, word: shortened(title) },
  ]);
}

/** The chart that is on show. `whole` is false if it is the players', and `from` is the star that the ship is at. */
export interface Shown {
  id: string;
  chart: Subsector;
  whole: boolean;
  ship: Actor.Implementation | undefined;
  from: string;
}

const TINTS: Record<Overlay, (shown: Shown) => [string, Tint][]> = {
  economy: ({ chart }) => economyTints(chart),
  range: ({ chart, ship, from }) => rangeTints(chart, ship, from),
  factions: factionTints,
  jobs: jobTints,
};

export function tintsOf(overlay: Overlay | null, shown: Shown): Map<string, Tint> {
  return new Map(overlay ? TINTS[overlay](shown) : []);
}

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** By the name of a star or of anything there, and by its main world's tags and traits. Names that begin so come first. */
export function starsMatching({ stars }: Subsector, search: string): Star[] {
  const wanted = folded(search.trim());
  const wordsOf = (star: Star): string => {
    const { name, tags = [], settlement, person } = star.mainWorld ?? {};
    const traits = Object.values(mainBodyOf(star)?.traits ?? {}).map(({ text }) => text);
    return folded(
      [star.name, name, ...tags, settlement, person?.name, ...traits, ...star.bodies.map((body) => body.name)].join(
        "\n",
      ),
    );
  };
  const begins = ({ name }: Star): number => Number(folded(name).startsWith(wanted));
  return stars.filter((star) => star.name && wordsOf(star).includes(wanted)).sort((a, b) => begins(b) - begins(a));
}
