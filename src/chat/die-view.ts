import { t } from "../common/language.ts";
import type { DiceView } from "./dice-view.ts";

export function dieView(faces: number, result: number, kept: boolean): DiceView["dice"][number] {
  const label = t(result === 0 ? "Die.Unrolled" : kept ? "Die.Kept" : "Die.Dropped", { faces, result });
  return { faces, result: result || "?", kept, label };
}
