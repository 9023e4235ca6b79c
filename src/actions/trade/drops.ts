import { characterOf, vehicleOf } from "../../data/actors/models.ts";
import { ArchetypeData } from "../../data/items/archetype.ts";
import { apps } from "../../platform/apps.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { consents, requestImplant } from "../implants.ts";
import { gainItem, isPossession } from "../inventory.ts";
import { requestScar } from "../scars.ts";
import { ScarData } from "../../data/items/scar.ts";
import { requireHandler } from "../ships/access.ts";

export interface Dropping {
  /** Pay the listed price for what comes from a pack or the Items list. */
  buy: boolean;
  /** Leave another actor's item where it is. */
  copy: boolean;
}

/** What dropping an item from elsewhere on an actor does. Gives the item that it made here, if it made one. */
export async function receiveDrop(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { buy, copy }: Dropping,
): Promise<Item.Implementation | null> {
  if (actor.pack) return gainItem(actor, item);
  if (item.actor && !item.pack && !(copy && game.user.isGM)) {
    await (await apps.tradePrompts()).promptHandOver(item, actor);
    return null;
  }
  if (buy) requireHandler(actor);
  else requireOwner(actor);
  if (vehicleOf(actor) && !isPossession(item)) throw new Refusal("NotAPossession", { name: item.name });
  if (item.system instanceof ArchetypeData) throw new Refusal("ArchetypeDropped");
  if (item.system instanceof ScarData && !item.actor) {
    await requestScar(actor, item.system.row);
    return null;
  }
  const surgery = item.type === "implant" && characterOf(actor) !== null;
  if (surgery && !(await consents(actor, item))) return null;
  const gained = buy
    ? await (await apps.tradePrompts()).promptPurchase(actor, item)
    : await gainItem(actor, item, item.type === "implant" && actor.type !== "creature" ? { installed: false } : {});
  if (gained && surgery) await requestImplant(gained, "install", true);
  return gained;
}
