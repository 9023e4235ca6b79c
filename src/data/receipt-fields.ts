import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  nullableChoiceField,
  nullableIntegerField,
  OPTIONAL,
  stringField,
  termField,
  timeField,
} from "../common/fields.ts";
import { SCORES } from "../rules/characters/change.ts";
import { DRAINS, SAVE_REASONS } from "../rules/combat/outcome.ts";
import type { Receipt } from "../rules/combat/receipts.ts";
import { MAX_FLAT_DAMAGE } from "../rules/dice/damage-dice.ts";
import type { ShipEffect } from "../rules/ships/ship.ts";
import { ABILITIES, VENOMS } from "../rules/terms.ts";
import { effectField } from "./ship-fields.ts";

const { SchemaField } = foundry.data.fields;

const conditions = () => arrayField(termField("critical"));
const amount = () => integerField(0, 0, MAX_FLAT_DAMAGE * 10);

export const growthField = () =>
  new SchemaField(
    {
      score: choiceField(SCORES, "hp"),
      saveRoll: nullableIntegerField(),
      results: arrayField(integerField(1)),
      before: integerField(0),
      after: integerField(0),
    },
    OPTIONAL,
  );

/** Stores a `Receipt`, on its victim and on its card. */
export const receiptFields = () => ({
  id: stringField(),
  card: stringField(),
  revision: amount(),
  undone: booleanField(),
  added: conditions(),
  roll: nullableIntegerField(MAX_FLAT_DAMAGE * 10),
  armor: amount(),
  damage: amount(),
  hpBefore: amount(),
  hpAfter: amount(),
  strBefore: amount(),
  strAfter: amount(),
  refill: amount(),
  drain: new SchemaField({ score: choiceField(DRAINS, "dex"), before: amount(), after: amount() }, OPTIONAL),
  scar: nullableIntegerField(),
  scarring: new SchemaField({ row: integerField(1), place: stringField(), growth: growthField() }, OPTIONAL),
  doom: new SchemaField({ scar: stringField(), growth: growthField() }, OPTIONAL),
  conditions: conditions(),
  cures: conditions(),
  rollsEffect: booleanField(),
  effects: arrayField(effectField()),
  dose: new SchemaField({ venom: choiceField(VENOMS, "lethal"), lasts: timeField() }, OPTIONAL),
  undoneBy: stringField(),
  builtOn: booleanField(),
  strikes: arrayField(stringField()),
  consequences: arrayField(
    new SchemaField({
      strike: stringField(),
      result: choiceField(["damage", "loss", "healing", "condition"] as const, "condition"),
      score: choiceField(SCORES, "hp"),
      results: arrayField(amount()),
      points: amount(),
      condition: stringField(),
      lasts: timeField(),
      onCritical: booleanField(),
      save: nullableChoiceField(ABILITIES),
      asked: nullableIntegerField(),
      landed: booleanField(),
      changes: arrayField(new SchemaField({ score: choiceField(SCORES, "hp"), before: amount(), after: amount() })),
      scarred: booleanField(),
    }),
  ),
  saves: arrayField(
    new SchemaField({
      reason: choiceField(SAVE_REASONS, "critical"),
      ability: choiceField(ABILITIES, "str"),
      score: amount(),
      roll: nullableIntegerField(),
      passedBy: stringField(),
      conditions: conditions(),
      strikes: arrayField(stringField()),
    }),
  ),
});

/** A receipt as it is read back, with every field that the rules may leave out. */
export type StoredReceipt = Required<Omit<Receipt, "effects">> & { effects: Required<ShipEffect>[] };
