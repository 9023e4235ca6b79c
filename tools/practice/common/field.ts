/** The base of every data field. Cleaning casts and clamps without a word; validation then refuses what is left. */
import { fail } from "./strict.ts";
import { deepClone } from "./utils.ts";

export class ValidationError extends Error {
  override name = "DataModelValidationError";
}

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  validate?: (value: unknown, options: object) => unknown;
  validationError?: string;
  label?: string;
  hint?: string;
  choices?: object | (() => object);
  [option: string]: unknown;
}

export interface Walk {
  path: string;
  /** The whole source under inspection, which `initial` functions and typed fields read. */
  source: Record<string, unknown>;
  /** Stored data: keys outside the schema are dropped instead of refused. */
  lenient: boolean;
}

export function into(walk: Walk, key: string | number): Walk {
  return { ...walk, path: walk.path ? `${walk.path}.${key}` : String(key) };
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices: FieldOptions["choices"];
  readonly options: FieldOptions;
  name: string | undefined;
  parent: DataField | undefined;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options: FieldOptions = {}) {
    if ("persisted" in options) fail("The field option `persisted` exists on Foundry 14 only.");
    this.options = options;
    const { validate: _validate, ...settings } = { ...new.target._defaults, ...options };
    Object.assign(this, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  protected adopt<Field extends DataField>(field: Field, name: string): Field {
    if (!(field instanceof DataField)) fail(`"${name}" in a schema is not a DataField.`);
    if (field.parent) fail(`The field "${name}" already belongs to another schema: build a new instance.`);
    field.parent = this;
    field.name = name;
    return field;
  }

  getInitialValue(source: object = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: object) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  /** What a required field without an `initial` starts as. */
  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  cleanAt(given: unknown, walk: Walk): unknown {
    const value = given === undefined ? this.getInitialValue(walk.source) : given;
    return value === undefined || value === null ? value : this.cast(value, walk);
  }

  protected cast(value: unknown, _walk: Walk): unknown {
    return value;
  }

  validateAt(value: unknown, walk: Walk): void {
    const problem = this.#problem(value, walk);
    if (problem) throw new ValidationError(`${walk.path}: ${problem}`);
  }

  #problem(value: unknown, walk: Walk): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    const problem = this.check(value, walk);
    // A blank string is settled by `blank` alone.
    if (problem || value === "") return problem;
    if (this.choices && !this.#isChoice(value)) return `${JSON.stringify(value)} is not a valid choice`;
    try {
      if (this.options.validate?.(value, { source: walk.source }) !== false) return undefined;
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
    return this.options.validationError ?? `${JSON.stringify(value)} is not a valid value`;
  }

  #isChoice(value: unknown): boolean {
    const choices = typeof this.choices === "function" ? (this.choices as () => object)() : (this.choices ?? {});
    return Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value));
  }

  /** Names what is wrong with a value that is neither null nor undefined. */
  protected check(_value: unknown, _walk: Walk): string | undefined {
    return undefined;
  }

  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}
