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

/** Most items have nothing on them, and for those a long inventory is not searched. */
function fittedOn(host: InventoryItem, items: readonly InventoryItem[], fitted: Fittings): InventoryItem[] {
  return [...fitted.values()].includes(host.id) ? items.filter(({ id }) => fitted.get(id) === host.id) : [];
}

/** House: weaponized armor mounts one weapon. */
const mountOf = ({ holds, tags }: InventoryItem): Mount | null =>
  holds ?? (tags.includes("weaponized") ? "any-weapon" : null);

function accepts(host: InventoryItem, item: InventoryItem, items: readonly InventoryItem[], fitted: Fittings): boolean {
  if (host.id === item.id || host.quantity < 1 || fitted.get(host.id) === item.id) return false;
  const siblings = fittedOn(host, items, fitted).filter((other) => other.id !== item.id);
  if (item.attachesTo) {
    const twin = siblings.some((other) => (other.key || other.name) === (item.key || item.name));
    return !twin && SUITS_MOUNT[item.attachesTo](host);
  }
  // A launcher takes a grenade only once it is on a gun.
  const holds = mountOf(host);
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

/** Gives a test of whether one of these items is an attachment, is fitted, or has a mount that would take it. */
export function fitTest(items: readonly InventoryItem[], fitted: Fittings): (item: InventoryItem) => boolean {
  const mounts = items.filter((host) => mountOf(host) !== null);
  return (item) =>
    item.attachesTo !== null || fitted.has(item.id) || mounts.some((host) => accepts(host, item, items, fitted));
}

export function attachmentsOf(host: InventoryItem, items: readonly InventoryItem[], fitted: Fittings): InventoryItem[] {
  return fittedOn(host, items, fitted).filter((item) => item.attachesTo !== null);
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
