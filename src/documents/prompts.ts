import { Refusal } from "../common/refusal.ts";
import type { TargetRef } from "../operations/visibility.ts";
import { load } from "../platform/lazy.ts";
import type { WilCost } from "../rules/psionics/cost.ts";

/** The questions that an action may have to ask. It is handed these, since it cannot import an app. */
export const prompts = {
  confirmOverload: async (objection: Refusal): Promise<boolean> =>
    (await load("apps/prompts/trade")).confirmOverload(objection),
  confirmBrainImplant: async (psion: Actor.Implementation, implant: Item.Implementation): Promise<boolean> =>
    (await load("apps/prompts/care")).confirmBrainImplant(psion, implant),
  confirmCost: async (psion: Actor.Implementation, talent: Item.Implementation, most: number): Promise<boolean> =>
    (await load("apps/prompts/care")).confirmCost(psion, talent, most),
  patient: async (healer: Actor.Implementation, item: Item.Implementation): Promise<TargetRef | null> =>
    (await load("apps/prompts/care")).promptForPatient(healer, item),
  extent: async (talent: Item.Implementation, cost: WilCost): Promise<number | null> =>
    (await load("apps/prompts/care")).promptForExtent(talent, cost),
  drop: async (actor: Actor.Implementation): Promise<void> =>
    (await load("apps/prompts/inventory")).promptToDrop(actor),
  handOver: async (item: Item.Implementation, recipient: Actor.Implementation): Promise<void> =>
    (await load("apps/prompts/trade")).promptHandOver(item, recipient),
  purchase: async (buyer: Actor.Implementation, item: Item.Implementation): Promise<Item.Implementation | null> =>
    (await load("apps/prompts/trade")).promptPurchase(buyer, item),
};

export type Prompts = typeof prompts;
