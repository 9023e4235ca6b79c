import { Refusal } from "../../common/refusal.ts";
import { characterOf, vehicleOf } from "../../data/actors/models.ts";
import { ArchetypeData } from "../../data/items/archetype.ts";
import { ScarData } from "../../data/items/scar.ts";
import type { Prompts } from "../../documents/prompts.ts";
import { requireControl, requireOwner } from "../../operations/permissions.ts";
import { requestScar } from "../characters/scars.ts";
import { confirmInstall, requestImplant } from "../cybernetics/implants.ts";
import { gainItem, isPossession } from "../inventory/items.ts";

export interface DropOptions {
  /** Pay the listed price for what comes from a pack or the Items list. */
  buy: boolean;
  /** Leave another actor's item where it is. */
  copy: boolean;
}

/** What dropping an item from elsewhere on an actor does. Gives the item that it made here, if it made one. */
export async function receiveDrop(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { buy, copy }: DropOptions,
  prompts: Prompts,
): Promise<Item.Implementation | null> {
  if (actor.pack) return gainItem(actor, item);
  if (item.actor && !item.pack && !(copy && game.user.isGM)) {
    await prompts.handOver(item, actor);
    return null;
  }
  if (buy) requireControl(actor);
  else requireOwner(actor);
  if (vehicleOf(actor) && !isPossession(item)) throw new Refusal("NotAPossession", { name: item.name });
  if (item.system instanceof ArchetypeData) throw new Refusal("ArchetypeDropped");
  if (item.system instanceof ScarData && !item.actor) {
    await requestScar(actor, item.system.row);
    return null;
  }
  const surgery = item.type === "implant" && characterOf(actor) !== null;
  if (surgery && !(await confirmInstall(actor, item, prompts))) return null;
  const gained = buy
    ? await prompts.purchase(actor, item)
    : await gainItem(actor, item, item.type === "implant" && actor.type !== "creature" ? { installed: false } : {});
  if (gained && surgery) await requestImplant(gained, "install");
  return gained;
}
