/** What the shop lists: the packs, other modules' packs and the world's own items, by category. */
import { isPossession } from "../../actions/inventory/items.ts";
import { byName, t } from "../../common/language.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { ModuleData } from "../../data/items/module.ts";
import { packItems } from "../../platform/content.ts";
import { ownItems } from "../../platform/own-content.ts";

export interface Shelf {
  name: string;
  items: Item.Implementation[];
}

const PACK_LABELS: Partial<Record<string, string>> = {
  cybernetics: "Sheet.Group.implant",
  talents: "Sheet.Group.talent",
};

/** A pack's folders are its categories, in their order. */
async function shelvesOf(pack: string): Promise<Shelf[]> {
  const items = (await packItems(pack)).toSorted(
    (a, b) => (a.folder?.sort ?? 0) - (b.folder?.sort ?? 0) || byName(a, b),
  );
  const label = PACK_LABELS[pack];
  const nameFor = ({ folder }: Item.Implementation): string => (label ? t(label) : (folder?.name ?? t("Shop.Other")));
  return [...new Set(items.map(nameFor))].map((name) => ({
    name,
    items: items.filter((item) => nameFor(item) === name),
  }));
}

export async function shelvesFor(actor: Actor.Implementation): Promise<Shelf[]> {
  const ship = vehicleOf(actor) !== null;
  const packs = ship ? ["modules", "equipment"] : ["equipment", "cybernetics", "talents"];
  const [added, shelves] = await Promise.all([ownItems(), Promise.all(packs.map(shelvesOf))]);
  const others = added.filter((item) => isPossession(item) || (!ship && item.type === "talent")).sort(byName);
  // A standard module costs nothing, and a ship needs only the one.
  const isFitted = ({ system }: Item.Implementation): boolean =>
    system instanceof ModuleData &&
    system.standard &&
    actor.itemTypes.module.some((own) => own.system.key === system.key);
  const stocked = shelves.flat().map(({ name, items }) => ({ name, items: items.filter((item) => !isFitted(item)) }));
  return [
    ...stocked.filter(({ items }) => items.length > 0),
    ...(others.length > 0 ? [{ name: t("Shop.Other"), items: others }] : []),
  ];
}
