import { sum } from "../../../rules/dice/formula.ts";
import type { Ability, GearKind, Grip } from "./terms.ts";

export const BACKSTAB = 3;
export const BLESSING = 3;

export interface Piece {
  id: string;
  kind: GearKind;
  grip: Grip;
  armor: number;
  heavy: boolean;
  equipped: boolean;
}

/** `source` is an ability, or the id of a piece. */
export interface Bonus<Source extends string = Ability> {
  source: Source;
  amount: number;
}

export const isWeapon = ({ kind }: Pick<Piece, "kind">): boolean => kind === "melee" || kind === "ranged";

function best(pieces: readonly Piece[], kind: GearKind): Piece | undefined {
  return pieces.filter((piece) => piece.equipped && piece.kind === kind).sort((a, b) => b.armor - a.armor)[0];
}

/** Armor comes from one suit, one shield and the abilities. */
export function armorParts(pieces: readonly Piece[], abilities: readonly Ability[]): Bonus<string>[] {
  const worn = [best(pieces, "armor"), best(pieces, "shield")].flatMap((piece) => piece ?? []);
  const parts = worn.map(({ id, armor }) => ({ source: id, amount: armor }));
  if (abilities.includes("tough")) parts.push({ source: "tough", amount: 1 });
  if (abilities.includes("skirmish") && !worn.some(({ heavy }) => heavy)) parts.push({ source: "skirmish", amount: 1 });
  return parts;
}

export function amountOf(bonuses: readonly Bonus<string>[]): number {
  return sum(bonuses.map(({ amount }) => amount));
}

/** What the abilities add to every attack with a weapon of this kind. */
export function damageBonuses(kind: GearKind, abilities: readonly Ability[]): Bonus[] {
  if (!isWeapon({ kind })) return [];
  const bonuses: Bonus[] = [
    { source: "skirmish", amount: 1 },
    { source: kind === "melee" ? "slay" : "volley", amount: 2 },
  ];
  return bonuses.filter(({ source }) => abilities.includes(source));
}

function handsFor(piece: Piece): number {
  if (isWeapon(piece)) return piece.grip === "both" ? 2 : 1;
  return Number(piece.kind === "shield");
}

function clash(a: Piece, b: Piece): boolean {
  if (isWeapon(a) && isWeapon(b)) return a.grip === "main" && b.grip === "main";
  return a.kind === b.kind;
}

/** The ids of what must be put away to wear or hold a piece. A shield goes before a weapon does. */
export function displacedBy(piece: Piece, pieces: readonly Piece[]): string[] {
  const rank = (each: Piece): number => (each.kind === "shield" ? 2 : Number(each.grip === "either"));
  const others = pieces.filter((each) => each.equipped && each.id !== piece.id).sort((a, b) => rank(a) - rank(b));
  let free = 2 - handsFor(piece);
  const displaced: string[] = [];
  for (const other of others) {
    if (clash(piece, other) || handsFor(other) > free) displaced.push(other.id);
    else free -= handsFor(other);
  }
  return displaced;
}

/** A light weapon in the other hand lets a melee attack's die be rolled again. */
export function allowsReroll(weapon: Piece, pieces: readonly Piece[]): boolean {
  const isSecond = ({ id, kind, grip, equipped }: Piece): boolean =>
    id !== weapon.id && equipped && kind === "melee" && grip === "either";
  return weapon.kind === "melee" && weapon.grip !== "both" && pieces.some(isSecond);
}

export interface Blow {
  dice: readonly number[];
  bonuses: readonly Bonus<string>[];
  backstab: boolean;
  blessed: boolean;
}

/** Before armor. */
export function damageOf(blow: Blow, magicalTarget: boolean): number {
  const situation = (blow.backstab ? BACKSTAB : 0) + (blow.blessed && magicalTarget ? BLESSING : 0);
  return Math.max(0, sum(blow.dice) + amountOf(blow.bonuses) + situation);
}
