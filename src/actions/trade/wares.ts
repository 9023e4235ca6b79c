import { unsavedCopy } from "../../common/packs.ts";
import { iconPath } from "../../common/templates.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { packItems } from "../../platform/content.ts";
import { wording } from "../../platform/labels.ts";
import { ownItems } from "../../platform/own-content.ts";
import { hash } from "../../rules/hash.ts";
import { type Good, type GoodKey, GOODS } from "../../rules/trade/goods.ts";

/** All that markets trade: the goods in `CONFIG.PLERION`, and the Cargo items that have a supplier and a cost. */
export interface Ware extends Good {
  key: GoodKey;
  name: string;
  img: string;
  /** What a hold gets of it. With none, a plain item is made. */
  item?: Item.Implementation;
}

export type Wares = Partial<Record<GoodKey, Ware>>;

const keyByName = (name: string): string => `own-${(hash(name.trim().toLowerCase()) >>> 0).toString(36)}`;

/** The good that some cargo is. One that was made by hand goes by its name. */
export function goodKeyOf({ name, system }: Item.OfType<"cargo">): GoodKey {
  return system.key || keyByName(name);
}

function wareFrom(item: Item.Implementation): Ware[] {
  const { name, img, system } = item;
  if (!(system instanceof CargoData) || !system.supplier || system.cost === null) return [];
  const { supplier, unit, stock, cost, bundle } = system;
  // A copy of one of the book's goods still has its key.
  const key = system.key === "" || system.key in GOODS ? keyByName(name) : system.key;
  return [{ key, name, img: img ?? "", supplier, unit, stock, price: Math.round(cost / bundle), item }];
}

export async function loadWares(): Promise<Wares> {
  const [packed, own] = await Promise.all([packItems("modules"), ownItems("cargo", { unseen: true })]);
  const listed = Object.entries(CONFIG.PLERION.goods).flatMap(([key, good]): Ware[] => {
    const item = packed.find((each) => each.type === "cargo" && toInventoryItem(each).key === key);
    const img = good?.img ?? item?.img ?? iconPath(key === "fuel" ? "fuel-tank" : "wooden-crate");
    return good ? [{ ...good, key, name: wording(good.label), img, item }] : [];
  });
  return Object.fromEntries([...listed, ...own.flatMap(wareFrom)].map((ware) => [ware.key, ware]));
}

/** An unsaved item of it, under the key by which markets will know it again. */
export function cargoOf({ key, name, img, unit, price, item }: Ware): Item.Implementation {
  if (item && toInventoryItem(item).key === key) return item;
  const cargo = item
    ? unsavedCopy(item)
    : new Item.implementation({
        name,
        img,
        type: "cargo",
        system: { unit: unit === "barrel" ? "each" : unit, cost: price },
      });
  cargo.updateSource({ system: { key } });
  return cargo;
}
