import { parseDamage } from "../rules/dice/damage-dice.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const MAX_SCORE = 999;
export const MAX_CREDITS = 999_999_999_999;

// Return types are inferred here and in the schemas: they are what gives each model its typed fields.

export const whole = (initial: number, min = 0, max = MAX_SCORE) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const wholeOrNull = (max = MAX_SCORE) =>
  new NumberField({ required: true, nullable: true, integer: true, initial: null, min: 0, max });

/** Seconds on the world clock, which can be set before its zero. */
export const time = () => new NumberField({ required: true, nullable: false, initial: 0 });

export const timeOrNull = () => new NumberField({ required: true, nullable: true, initial: null });

export const OPTIONAL = { required: true, nullable: true, initial: null } as const;

export const text = () => new StringField({ required: true, nullable: false, blank: true, initial: "" });

export const textOrNull = () => new StringField({ required: true, nullable: true, blank: false, initial: null });

export const flag = (initial = false) => new BooleanField({ required: true, nullable: false, initial });

export const pool = (initial: number, min = 0) => new SchemaField({ value: whole(initial, min), max: whole(initial) });

type Word<T extends string> = foundry.data.fields.StringField<{ required: true }, T | undefined, T, T>;
type WordOrNull<T extends string> = foundry.data.fields.StringField<{ required: true }, T | null, T | null, T | null>;

export const word = <T extends string>(choices: readonly T[], initial: T): Word<T> =>
  new StringField({ required: true, nullable: false, blank: false, choices: [...choices], initial });

export const wordOrNull = <T extends string>(choices: readonly T[], initial: T | null = null): WordOrNull<T> =>
  new StringField({ required: true, nullable: true, blank: false, choices: [...choices], initial });

export const list = <Element extends foundry.data.fields.DataField.Any>(element: Element) =>
  new ArrayField(element, { required: true, nullable: false });

/** Dice as the book writes them, or blank for none. */
export const dice = (initial = "") =>
  new StringField({
    required: true,
    nullable: false,
    blank: true,
    initial,
    validate: (value: unknown) => value === "" || (typeof value === "string" && parseDamage(value) !== null),
  });
