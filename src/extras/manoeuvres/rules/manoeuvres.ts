/** House: Plerion has no attack roll, so each manoeuvre keeps its trigger and price and changes the damage. */
import * as v from "valibot";
import type { Adjustment } from "../../../rules/combat/adjustments.ts";
import type { Stance } from "../../../rules/dice/stance.ts";
import { has, inForce, type Kind, type Mark, type Part, PARTS } from "./marks.ts";

export const MAX_METRES = 1000;
export const STRIDE = 4.5;
export const STOREY = 3;
export const SQUARE = 1.5;
export const CALLED_ROUNDS_DIE = 4;
export const QUICK_DIE = 4;
export const FEWEST_SHIELDS = 2;
const MIND_DIE = 6;
const [HALF_FALL_ABOVE, WHOLE_FALL_ABOVE] = [9, 15];

const APPROACHES = { charge: [STRIDE, 3], dive: [STRIDE, 6], fall: [STOREY, 5] } as const;
export type Approach = keyof typeof APPROACHES;

export const CALLED_PENALTY: Record<Part, number> = { legs: 1, weaponArm: 1, shieldArm: 2, vitals: 3 };

/** What an attacker has declared for a strike. */
export const Declared = v.object({
  approach: v.optional(
    v.object({
      kind: v.picklist(["charge", "dive", "fall"]),
      metres: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_METRES)),
      /** False for a fall whose save failed. */
      landed: v.boolean(),
    }),
  ),
  called: v.optional(v.picklist(PARTS)),
  flank: v.optional(v.literal(true)),
  /** "early" is when the target leaves before the turn comes. */
  windup: v.optional(v.picklist(["full", "early"])),
});
export type Declared = v.InferOutput<typeof Declared>;

/** Reads a distance with a decimal point or comma. */
export function parseMetres(text: string): number | null {
  const [, number] = /^(\d+(?:[.,]\d{1,2})?)\s*m?$/i.exec(text.trim()) ?? [];
  const metres = Number(number?.replace(",", "."));
  return metres <= MAX_METRES ? metres : null;
}

export function isFarEnough(kind: Approach, metres: number): boolean {
  return kind === "fall" ? metres > STOREY : metres >= STRIDE;
}

export function approachBonus(approach: Declared["approach"]): number {
  if (!approach?.landed || !isFarEnough(approach.kind, approach.metres)) return 0;
  const [step, most] = APPROACHES[approach.kind];
  return Math.min(most, Math.floor(approach.metres / step));
}

/** What attacks on someone who has charged or dived get, until their next turn. */
export function exposureAfter({ approach }: Declared): number {
  return approach?.kind === "fall" ? 0 : approachBonus(approach);
}

export function fallDamage(metres: number, passed: boolean): number {
  const whole = Math.floor(metres / STOREY);
  if (!passed || metres > WHOLE_FALL_ABOVE) return whole;
  return metres > HALF_FALL_ABOVE ? Math.floor(whole / 2) : 0;
}

/** What a ranged kill has left for whoever is behind. */
export function overpenetration(hit: { damage: number; hpBefore: number; strBefore: number }, maxHp: number): number {
  const { damage, hpBefore, strBefore } = hit;
  return strBefore > 0 ? Math.max(0, damage - hpBefore - strBefore - Math.floor(maxHp / 2)) : 0;
}

export interface Blow {
  /** A creature's special ability or a talent is neither. */
  reach: "melee" | "ranged" | null;
  dice: readonly number[];
  blast: boolean;
  psionic: boolean;
  declared: Declared;
  /** Declared for any strike of the attack. */
  flanked: boolean;
  /** Null for damage that nobody deals. */
  attacker: readonly Mark[] | null;
  target: { uuid: string; marks: readonly Mark[]; shields: number; unbreakable: boolean } | null;
}

type Change = Partial<Omit<Adjustment, "volley" | "label">>;
type Cause = Kind | Approach | `called.${Part}` | "flank" | "mind";
export type Adjusted = Change & { cause: Cause };

function holding(...changes: [holds: boolean, cause: Cause, change: Change][]): Adjusted[] {
  return changes.filter(([holds]) => holds).map(([, cause, change]) => ({ cause, ...change }));
}

function ofAttacker({ reach, dice, blast, declared, flanked, attacker, target }: Blow): Adjusted[] {
  if (!attacker) return [];
  const { approach, called, windup } = declared;
  const uuid = target?.uuid ?? null;
  const [melee, bonus, largest] = [reach === "melee", approachBonus(approach), Math.max(0, ...dice)];
  const wound = melee && has(attacker, "windup", uuid);
  return holding(
    [melee && bonus > 0, approach?.kind ?? "charge", { damage: bonus }],
    [called !== undefined && !blast, `called.${called ?? "legs"}`, { damage: called ? -CALLED_PENALTY[called] : 0 }],
    [flanked, "flank", { stance: "enhanced", armor: -1 }],
    [wound && windup === "full", "windup", { stance: "enhanced", damage: Math.floor(largest / 2) }],
    [wound && windup === "early", "windup", { damage: Math.floor(largest / 4) }],
    [has(attacker, "feintWon", uuid), "feintWon", { stance: "enhanced" }],
    [has(attacker, "feintLost", uuid), "feintLost", { stance: "impaired" }],
    [has(attacker, "weaponArm"), "weaponArm", { stance: "impaired" }],
  );
}

function ofTarget({ reach, psionic, attacker, target }: Blow): Adjusted[] {
  if (!target) return [];
  const { marks, shields, unbreakable } = target;
  const exposure = Math.max(0, ...inForce(marks, "exposed").map(({ amount }) => amount));
  return holding(
    [attacker !== null && exposure > 0, "exposed", { damage: exposure }],
    [reach === "ranged" && shields >= FEWEST_SHIELDS, "wall", { armor: shields }],
    [has(marks, "shieldArm"), "shieldArm", { armor: -1 }],
    [has(marks, "quick"), "quick", { armor: 1 }],
    [has(marks, "slow"), "slow", { armor: -1 }],
    [psionic && unbreakable, "mind", { softens: MIND_DIE }],
  ).map((each) => ({ ...each, secret: true }));
}

export function adjustmentsFor(blow: Blow): Adjusted[] {
  return [...ofAttacker(blow), ...ofTarget(blow)];
}

/** The WIL saves that the system asks for in an attack or for morale are all against fear or control. */
export function saveStanceFor(
  { ability, reason }: { ability: string; reason: string | null },
  marks: readonly Mark[],
  unbreakable: boolean,
): Stance {
  if (ability === "wil") return unbreakable && (reason === "attack" || reason === "morale") ? "enhanced" : "normal";
  const hindered = ability === "str" ? has(marks, "vitals") : reason !== "order" && has(marks, "slow");
  return hindered ? "impaired" : "normal";
}
