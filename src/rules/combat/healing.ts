import type { Defence } from "./strike.ts";

/** Why a healing kit would be wasted on someone. It always helps the critically damaged. */
export function healingObstacle(
  { critical, poisoned, deprived, missing, hp }: Pick<Defence, "critical" | "poisoned" | "deprived" | "missing" | "hp">,
  onlyAtZero: boolean,
): "Deprived" | "Unhurt" | "OnlyAtZero" | null {
  if (critical || poisoned) return null;
  if (deprived) return "Deprived";
  if (missing.hp === 0) return "Unhurt";
  return onlyAtZero && hp > 0 ? "OnlyAtZero" : null;
}

export function needsSickbay({ dead, missing, critical, poisoned = false }: Defence): boolean {
  return !dead && (missing.str > 0 || critical || poisoned);
}
