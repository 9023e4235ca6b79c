/** Lets other modules change a save and hear of it. */
import { rollDice } from "../../platform/dice.ts";
import type { SaveInfo } from "../../platform/hooks.ts";
import { keptSaveRoll, saveDice } from "../../rules/dice/saves.ts";
import { type Stance, stanceOf } from "../../rules/dice/stance.ts";

export function saveStance(save: SaveInfo, given: Stance = "normal"): Stance {
  const marks = { impaired: given === "impaired", enhanced: given === "enhanced" };
  Hooks.callAll("plerion.adjustSave", save, marks);
  return stanceOf(marks.impaired, marks.enhanced);
}

export function announceSave(save: SaveInfo, roll: number): void {
  Hooks.callAll("plerion.save", { ...save, roll });
}

/** Several saves in one throw. */
export async function rollSaveDice(
  stances: readonly Stance[],
): Promise<{ each: { stance: Stance; results: number[]; roll: number }[]; rolls: Roll[] }> {
  const { results: left, rolls } = await rollDice(stances.flatMap(saveDice), { keep: "all" });
  const each = stances.map((stance) => {
    const results = left.splice(0, saveDice(stance).length);
    return { stance, results, roll: keptSaveRoll(results, stance) };
  });
  return { each, rolls };
}
