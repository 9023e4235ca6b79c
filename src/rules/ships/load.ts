import { sum } from "../dice/formula.ts";
import type { Load } from "../inventory/slots.ts";
import type { CargoUnit, Size, Terrain } from "./terms.ts";

export const SHIP_LOAD: Record<Size, number> = { small: 10, medium: 20, large: 30 };

export const LITRES_PER_BARREL = 160;
export const BARREL_PRICE = 200;
export const LIGHT_YEARS_PER_PARSEC = 3.26;

const KILOGRAMS: Record<CargoUnit, number> = { t: 1000, kg: 1, each: 0 };
const PER_SLOT = { kilograms: 100_000, barrels: 10, passengers: 2 };

export interface Burden {
  size: Size;
  /** The slots of its modules and guns. */
  parts: number;
  cargo: readonly { quantity: number; unit: CargoUnit }[];
  barrels: number;
  passengers: number;
  /** Modules lost to overloading. */
  disabled: number;
}

export interface ShipLoad extends Load {
  slots: Record<"parts" | "cargo" | "fuel" | "passengers" | "disabled", number>;
}

export function kilogramsOf(cargo: Burden["cargo"]): number {
  return sum(cargo.map(({ quantity, unit }) => quantity * KILOGRAMS[unit]));
}

/** Goods are totalled by mass, fuel and passengers apart, and each of the three is rounded up. */
export function shipLoad({ size, parts, cargo, barrels, passengers, disabled }: Burden): ShipLoad {
  const slots = {
    parts,
    cargo: Math.ceil(kilogramsOf(cargo) / PER_SLOT.kilograms),
    fuel: Math.ceil(barrels / PER_SLOT.barrels),
    passengers: Math.ceil(passengers / PER_SLOT.passengers),
    disabled,
  };
  return { used: sum(Object.values(slots)), max: SHIP_LOAD[size], slots };
}

/** How much more of a good fits, leaving free the last slot, without which there is no hull. */
export function roomFor(unit: CargoUnit | "barrel", burden: Burden): number {
  const { used, max, slots } = shipLoad(burden);
  const free = Math.max(0, max - 1 - used);
  if (unit === "barrel") return Math.floor((slots.fuel + free) * PER_SLOT.barrels - burden.barrels);
  const kilograms = (slots.cargo + free) * PER_SLOT.kilograms - kilogramsOf(burden.cargo);
  return KILOGRAMS[unit] > 0 ? Math.floor(kilograms / KILOGRAMS[unit]) : Infinity;
}

/** The book gives two figures for a starship's fuel: by its size, or 10 parsecs a barrel for all. */
export const FUEL_RULES = ["size", "flat"] as const;
export type FuelRule = (typeof FUEL_RULES)[number];

const BARRELS_PER_PARSEC: Record<Size, number> = { small: 1, medium: 5, large: 10 };
const PARSECS_PER_BARREL = 10;

/** Rounded up once, for the whole route. */
export function barrelsFor(parsecs: number, size: Size, rule: FuelRule = "size"): number {
  const exact = rule === "flat" ? parsecs / PARSECS_PER_BARREL : parsecs * BARRELS_PER_PARSEC[size];
  // Light years turned into parsecs carry a rounding error, which must not cost a barrel.
  return Math.max(0, Math.ceil(exact - 1e-9));
}

/** The longest route, of 12 light years, is a little less. */
const FIRST_VOYAGE_PARSECS = 4;

/** House: a new crew cannot afford fuel, so their ship has enough for any one route, unless it carries none. */
export function startingFuel(barrels: number, size: Size, rule: FuelRule = "size"): number {
  return barrels === 0 ? 0 : Math.max(barrels, barrelsFor(FIRST_VOYAGE_PARSECS, size, rule));
}

/** House: a new ship has a new crew's fuel, or as much of it as leaves its last slot free. `parts` is their slots. */
export function builtFuel(size: Size, parts: number, rule: FuelRule): number {
  const room = roomFor("barrel", { size, parts, cargo: [], barrels: 0, passengers: 0, disabled: 0 });
  return Math.min(room, barrelsFor(FIRST_VOYAGE_PARSECS, size, rule));
}

export function parsecsOn(barrels: number, size: Size, rule: FuelRule = "size"): number {
  return rule === "flat" ? barrels * PARSECS_PER_BARREL : barrels / BARRELS_PER_PARSEC[size];
}

const LITRES_PER_KM = { land: { small: 2, medium: 4, large: 6 }, other: { small: 3, medium: 6, large: 10 } };

export function kilometresOn(litres: number, size: Size, terrain: Terrain): number {
  return Math.floor(litres / LITRES_PER_KM[terrain === "land" ? "land" : "other"][size]);
}

/** A starship's fuel is in barrels, and a vehicle's in litres. */
export function barrelsIn(fuel: number, starship: boolean): number {
  return starship ? fuel : fuel / LITRES_PER_BARREL;
}

export function fuelPrice(fuel: number, starship: boolean, perBarrel = BARREL_PRICE): number {
  return Math.ceil(barrelsIn(fuel * perBarrel, starship));
}
