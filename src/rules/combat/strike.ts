import type { DamageDice } from "../dice/damage-dice.ts";
import { passesSave, type RolledSave } from "../dice/saves.ts";
import { type Stance, stanceOf } from "../dice/stance.ts";
import type { Ability, Condition, DamageType, Harm, StrikeKind, Tag, Venom } from "../terms.ts";
import { type Adjustment, adjustmentsOf } from "./adjustments.ts";
import type { ItemEffect } from "./item-effects.ts";

/** One weapon's part in an attack. */
export interface Strike {
  id: string;
  kind: StrikeKind;
  /** The ability that its roll comes straight off, in place of damage. */
  loses: Ability | null;
  /** Null for an attack that is only a save or an effect. */
  damage: DamageDice | null;
  damageType: Harm | null;
  /** The weapon's own tags, and those lent by attachments and worn armor. */
  tags: Tag[];
  /** A save that the attack asks of its target. */
  save: Ability | null;
  inflicts: Condition | null;
  venom?: Venom | null;
  /** Marked at the table, as opposed to following from gear or the target. */
  impaired: boolean;
  enhanced: boolean;
  /** The wielder's STR save for clumsy gear. */
  clumsySave: RolledSave | null;
  /** A recoilless weapon's next shot at the same target. */
  followUp: boolean;
  /** The referee's adjustment to the total. */
  modifier: number;
  byDetachment: boolean;
  /** The attacker can cow its victims, and so is enhanced against the cowed. */
  cows: boolean;
  ignoresArmor: boolean;
  /** Reasons that lie in the attacker's situation, such as being jammed. */
  impairedBy: StanceReason[];
  enhancedBy: StanceReason[];
  /** The id of the target's module that it always disables. */
  disables: string | null;
  adjustments?: Adjustment[];
  /** Those of its item and its tags. */
  effects?: ItemEffect[];
  /** Enhanced is one d12 whatever its dice, as the book prints it. */
  asPrinted?: boolean;
}

/** What a target is, as far as that changes the dice rolled against it. */
export interface Nature {
  detachment: boolean;
  machine: boolean;
  vehicle: boolean;
  cowed: boolean;
  immune: Harm[];
  resistant: DamageType[];
  vulnerable: DamageType[];
}

/** All that the damage rule needs to know of a target. For a vehicle, `hp` is its hull and `str` its INT. */
export interface Defence extends Nature {
  armor: number;
  /** The most armor that counts, if the house rules differ from the book's 3. */
  armorCap?: number;
  hp: number;
  str: number;
  dex: number;
  wil: number;
  spentWil?: number;
  /** Only player characters take scars. */
  scars: boolean;
  implants: boolean;
  nanobots: boolean;
  deprived: boolean;
  critical: boolean;
  poisoned?: boolean;
  dead: boolean;
  /** How far stored HP and STR are below their maxima. */
  missing: { hp: number; str: number };
  saveBonus: Record<Ability, number>;
}

export function natureOf({ detachment, machine, vehicle, cowed, immune, resistant, vulnerable }: Nature): Nature {
  return {
    detachment,
    machine,
    vehicle,
    cowed,
    immune: [...immune],
    resistant: [...resistant],
    vulnerable: [...vulnerable],
  };
}

/** "target" stands for a reason that lies in the target and is kept from the reader. */
export const STANCE_REASONS = [
  "marked",
  "clumsy",
  "gear",
  "detachment",
  "resistant",
  "vulnerable",
  "cowed",
  "target",
  "jammed",
  "dodged",
  "called",
  "lock",
] as const;
export type StanceReason = (typeof STANCE_REASONS)[number];

export interface StrikeStance {
  stance: Stance;
  impairedBy: StanceReason[];
  enhancedBy: StanceReason[];
}

/** A detachment's attacks are blast, and each drone of a swarm rolls alone as a blast's dice do. */
export function isBlast(strike: Strike): boolean {
  return strike.tags.includes("blast") || strike.tags.includes("swarm") || strike.byDetachment;
}

export function isHealing({ kind }: Pick<Strike, "kind">): boolean {
  return kind === "heal" || kind === "mend";
}

/** Whether a strike is impaired or enhanced against a target, or against nobody yet, and why. */
export function strikeStance(strike: Strike, target: Nature | null, volley = 0): StrikeStance {
  if (strike.kind !== "attack" || strike.loses) return { stance: "normal", impairedBy: [], enhancedBy: [] };
  const { clumsySave, damageType } = strike;
  const among = (types: readonly DamageType[] = []): boolean => types.some((type) => type === damageType);
  const holding = (...reasons: [StanceReason, boolean | undefined][]): StanceReason[] =>
    reasons.filter(([, holds]) => holds).map(([reason]) => reason);
  const impairedBy = holding(
    ["marked", strike.impaired],
    ["clumsy", clumsySave !== null && !passesSave(clumsySave.roll, clumsySave.score)],
    ["detachment", target?.detachment && !isBlast(strike)],
    ["resistant", among(target?.resistant)],
  );
  const enhancedBy = holding(
    ["marked", strike.enhanced],
    ["gear", strike.tags.includes("enhanced")],
    ["detachment", strike.byDetachment && !target?.detachment],
    ["vulnerable", among(target?.vulnerable)],
    ["cowed", strike.cows && target?.cowed],
  );
  impairedBy.push(...strike.impairedBy);
  enhancedBy.push(...strike.enhancedBy);
  const adjusted = adjustmentsOf(strike, volley).map(({ stance }) => stance);
  const impaired = impairedBy.length > 0 || adjusted.includes("impaired");
  return { stance: stanceOf(impaired, enhancedBy.length > 0 || adjusted.includes("enhanced")), impairedBy, enhancedBy };
}

/** Whether the target shrugs the whole strike off. */
export function isHarmless(strike: Strike, target: Nature): boolean {
  if (strike.tags.includes("electronics-only") && !target.machine) return true;
  if (strike.damage === null && resistsPoison(strike, target)) return true;
  return strike.damageType !== null && target.immune.includes(strike.damageType);
}

export function resistsPoison(strike: Strike, target: Nature): boolean {
  return strike.tags.includes("poison") && target.immune.includes("poison");
}

/** What is added to the strike's highest die. */
export function strikeBonus(strike: Strike): number {
  return (strike.damage?.bonus ?? 0) + (strike.followUp ? 1 : 0) + strike.modifier;
}
