/** How tokens differ from core's defaults. The build gives the packs' tokens the same. */

/** A new scene has no light, so sight needs a range. House: the book's far range on foot, in metres. */
export const SIGHT = { enabled: true, range: 30 };

/** Core turns a token to face its movement, which lays a portrait on its side. */
export const UPRIGHT = { lockRotation: true };

export interface TokenLook {
  lockRotation?: boolean;
  sight?: { enabled?: boolean; range?: number | null };
}

/** Sight, for a token whose own nobody has set. */
export function missingSight({ sight }: TokenLook): TokenLook {
  return !sight?.enabled && (sight?.range === undefined || sight.range === 0) ? { sight: { ...SIGHT } } : {};
}

/** The changes that a token of format 1 needs. `sees` is for those on the crew's side. */
export function tokenUpgrade(token: TokenLook, sees: boolean): TokenLook {
  return { ...UPRIGHT, ...(sees && missingSight(token)) };
}
