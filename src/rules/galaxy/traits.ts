import { MAX_NOTE } from "../tables/texts.ts";
import type { Dice } from "../dice/seeded.ts";
import { drawFrom, type Row, type Tables } from "../tables/table.ts";
import { MAX_NAME } from "../terms.ts";
import { type Body, type BodyKind, type Rolled, type Trait, TRAITS } from "./model.ts";

export const MOON_POPULATION = 10_000_000;

/** What a market assumes of a row that a referee has added. */
export const DEFAULT_SUPPLIER = "central";
export const DEFAULT_GDP = "average";

const TYPE_TABLES: Record<BodyKind, string> = {
  sun: "star-spectral-type",
  planet: "planet-type",
  habitat: "space-habitat-type",
  moon: "moon-size",
  station: "station-type",
};

const TRAIT_TABLES = {
  size: "star-dimension",
  surface: "terrestrial-planet-features",
  purpose: "station-purpose",
  colony: "colonies",
  population: "population",
  government: "government",
  economy: "economy",
  gdp: "gdp-level",
  technology: "technological-level",
} as const;

/** Every table that a system's bodies are rolled on. */
export const BODY_TABLES: readonly string[] = [
  ...Object.values(TYPE_TABLES),
  ...Object.values(TRAIT_TABLES),
  "special-star-type",
  "moon-type",
  "dwarf-planet-moon",
  "inhabited",
];

/** These types of sun have no separate size. */
const SIZED_SUNS = ["brown-dwarf", "red-giant", "blue-giant", "black-hole", "neutron-star"];

function tableFor(kind: BodyKind, trait: Trait): string {
  if (trait === "type") return TYPE_TABLES[kind];
  return trait === "surface" && kind === "moon" ? "moon-type" : TRAIT_TABLES[trait];
}

function applies(trait: Trait, { kind, traits, habitable, inhabited }: Body): boolean {
  const type = traits.type?.key ?? "";
  if (trait === "type") return true;
  if (trait === "size") return kind === "sun" && !SIZED_SUNS.includes(type);
  if (trait === "surface") return type === (kind === "moon" ? "planetary-mass" : "terrestrial");
  if (trait === "purpose") return kind === "station";
  if (trait === "colony") return inhabited && kind !== "habitat" && !habitable && traits.surface?.key !== "habitable";
  return inhabited;
}

function rolledFrom(row: Row, trait: Trait): Rolled {
  return {
    key: row.key,
    text: row.text.slice(0, MAX_NOTE),
    ...(row.class && { class: row.class.slice(0, MAX_NAME) }),
    ...(trait === "economy" && { supplier: row.supplier ?? DEFAULT_SUPPLIER }),
    ...(trait === "gdp" && { gdp: row.gdp ?? DEFAULT_GDP }),
    ...(trait === "population" && { min: row.min ?? 0 }),
  };
}

const tooMany = (kind: BodyKind, { min = 0 }: Row): boolean => kind === "moon" && min > MOON_POPULATION;

/** What a trait can be set to. */
export function choicesFor(kind: BodyKind, trait: Trait, tables: Tables): Rolled[] {
  return tables(tableFor(kind, trait))
    .rows.flatMap((row) => (kind === "sun" && row.next ? tables(row.next).rows : [row]))
    .filter((row) => !tooMany(kind, row))
    .map((row) => rolledFrom(row, trait));
}

function rollTrait(kind: BodyKind, trait: Trait, tables: Tables, dice: Dice): Rolled {
  const { row } = drawFrom(tables(tableFor(kind, trait)), dice);
  if (kind === "sun" && row.next) return rolledFrom(drawFrom(tables(row.next), dice).row, trait);
  return (tooMany(kind, row) ? choicesFor(kind, trait, tables).at(-1) : undefined) ?? rolledFrom(row, trait);
}

/** Rolls the traits that a body lacks, and drops those that no longer apply. */
export function completeTraits(body: Body, tables: Tables, dice: Dice): Body {
  const complete: Body = { ...body, traits: {} };
  for (const trait of TRAITS) {
    if (applies(trait, complete))
      complete.traits[trait] = body.traits[trait] ?? rollTrait(body.kind, trait, tables, dice);
  }
  return complete;
}
