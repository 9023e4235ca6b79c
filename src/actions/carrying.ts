import { CharacterData } from "../data/actors/character.ts";
import { personOf, vehicleOf } from "../data/actors/models.ts";
import type { LoadChange, VehicleData } from "../data/actors/vehicle.ts";
import { kitOf } from "../data/items/kits.ts";
import { apps } from "../platform/apps.ts";
import { Refusal } from "../platform/refusal.ts";
import { isLeadTab, wroteHere } from "../platform/tabs.ts";
import { isShipPart, type InventoryItem } from "../rules/inventory/item.ts";
import { excessOf, loadOf, overloads } from "../rules/inventory/slots.ts";
import { shipLoad } from "../rules/ships/load.ts";

/** What a pending write would do to an inventory. */
export interface InventoryChange {
  /** New items, and existing ones as they would become. */
  items?: readonly Item.Implementation[];
  removed?: readonly Item.Implementation[];
  slots?: number;
  ship?: LoadChange;
}

const unlimited = new Set<string>();

/** For the second half of a change whose first half has been made, and which must land even if it no longer fits. */
export async function withoutSlotLimit(actor: Actor.Implementation, work: () => Promise<void>): Promise<void> {
  if (unlimited.has(actor.uuid)) return work();
  unlimited.add(actor.uuid);
  try {
    await work();
  } finally {
    unlimited.delete(actor.uuid);
  }
}

function overloading(actor: Actor.Implementation, vehicle: VehicleData, change: InventoryChange): Refusal | null {
  const { items = [], removed = [], ship } = change;
  const untouched = actor.items.filter(({ id }) => ![...items, ...removed].some((item) => item.id === id));
  const { used, max } = shipLoad(vehicle.burdenWith([...untouched, ...items], ship));
  return excessOf({ used, max }) > excessOf(vehicle.load)
    ? new Refusal("WouldOverload", { name: actor.name, used, max })
    : null;
}

function objectionTo(actor: Actor.Implementation | null | undefined, change: InventoryChange): Refusal | null {
  if (!actor || unlimited.has(actor.uuid)) return null;
  const vehicle = vehicleOf(actor);
  if (vehicle) return overloading(actor, vehicle, change);
  const huge = personOf(actor) && change.items?.find((item) => item.type === "cargo" || isShipPart(kitOf(item)));
  if (huge) return new Refusal("NotForPeople", { name: huge.name });
  if (!(actor.system instanceof CharacterData)) return null;
  const { kits, slots } = actor.system;
  const incoming = (change.items ?? []).map((item, index): InventoryItem => ({
    ...kitOf(item),
    id: item.id ?? `new-${index}`,
  }));
  const replaced = new Set([...incoming, ...(change.removed ?? [])].map(({ id }) => id));
  const after = { items: [...kits.filter(({ id }) => !replaced.has(id)), ...incoming], slots: change.slots ?? slots };
  if (!overloads({ items: kits, slots }, after)) return null;
  return new Refusal("NoRoom", { name: actor.name, ...loadOf(after.items, after.slots) });
}

/** The slot limit, for every route by which an inventory changes. Says why when the answer is no; a ship asks. */
export async function allowsChange(
  actor: Actor.Implementation | null | undefined,
  change: InventoryChange,
): Promise<boolean> {
  const objection = objectionTo(actor, change);
  if (objection?.key === "WouldOverload") return (await apps.tradePrompts()).confirmOverload(objection);
  objection?.show();
  return !objection;
}

/** Runs an operation's work with the user's leave to overload a ship, if they have given it. */
export function allowingOverload(
  actor: Actor.Implementation,
  allowed: boolean,
  work: () => Promise<void>,
): Promise<void> {
  return allowed && vehicleOf(actor) ? withoutSlotLimit(actor, work) : work();
}

/** The same, before an operation starts, so that the reason reaches whoever asked. */
export function requireRoom(actor: Actor.Implementation, change: InventoryChange): void {
  const objection = objectionTo(actor, change);
  if (objection) throw objection;
}

/** Fatigue is never refused. When it does not fit, one user is asked what to drop: the player, if they are online. */
export async function askToMakeRoom(actor: Actor.Implementation | null, byUser: string, write: object): Promise<void> {
  if (!actor || !(actor.system instanceof CharacterData) || excessOf(actor.system.load) === 0) return;
  const players = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const asked = players.find(({ id }) => id === byUser) ?? players[0];
  if ((asked?.id ?? byUser) !== game.user.id) return;
  if (!(byUser === game.user.id ? wroteHere(write) : await isLeadTab())) return;
  const { promptToDrop } = await apps.inventoryPrompts();
  await promptToDrop(actor);
}
