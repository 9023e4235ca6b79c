import { whileBusy } from "./clicks.ts";
import { type Control, isInput, isTextBox } from "./dom.ts";
import { readDice, readFormula, readName, readWhole } from "./input-parsing.ts";
import { enqueue } from "./queue.ts";
import { toStored } from "./stored.ts";

export type Edited = Actor.Implementation | Item.Implementation;

export function fieldAt(document: Edited, path: string): foundry.data.fields.DataField.Unknown | undefined {
  const system: unknown = document.system;
  return system instanceof foundry.abstract.TypeDataModel ? system.schema.getField(path) : undefined;
}

function valueOf(document: Edited, path: string, control: Control): unknown {
  const { ArrayField, BooleanField, NumberField } = foundry.data.fields;
  const text = control.value;
  const field = fieldAt(document, path);
  const checked = isInput(control) && control.checked;
  if (field instanceof BooleanField) return checked;
  if (field instanceof ArrayField) {
    const stored: unknown = foundry.utils.getProperty(document._source, `system.${path}`);
    const others = (Array.isArray(stored) ? stored : []).filter((word): word is unknown => word !== text);
    return checked ? [...others, text] : others;
  }
  if (field?.nullable && text.trim() === "") return null;
  if (field instanceof NumberField)
    return readWhole(text, field.min ?? 0, Number(control.dataset.max ?? field.max ?? Number.MAX_SAFE_INTEGER));
  if ("formula" in control.dataset) return readFormula(text);
  return "dice" in control.dataset ? readDice(text) : text;
}

/** Stores the one field that changed. Posting the whole form would store derived values, and others' stale ones. */
export async function storeField(document: Edited, control: Control, read = valueOf): Promise<void> {
  const name = control.dataset.list ?? control.dataset.field ?? control.getAttribute("name");
  if (!name) return;
  await enqueue(document.parent?.uuid ?? document.uuid, async () => {
    // Deleting a document closes its sheet, and an open editor saves as it closes.
    if (!document.pack && !fromUuidSync(document.uuid)) return;
    const path = name.replace(/^system\./, "");
    const field = (): object => foundry.utils.expandObject({ [path]: read(document, path, control) });
    await document.update(
      name === "name" ? { name: readName(control.value) } : { system: toStored(document, field()) },
    );
  });
}

/** Runs an edit, then has the control show what is stored: the old value again, if the edit was refused. */
export async function commit(
  app: { render(): Promise<unknown> },
  control: Control,
  edit: () => unknown,
): Promise<void> {
  const typed = control.value;
  await whileBusy(control, edit);
  await app.render();
  if (control.value !== typed) return;
  if (isInput(control) && control.type === "checkbox") control.checked = control.defaultChecked;
  else if (isInput(control) || (isTextBox(control) && !("kept" in control.dataset)))
    control.value = control.defaultValue;
  for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
}
