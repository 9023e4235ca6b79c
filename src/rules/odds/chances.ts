/** The exact chances of a hit, from 0 to 1. */
import { missingDice, resolveVolley } from "../combat/attack.ts";
import { resolveHit } from "../combat/hit.ts";
import { type Hit, isAgainstCritical } from "../combat/outcome.ts";
import type { Defence, Strike } from "../combat/strike.ts";
import { SAVE_DIE, saveChance } from "../dice/saves.ts";

export interface HitChances {
  /** Nothing is lost, and nothing befalls it. */
  unharmed: number;
  /** For a vehicle, the Effect at exactly 0 hull. */
  scar: number;
  /** Alive, with critical damage or routed. For a vehicle, a failed INT save. */
  critical: number;
  dead: number;
}

/** A Doomed character dies on failing their next save against critical damage. */
export type OddsTarget = Defence & { doomed?: boolean };

function chancesOf(hit: Hit, { doomed }: OddsTarget): HitChances {
  const passing = (saves: Hit["saves"]): number => saves.reduce((chance, { score }) => chance * saveChance(score), 1);
  const fatal = doomed ? hit.saves.filter(isAgainstCritical).slice(0, 1) : [];
  const fells = (conditions: Hit["conditions"]): boolean =>
    conditions.includes("critical") || conditions.includes("routed");
  const felling = hit.saves.filter(
    (save) => !fatal.includes(save) && (isAgainstCritical(save) || fells(save.conditions)),
  );
  const killing = [...fatal, ...hit.saves.filter(({ conditions }) => conditions.includes("dead"))];
  const alive = hit.conditions.includes("dead") ? 0 : passing([...new Set(killing)]);
  return {
    unharmed: hit.damage === 0 && hit.conditions.length === 0 && hit.strikes.length === 0 ? passing(hit.saves) : 0,
    scar: Number(hit.scar !== null || hit.rollsEffect),
    critical: alive * (fells(hit.conditions) ? 1 : 1 - passing(felling.filter((save) => !killing.includes(save)))),
    dead: 1 - alive,
  };
}

/**
 * One strike against one target, its clumsy save included. Only the highest die counts, so the real rules are run once
 * for each value that it can have.
 */
export function hitChances(strike: Strike, target: OddsTarget): HitChances {
  const { clumsySave } = strike;
  const steady = clumsySave ? saveChance(clumsySave.score) : 1;
  const cases: [number, Strike][] = [[steady, { ...strike, clumsySave: null }]];
  if (clumsySave) cases.push([1 - steady, { ...strike, clumsySave: { ...clumsySave, roll: SAVE_DIE } }]);
  const aim = { volley: 0, nature: target };
  const total: HitChances = { unharmed: 0, scar: 0, critical: 0, dead: 0 };
  for (const [weight, each] of cases) {
    const dice = missingDice([each], [aim], {});
    const atMost = (value: number): number =>
      value === 0 ? 0 : dice.reduce((chance, { faces }) => (chance * Math.min(value, faces)) / faces, 1);
    const most = Math.max(1, ...dice.map(({ faces }) => faces));
    for (let highest = 1; highest <= most; highest++) {
      const pool = Object.fromEntries(dice.map(({ key, faces }) => [key, Math.min(highest, faces)]));
      const chances = chancesOf(resolveHit(resolveVolley([each], aim, pool), target), target);
      const share = weight * (atMost(highest) - atMost(highest - 1));
      for (const key of HIT_OUTCOMES) total[key] += share * chances[key];
    }
  }
  return total;
}

export const HIT_OUTCOMES: readonly (keyof HitChances)[] = ["unharmed", "scar", "critical", "dead"];
