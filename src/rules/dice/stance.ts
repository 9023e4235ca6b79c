export const STANCES = ["impaired", "normal", "enhanced"] as const;
export type Stance = (typeof STANCES)[number];

const IMPAIRED_DIE = 4;
const ENHANCED_DIE = 12;

/** House: impaired and enhanced cancel out, however many reasons each has. */
export function stanceOf(impaired: boolean, enhanced: boolean): Stance {
  if (impaired === enhanced) return "normal";
  return impaired ? "impaired" : "enhanced";
}

/** The dice an attack rolls. House: several dice are kept beside the d12, and flat damage ignores the stance. */
export function attackDice(dice: readonly number[], stance: Stance, asPrinted = false): number[] {
  if (stance === "normal" || dice.length === 0) return [...dice];
  if (stance === "impaired") return [IMPAIRED_DIE];
  return dice.length > 1 && !asPrinted ? [...dice, ENHANCED_DIE] : [ENHANCED_DIE];
}
