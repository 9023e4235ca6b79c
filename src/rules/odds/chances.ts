/** The exact chances of a hit, from 0 to 1. */
import { type DicePool, type Die, missingDice, resolveVolley } from "../combat/attack.ts";
import { resolveHit } from "../combat/hit.ts";
import { type Hit, type HitSave, isAgainstCritical } from "../combat/outcome.ts";
import type { Defence, Strike } from "../combat/strike.ts";
import { SAVE_DIE, saveChance } from "../dice/saves.ts";
import type { Stance } from "../dice/stance.ts";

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

/** How the attacker's clumsy save and the target's saves will be rolled, if not normally. */
export interface SaveStances {
  clumsy?: Stance;
  ofTarget?: (save: HitSave) => Stance;
}

type Throw = [chance: number, pool: DicePool];

/** A throw for each value that the highest of the dice can have. */
function byHighest(dice: readonly Die[]): Throw[] {
  const atMost = (value: number): number =>
    value === 0 ? 0 : dice.reduce((chance, { faces }) => (chance * Math.min(value, faces)) / faces, 1);
  return Array.from({ length: Math.max(1, ...dice.map(({ faces }) => faces)) }, (_, below) => [
    atMost(below + 1) - atMost(below),
    Object.fromEntries(dice.map(({ key, faces }) => [key, Math.min(below + 1, faces)])),
  ]);
}

/** A throw for each value that the sum of the dice can have. */
function bySum(dice: readonly Die[]): Throw[] {
  let throws: Throw[] = [[1, {}]];
  for (const { key, faces } of dice) {
    const next: Throw[] = [];
    for (const [place, [chance, pool]] of throws.entries())
      for (let face = 0; face < faces; face++)
        next[place + face] = [(next[place + face]?.[0] ?? 0) + chance / faces, { ...pool, [key]: face + 1 }];
    throws = next;
  }
  return throws;
}

function chancesOf(hit: Hit, { doomed }: OddsTarget, { ofTarget }: SaveStances): HitChances {
  const passing = (saves: Hit["saves"]): number =>
    saves.reduce((chance, save) => chance * saveChance(save.score, ofTarget?.(save)), 1);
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
 * for each value that it can have, and for each sum of the dice that soften it.
 */
export function hitChances(strike: Strike, target: OddsTarget, stances: SaveStances = {}): HitChances {
  const { clumsySave } = strike;
  const steady = clumsySave ? saveChance(clumsySave.score, stances.clumsy) : 1;
  const cases: [number, Strike][] = [[steady, { ...strike, clumsySave: null }]];
  if (clumsySave) cases.push([1 - steady, { ...strike, clumsySave: { ...clumsySave, roll: SAVE_DIE } }]);
  const aim = { volley: 0, nature: target };
  const total: HitChances = { unharmed: 0, scar: 0, critical: 0, dead: 0 };
  for (const [weight, each] of cases) {
    const hard = { ...each, adjustments: each.adjustments?.map((adjustment) => ({ ...adjustment, softens: 0 })) };
    for (const [share, dealt] of byHighest(missingDice([hard], [aim], {})))
      for (const [part, softened] of bySum(missingDice([each], [aim], dealt))) {
        const hit = resolveHit(resolveVolley([each], aim, { ...dealt, ...softened }), target);
        const chances = chancesOf(hit, target, stances);
        for (const key of HIT_OUTCOMES) total[key] += weight * share * part * chances[key];
      }
  }
  return total;
}

export const HIT_OUTCOMES: readonly (keyof HitChances)[] = ["unharmed", "scar", "critical", "dead"];
