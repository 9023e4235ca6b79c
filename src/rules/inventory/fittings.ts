import type { Mount, Tag, WeaponForm } from "../terms.ts";
import { inOrder, isWeapon, type InventoryItem } from "./item.ts";

const weaponOf =
  (...forms: WeaponForm[]) =>
  (item: InventoryItem): boolean =>
    item.form !== null && forms.includes(item.form);
const isFirearm = weaponOf("pistol", "rifle", "support");
const isArmor = (item: InventoryItem): boolean => item.type === "armor" && item.attachesTo === null;

const SUITS_MOUNT: Record<Mount, (item: InventoryItem) => boolean> = {
  "any-weapon": isWeapon,
  "melee-weapon": weaponOf("melee"),
  "ranged-weapon": weaponOf("bow", "pistol", "rifle", "support"),
  "ranged-projectile-weapon": (item) => isFirearm(item) && item.damageType === "kinetic",
  "rifle-or-support-weapon": weaponOf("rifle", "support"),
  grenade: weaponOf("thrown"),
  "high-tech-armor": (item) => isArmor(item) && item.highTech,
  "sealed-armor": (item) => isArmor(item) && item.tags.includes("sealed"),
};

/** Item id to the id of its host. */
export type Fittings = ReadonlyMap<string, string>;

function accepts(host: InventoryItem, item: InventoryItem, items: readonly InventoryItem[], fitted: Fittings): boolean {
  if (host.id === item.id || host.quantity < 1 || fitted.get(host.id) === item.id) return false;
  const siblings = items.filter((other) => other.id !== item.id && fitted.get(other.id) === host.id);
  if (item.attachesTo) {
    const twin = siblings.some((other) => (other.key || other.name) === (item.key || item.name));
    return !twin && SUITS_MOUNT[item.attachesTo](host);
  }
  // House: weaponized armor mounts one weapon. A launcher takes a grenade only once it is on a gun.
  const holds = host.holds ?? (host.tags.includes("weaponized") ? "any-weapon" : null);
  const ready = host.attachesTo === null || fitted.has(host.id);
  return holds !== null && ready && !siblings.some(isWeapon) && SUITS_MOUNT[holds](item);
}

/** The fittings that really hold. An item whose host is gone, unsuitable or taken is simply loose. */
export function fittingsOf(items: readonly InventoryItem[]): Fittings {
  const fitted = new Map<string, string>();
  const claiming = inOrder(items).filter((item) => item.fittedTo !== null && item.quantity > 0);
  for (const item of claiming.sort((a, b) => Number(isWeapon(a)) - Number(isWeapon(b)))) {
    const host = items.find((other) => other.id === item.fittedTo);
    if (host && accepts(host, item, items, fitted)) fitted.set(item.id, host.id);
  }
  return fitted;
}

/** The items that this one could be fitted to. */
export function hostsFor(
  item: InventoryItem,
  items: readonly InventoryItem[],
  fitted: Fittings = fittingsOf(items),
): InventoryItem[] {
  return items.filter((host) => accepts(host, item, items, fitted));
}

export function attachmentsOf(host: InventoryItem, items: readonly InventoryItem[], fitted: Fittings): InventoryItem[] {
  return items.filter((item) => item.attachesTo !== null && fitted.get(item.id) === host.id);
}

/** An item's own tags and those of its attachments. */
export function tagsWithAttachments(host: InventoryItem, items: readonly InventoryItem[], fitted: Fittings): Tag[] {
  return [...new Set([host, ...attachmentsOf(host, items, fitted)].flatMap((item) => item.tags))];
}

/** Whatever is fitted to an item, and to those in turn. */
export function fittedWithin(
  host: InventoryItem,
  items: readonly InventoryItem[],
  fitted: Fittings = fittingsOf(items),
): InventoryItem[] {
  const rest = items.filter(({ id }) => id !== host.id);
  return rest
    .filter(({ id }) => fitted.get(id) === host.id)
    .flatMap((item) => [item, ...fittedWithin(item, rest, fitted)]);
}
