/** Someone to meet: a name from the book's lists, and the rest from the frontier's tables. */
import * as v from "valibot";
import { entry, GENDERS, isAlien, TRAIT_TABLES } from "./creation.ts";
import { faceFor } from "./faces.ts";
import { type Dice, pickOne } from "../dice/seeded.ts";
import { MAX_NAME } from "../terms.ts";
import { drawFitting } from "../tables/fitting.ts";
import { drawFrom, type Tables } from "../tables/table.ts";
import { MAX_NOTE, text } from "../tables/texts.ts";

export const PERSON_TABLES: readonly string[] = ["role", "manner", "motive", "secret"].map((part) => `person-${part}s`);

export const ContactSchema = v.object({
  name: text(MAX_NAME),
  /** The name of a portrait. */
  face: v.pipe(v.string(), v.regex(/^[a-z]+-\d$/)),
  /** The key of the creature whose scores suit them. */
  scores: text(MAX_NAME),
  role: text(MAX_NOTE),
  manner: text(MAX_NOTE),
  motive: text(MAX_NOTE),
  secret: text(MAX_NOTE),
});
export type Contact = v.InferOutput<typeof ContactSchema>;

export function rollContact(tables: Tables, dice: Dice, used = new Set<string>(), roles = "person-roles"): Contact {
  const species = drawFrom(tables(TRAIT_TABLES.species), dice).row;
  const origin = isAlien(entry({ key: species.key })) ? "alien" : "human";
  const lists = [`${origin}-${pickOne(dice, GENDERS)}-names`, `${origin}-surnames`];
  const name = lists
    .map((list) => drawFitting(tables(list), dice, [], used).text)
    .join(" ")
    .slice(0, MAX_NAME);
  const draw = (part: string) => drawFitting(tables(`person-${part}s`), dice, [], used);
  const role = drawFitting(tables(roles), dice, [], used);
  const [manner = "", motive = "", secret = ""] = ["manner", "motive", "secret"].map((part) =>
    draw(part).text.slice(0, MAX_NOTE),
  );
  // The name is spelt differently in each language, so a die picks the face.
  const face = faceFor(species.key, String(dice(1000)));
  return { name, face, scores: role.meets ?? "", role: role.text.slice(0, MAX_NOTE), manner, motive, secret };
}

/** What the crew can see of someone. */
export function inPublic(contact: Contact): Contact {
  return { ...contact, scores: "", motive: "", secret: "" };
}
