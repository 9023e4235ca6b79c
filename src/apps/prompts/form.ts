import { readWhole } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { ask } from "./dialogs.ts";

export interface FormField {
  name: string;
  label: string;
  hint?: string;
  /** A boolean makes it a checkbox. */
  value: string | number | boolean;
  /** Values with their labels. */
  options?: readonly (readonly [string, string])[];
}

export interface Form<T> {
  title: string;
  hint: string;
  button: string;
  fields: FormField[];
  /** Gets each field's text by name; a checkbox's is blank if it is not ticked. */
  read: (text: (name: string) => string) => T;
}

/** Asks until `read` accepts the answers. What it refuses is shown above the fields, which keep what was typed. */
export async function askForm<T>({ title, hint, button, fields, read }: Form<T>, fault = ""): Promise<T | null> {
  const views = fields.map(({ options, value, ...field }, index) => ({
    ...field,
    value,
    first: index === fields.findIndex((each) => !each.options && typeof each.value !== "boolean"),
    checkbox: typeof value === "boolean",
    choices: options?.map(([word, label]) => ({ word, label, on: word === value })),
  }));
  const answer = await ask({
    title,
    buttons: { ok: button, cancel: t("Prompt.Cancel") },
    template: "form",
    context: { hint, fault, fields: views },
  });
  if (answer?.action !== "ok") return null;
  const text = (name: string): string => {
    const typed = answer.form.get(name);
    return typeof typed === "string" ? typed : "";
  };
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const typed = fields.map((field) => ({
      ...field,
      value: typeof field.value === "boolean" ? text(field.name) !== "" : text(field.name),
    }));
    return askForm({ title, hint, button, fields: typed, read }, error.text);
  }
}

/** A form with one field, for a whole number from 1 to `max`. */
export function askNumber(
  texts: Pick<Form<number>, "title" | "hint" | "button">,
  label: string,
  value: number | "",
  max: number,
): Promise<number | null> {
  return askForm({
    ...texts,
    fields: [{ name: "number", label, value }],
    read: (text) => readWhole(text("number"), 1, max),
  });
}
