import { fieldAt } from "../../common/field-editor.ts";
import { t } from "../../common/language.ts";
import { enrich } from "../../common/templates.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { type Chip, harmLabel, termChip } from "../../platform/labels.ts";

type Shown = Actor.Implementation | Item.Implementation;

export interface FieldOptions {
  /** The words to choose from, labelled under `group`. */
  words?: readonly string[];
  group?: string;
  /** Or values with their own labels. */
  named?: readonly (readonly [string, string])[];
  dice?: boolean;
  /** Dice that are summed, and may be multiplied. */
  formula?: boolean;
  wide?: boolean;
}

/** Tags and conditions explain themselves; other words only have a name. */
function wordChip(group: string | undefined, word: string): Chip {
  const key = `${group}.${word}`;
  if (group === "Ability") return { label: t(`${key}.Short`), hint: "" };
  if (group === "Tag" || group === "Condition") return termChip(group === "Tag" ? "tags" : "conditions", word);
  return { label: group === "Harm" ? harmLabel(word) : t(key), hint: "" };
}

/** What `parts/field.hbs` draws. */
export interface FieldView extends Chip, Record<"dice" | "many" | "numeric" | "checkbox", boolean> {
  name: string;
  value: unknown;
  wide?: boolean;
  optional?: boolean;
  max?: string;
  formula?: boolean;
  choices?: { word: string; label: string; hint?: string; on: boolean }[];
}

/** A labelled control for a path under `system`, of the kind that its schema calls for. */
export function fieldView(document: Shown, path: string, options: FieldOptions = {}): FieldView {
  const { words, named, group, dice = false } = options;
  const field = fieldAt(document, path);
  const value: unknown = foundry.utils.getProperty(document.system, path);
  // A word that is stored stays on offer, even if its module is gone.
  const many = Array.isArray(value);
  const hint = `PLERION.FIELDS.${path}.hint`;
  return {
    name: `system.${path}`,
    label: t(`FIELDS.${path}.label`),
    hint: game.i18n.has(hint) ? game.i18n.localize(hint) : "",
    value,
    dice,
    formula: options.formula,
    many,
    wide: many || options.wide,
    numeric: field instanceof foundry.data.fields.NumberField,
    checkbox: typeof value === "boolean",
    optional: field?.nullable,
    ...(/(^|\.)armor$/.test(path) && { max: String(houseRules().armorCap) }),
    choices:
      named?.map(([word, label]) => ({ word, label, on: value === word })) ??
      (words && [...new Set([...words, ...[value].flat().filter((each) => typeof each === "string")])])?.map(
        (word) => ({
          word,
          ...wordChip(group, word),
          on: many ? value.includes(word) : value === word,
        }),
      ),
  };
}

export type RichTextView = Chip & Record<"path" | "uuid" | "source" | "html", string> & { editable: boolean };

export async function richTextView(
  document: Shown,
  path: "description" | "notes",
  editable: boolean,
): Promise<RichTextView> {
  const stored: unknown = foundry.utils.getProperty(document.system, path);
  const source = typeof stored === "string" ? stored : "";
  return {
    path,
    label: t(`FIELDS.${path}.label`),
    hint: document.documentName === "Actor" && editable ? t(`FIELDS.${path}.hint`) : "",
    uuid: document.uuid,
    // The source has the secret blocks still in it.
    source: editable ? source : "",
    html: await enrich(source, document),
    editable,
  };
}
