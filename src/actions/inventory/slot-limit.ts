import { Refusal } from "../../common/refusal.ts";
import { CharacterData } from "../../data/actors/character.ts";
import { personOf, vehicleOf } from "../../data/actors/models.ts";
import type { LoadChange, VehicleData } from "../../data/actors/vehicle.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { bonusTo, effectsOfItem, isWorking } from "../../data/items/working.ts";
import { isUnlimited } from "../../data/limits.ts";
import type { Prompts } from "../../documents/prompts.ts";
import { isLeadTab, wroteHere } from "../../platform/tabs.ts";
import { standingBonuses } from "../../rules/combat/item-effects.ts";
import { type InventoryItem, isShipPart } from "../../rules/inventory/item.ts";
import { excessOf, loadOf, overloads } from "../../rules/inventory/slots.ts";
import { shipLoad } from "../../rules/ships/load.ts";

/** What a pending write would do to an inventory. */
export interface InventoryChange {
  /** New items, and existing ones as they would become. */
  items?: readonly Item.Implementation[];
  removed?: readonly Item.Implementation[];
  slots?: number;
  ship?: LoadChange;
}

function overloading(actor: Actor.Implementation, vehicle: VehicleData, change: InventoryChange): Refusal | null {
  const { items = [], removed = [], ship } = change;
  const untouched = actor.items.filter(({ id }) => ![...items, ...removed].some((item) => item.id === id));
  const { used, max } = shipLoad(vehicle.burdenWith([...untouched, ...items], ship));
  return excessOf({ used, max }) > excessOf(vehicle.load)
    ? new Refusal("WouldOverload", { name: actor.name, used, max })
    : null;
}

export function objectionToChange(
  actor: Actor.Implementation | null | undefined,
  change: InventoryChange,
): Refusal | null {
  if (!actor || isUnlimited(actor)) return null;
  const vehicle = vehicleOf(actor);
  if (vehicle) return overloading(actor, vehicle, change);
  const huge =
    personOf(actor) && change.items?.find((item) => item.type === "cargo" || isShipPart(toInventoryItem(item)));
  if (huge) return new Refusal("NotForPeople", { name: huge.name });
  if (!(actor.system instanceof CharacterData)) return null;
  const { kits, slots } = actor.system;
  const incoming = (change.items ?? []).map((item, index): InventoryItem => ({
    ...toInventoryItem(item),
    id: item.id ?? `new-${index}`,
  }));
  const replaced = new Set([...incoming, ...(change.removed ?? [])].map(({ id }) => id));
  const lent = (items: readonly Item.Implementation[] = []): number =>
    bonusTo(standingBonuses(items.filter(isWorking).flatMap(effectsOfItem)), "slots");
  const gained = lent(change.items) - lent(actor.items.filter(({ id }) => replaced.has(id ?? "")));
  const after = {
    items: [...kits.filter(({ id }) => !replaced.has(id)), ...incoming],
    slots: (change.slots ?? slots) + gained,
  };
  if (!overloads({ items: kits, slots }, after)) return null;
  return new Refusal("NoRoom", { name: actor.name, ...loadOf(after.items, after.slots) });
}

/** The slot limit, for every route by which an inventory changes. Says why when the answer is no; a ship asks. */
export async function allowsChange(
  actor: Actor.Implementation | null | undefined,
  change: InventoryChange,
  prompts: Prompts,
): Promise<boolean> {
  const objection = objectionToChange(actor, change);
  if (objection?.key === "WouldOverload") return prompts.confirmOverload(objection);
  objection?.show();
  return !objection;
}

/** The same, before an operation starts, so that the reason reaches whoever asked. `overload` is their leave for a ship. */
export function requireRoom(actor: Actor.Implementation, change: InventoryChange, overload = false): void {
  const objection = objectionToChange(actor, change);
  if (objection && !(overload && objection.key === "WouldOverload")) throw objection;
}

/** Fatigue is never refused. When it does not fit, one user is asked what to drop: the player, if they are online. */
export async function askToMakeRoom(
  actor: Actor.Implementation | null,
  byUser: string,
  write: object,
  prompts: Prompts,
): Promise<void> {
  if (!actor || !(actor.system instanceof CharacterData) || excessOf(actor.system.load) === 0) return;
  const players = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const asked = players.find(({ id }) => id === byUser) ?? players[0];
  if ((asked?.id ?? byUser) !== game.user.id) return;
  if (!(byUser === game.user.id ? wroteHere(write) : await isLeadTab())) return;
  await prompts.drop(actor);
}
