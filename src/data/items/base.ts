import {
  arrayField,
  choiceField,
  integerField,
  MAX_CREDITS,
  nullableIntegerField,
  nullableStringField,
  poolField,
  stringField,
  termField,
} from "../../common/fields.ts";
import type { InventoryItem } from "../../rules/inventory/item.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { itemEffectsField } from "../effect-fields.ts";
import { formatVersion } from "../format-field.ts";

export const MAX_QUANTITY = 9999;
export const MAX_ITEM_SLOTS = 10;

/** What every item has. */
export const itemFields = (slots: number) => ({
  formatVersion: formatVersion(),
  key: stringField(),
  description: new foundry.data.fields.HTMLField(),
  slots: integerField(slots, 0, MAX_ITEM_SLOTS),
  quantity: integerField(1, 0, MAX_QUANTITY),
  bundle: integerField(1, 1, MAX_QUANTITY),
  cost: nullableIntegerField(MAX_CREDITS),
  uses: poolField(0),
  tags: arrayField(termField("blast")),
  effects: itemEffectsField(),
  location: choiceField(LOCATIONS, "pack"),
  fittedTo: nullableStringField(),
  /** The ids of its latest changes, which make a repeat harmless. */
  done: arrayField(stringField()),
});

/** A model's own contribution to the item as the inventory rules see it. */
export type InventoryFields = Partial<InventoryItem>;
