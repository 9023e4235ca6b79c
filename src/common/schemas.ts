import * as v from "valibot";
import { SAVE_DIE } from "../rules/dice/saves.ts";

export const IdSchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{1,32}$/));

/** The id of a request, which becomes the id of a document that it makes. */
export const DocumentIdSchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const SaveRollsSchema = v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(SAVE_DIE)));
