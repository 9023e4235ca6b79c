import { CharacterData } from "../data/actors/character.ts";
import { kitOf } from "../data/items/kits.ts";
import { apps } from "../platform/apps.ts";
import { Refusal } from "../platform/refusal.ts";
import type { Kit } from "../rules/inventory/kit.ts";
import { excessOf, loadOf, overloads } from "../rules/inventory/slots.ts";

/** What a pending write would do to an inventory. */
export interface InventoryChange {
  /** New items, and existing ones as they would become. */
  items?: readonly Item.Implementation[];
  kits?: readonly Kit[];
  removed?: readonly Item.Implementation[];
  slots?: number;
}

const unlimited = new Set<string>();

/** For the second half of a change whose first half has been made, and which must land even if it no longer fits. */
export async function withoutSlotLimit(actor: Actor.Implementation, work: () => Promise<void>): Promise<void> {
  unlimited.add(actor.uuid);
  try {
    await work();
  } finally {
    unlimited.delete(actor.uuid);
  }
}

function objectionTo(actor: Actor.Implementation | null | undefined, change: InventoryChange): Refusal | null {
  if (!actor || !(actor.system instanceof CharacterData) || unlimited.has(actor.uuid)) return null;
  const { kits, slots } = actor.system;
  const incoming = [
    ...(change.items ?? []).map((item, index): Kit => ({ ...kitOf(item), id: item.id ?? `new-${index}` })),
    ...(change.kits ?? []),
  ];
  const replaced = new Set([...incoming, ...(change.removed ?? [])].map(({ id }) => id));
  const after = { items: [...kits.filter(({ id }) => !replaced.has(id)), ...incoming], slots: change.slots ?? slots };
  if (!overloads({ items: kits, slots }, after)) return null;
  return new Refusal("NoRoom", { name: actor.name, ...loadOf(after.items, after.slots) });
}

/** The slot limit, for every route by which an inventory changes. Says why when the answer is no. */
export function allowsChange(actor: Actor.Implementation | null | undefined, change: InventoryChange): boolean {
  const objection = objectionTo(actor, change);
  objection?.show();
  return !objection;
}

/** The same, before an operation starts, so that the reason reaches whoever asked. */
export function requireRoom(actor: Actor.Implementation, change: InventoryChange): void {
  const objection = objectionTo(actor, change);
  if (objection) throw objection;
}

/** Fatigue is never refused. When it does not fit, one user is asked what to drop: the player, if they are online. */
export async function askToMakeRoom(actor: Actor.Implementation | null, byUser: string): Promise<void> {
  if (!actor || !(actor.system instanceof CharacterData) || excessOf(actor.system.load) === 0) return;
  const players = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const asked = players.find(({ id }) => id === byUser) ?? players[0];
  if ((asked?.id ?? byUser) !== game.user.id) return;
  const { promptToDrop } = await apps.inventoryPrompts();
  await promptToDrop(actor);
}
