import * as v from "valibot";
import { objectionToChange } from "../actions/inventory/slot-limit.ts";
import { isRecord } from "../common/stored.ts";
import { iconPath } from "../common/templates.ts";
import { trusted } from "../operations/steps.ts";
/** The Item Piles module writes to the giver first and undoes nothing, so what would not fit is refused before it starts. */
const ItemData = v.array(v.looseObject({ _id: v.nullish(v.string()) }));
const Updates = v.object({
  itemsToCreate: v.optional(v.array(trusted<Item.CreateData>()), []),
  itemsToUpdate: v.optional(ItemData, []),
  itemsToDelete: v.optional(v.array(v.union([v.string(), v.looseObject({ _id: v.string() })])), []),
});

export type PileTransfer = (
  source: unknown,
  sourceUpdates: unknown,
  target: unknown,
  targetUpdates: unknown,
) => boolean;

function actorOf(party: unknown): Actor.Implementation | null {
  return party instanceof CONFIG.Actor.documentClass
    ? party
    : party instanceof CONFIG.Token.documentClass
      ? party.actor
      : null;
}

/** The module writes each kind of change by itself, and the slot limit would stop any of them. */
function fits(party: unknown, updates: unknown): boolean {
  const [actor, parsed] = [actorOf(party), v.safeParse(Updates, updates)];
  if (!actor || !parsed.success) return true;
  const { itemsToCreate, itemsToUpdate, itemsToDelete } = parsed.output;
  const made = itemsToCreate.map((data) => new Item.implementation({ ...data, _id: null }, { parent: actor }));
  const changed = itemsToUpdate.flatMap((data) => actor.items.get(data._id ?? "")?.clone(data, { keepId: true }) ?? []);
  const removed = itemsToDelete.flatMap((each) => actor.items.get(typeof each === "string" ? each : each._id) ?? []);
  const objection =
    objectionToChange(actor, { items: changed }) ??
    objectionToChange(actor, { items: changed, removed }) ??
    objectionToChange(actor, { items: [...changed, ...made], removed });
  objection?.show();
  return !objection;
}

const Gift = v.object({ item: v.unknown() });

export function joinItemPiles(): void {
  const api: unknown = foundry.utils.getProperty(game, "itempiles.API");
  if (!isRecord(api) || typeof api.addSystemIntegration !== "function") return;
  const credits = {
    type: "attribute",
    name: "PLERION.FIELDS.credits.label",
    img: iconPath("two-coins"),
    abbreviation: "{#} Cr",
  };
  Reflect.apply(api.addSystemIntegration, api, [
    {
      // Raising this overwrites what a referee has set in the module.
      VERSION: "1.0.0",
      // A creature has no slots to run out of.
      ACTOR_CLASS_TYPE: "creature",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_PRICE_ATTRIBUTE: "system.cost",
      ITEM_FILTERS: [
        { path: "type", filters: "talent,scar,fatigue,archetype" },
        { path: "system.form", filters: "special" },
      ],
      ITEM_SIMILARITIES: ["name", "type", "system.key", "system.bundle", "system.uses.value", "system.fittedTo"],
      UNSTACKABLE_ITEM_TYPES: ["armor", "implant", "module"],
      CURRENCIES: [{ ...credits, data: { path: "system.credits" }, primary: true, exchangeRate: 1 }],
      CURRENCY_DECIMAL_DIGITS: 1,
      ITEM_TRANSFORMER: (data: Record<string, unknown>) =>
        isRecord(data.system)
          ? {
              ...data,
              system: {
                ...data.system,
                location: "pack",
                fittedTo: null,
                ...(data.type === "implant" && { installed: false }),
              },
            }
          : data,
    },
  ]);
  for (const hook of ["TransferItems", "TransferAllItems", "TransferEverything", "TradeItems"] as const)
    Hooks.on(`item-piles-pre${hook}`, (source, given, target, taken) => fits(source, given) && fits(target, taken));
  Hooks.on("item-piles-preAddItems", (target, itemsToCreate, itemsToUpdate) =>
    fits(target, { itemsToCreate, itemsToUpdate }),
  );
  Hooks.on(
    "item-piles-preGiveItem",
    (_source, target, gift) => !v.is(Gift, gift) || fits(target, { itemsToCreate: [gift.item] }),
  );
}
