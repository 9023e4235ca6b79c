import { FORMAT_VERSION } from "./format.ts";

// Return types are inferred: they are what gives each model its typed fields.
const { fields } = foundry.data;
const PRESENT = { required: true, nullable: false } as const;

type Choice<T extends string> = foundry.data.fields.StringField<{ required: true }, T | undefined, T, T>;

export const count = (initial: number, max: number, min = 0) =>
  new fields.NumberField({ ...PRESENT, integer: true, initial, min, max });

export const stamp = () => count(FORMAT_VERSION, 999, 1);

export const line = (initial = "") => new fields.StringField({ ...PRESENT, blank: true, initial });

export const toggle = () => new fields.BooleanField({ ...PRESENT, initial: false });

export const choice = <T extends string>(choices: readonly T[], initial: T): Choice<T> =>
  new fields.StringField({ ...PRESENT, blank: false, choices: [...choices], initial });

export const many = <Element extends foundry.data.fields.DataField.Any>(element: Element) =>
  new fields.ArrayField(element, PRESENT);
