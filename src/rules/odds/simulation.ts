/** Fights between the crew and a group of foes, played out on the real rules with seeded dice. */
import { blastCountDie, missingDice, resolveVolley } from "../combat/attack.ts";
import { playOut } from "../combat/consequences.ts";
import { resolveHit } from "../combat/hit.ts";
import { type MoraleMoment, moraleMoments } from "../combat/order.ts";
import { afterHit, conditionsOf, saveScore } from "../combat/outcome.ts";
import { type Defence, isHarmless, type Strike, strikeBonus, strikeStance } from "../combat/strike.ts";
import { sum } from "../dice/formula.ts";
import { passesSave, SAVE_DIE } from "../dice/saves.ts";
import { type Dice, type Seed, seededDice } from "../dice/seeded.ts";
import { attackDice } from "../dice/stance.ts";
import type { Ability, Condition } from "../terms.ts";

export const MAX_ROUNDS = 30;

/** The keys of the attacks that a creature makes only beside another of its kind. */
export const SQUAD_ATTACKS: readonly string[] = ["team-strength"];

export interface Fighter {
  defence: Defence;
  strikes: readonly Strike[];
  /** The conditions beside the book's that put it out of a fight. */
  stoppedBy?: readonly Condition[];
  /** For one that fights in a squad: what it has left when no other such is standing. */
  alone?: readonly Strike[];
}

export interface FightResult {
  rounds: number;
  /** For each of the crew, whether they were put out of the fight. */
  fallen: boolean[];
  deaths: number;
  /** Neither, if both sides were still standing after the last round. */
  winner: "crew" | "foes" | null;
}

interface Standing extends Fighter {
  id: string;
  down: boolean;
  fled: boolean;
  stunned: boolean;
}

const FELLING: readonly Condition[] = ["critical", "routed", "paralysed", "delirious", "dead"];

const isUp = ({ down, fled }: Standing): boolean => !down && !fled;

function saves({ defence }: Standing, ability: Ability, dice: Dice): boolean {
  return passesSave(dice(SAVE_DIE), saveScore(defence, ability));
}

/** The weapon with the largest die against this target, and then the one with the most dice. */
function bestStrike(attacker: Standing, side: readonly Standing[], target: Defence): Strike | undefined {
  const backed = side.some((other) => other !== attacker && other.alone && isUp(other));
  const strikes = backed ? attacker.strikes : (attacker.alone ?? attacker.strikes);
  const worth = (strike: Strike): number => {
    const faces = attackDice(
      strike.damage?.dice ?? [],
      strikeStance({ ...strike, clumsySave: null }, target).stance,
      strike.asPrinted,
    );
    return Math.max(0, ...faces) + strikeBonus(strike) + faces.length / 1000;
  };
  const [best] = strikes
    .filter((strike) => (strike.damage ?? strike.effects?.length) && !isHarmless(strike, target))
    .sort((a, b) => worth(b) - worth(a));
  return best;
}

function land(strikes: readonly Strike[], target: Standing, dice: Dice): void {
  const aim = { volley: 0, nature: target.defence };
  const pool = Object.fromEntries(missingDice(strikes, [aim], {}).map(({ key, faces }) => [key, dice(faces)]));
  const { defence, stoppedBy = [] } = target;
  const hit = playOut(resolveHit(resolveVolley(strikes, aim, pool), defence), defence, () => dice(SAVE_DIE));
  const conditions = conditionsOf(hit);
  target.defence = afterHit(defence, hit);
  target.down = conditions.some((condition) => FELLING.includes(condition) || stoppedBy.includes(condition));
  target.stunned ||= conditions.includes("stunned");
}

/** Attackers spread over the targets from a random one on, since several on one target keep only the highest die. */
function takeTurns(attackers: readonly Standing[], defenders: readonly Standing[], dice: Dice): void {
  const targets = defenders.filter(isUp);
  if (targets.length === 0) return;
  const aimed = targets.map((): Strike[] => []);
  let next = dice(targets.length);
  for (const attacker of attackers.filter(isUp)) {
    const target = targets[next % targets.length];
    const best = !attacker.stunned && target && bestStrike(attacker, attackers, target.defence);
    attacker.stunned = false;
    if (!best) continue;
    const clumsySave = best.clumsySave && { roll: dice(SAVE_DIE), score: saveScore(attacker.defence, "str") };
    const strike = { ...best, id: attacker.id, clumsySave };
    const blast = blastCountDie([strike]);
    const caught = Math.min(targets.length, blast ? dice(blast) : 1);
    for (let count = 0; count < caught; count++) aimed[next++ % targets.length]?.push(strike);
  }
  for (const [at, target] of targets.entries()) if (aimed[at]?.length) land(aimed[at], target, dice);
}

function checkMorale(foes: readonly Standing[], made: Set<MoraleMoment>, dice: Dice): void {
  const moments = moraleMoments(foes.map(({ down, defence }) => ({ down, hp: defence.hp })));
  if (moments.every((moment) => made.has(moment))) return;
  for (const moment of moments) made.add(moment);
  for (const foe of foes.filter(isUp)) foe.fled = !saves(foe, "wil", dice);
}

export interface Matchup {
  crew: readonly Fighter[];
  foes: readonly Fighter[];
  /** Whether the foes make morale saves. */
  morale: boolean;
}

export function playFight({ morale, ...sides }: Matchup, dice: Dice): FightResult {
  const standing = (fighter: Fighter, at: number): Standing => ({
    ...fighter,
    id: String(at),
    down: false,
    fled: false,
    stunned: false,
  });
  const [crew, foes] = [sides.crew.map(standing), sides.foes.map(standing)];
  const quick = crew.filter((member) => saves(member, "dex", dice));
  const slow = crew.filter((member) => !quick.includes(member));
  const made = new Set<MoraleMoment>();
  const crewActs = (members: readonly Standing[]): void => {
    takeTurns(members, foes, dice);
    if (morale) checkMorale(foes, made, dice);
  };
  let rounds = 0;
  for (; rounds < MAX_ROUNDS && crew.some(isUp) && foes.some(isUp); rounds++) {
    crewActs(quick);
    takeTurns(foes, crew, dice);
    crewActs(slow);
  }
  return {
    rounds,
    fallen: crew.map(({ down }) => down),
    deaths: crew.filter(({ defence }) => defence.dead).length,
    winner: !foes.some(isUp) ? "crew" : crew.some(isUp) ? null : "foes",
  };
}

/** Each fight has dice of its own, so a long run can be played a part at a time. */
export function playFights(matchup: Matchup, seed: Seed, count: number, first = 0): FightResult[] {
  return Array.from({ length: count }, (_, at) => playFight(matchup, seededDice(seed, "fight", first + at)));
}

/** Shares of the fights, from 0 to 1, but for `rounds`, which is their mean length. */
export interface Forecast {
  someoneFalls: number;
  someoneDies: number;
  crewWins: number;
  allFall: number;
  rounds: number;
  /** For each of the crew. */
  falls: number[];
}

export function forecastOf(results: readonly FightResult[]): Forecast {
  const mean = (measure: (result: FightResult) => number | boolean | undefined): number =>
    sum(results.map((result) => Number(measure(result)))) / Math.max(1, results.length);
  return {
    someoneFalls: mean(({ fallen }) => fallen.includes(true)),
    someoneDies: mean(({ deaths }) => deaths > 0),
    crewWins: mean(({ winner }) => winner === "crew"),
    allFall: mean(({ winner }) => winner === "foes"),
    rounds: mean(({ rounds }) => rounds),
    falls: (results[0]?.fallen ?? []).map((_, at) => mean(({ fallen }) => fallen[at])),
  };
}
