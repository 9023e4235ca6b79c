import { equippedItems, HANDS, handsToUse } from "../inventory/equipping.ts";
import { attachmentsOf, fittingsOf, tagsWithAttachments } from "../inventory/fittings.ts";
import type { InventoryItem } from "../inventory/item.ts";
import type { Tag } from "../terms.ts";

export interface Wielding {
  tags: Tag[];
  /** From attachments. */
  damageBonus: number;
  hands: number;
}

const LENT_BY_ARMOR: readonly Tag[] = ["enhanced", "clumsy"];

/** Gives a function that says what attachments and worn armor make of a weapon, or of bare hands when it is null. */
export function wielder(items: readonly InventoryItem[]): (weapon: InventoryItem | null) => Wielding {
  const fitted = fittingsOf(items);
  const worn = equippedItems(items, fitted).filter((item) => item.form === null);
  const fromArmor = [...new Set(worn.flatMap((item) => item.tags))].filter((tag) => LENT_BY_ARMOR.includes(tag));
  return (weapon) => {
    // An exoskeleton neither helps nor hinders a mind or a sentry gun.
    const lent = weapon?.form === "special" || weapon?.tags.includes("ai-controlled") ? [] : fromArmor;
    if (!weapon) return { tags: [...lent], damageBonus: 0, hands: 1 };
    return {
      tags: [...new Set([...tagsWithAttachments(weapon, items, fitted), ...lent])],
      damageBonus: attachmentsOf(weapon, items, fitted).reduce((sum, item) => sum + item.damageBonus, 0),
      hands: handsToUse(weapon, fitted),
    };
  };
}

export function wield(weapon: InventoryItem | null, items: readonly InventoryItem[]): Wielding {
  return wielder(items)(weapon);
}

/** Whether one attacker can use all these at once, given the hands that each takes. */
export function canWieldTogether(hands: readonly number[]): boolean {
  return hands.reduce((sum, each) => sum + each, 0) <= HANDS;
}
