import { BuildError } from "../problems.ts";
import { asData, type Data } from "../shape.ts";

/** The build fills these in, from the entry's own fields or from the model. Under `system` they would go untranslated. */
const RESERVED = ["key", "formatVersion", "description", "notes", "effect", "backlash", "grants"];

/** An entry's `system`, as written. */
export function givenSystem(fields: Data): Data {
  const system = asData(fields.system ?? {}, "system");
  const reserved = RESERVED.find((key) => key in system);
  if (reserved) throw new BuildError(`"${reserved}" does not belong under system`);
  return system;
}
