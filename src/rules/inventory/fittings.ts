import type { Mount, Tag, WeaponForm } from "../terms.ts";
import { inOrder, isWeapon, type Kit } from "./kit.ts";

const weaponOf =
  (...forms: WeaponForm[]) =>
  (item: Kit): boolean =>
    item.form !== null && forms.includes(item.form);
const isFirearm = weaponOf("pistol", "rifle", "support");
const isArmor = (item: Kit): boolean => item.type === "armor" && item.attachesTo === null;

const SUITS_MOUNT: Record<Mount, (item: Kit) => boolean> = {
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

function accepts(host: Kit, item: Kit, items: readonly Kit[], fitted: Fittings): boolean {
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
export function fittingsOf(items: readonly Kit[]): Fittings {
  const fitted = new Map<string, string>();
  const claiming = inOrder(items).filter((item) => item.fittedTo !== null && item.quantity > 0);
  for (const item of claiming.sort((a, b) => Number(isWeapon(a)) - Number(isWeapon(b)))) {
    const host = items.find((other) => other.id === item.fittedTo);
    if (host && accepts(host, item, items, fitted)) fitted.set(item.id, host.id);
  }
  return fitted;
}

/** The items that this one could be fitted to. */
export function hostsFor(item: Kit, items: readonly Kit[], fitted: Fittings = fittingsOf(items)): Kit[] {
  return items.filter((host) => accepts(host, item, items, fitted));
}

export function attachmentsOf(host: Kit, items: readonly Kit[], fitted: Fittings): Kit[] {
  return items.filter((item) => item.attachesTo !== null && fitted.get(item.id) === host.id);
}

/** An item's own tags and those of its attachments. */
export function tagsWithAttachments(host: Kit, items: readonly Kit[], fitted: Fittings): Tag[] {
  return [...new Set([host, ...attachmentsOf(host, items, fitted)].flatMap((item) => item.tags))];
}

/** Whatever is fitted to an item, and to those in turn. */
export function fittedWithin(host: Kit, items: readonly Kit[], fitted: Fittings = fittingsOf(items)): Kit[] {
  const rest = items.filter(({ id }) => id !== host.id);
  return rest
    .filter(({ id }) => fitted.get(id) === host.id)
    .flatMap((item) => [item, ...fittedWithin(item, rest, fitted)]);
}
