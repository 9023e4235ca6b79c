import type { InventoryItem } from "../../rules/inventory/item.ts";
import { LOCATIONS, TAGS } from "../../rules/terms.ts";
import { list, MAX_CREDITS, pool, text, textOrNull, whole, wholeOrNull, word } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";

export const MAX_QUANTITY = 9999;
export const MAX_ITEM_SLOTS = 10;

/** What every item has. */
export const itemFields = (slots: number) => ({
  formatVersion: formatVersion(),
  key: text(),
  description: new foundry.data.fields.HTMLField(),
  slots: whole(slots, 0, MAX_ITEM_SLOTS),
  quantity: whole(1, 0, MAX_QUANTITY),
  bundle: whole(1, 1, MAX_QUANTITY),
  cost: wholeOrNull(MAX_CREDITS),
  uses: pool(0),
  tags: list(word(TAGS, "blast")),
  location: word(LOCATIONS, "pack"),
  fittedTo: textOrNull(),
  /** The ids of its latest changes, which make a repeat harmless. */
  done: list(text()),
});

/** A model's own contribution to the item as the inventory rules see it. */
export type KitFields = Partial<InventoryItem>;
