/** The parts of a roll. */
import { fail, strictInstances } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { CONFIG } from "../core/config.ts";
import type { Roll } from "./roll.ts";

export interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

/** Faces that the next dice on this client will show. For tests. */
export const queuedFaces: number[] = [];

function keep(results: Result[], modifiers: string[]): void {
  for (const modifier of modifiers) {
    const [, low, count] = /^k(?:h|(l))?(\d*)$/.exec(modifier) ?? [];
    const ranked = results.filter(({ active }) => active).sort((a, b) => (low ? 1 : -1) * (a.result - b.result));
    for (const dropped of ranked.slice(Number(count || 1))) Object.assign(dropped, { active: false, discarded: true });
  }
}

function sum(results: Result[]): number | undefined {
  return results.length ? results.reduce((total, { result, active }) => total + (active ? result : 0), 0) : undefined;
}

export abstract class RollTerm {
  options: Data = {};

  abstract get expression(): string;

  abstract get total(): number | string | undefined;

  get formula(): string {
    return this.expression;
  }

  resolve(_options: EvaluateOptions): void {}

  toJSON(): Data {
    return { class: this.constructor.name, ...Object.fromEntries(Object.entries(this)) };
  }
}

strictInstances(RollTerm);

export class NumericTerm extends RollTerm {
  number: number;

  constructor({ number }: { number: number }) {
    super();
    this.number = number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor({ operator }: { operator: string }) {
    super();
    this.operator = operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[];

  constructor({ number = 1, faces = 6, modifiers = [], results = [] }: Partial<DiceTerm>) {
    super();
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this.number ? sum(this.results) : 0;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    const queued = queuedFaces.shift();
    if (queued === undefined) return this.mapRandomFace(CONFIG.Dice.randomUniform());
    return queued >= 1 && queued <= this.faces
      ? queued
      : fail(`A queued ${queued} cannot come up on a d${this.faces}.`);
  }

  override resolve({ minimize, maximize }: EvaluateOptions): void {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const face = (): number => (minimize ? 1 : maximize ? this.faces : this.randomFace());
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    keep(this.results, this.modifiers);
  }
}

export class Die extends DiceTerm {}

/** Keeping marks the pool's own results; the dice inside stay active. */
export class PoolTerm extends RollTerm {
  rolls: Roll[];
  modifiers: string[];
  results: Result[];

  constructor({ rolls = [], modifiers = [], results = [] }: Partial<PoolTerm>) {
    super();
    this.rolls = rolls;
    this.modifiers = modifiers;
    this.results = results;
  }

  get dice(): DiceTerm[] {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get expression(): string {
    return `{${this.rolls.map((roll) => roll.formula).join(",")}}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return sum(this.results);
  }

  override resolve(options: EvaluateOptions): void {
    this.results = this.rolls.map((roll) => ({ result: roll.resolve(options), active: true }));
    keep(this.results, this.modifiers);
  }
}
