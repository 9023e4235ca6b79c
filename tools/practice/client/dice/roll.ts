/** Rolls of dice, numbers and pools joined by + - * /, with `kh` and `kl`. */
import { fail, knownOptions, strictInstances } from "../../common/strict.ts";
import { type Data, getProperty } from "../../common/utils.ts";
import { CONFIG, configOf, MODE_SETTING } from "../core/config.ts";
import { h } from "../core/dom.ts";
import { currentMode } from "../core/settings.ts";
import { applyMode } from "../documents/message-modes.ts";
import { DiceTerm, Die, type EvaluateOptions, NumericTerm, OperatorTerm, PoolTerm, type RollTerm } from "./terms.ts";

const KEEP = String.raw`((?:k[hl]?\d*)*)`;
const OPERAND = new RegExp(
  String.raw`^(?:(\d*)d(\d+)${KEEP}|\{([^{}]+)\}${KEEP}|(-?\d+(?:\.\d+)?))(?:\[([^\]]*)\])?`,
  "i",
);

function parseTerms(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let rest = formula.trim();
  for (;;) {
    const match = OPERAND.exec(rest);
    if (!match) break;
    const [text, count, faces, diceKeep, pool, poolKeep, number, flavor] = match;
    const modifiers = (diceKeep ?? poolKeep ?? "").toLowerCase().match(/k[hl]?\d*/g) ?? [];
    let term: RollTerm = new NumericTerm({ number: Number(number) });
    if (faces) term = new Die({ number: Number(count || 1), faces: Number(faces), modifiers });
    if (pool) term = new PoolTerm({ rolls: pool.split(",").map((inner) => new Roll(inner)), modifiers });
    if (flavor) term.options.flavor = flavor;
    terms.push(term);
    rest = rest.slice(text.length).trim();
    if (!rest) return terms;
    if (!/^[-+*/]/.test(rest)) break;
    terms.push(new OperatorTerm({ operator: rest.charAt(0) }));
    rest = rest.slice(1).trim();
  }
  throw new Error(`The practice table cannot parse the formula "${formula}".`);
}

function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  for (let at = 0; at < terms.length; at += 2) {
    const [operator, value] = [terms[at - 1]?.total, Number(terms[at]?.total)];
    if (operator === "*") addends.push((addends.pop() ?? 0) * value);
    else if (operator === "/") addends.push((addends.pop() ?? 0) / value);
    else addends.push(operator === "-" ? -value : value);
  }
  return addends.reduce((total, addend) => total + addend, 0);
}

function reviveTerm(data: Data): RollTerm {
  const rolls = ((data.rolls ?? []) as Data[]).map((roll) => Roll.fromData(roll));
  const Term = [Die, NumericTerm, OperatorTerm, PoolTerm].find(({ name }) => name === data.class);
  if (!Term) fail(`${String(data.class)} is not a known roll term.`);
  return Object.assign(new Term({ ...data, rolls } as never), { options: data.options ?? {} });
}

export class Roll {
  terms: RollTerm[];
  readonly data: Data;
  readonly options: Data;
  _evaluated = false;
  #total: number | undefined;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    const lookUp = (_match: string, path: string): string =>
      String((getProperty(data, path) as string | undefined) ?? fail(`The roll data has no @${path}.`));
    this.terms = parseTerms(formula.replace(/@([\w.]+)/g, lookUp));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return parseTerms(formula.replace(/@[\w.]+/g, "1")).length > 0;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class) as typeof Roll | undefined;
    if (!Class) fail(`The roll class ${String(data.class)} is not listed in CONFIG.Dice.rolls.`);
    const roll = new Class(data.formula as string, {}, data.options as Data);
    roll.terms = (data.terms as Data[]).map(reviveTerm);
    roll._evaluated = Boolean(data.evaluated);
    roll.#total = data.total as number | undefined;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get total(): number | undefined {
    return this.#total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) =>
      term instanceof PoolTerm ? term.dice : term instanceof DiceTerm ? [term] : [],
    );
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  /** The table's own. */
  resolve(options: EvaluateOptions): number {
    knownOptions("Roll#evaluate", options, ["minimize", "maximize", "allowStrings", "allowInteractive"]);
    if (this._evaluated) fail("This Roll has already been evaluated and is now immutable.");
    for (const term of this.terms) term.resolve(options);
    this._evaluated = true;
    this.#total = totalOf(this.terms);
    return this.#total;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await Promise.resolve();
    this.resolve(options);
    return this;
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (!this.isDeterministic && !options.minimize && !options.maximize) fail("Dice cannot be rolled synchronously.");
    this.resolve(options);
    return this;
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this.formula, this.data, this.options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.dice
      .flatMap((die) => die.results)
      .map(({ result, active }) => h(active ? "span" : "s", {}, `${result}`));
    return h(
      "div",
      { class: "dice-roll" },
      h("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula),
      !isPrivate && h("div", { class: "dice-faces" }, ...faces),
      h("div", { class: "dice-total" }, isPrivate ? "?" : String(this.total)),
    ).outerHTML;
  }

  async toMessage(given: Data = {}, options: Data = {}): Promise<unknown> {
    knownOptions("Roll#toMessage", options, ["create", MODE_SETTING]);
    if (!this._evaluated) await this.evaluate();
    const data = { content: String(this.total), sound: CONFIG.sounds.dice, ...given, rolls: [this] };
    applyMode(data, (options[MODE_SETTING] as string | undefined) ?? currentMode());
    const { documentClass } = configOf("ChatMessage");
    return options.create === false ? new documentClass(data).toObject() : documentClass.create(data);
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      formula,
      total,
      evaluated,
      terms: this.terms.map((term) => term.toJSON()),
    };
  }
}

strictInstances(Roll);
CONFIG.Dice.rolls.push(Roll);
