import { parseDamage } from "../rules/dice/damage-dice.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

export const MAX_SCORE = 999;
export const MAX_CREDITS = 999_999_999_999;

// Return types are inferred here and in the schemas: they are what gives each model its typed fields.

export const integerField = (initial: number, min = 0, max = MAX_SCORE) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const nullableIntegerField = (max = MAX_SCORE) =>
  new NumberField({ required: true, nullable: true, integer: true, initial: null, min: 0, max });

/** Seconds on the world clock, which can be set before its zero. */
export const timeField = () => new NumberField({ required: true, nullable: false, initial: 0 });

export const nullableTimeField = () => new NumberField({ required: true, nullable: true, initial: null });

export const OPTIONAL = { required: true, nullable: true, initial: null } as const;

export const stringField = () => new StringField({ required: true, nullable: false, blank: true, initial: "" });

export const nullableStringField = () =>
  new StringField({ required: true, nullable: true, blank: false, initial: null });

export const booleanField = (initial = false) => new BooleanField({ required: true, nullable: false, initial });

export const poolField = (initial: number, min = 0) =>
  new SchemaField({ value: integerField(initial, min), max: integerField(initial) });

type ChoiceField<T extends string> = foundry.data.fields.StringField<{ required: true }, T | undefined, T, T>;
type NullableChoiceField<T extends string> = foundry.data.fields.StringField<
  { required: true },
  T | null,
  T | null,
  T | null
>;

export const choiceField = <T extends string>(choices: readonly T[], initial: T): ChoiceField<T> =>
  new StringField({ required: true, nullable: false, blank: false, choices: [...choices], initial });

export const nullableChoiceField = <T extends string>(
  choices: readonly T[],
  initial: T | null = null,
): NullableChoiceField<T> =>
  new StringField({ required: true, nullable: true, blank: false, choices: [...choices], initial });

/** A word of an open list. It is not checked against the list, so that data still opens when its module is gone. */
export const termField = (initial: string) =>
  new StringField({ required: true, nullable: false, blank: false, initial });

export const arrayField = <Element extends foundry.data.fields.DataField.Any>(element: Element) =>
  new ArrayField(element, { required: true, nullable: false });

/** Dice as the book writes them, or blank for none. */
export const diceField = (initial = "") =>
  new StringField({
    required: true,
    nullable: false,
    blank: true,
    initial,
    validate: (value: unknown) => value === "" || (typeof value === "string" && parseDamage(value) !== null),
  });

/** A map whose entries are checked when they are read, which keeps their schemas out of the start. */
export const keyedField = () => new TypedObjectField(new ObjectField());
