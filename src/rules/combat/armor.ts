export const MAX_ARMOR = 3;

/** The highest cap that a house rule can set. */
export const MAX_ARMOR_CAP = 9;

export interface ArmorPiece {
  armor: number;
  /** A `+1` piece, which adds to a suit. */
  bonusArmor: boolean;
}

export interface ArmorTotal<Piece> {
  value: number;
  /** The pieces that count, the suit first. */
  counted: Piece[];
  capped: boolean;
}

/** The best suit plus every bonus piece, capped at 3. Pass only what is worn, held or implanted. */
export function totalArmor<Piece extends ArmorPiece>(pieces: readonly Piece[], cap = MAX_ARMOR): ArmorTotal<Piece> {
  const useful = pieces.filter((piece) => piece.armor > 0 || (piece.bonusArmor && piece.armor < 0));
  const suits = useful.filter((piece) => !piece.bonusArmor).sort((a, b) => b.armor - a.armor);
  const counted = [...suits.slice(0, 1), ...useful.filter((piece) => piece.bonusArmor)];
  const sum = counted.reduce((total, piece) => total + piece.armor, 0);
  return { value: Math.max(0, Math.min(sum, cap)), counted, capped: sum > cap };
}
