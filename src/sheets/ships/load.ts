import { t } from "../../common/language.ts";
import { iconPath } from "../../common/templates.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { excessOf, isFull, type Load } from "../../rules/inventory/slots.ts";
import type { ShipLoad } from "../../rules/ships/load.ts";

const ICONS = {
  cargo: iconPath("wooden-crate"),
  fuel: iconPath("fuel-tank"),
  passengers: iconPath("backup"),
  disabled: iconPath("hazard-sign"),
};

/** However overloaded it is, no more than this many slots past the limit are drawn. */
const MAX_EXCESS_DRAWN = 10;

export interface LoadView extends Load {
  cells: { img?: string | null; name?: string; excess?: boolean }[];
  why: string;
  warning: string;
}

export function loadView(load: ShipLoad, parts: readonly Item.Implementation[]): LoadView {
  const { used, max, slots } = load;
  const many = <T>(count: number, cell: T): T[] =>
    Array.from({ length: Math.min(count, max + MAX_EXCESS_DRAWN) }, () => cell);
  const kinds = (["cargo", "fuel", "passengers", "disabled"] as const).filter((kind) => slots[kind] > 0);
  const filled = [
    ...parts.flatMap((item) =>
      many(toInventoryItem(item).slots * toInventoryItem(item).quantity, { img: item.img, name: item.name }),
    ),
    ...kinds.flatMap((kind) => many(slots[kind], { img: ICONS[kind], name: t(`Ship.Slots.${kind}`) })),
  ].slice(0, max + MAX_EXCESS_DRAWN);
  return {
    used,
    max,
    cells: [...filled.map((cell, index) => ({ ...cell, excess: index >= max })), ...many(Math.max(0, max - used), {})],
    why: (["parts", ...kinds] as const).map((kind) => `${t(`Ship.Slots.${kind}`)}\u00a0${slots[kind]}`).join(" + "),
    warning: excessOf(load) > 0 ? t("Ship.Overloaded") : isFull(load) ? t("Ship.FullLoad") : "",
  };
}
