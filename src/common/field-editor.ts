import { type Control, isInput } from "./dom.ts";
import { toStored } from "./stored.ts";
import { inTurn } from "./queue.ts";
import { explaining, Refusal } from "./refusal.ts";
import { readDice, readWhole } from "./input-parsing.ts";

type Edited = Actor.Implementation | Item.Implementation;

export function fieldAt(document: Edited, path: string): foundry.data.fields.DataField.Unknown | undefined {
  const system: unknown = document.system;
  return system instanceof foundry.abstract.TypeDataModel ? system.schema.getField(path) : undefined;
}

function valueOf(document: Edited, name: string, control: Control): unknown {
  const { ArrayField, BooleanField, NumberField } = foundry.data.fields;
  const text = control.value;
  if (name === "name") {
    if (text.trim() === "") throw new Refusal("BlankName");
    return text;
  }
  const field = fieldAt(document, name.replace(/^system\./, ""));
  const checked = isInput(control) && control.checked;
  if (field instanceof BooleanField) return checked;
  if (field instanceof ArrayField) {
    const stored: unknown = foundry.utils.getProperty(document._source, name);
    const others = (Array.isArray(stored) ? stored : []).filter((word): word is unknown => word !== text);
    return checked ? [...others, text] : others;
  }
  if (field?.nullable && text.trim() === "") return null;
  if (field instanceof NumberField) return readWhole(text, field.min ?? 0, field.max ?? Number.MAX_SAFE_INTEGER);
  return "dice" in control.dataset ? readDice(text) : text;
}

/** Stores the one field that changed. Posting the whole form would store derived values, and others' stale ones. */
export async function storeField(document: Edited, control: Control): Promise<void> {
  const name = control.dataset.list ?? control.getAttribute("name");
  if (!name) return;
  await inTurn(document.parent?.uuid ?? document.uuid, async () => {
    // Deleting a document closes its sheet, and an open editor saves as it closes.
    if (!document.pack && !fromUuidSync(document.uuid)) return;
    const value = valueOf(document, name, control);
    const path = /^system\.(.+)/.exec(name)?.[1];
    const field = foundry.utils.expandObject({ [path ?? name]: value });
    await document.update(path ? { system: toStored(document, field) } : field);
  });
}

/** Runs an edit, then has the control show what is stored: the old value again, if the edit was refused. */
export async function commit(
  control: Control,
  edit: () => Promise<void>,
  redraw: () => Promise<unknown>,
): Promise<void> {
  const typed = control.value;
  await explaining(edit);
  await redraw();
  if (control.value !== typed) return;
  if (isInput(control)) {
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else control.value = control.defaultValue;
  }
  for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
}
