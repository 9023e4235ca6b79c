/** The referee's prompts: each is a few parts, rolled apart so that any one can be rolled again. */
import { GENDERS } from "./characters/creation.ts";
import { facesOf, parseFormula, totalOf } from "./dice/formula.ts";
import { type Dice, pickOne, type Seed, seededDice } from "./dice/seeded.ts";
import type { Body, Star, Subsector } from "./galaxy/model.ts";
import { bodyName, celestialName } from "./galaxy/names.ts";
import { withoutSecrets } from "./galaxy/survey.ts";
import { escortFor } from "./tables/encounters.ts";
import { drawFrom, type Tables } from "./tables/table.ts";

export const ORACLES = ["mission", "spark", "name", "station", "colony", "reaction", "encounter"] as const;
export type Oracle = (typeof ORACLES)[number];

export interface Answer {
  part: string;
  /** A row's key, a creature's key or a body's id. */
  key: string;
  text: string;
  results: number[];
  /** Left out when the players are shown the rest. */
  secret: boolean;
  /** Rolling it again could not change it. */
  fixed?: boolean;
  /** How many there are in an escort. */
  count?: number;
}

export interface Beast {
  key: string;
  name: string;
  numberAppearing: string;
  /** It is never met by itself. */
  escortOnly?: boolean;
}

export interface Question {
  seed: Seed;
  /** How often each part has been rolled again. */
  rerolls: Partial<Record<string, number>>;
  /** The spark table, gender or creature that was picked. Blank leaves it to the dice. */
  choice: string;
  /** The id of the place that a mission has been shown with, which it keeps whatever is revealed afterwards. */
  place?: string | undefined;
}

export interface Sources {
  tables: Tables;
  subsector: Subsector | null;
  beasts: readonly Beast[];
}

export const SPARK_TABLES = ["1", "2", "3", "4", "5", "6", "7", "8"] as const;

function plain(part: string, text: string, key = "", results: number[] = []): Answer {
  return { part, key, text, results, secret: false };
}

/** House: a faraway system is one that is not yet revealed, and any other place is in one that is. */
function placeIn({ stars }: Subsector, where: string, dice: Dice, shown?: string): Answer[] {
  const kept = stars.flatMap((each) =>
    each.id === shown
      ? [placeAnswer(each)]
      : each.bodies.filter(({ id }) => id === shown).map((body) => placeAnswer(each, body)),
  );
  if (kept.length > 0) return kept;
  const fitting = stars.filter(({ revealed }) => revealed !== (where === "faraway-system"));
  const star = pickOne(dice, fitting.length > 0 ? fitting : stars);
  const bodies = star ? withoutSecrets(star).bodies.filter(({ kind }) => kind !== "sun") : [];
  const colonies = where === "nearby-colony" ? bodies.filter(({ traits }) => traits.colony) : [];
  const peopled = ["nearby-colony", "government-facility"].includes(where) ? bodies.filter((b) => b.inhabited) : [];
  const body = pickOne(dice, [colonies, peopled].find(({ length }) => length > 0) ?? bodies);
  return star ? [placeAnswer(star, body)] : [];
}

function placeAnswer(star: Star, body?: Body): Answer {
  const known = star.revealed && (!body || withoutSecrets(star).bodies.some(({ id }) => id === body.id));
  return { ...plain("place", body ? bodyName(star, body) : star.name, (body ?? star).id), secret: !known };
}

function numberOf({ numberAppearing }: Beast, dice: Dice): Answer {
  const formula = parseFormula(numberAppearing);
  const results = formula ? facesOf(formula).map((faces) => dice(faces)) : [];
  const count = Math.max(1, formula ? totalOf(formula, results) : 1);
  return { ...plain("number", String(count), "", results), fixed: results.length === 0 };
}

export function consult(oracle: Oracle, { seed, rerolls, choice, place }: Question, sources: Sources): Answer[] {
  const { tables, subsector, beasts } = sources;
  const dice = (part: string): Dice => seededDice(seed, oracle, part, rerolls[part] ?? 0);
  const roll = (part: string, table: string): Answer => {
    const { row, results } = drawFrom(tables(table), dice(part));
    return plain(part, row.text, row.key, results);
  };
  const named = (): Answer => plain("celestial", celestialName(tables, dice("celestial")));
  const chosen = (part: string, words: readonly string[]): string | undefined =>
    words.includes(choice) ? choice : pickOne(dice(part), words);
  switch (oracle) {
    case "mission": {
      const part = (name: string): Answer => roll(name, `mission-${name}`);
      const { next } = drawFrom(tables("mission-obstacle"), dice("obstacle")).row;
      const twists = [part("obstacle"), ...(next ? [roll("interference", next)] : [])];
      return [
        ...["who", "what", "why", "where"].map(part),
        ...(subsector ? placeIn(subsector, part("where").key, dice("place"), place) : []),
        part("how"),
        ...twists.map((twist) => ({ ...twist, secret: true })),
      ];
    }
    case "spark":
      return ["one", "two"].map((column) => roll(column, `spark-${chosen("table", SPARK_TABLES)}-${column}`));
    case "name": {
      const person = (people: string): Answer => {
        const both = dice(people);
        const lists = [`${people}-${chosen(`${people} gender`, GENDERS)}-names`, `${people}-surnames`];
        return plain(people, lists.map((list) => drawFrom(tables(list), both).row.text).join(" "));
      };
      return [person("human"), person("alien"), named()];
    }
    case "station":
      return [named(), roll("type", "station-type"), roll("purpose", "station-purpose")];
    case "colony":
      return [named(), roll("type", "colonies"), ...["population", "government", "economy"].map((is) => roll(is, is))];
    case "reaction":
      return [roll("reaction", "reactions"), roll("vehicle", "vehicle-reactions")];
    case "encounter": {
      const beast =
        beasts.find(({ key }) => key === choice) ??
        pickOne(
          dice("creature"),
          beasts.filter(({ escortOnly }) => !escortOnly),
        );
      if (!beast) return [];
      const met = { ...plain("creature", beast.name, beast.key), fixed: beast.key === choice };
      const escort = escortFor(beast.key, tables, dice("escort")).flatMap(({ who, count }) => {
        const name = beasts.find(({ key }) => key === who)?.name;
        return name ? { ...plain("escort", `${count} × ${name}`, who), count } : [];
      });
      return [met, numberOf(beast, dice("number")), ...escort, roll("reaction", "reactions")];
    }
  }
}
