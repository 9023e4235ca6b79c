/** Every table is rolled on a d10. A row is its highest roll and its result. */
export const TABLE_DIE = 10;

export const LOCATIONS = ["head", "gripping", "body", "bearing"] as const;
export type Location = (typeof LOCATIONS)[number];

export const AREAS = ["surface", "joint", "innards", "grip", "support"] as const;
export type Area = (typeof AREAS)[number];

export const RESULTS = [
  "scratch",
  "crack",
  "dent",
  "cosmetic",
  "muscle",
  "joint",
  "node",
  "torn",
  "impairment",
  "loss",
  "control",
  "core",
  "neck",
  "innards",
  "surface",
  "drops",
  "impairment-severed",
  "loss-severed",
  "unbalanced",
  "falls",
  "impairment-risk",
  "loss-risk",
] as const;
export type Result = (typeof RESULTS)[number];

type Table<T> = readonly (readonly [upTo: number, result: T])[];

const oneEach = (...results: Result[]): Table<Result> => results.map((result, index) => [index + 1, result]);

/** House: the source leaves this table to its parent game. */
const LOCATION_TABLE: Table<Location> = [
  [2, "head"],
  [4, "gripping"],
  [7, "body"],
  [10, "bearing"],
];

const limb = (last: Area): Table<Area> => [
  [4, "surface"],
  [8, "joint"],
  [10, last],
];

const AREA_TABLES: Record<Location, Table<Area>> = {
  head: limb("innards"),
  gripping: limb("grip"),
  body: [
    [6, "surface"],
    [10, "innards"],
  ],
  bearing: limb("support"),
};

/** The source prints the same rows for the surface and for a jointed segment. */
const OUTER = oneEach("scratch", "crack", "dent", "cosmetic", "muscle", "joint", "node", "torn", "impairment", "loss");

const inner = (second: Result): Table<Result> =>
  oneEach("control", second, "dent", "dent", "neck", "innards", "surface", "neck", "innards", "neck");

const GRIP: Table<Result> = [
  [4, "drops"],
  [6, "impairment-severed"],
  [10, "loss-severed"],
];
const SUPPORT_CRUSHED: Table<Result> = [
  [2, "scratch"],
  [4, "unbalanced"],
  [6, "impairment"],
  [8, "loss"],
  [10, "falls"],
];
const SUPPORT_CUT: Table<Result> = [
  [2, "scratch"],
  [4, "unbalanced"],
  [7, "impairment-risk"],
  [10, "loss-risk"],
];

function rowOf<T>(table: Table<T>, roll: number): T {
  const row = Number.isInteger(roll) && roll >= 1 ? table.find(([upTo]) => roll <= upTo) : undefined;
  if (!row) throw new RangeError(`A d${TABLE_DIE} cannot show ${roll}`);
  return row[1];
}

export function locationAt(roll: number): Location {
  return rowOf(LOCATION_TABLE, roll);
}

export function areaAt(location: Location, roll: number): Area {
  return rowOf(AREA_TABLES[location], roll);
}

/** Only a bearing segment has a table for each kind of blow. Elsewhere the one that is printed serves for both. */
export function resultAt(location: Location, area: Area, crushing: boolean, roll: number): Result {
  if (area === "innards") return rowOf(inner(location === "head" ? "crack" : "core"), roll);
  if (area === "support") return rowOf(crushing ? SUPPORT_CRUSHED : SUPPORT_CUT, roll);
  return rowOf(area === "grip" ? GRIP : OUTER, roll);
}
