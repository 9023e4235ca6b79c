/** The limits on what is rolled or typed into a record. */
import * as v from "valibot";
import { MAX_NAME } from "../terms.ts";

export const MAX_NOTE = 1000;

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** Control characters would make an exported SVG unreadable. */
export const text = (max: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(max),
    v.transform((typed) => typed.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ").trim()),
  );

export const Name = v.pipe(text(MAX_NAME), v.nonEmpty());

/** A row of the referee's may be longer than a record can hold. */
export const asName = (rolled: string): string => rolled.slice(0, MAX_NAME);
export const asNote = (rolled: string): string => rolled.slice(0, MAX_NOTE);
