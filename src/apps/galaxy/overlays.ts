import { PALETTE } from "../../actions/galaxy/palette.ts";
import { t } from "../../common/language.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { fuelRule } from "../../platform/settings.ts";
import { mainBodyOf } from "../../rules/galaxy/main-world.ts";
import type { Star, Subsector } from "../../rules/galaxy/model.ts";
import { pathsFrom } from "../../rules/galaxy/paths.ts";
import { worldsOf } from "../../rules/galaxy/survey.ts";
import { voyageAlong } from "../../rules/galaxy/travel.ts";

/** What can be laid over the star map, and what a search finds on it. */
export const OVERLAYS = ["economy", "range"] as const;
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

export function tintsOf(
  overlay: Overlay | null,
  chart: Subsector,
  ship: Actor.Implementation | undefined,
  from: string,
): Map<string, Tint> {
  return new Map(
    overlay === "economy" ? economyTints(chart) : overlay === "range" ? rangeTints(chart, ship, from) : [],
  );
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
