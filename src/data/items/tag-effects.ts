import { effectsOfTerm } from "../../platform/open-lists.ts";
import { type ItemEffect, itemEffect } from "../../rules/combat/item-effects.ts";
import type { Tag } from "../../rules/terms.ts";

/** An item's own effects, and those that its tags bring. */
export function effectsWithTags({
  effects,
  tags,
}: {
  effects: readonly ItemEffect[];
  tags: readonly Tag[];
}): ItemEffect[] {
  return [...effects.map(itemEffect), ...tags.flatMap((tag) => effectsOfTerm("tags", tag))];
}
