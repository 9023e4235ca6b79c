import { requestRecord } from "../../actions/campaign/edits.ts";
import { placeName } from "../../actions/campaign/known.ts";
import { listSubsectors, readSubsector } from "../../actions/galaxy/store.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { byName, formatNumber, t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { changedFields } from "../../common/stored.ts";
import { recordOf, recordsOf, today } from "../../operations/records.ts";
import { placeOf } from "../../rules/campaign/factions.ts";
import { MAX_TERM, type Records, type Whereabouts } from "../../rules/campaign/records.ts";
import type { Contact } from "../../rules/characters/contacts.ts";
import { MAX_NOTE } from "../../rules/tables/texts.ts";
import { askForm, type FormField, withFieldName } from "../prompts/form.ts";

/** One form for any record: a list of its fields, each of which knows how it is shown and read. */
export interface RecordField {
  field: FormField;
  /** Gives what is stored, under the field's name. A dot in the name leads into the record. */
  read: (typed: string) => unknown;
}

const label = (name: string): string => t(`Campaign.Field.${name.split(".").at(-1)}`);

export function nameField(name: string, value: string, required = false): RecordField {
  return {
    field: { name, value, label: label(name) },
    read: (typed) => (required || typed.trim() ? readName(typed) : ""),
  };
}

export function noteField(name: string, value: string): RecordField {
  const read = (typed: string): string => {
    if (typed.length > MAX_NOTE) throw new Refusal("NoteTooLong", { max: MAX_NOTE });
    return typed;
  };
  return { field: { name, value, label: label(name), long: true }, read };
}

export function wholeField(name: string, value: number, min: number, max: number): RecordField {
  return {
    field: { name, value: formatNumber(value), label: label(name) },
    read: (typed) => readWhole(typed, min, max),
  };
}

/** A date is typed as days from today, and may be left blank. */
export function dayField(name: string, day: number | null): RecordField {
  const now = today();
  const read = (typed: string): number | null => (typed.trim() === "" ? null : now + readWhole(typed, 0, MAX_TERM));
  return { field: { name, value: day === null ? "" : day - now, label: label(name) }, read };
}

export function choiceOf(
  name: string,
  value: string,
  options: readonly (readonly [string, string])[],
  read = (typed: string): unknown => typed,
): RecordField {
  const listed =
    value === "" || options.some(([word]) => word === value)
      ? options
      : [[value, t("Event.Missing")] as const, ...options];
  return { field: { name, value, options: listed, label: label(name) }, read };
}

export function flagField(name: string, value: boolean): RecordField {
  return { field: { name, value, label: label(name) }, read: (typed) => typed !== "" };
}

export function factionField(name: string, value: string, except = ""): RecordField {
  const factions = recordsOf("factions").filter(({ id }) => id !== except);
  return choiceOf(name, value, [["", "—"], ...factions.map(({ id, name: own }) => [id, own] as const)]);
}

/** Any system of any subsector. The place that a record has stays on the list, even if it is on no chart. */
export function placeField(name: string, place: Whereabouts): RecordField {
  const places = listSubsectors().flatMap(({ id }) => {
    const chart = readSubsector(id);
    return chart.stars.toSorted(byName).map((star) => ({ name: star.name, place: placeOf({ id, chart }, star) }));
  });
  const options = [
    ["", placeName(place).name || "—"] as const,
    ...places.map((each, index) => [String(index), each.name] as const),
  ];
  return choiceOf(name, "", options, (typed) => (typed === "" ? place : places[Number(typed)]?.place));
}

export function contactFields(at: string, contact: Contact, required: boolean): RecordField[] {
  return [
    {
      ...nameField(`${at}.name`, contact.name, required),
      field: { name: `${at}.name`, value: contact.name, label: label(at) },
    },
    ...(["role", "manner", "motive", "secret"] as const).map((part) => ({
      ...noteField(`${at}.${part}`, contact[part]),
      field: { name: `${at}.${part}`, value: contact[part], label: label(part) },
    })),
  ];
}

/** Stores what was changed, and only that. A record that is not stored yet is stored whole. */
export async function editRecord<Kind extends "crew" | "debts" | "jobs" | "people" | "factions">(
  kind: Kind,
  record: Records[Kind],
  fields: RecordField[],
): Promise<void> {
  const fresh = !recordOf(kind, record.id);
  const isTyped = ({ name, value }: FormField, text: (name: string) => string): boolean =>
    typeof value === "boolean" ? value !== (text(name) !== "") : String(value) !== text(name);
  const typed = await askForm({
    title: t(`Campaign.Edit.${kind}`),
    hint: "",
    button: t("Campaign.Save"),
    wide: true,
    fields: fields.map(({ field }) => field),
    read: (text) =>
      fields.flatMap(({ field, read }) =>
        fresh || isTyped(field, text)
          ? [[field.name, withFieldName(field.label, () => read(text(field.name)))] as const]
          : [],
      ),
  });
  if (!typed) return;
  // If it was deleted while the form was open, saving brings it back, so that nothing typed is lost.
  const stored = recordOf(kind, record.id);
  const next = structuredClone(stored ?? record);
  for (const [path, value] of typed) foundry.utils.setProperty(next, path, value);
  await requestRecord({ kind, id: record.id, set: changedFields(stored ?? {}, next) ?? {}, fresh: !stored });
}
