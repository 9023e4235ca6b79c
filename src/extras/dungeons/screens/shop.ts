import type { Clicks } from "../../../common/clicks.ts";
import { enqueue } from "../../../common/queue.ts";
import type { Interests } from "../../../common/relevance.ts";
import { showWindow, ToolWindow, windowOptions } from "../../../common/tool-window.ts";
import { t } from "../../shared/language.ts";
import { packItems } from "../../shared/packs.ts";
import { MODULE_ID } from "../../shared/settings.ts";
import { renderTemplate } from "../../shared/templates.ts";
import { dataAs, GearData } from "../models.ts";
import { buy } from "../play/gear.ts";
import { gearOf, heroOf } from "../play/state.ts";
import { gearFact } from "./words.ts";

function shelvesOf(actor: Actor.Implementation, stock: Item.Implementation[]) {
  const folders = [...new Set(stock.map(({ folder }) => folder))].sort((a, b) => (a?.sort ?? 0) - (b?.sort ?? 0));
  const carried = gearOf(actor);
  const wareOf = (item: Item.Implementation) => {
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

class Shop extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("extras dungeons", "PLERION_EXTRAS.Dungeons.Shop.Title", 760, 620);

  readonly #actor: Actor.Implementation;

  protected readonly template = "dungeons/shop";
  protected override readonly renderTemplate = renderTemplate;
  protected override readonly interests: Interests = { actor: (actor) => actor === this.#actor };
  protected override readonly watched = ["updateActor"] as const;
  protected readonly clicks: Clicks = {
    buy: async ({ dataset: { item } }) => {
      const ware = (await packItems("dungeon-gear")).find(({ id }) => id === item);
      return ware && this.#actor.isOwner && enqueue(MODULE_ID, () => buy(this.#actor, ware));
    },
  };

  constructor(options: { id: string }, actor: Actor.Implementation) {
    super(options);
    this.#actor = actor;
  }

  protected async view() {
    const purse = t("Dungeons.Shop.Purse", { name: this.#actor.name, silver: heroOf(this.#actor).silver });
    return { purse, shelves: shelvesOf(this.#actor, await packItems("dungeon-gear")) };
  }
}

export function openShop(actor: Actor.Implementation): Promise<void> {
  return showWindow(`dungeon-shop-${actor.uuid.replaceAll(".", "-")}`, (options) => new Shop(options, actor));
}
