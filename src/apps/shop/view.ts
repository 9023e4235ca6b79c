/** The rows of the shop, and its basket. */
import { loadAfter } from "../../actions/trade/receive.ts";
import { countedLine } from "../../actions/tables/draws.ts";
import { type BasketLine, basketPrice, basketSteps, resaleOf } from "../../actions/trade/shop.ts";
import { textOf } from "../../platform/lines.ts";
import { byName, formatNumber, t } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { actorModel, vehicleOf } from "../../data/actors/models.ts";
import { itemModel, toInventoryItem } from "../../data/items/inventory.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { tagChips } from "../../platform/labels.ts";
import { formatDamage, parseDamage } from "../../rules/dice/damage-dice.ts";
import { excessOf, isFull } from "../../rules/inventory/slots.ts";
import { factOf } from "../../sheets/views/rows.ts";

/** What an item is good for, in a few words. */
function statsOf(item: Item.Implementation): string {
  const [kit, { system }] = [toInventoryItem(item), item];
  const damage = system instanceof WeaponData && parseDamage(system.damage);
  const slots = kit.slots > 0 && item.type !== "cargo" && t("Prompt.Slots", { slots: kit.slots });
  const tags = tagChips(kit.tags).map(({ label }) => label);
  return [damage && formatDamage(damage), factOf(item, kit, false), ...tags, slots].filter(Boolean).join(" · ");
}

export function matches({ name }: Item.Implementation, search: string): boolean {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(search)
    .split(/\s+/)
    .every((word) => plain(name).includes(word));
}

export function stockRow(item: Item.Implementation, inBasket: number) {
  const { cost = null, bundle = 1 } = itemModel(item) ?? {};
  const price = cost === null ? "—" : formatNumber(cost);
  const { name } = item;
  const stats = [bundle > 1 && t("Shop.Bundle", { bundle }), statsOf(item)].filter(Boolean).join(" · ");
  return {
    uuid: item.uuid,
    name,
    label: t("Shop.Add", { name: item.name }),
    img: item.img,
    stats,
    price,
    inBasket,
  };
}

export function saleRows(actor: Actor.Implementation) {
  return actor.items.contents.toSorted(byName).flatMap((item) => {
    const { name, quantity, bundle } = toInventoryItem(item);
    const offers = [...new Set([Math.min(bundle, quantity), quantity])].flatMap((count) => {
      const price = resaleOf(item, count);
      return price === null ? [] : { count, price, text: t("Shop.SellFor", { count, price: formatNumber(price) }) };
    });
    return offers.length > 0
      ? { uuid: item.uuid, name: textOf(countedLine(name, quantity)), img: item.img, stats: statsOf(item), offers }
      : [];
  });
}

export function basketView(actor: Actor.Implementation, basket: readonly BasketLine[]) {
  const unpriced = basket.find(({ item }) => (itemModel(item)?.cost ?? null) === null);
  const [total, credits] = [unpriced ? null : basketPrice(basket), actorModel(actor)?.credits ?? 0];
  const load = loadAfter(actor, basketSteps(actor, basket));
  const warnings = [
    unpriced && t("Refused.NoPrice", { name: unpriced.item.name }),
    total !== null && total > credits && t("Shop.Short", { credits: formatNumber(total - credits) }),
    basket.length > 0 &&
      load &&
      isFull(load) &&
      t(excessOf(load) > 0 ? "Shop.NoRoom" : vehicleOf(actor) ? "Shop.ShipWouldFill" : "Shop.WouldFill", {
        name: nameOf(actor),
      }),
  ];
  return {
    lines: basket.map(({ item, bundles }) => ({
      uuid: item.uuid,
      name: item.name,
      count: bundles * (itemModel(item)?.bundle ?? 1),
    })),
    total,
    figures: [
      ...(load ? [{ label: t("FIELDS.slots.label"), value: `${load.used}/${load.max}`, lowered: isFull(load) }] : []),
      {
        label: t("Shop.Total"),
        value: total === null ? "—" : formatNumber(total),
        lowered: (total ?? 0) > credits,
        ofBasket: true,
      },
      { label: t("FIELDS.credits.label"), value: formatNumber(credits) },
    ],
    warnings: warnings.filter(Boolean),
  };
}
