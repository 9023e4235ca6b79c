/** Lets other modules change a save and hear of it. */
import { isLoneSpacer } from "../../data/actors/models.ts";
import { rollDice, type Rolled } from "../../platform/dice.ts";
import type { SaveInfo } from "../../platform/hooks.ts";
import { conditionsThat } from "../../platform/open-lists.ts";
import { lessLoneDie, LONE_DIE } from "../../rules/characters/lone.ts";
import { keptSaveRoll, saveDice } from "../../rules/dice/saves.ts";
import { type Stance, stanceOf } from "../../rules/dice/stance.ts";

export function saveStance(save: SaveInfo, given: Stance = "normal"): Stance {
  const hindered = conditionsThat("impairsSaves").some((condition) => save.actor.statuses.has(condition));
  const marks = { impaired: given === "impaired" || hindered, enhanced: given === "enhanced" };
  Hooks.callAll("plerion.adjustSave", save, marks);
  return stanceOf(marks.impaired, marks.enhanced);
}

export function announceSave(save: SaveInfo, roll: number): void {
  Hooks.callAll("plerion.save", { ...save, roll });
}

/** A lone spacer's d20s, less their own die, which is given as `luck`. Anyone else's are left as they are. */
export async function withLoneDie(
  actor: Actor.Implementation | null,
  rolled: Rolled,
): Promise<Rolled & { luck: number }> {
  const {
    results: [luck = 0],
    rolls,
  } = await rollDice(isLoneSpacer(actor) && rolled.results.length > 0 ? [LONE_DIE] : []);
  return {
    results: luck > 0 ? lessLoneDie(rolled.results, luck) : rolled.results,
    rolls: [...rolled.rolls, ...rolls],
    luck,
  };
}

/** Several saves in one throw. `savers` are whose each is. */
export async function rollSaveDice(
  stances: readonly Stance[],
  savers: readonly (Actor.Implementation | null)[] = [],
): Promise<{ each: { stance: Stance; results: number[]; roll: number }[]; rolls: Roll[] }> {
  const { results: left, rolls } = await rollDice(stances.flatMap(saveDice), { keep: "all" });
  const each = [];
  for (const [index, stance] of stances.entries()) {
    const { results, ...own } = await withLoneDie(savers[index] ?? null, {
      results: left.splice(0, saveDice(stance).length),
      rolls: [],
    });
    rolls.push(...own.rolls);
    each.push({ stance, results, roll: keptSaveRoll(results, stance) });
  }
  return { each, rolls };
}
