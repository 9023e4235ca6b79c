import { readWhole } from "../../common/input-parsing.ts";
import { t, toldApart } from "../../common/language.ts";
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
  /** It holds sentences, and has the width of the form. */
  long?: boolean;
  /** In two columns, it begins a row. */
  leads?: boolean;
  /** What a text field offers as it is typed in. */
  suggestions?: readonly string[];
}

export interface Form<T> {
  title: string;
  hint: string;
  button: string;
  fields: FormField[];
  /** Gets each field's text by name; a checkbox's is blank if it is not ticked. */
  read: (text: (name: string) => string, action: string) => T;
  /** What the answers as they stand would do. It is shown under the fields, and follows the typing. */
  preview?: (text: (name: string) => string) => string[];
  /** Other ways to answer, with their labels. `read` is told which was pressed. */
  others?: Record<string, string>;
  /** It has so many fields that they stand in two columns. */
  wide?: boolean;
}

const textIn =
  (form: FormData) =>
  (name: string): string => {
    const typed = form.get(name);
    return typeof typed === "string" ? typed : "";
  };

function showPreview(element: HTMLElement, preview: NonNullable<Form<unknown>["preview"]>): void {
  const [form, list] = [element.querySelector("form"), element.querySelector(".preview")];
  if (!form || !list) return;
  const linesNow = (): string[] => {
    try {
      return preview(textIn(new FormData(form)));
    } catch (error) {
      if (error instanceof Refusal) return [error.text];
      throw error;
    }
  };
  const draw = (): void =>
    list.replaceChildren(
      ...linesNow().map((textContent) => Object.assign(list.ownerDocument.createElement("li"), { textContent })),
    );
  form.addEventListener("input", draw);
  draw();
}

/** Asks until `read` accepts the answers. What it refuses is shown above the fields, which keep what was typed. */
export async function askForm<T>(form: Form<T>, fault = "", faulty = ""): Promise<T | null> {
  const { title, hint, button, fields, read, preview, others, wide } = form;
  const typable = fields.filter((each) => !each.options && typeof each.value !== "boolean");
  const start = (typable.find(({ name }) => name === faulty) ?? typable[0])?.name;
  const views = fields.map(({ options, value, ...field }) => ({
    ...field,
    value,
    first: field.name === start,
    checkbox: typeof value === "boolean",
    choices: options && toldApart(options.map(([word, name]) => ({ word, name, on: word === value }))),
  }));
  const answer = await ask({
    title,
    buttons: { ok: button, ...others, cancel: t("Prompt.Cancel") },
    template: "form",
    wide,
    context: { hint, fault, fields: views, previews: preview !== undefined },
    onShown: (element) => preview && showPreview(element, preview),
  });
  if (!answer || answer.action === "cancel") return null;
  const text = textIn(answer.form);
  // The field that was read last is the one that a refusal is about.
  let last = "";
  try {
    return read((name) => text((last = name)), answer.action);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const typed = fields.map((field) => ({
      ...field,
      value: typeof field.value === "boolean" ? text(field.name) !== "" : text(field.name),
    }));
    return askForm({ ...form, fields: typed }, error.text, last);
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

/** In a long form, a refusal must say which field it is about. */
export function withFieldName<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("InField", { field, reason: error.text }) : error;
  }
}
