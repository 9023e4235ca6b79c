import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  MAX_CREDITS,
  nullableStringField,
  nullableTimeField,
  OPTIONAL,
  stringField,
  timeField,
} from "../common/fields.ts";
import { EFFECT_KINDS, TIMER_KINDS } from "../rules/ships/terms.ts";

const { SchemaField } = foundry.data.fields;

export const MAX_FUEL = 999_999;
export const MAX_HOURS = 9999;

export const effectField = () =>
  new SchemaField({
    id: stringField(),
    kind: choiceField(EFFECT_KINDS, "module"),
    victim: nullableStringField(),
    name: stringField(),
    at: timeField(),
    sealed: booleanField(),
  });

/** Stores a `ShipState`. */
export const shipStateField = () =>
  new SchemaField({
    effects: arrayField(effectField()),
    timers: arrayField(
      new SchemaField({
        kind: choiceField(TIMER_KINDS, "off"),
        from: timeField(),
        until: timeField(),
        subject: new foundry.data.fields.StringField({ required: true, nullable: true, blank: true, initial: null }),
      }),
    ),
    locks: arrayField(
      new SchemaField({
        target: stringField(),
        name: stringField(),
        since: timeField(),
        aimed: booleanField(),
        aimedAt: nullableTimeField(),
      }),
    ),
    incoming: arrayField(
      new SchemaField({
        id: stringField(),
        from: stringField(),
        shipName: stringField(),
        name: stringField(),
        damage: stringField(),
        arrives: timeField(),
        defended: booleanField(),
      }),
    ),
    jam: new SchemaField({ target: stringField(), name: stringField(), by: stringField() }, OPTIONAL),
    wings: arrayField(new SchemaField({ by: stringField(), count: integerField(0) })),
    shots: arrayField(
      new SchemaField({
        by: stringField(),
        part: nullableStringField(),
        target: nullableStringField(),
        at: timeField(),
        card: nullableStringField(),
        fight: stringField(),
      }),
    ),
    jobs: arrayField(
      new SchemaField({
        id: stringField(),
        what: stringField(),
        amount: integerField(0, 0, MAX_FUEL),
        hours: integerField(0, 0, MAX_HOURS),
        cost: integerField(0, 0, MAX_CREDITS),
      }),
    ),
    patients: arrayField(
      new SchemaField({
        actor: stringField(),
        name: stringField(),
        since: timeField(),
        treated: integerField(0, 0, MAX_FUEL),
      }),
    ),
    sleepers: arrayField(new SchemaField({ actor: stringField(), name: stringField(), from: nullableTimeField() })),
    slept: arrayField(new SchemaField({ actor: stringField(), from: nullableTimeField(), until: timeField() })),
    target: nullableStringField(),
    scanned: arrayField(stringField()),
    overload: new SchemaField({ since: timeField(), counted: integerField(0, 0, MAX_FUEL) }, OPTIONAL),
  });
