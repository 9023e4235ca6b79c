import { t } from "../../shared/language.ts";
import { packItems } from "../../shared/packs.ts";
import { openWindow } from "../../shared/screen-window.ts";
import type { Screen } from "../../shared/screen.ts";
import { renderTemplate } from "../../shared/templates.ts";
import { inTurn } from "../../shared/turns.ts";
import { dataAs, GearData } from "../models.ts";
import { buy } from "../play/gear.ts";
import { gearOf, heroOf } from "../play/state.ts";
import { gearFact } from "./words.ts";

function shelvesOf(actor: Actor.Implementation, stock: Item.Implementation[]): object[] {
  const folders = [...new Set(stock.map(({ folder }) => folder))].sort((a, b) => (a?.sort ?? 0) - (b?.sort ?? 0));
  const carried = gearOf(actor);
  const wareOf = (item: Item.Implementation): object | [] => {
    const gear = dataAs(item, GearData);
    if (!gear) return [];
    const owned = carried.reduce((sum, each) => sum + (each.gear.key === gear.key ? each.gear.quantity : 0), 0);
    const { id, name, img } = item;
    const price = gear.price.toLocaleString(game.i18n.lang);
    return { id, name, img, price, owned, fact: gearFact(gear), dear: gear.price > heroOf(actor).silver };
  };
  return folders.map((folder) => ({
    name: folder?.name,
    wares: stock.filter((item) => item.folder === folder).flatMap(wareOf),
  }));
}

async function shopFor(actor: Actor.Implementation): Promise<Screen> {
  const stock = await packItems("dungeon-gear");
  return {
    draw: () => {
      const purse = t("Dungeons.Shop.Purse", { name: actor.name, silver: heroOf(actor).silver });
      return renderTemplate("dungeons/shop", { purse, shelves: shelvesOf(actor, stock) });
    },
    clicks: {
      buy: ({ item }) => {
        const ware = stock.find(({ id }) => id === item);
        return ware && actor.isOwner && inTurn(() => buy(actor, ware));
      },
    },
  };
}

export function openShop(actor: Actor.Implementation): Promise<void> {
  return openWindow({
    id: `dungeon-shop-${actor.uuid.replaceAll(".", "-")}`,
    title: "PLERION_EXTRAS.Dungeons.Shop.Title",
    className: "dungeons",
    width: 760,
    height: 620,
    watched: ["updateActor"],
    screen: () => shopFor(actor),
  });
}
