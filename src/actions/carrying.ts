import { CharacterData } from "../data/actors/character.ts";
import { kitOf } from "../data/items/kits.ts";
import { apps } from "../platform/apps.ts";
import { notify } from "../platform/language.ts";
import type { Kit } from "../rules/inventory/kit.ts";
import { excessOf, loadOf, overloads } from "../rules/inventory/slots.ts";

/** What a pending write would do to an inventory. */
export interface InventoryChange {
  /** New items, and existing ones as they would become. */
  items?: readonly Item.Implementation[];
  removed?: readonly Item.Implementation[];
  slots?: number;
}

/** The slot limit, for every route by which an inventory changes. Says why when the answer is no. */
export function allowsChange(actor: Actor.Implementation | null | undefined, change: InventoryChange): boolean {
  if (!actor || !(actor.system instanceof CharacterData)) return true;
  const { kits, slots } = actor.system;
  const incoming = (change.items ?? []).map((item, index): Kit => ({ ...kitOf(item), id: item.id ?? `new-${index}` }));
  const replaced = new Set([...incoming, ...(change.removed ?? [])].map(({ id }) => id));
  const after = { items: [...kits.filter(({ id }) => !replaced.has(id)), ...incoming], slots: change.slots ?? slots };
  if (!overloads({ items: kits, slots }, after)) return true;
  notify("warn", "Refused.NoRoom", { name: actor.name, ...loadOf(after.items, after.slots) });
  return false;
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
