import { rollContact } from "../characters/contacts.ts";
import { type Dice, pickOne, type Seed, seededDice } from "../dice/seeded.ts";
import { mainBodyOf } from "../galaxy/main-world.ts";
import { otherEnd, type Star, starIn, type Subsector } from "../galaxy/model.ts";
import { rollSubsector } from "../galaxy/subsector.ts";
import { marksOf, worldsOf } from "../galaxy/survey.ts";
import type { FuelRule } from "../ships/load.ts";
import type { Size } from "../ships/terms.ts";
import { drawFrom, type Tables } from "../tables/table.ts";
import { asName, asNote } from "../tables/texts.ts";
import { AGES } from "../trade/shops.ts";
import { firstDebt } from "./debts.ts";
import { type Charted, FACTION_TABLES, rollFaction, settleFactions } from "./factions.ts";
import { JOB_TABLES, type Port, rollBoard, rollJob } from "./jobs.ts";
import type { Contract, CrewRecord, Debt, Faction } from "./records.ts";
import type { Values } from "./values.ts";

/** All that a campaign starts with. Each part has its own dice, so rolling one again leaves the others as they were. */
export const START_PARTS = ["subsector", "port", "crew", "ship", "debt", "factions", "board", "firstJob"] as const;
export type StartPart = (typeof START_PARTS)[number];

export const START_TABLES: readonly string[] = [
  ...JOB_TABLES,
  ...FACTION_TABLES,
  "crew-paths",
  "crew-names",
  "ship-names",
];

export interface StartWishes {
  seed: Seed;
  rerolls: Partial<Record<StartPart, number>>;
  /** The parts to make. Any other is already there, or is not wanted. */
  parts: readonly StartPart[];
}

/** What the world has, which the new parts are fitted to. */
export interface StartingPoint {
  charted: Charted | null;
  /** The star that the crew is at, or calls home. */
  star: string;
  size: Size | null;
  factions: readonly Faction[];
  today: number;
  values: Values;
  fuelRule: FuelRule;
}

export interface StartSources {
  tables: Tables;
  sizeOf: (starship: string) => Size;
  /** The id of a part's record, which is the same however often it is asked for. */
  idOf: (name: string) => string;
  /** A faction of the starter adventure's, which takes the seat at home. */
  homeFaction: Faction | null;
}

export interface Start {
  charted: Charted | null;
  home: Star | null;
  crew: Pick<CrewRecord, "name" | "path" | "story">;
  ship: { name: string; key: string; gear: string[] };
  debt: Debt;
  factions: Faction[];
  port: Port;
  board: Contract[];
  firstJob: Contract;
  siteSeed: string;
}

/** House: a home has several ways out, a calm sun, and shops that sell a spacer's gear. */
function chooseHome(chart: Subsector, dice: Dice): Star | undefined {
  const worth = (star: Star): number => {
    const age = AGES.findIndex((each) => each === mainBodyOf(star)?.traits.technology?.key);
    const routes = chart.routes.filter((route) => otherEnd(route, star.id)).length;
    return (
      2 * Number(age >= AGES.indexOf("information-age")) +
      Number(routes > 1) +
      Number(!marksOf(star).hazard) +
      Number((worldsOf(star)[0]?.people ?? 0) >= 1000)
    );
  };
  const ranked = chart.stars.filter((star) => worldsOf(star).length > 0).sort((a, b) => worth(b) - worth(a));
  return pickOne(dice, ranked.slice(0, 4)) ?? chart.stars[0];
}

export function draftStart(
  { seed, rerolls, parts }: StartWishes,
  world: StartingPoint,
  { tables, sizeOf, idOf, homeFaction }: StartSources,
): Start {
  const seedOf = (part: StartPart): string => (rerolls[part] ? `${seed}-${rerolls[part]}` : String(seed));
  const diceOf = (part: StartPart): Dice => seededDice(seedOf(part), "campaign", part);
  const { today, values, fuelRule } = world;

  // House: the book's 2d20 stars could be too few for a campaign.
  const stars = diceOf("subsector");
  const fresh =
    parts.includes("subsector") &&
    rollSubsector({ seed: seedOf("subsector"), count: 10 + stars(6) + stars(6) }, tables);
  const charted = fresh ? { id: idOf("subsector"), chart: fresh } : world.charted;
  const home =
    charted &&
    ((parts.includes("port") ? chooseHome(charted.chart, diceOf("port")) : starIn(charted.chart, world.star)) ?? null);

  const crewDice = diceOf("crew");
  const path = drawFrom(tables("crew-paths"), crewDice).row;
  const crew = {
    name: asName(drawFrom(tables("crew-names"), crewDice).row.text),
    path: asName(path.text),
    story: asNote(path.about?.[0] ?? ""),
  };
  const gear = path.links.filter((uuid) => uuid.includes("Item."));
  const ship = {
    name: asName(drawFrom(tables("ship-names"), diceOf("ship")).row.text),
    key: path.starship ?? "courier",
    gear,
  };

  const [factionDice, used] = [diceOf("factions"), new Set<string>()];
  const rolled = Array.from({ length: 2 + factionDice(3) }, (_, index) =>
    rollFaction(idOf(`faction ${index}`), today + values.period, tables, factionDice, used),
  );
  const founded = settleFactions(homeFaction ? [homeFaction, ...rolled.slice(1)] : rolled, charted, home?.id ?? "");
  // The crew knows whom it owes.
  const factions = parts.includes("factions")
    ? founded.map((each, index) => ({ ...each, met: each.met || (index === 1 && parts.includes("debt")) }))
    : [...world.factions];

  const debtDice = diceOf("debt");
  const lender = factions.filter(({ met }) => met).at(-1);
  const creditor = { creditor: lender?.name ?? rollContact(tables, debtDice).name, faction: lender?.id ?? "" };
  const debt = firstDebt({ id: idOf("debt"), ...creditor, reason: "" }, today, values, debtDice);

  const size = parts.includes("ship") ? sizeOf(ship.key) : world.size;
  const port: Port = { at: charted && home ? { charted, star: home } : null, size, fuelRule, factions, today, values };
  const first = rollJob({ id: idOf("first job"), location: "near", site: true }, port, tables, diceOf("firstJob"));
  let posted = 0;
  const board = rollBoard(() => idOf(`job ${posted++}`), port, tables, diceOf("board"));
  return {
    charted,
    home,
    crew,
    ship,
    debt,
    factions,
    port,
    siteSeed: seedOf("firstJob"),
    board: board.map((job) =>
      job.title === first.title
        ? rollJob({ id: job.id }, port, tables, diceOf("board"), new Set(board.map(({ title }) => title)))
        : job,
    ),
    firstJob: {
      ...first,
      until: null,
    },
  };
}
