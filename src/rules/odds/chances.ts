/** The exact chances of a hit, from 0 to 1. */
import { type Aim, type DicePool, type Die, effectDice, missingDice, resolveVolley } from "../combat/attack.ts";
import { followThrough } from "../combat/consequences.ts";
import { resolveHit } from "../combat/hit.ts";
import type { ItemEffect } from "../combat/item-effects.ts";
import {
  afterHit,
  conditionsOf,
  differencesOf,
  failedSaves,
  type Hit,
  type HitSave,
  isAgainstCritical,
  pendingSaves,
} from "../combat/outcome.ts";
import type { Defence, Strike } from "../combat/strike.ts";
import { parseDamage } from "../dice/damage-dice.ts";
import { sum } from "../dice/formula.ts";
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

/** The same where what follows a save depends on it: each way that the saves can go is played out on the real rules. */
function chancesPlayedOut(hit: Hit, target: OddsTarget, stances: SaveStances): HitChances {
  const [save] = pendingSaves(hit);
  if (save) {
    const passes = saveChance(save.score, stances.ofTarget?.(save));
    const going = (roll: number): HitChances => {
      const saved = { ...hit, saves: hit.saves.map((each) => (each === save ? { ...each, roll } : each)) };
      const next = pendingSaves(saved).length > 0 ? saved : followThrough(saved, afterHit(target, saved));
      return chancesPlayedOut(next, target, stances);
    };
    return mixed([
      [passes, going(1)],
      [1 - passes, going(SAVE_DIE)],
    ]);
  }
  const [conditions, failed] = [conditionsOf(hit), failedSaves(hit)];
  const dead =
    conditions.includes("dead") || (target.doomed && failed.some((each) => each === hit.saves.find(isAgainstCritical)));
  const felled = failed.some(isAgainstCritical) || conditions.includes("critical") || conditions.includes("routed");
  const lost = Object.entries(differencesOf(hit)).some(([, points]) => points < 0);
  return {
    unharmed: Number(hit.damage + conditions.length + failed.length + hit.strikes.length === 0 && !lost),
    scar: Number(hit.scar !== null || hit.rollsEffect),
    critical: Number(!dead && felled),
    dead: Number(Boolean(dead)),
  };
}

function mixed(cases: readonly [weight: number, chances: HitChances][]): HitChances {
  const of = (key: keyof HitChances): number => cases.reduce((total, [weight, each]) => total + weight * each[key], 0);
  return { unharmed: of("unharmed"), scar: of("scar"), critical: of("critical"), dead: of("dead") };
}

/** Every way that the dice of a strike's effects can fall. Those that cannot kill are taken at their lowest. */
function effectThrows(strike: Strike, aim: Aim): Throw[] {
  let throws: Throw[] = [[1, {}]];
  for (const [index, effect] of strike.effects?.entries() ?? []) {
    const dice = effectDice(strike, aim, index);
    const lowest: Throw = [1, Object.fromEntries(dice.map(({ key }) => [key, 1]))];
    const own = !canKill(effect) ? [lowest] : effect.result === "damage" ? byHighest(dice) : bySum(dice);
    throws = throws.flatMap(([chance, pool]) =>
      own.map(([part, more]): Throw => [chance * part, { ...pool, ...more }]),
    );
  }
  return throws;
}

const canKill = ({ result, score }: ItemEffect): boolean =>
  result === "damage" || (result === "loss" && score === "str");

const MAX_THROWS = 200;

/** Whether its effects' dice can fall in few enough ways to be counted at once. */
export function isCountable({ effects = [] }: Strike): boolean {
  const ways = effects.filter(canKill).map(({ dice }) => Math.max(1, sum(parseDamage(dice)?.dice ?? [])));
  return ways.reduce((product, each) => product * each, 1) <= MAX_THROWS;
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
  const outcomes: [number, HitChances][] = [];
  for (const [weight, each] of cases) {
    const plain = { ...each, effects: [] };
    const hard = { ...plain, adjustments: each.adjustments?.map((adjustment) => ({ ...adjustment, softens: 0 })) };
    for (const [share, dealt] of byHighest(missingDice([hard], [aim], {})))
      for (const [part, softened] of bySum(missingDice([plain], [aim], dealt)))
        for (const [chance, further] of effectThrows(each, aim)) {
          const hit = resolveHit(resolveVolley([each], aim, { ...dealt, ...softened, ...further }), target);
          const chances = (hit.consequences ? chancesPlayedOut : chancesOf)(hit, target, stances);
          outcomes.push([weight * share * part * chance, chances]);
        }
  }
  return mixed(outcomes);
}

export const HIT_OUTCOMES: readonly (keyof HitChances)[] = ["unharmed", "scar", "critical", "dead"];
