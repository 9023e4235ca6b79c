import type { Control } from "../../../common/dom.ts";
import { type Edited, fieldAt } from "../../../common/field-editor.ts";
import { parseWholeNumber } from "../../../formats/numbers.ts";
import { parseFormula } from "../../../rules/dice/formula.ts";
import { refusal } from "../../shared/system.ts";
import { DOMAINS } from "../rules/magic.ts";
import { domainName } from "./words.ts";

/** Where `from` is given, a number with a sign is a change to it. */
export function readCount(text: string, max: number, from?: number): number {
  const typed = parseWholeNumber(text);
  const value = typed?.signed && from !== undefined ? Math.max(0, from + typed.value) : (typed?.value ?? -1);
  if (value < 0 || value > max) throw refusal("Dungeons.Refused.WholeNumber", { text, max });
  return value;
}

function readDamage(text: string): string {
  const plain = parseFormula(text)?.dice.every(({ factor }) => factor === 1);
  if (text !== "" && !plain) throw refusal("Dungeons.Refused.Dice", { text });
  return text.toLowerCase().replace(/\s/g, "");
}

export function readField(document: Edited, path: string, control: Control): unknown {
  const field = fieldAt(document, path);
  const text = control.value.trim();
  if (control.matches("[type=checkbox]")) return control.matches(":checked");
  if (path === "damage") return readDamage(text);
  if (path === "first" || path === "second") return DOMAINS.find((each) => domainName(each) === text) ?? text;
  if (!(field instanceof foundry.data.fields.NumberField)) return text;
  const stored: unknown = foundry.utils.getProperty(document, `system.${path}`);
  // An attribute is shown with its sign, so there the sign is no change.
  return readCount(
    text,
    field.max ?? 0,
    typeof stored === "number" && !path.startsWith("attributes.") ? stored : undefined,
  );
}
