import { EFFECT_KINDS, TIMER_KINDS } from "../rules/ships/terms.ts";
import { flag, list, MAX_CREDITS, OPTIONAL, text, textOrNull, time, whole, word } from "../common/fields.ts";

const { SchemaField } = foundry.data.fields;

export const MAX_FUEL = 999_999;
export const MAX_HOURS = 9999;

export const effectField = () =>
  new SchemaField({ id: text(), kind: word(EFFECT_KINDS, "module"), victim: textOrNull(), name: text(), at: time() });

/** Stores a `ShipState`. */
export const shipStateField = () =>
  new SchemaField({
    effects: list(effectField()),
    timers: list(
      new SchemaField({
        kind: word(TIMER_KINDS, "off"),
        from: time(),
        until: time(),
        subject: new foundry.data.fields.StringField({ required: true, nullable: true, blank: true, initial: null }),
      }),
    ),
    locks: list(new SchemaField({ target: text(), name: text(), since: time(), aimed: flag() })),
    incoming: list(
      new SchemaField({
        id: text(),
        from: text(),
        shipName: text(),
        name: text(),
        damage: text(),
        arrives: time(),
        defended: flag(),
      }),
    ),
    jam: new SchemaField({ target: text(), name: text(), by: text() }, OPTIONAL),
    wings: list(new SchemaField({ by: text(), count: whole(0) })),
    shots: list(
      new SchemaField({ by: text(), part: textOrNull(), target: textOrNull(), at: time(), card: textOrNull() }),
    ),
    jobs: list(
      new SchemaField({
        id: text(),
        what: text(),
        amount: whole(0, 0, MAX_FUEL),
        hours: whole(0, 0, MAX_HOURS),
        cost: whole(0, 0, MAX_CREDITS),
      }),
    ),
    patients: list(new SchemaField({ actor: text(), name: text(), since: time(), treated: whole(0, 0, MAX_FUEL) })),
    overload: new SchemaField({ since: time(), counted: whole(0, 0, MAX_FUEL) }, OPTIONAL),
  });
