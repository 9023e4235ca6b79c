import type { DamageType, Location, Mount, Tag, WeaponForm } from "../terms.ts";

/** An item, as the inventory rules see it. */
export interface InventoryItem {
  id: string;
  type: string;
  key: string;
  name: string;
  /** Per bundle. */
  slots: number;
  quantity: number;
  bundle: number;
  location: Location;
  sort: number;
  tags: readonly Tag[];
  /** It has uses, and none are left. */
  spent: boolean;
  /** The id of the item that it is fitted to or held in. */
  fittedTo: string | null;
  attachesTo: Mount | null;
  holds: Mount | null;
  form: WeaponForm | null;
  damageType: DamageType | null;
  damageBonus: number;
  armor: number;
  bonusArmor: boolean;
  /** Armor that works in the hand, as a shield does. */
  held: boolean;
  highTech: boolean;
  extraSlots: number;
}

/** A plain one-slot item in the pack, with whatever differs from that. */
export function inventoryItem(fields: Partial<InventoryItem> & Pick<InventoryItem, "id">): InventoryItem {
  return {
    type: "gear",
    key: "",
    name: "",
    slots: 1,
    quantity: 1,
    bundle: 1,
    location: "pack",
    sort: 0,
    tags: [],
    spent: false,
    fittedTo: null,
    attachesTo: null,
    holds: null,
    form: null,
    damageType: null,
    damageBonus: 0,
    armor: 0,
    bonusArmor: false,
    held: false,
    highTech: false,
    extraSlots: 0,
    ...fields,
  };
}

export const BULKY_SLOTS = 2;

export function isBulky(item: Pick<InventoryItem, "slots">): boolean {
  return item.slots >= BULKY_SLOTS;
}

/** A weapon proper, and not a creature's ability, an accessory or a ship's gun. */
export function isWeapon(item: Pick<InventoryItem, "form">): boolean {
  return item.form !== null && !["special", "accessory", "turret", "forward"].includes(item.form);
}

export function isShipGun({ form }: Pick<InventoryItem, "form">): boolean {
  return form === "turret" || form === "forward";
}

export function isShipPart(item: Pick<InventoryItem, "form" | "type">): boolean {
  return item.type === "module" || isShipGun(item);
}

/** Another of these joins the stack instead of making a second entry. */
export function stacksWith(a: InventoryItem, b: InventoryItem): boolean {
  const same = a.type === b.type && a.key === b.key && a.name === b.name && a.bundle === b.bundle;
  return same && a.key !== "" && (a.bundle > 1 || a.form === "thrown" || a.type === "cargo");
}

export function inOrder(items: readonly InventoryItem[]): InventoryItem[] {
  return items.toSorted((a, b) => a.sort - b.sort || (a.id < b.id ? -1 : 1));
}

/** The price of so many bundles, and what that many come to. */
export function purchaseOf(
  item: { cost: number; bundle: number },
  bundles: number,
): { price: number; quantity: number } {
  return { price: item.cost * bundles, quantity: item.bundle * bundles };
}

/** One use is spent. The uses are those of the one that is open, so when it runs out the next of the stack is opened. */
export function afterUse(
  quantity: number,
  uses: { value: number; max: number },
): { quantity: number; uses: { value: number } } {
  const opensNext = uses.value === 1 && quantity > 1;
  return {
    quantity: quantity - Number(opensNext),
    uses: { value: opensNext ? uses.max : Math.max(0, uses.value - 1) },
  };
}
