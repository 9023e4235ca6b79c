/** Where anything is picked from the packs: to buy it or, for an owner, just to have it. */
import { receiveDrop } from "../../actions/trade/drops.ts";
import { requirePrice } from "../../actions/trade/purchase.ts";
import { askToReadAhead } from "../../actions/trade/reading-ahead.ts";
import { type BasketLine, MAX_BASKET, requestCheckout, requestResale } from "../../actions/trade/shop.ts";
import { isInStock, localAge } from "../../actions/trade/stock.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, nameOf, openSheet, ownCharacter, requireActor } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { SHIP_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { activeCrew, actorModel, vehicleOf } from "../../data/actors/models.ts";
import { allShips } from "../../data/actors/ships.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { prompts } from "../../documents/prompts.ts";
import { canControl, requireControl } from "../../operations/permissions.ts";
import { fingerprint } from "../../operations/seen.ts";
import { sendWithOverloadPrompt } from "../prompts/trade.ts";
import { shelvesFor } from "./stock.ts";
import { basketView, matches, saleRows, stockRow } from "./view.ts";

/** Those whom this user can shop for: their own character first, and the ships last. */
function shoppers(): Actor.Implementation[] {
  const ships = allShips().filter((ship) => vehicleOf(ship)?.ours);
  const all = [ownCharacter() ?? [], activeCrew(), ships].flat();
  return [...new Set(all)].filter((actor) => canControl(actor) && !actor.statuses.has("dead"));
}

class Shop extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("shop-window", "PLERION.Tools.shop.Label", 900, 640);

  #uuid = "";
  /** By the item's UUID, its bundles. */
  readonly #basket = new Map<string, BasketLine>();
  #selling = false;
  #shelf = "";
  #search = "";
  #anyAge = false;
  #listed: Item.Implementation[] = [];
  /** The basket's total as it is shown. */
  #total: number | null = null;

  protected readonly template = "apps/shop";
  protected override readonly interests: Interests = {
    actor: (actor) => actor.type !== "creature" || actor.uuid === this.#uuid,
    pages: ["subsector"],
  };
  protected override readonly watched = [...SHIP_HOOKS, "updateJournalEntryPage"] as const;

  protected readonly clicks: Clicks = {
    mode: ({ dataset: { mode } }) => (this.#selling = mode === "sell"),
    shelf: ({ dataset: { shelf = "" } }) => ([this.#shelf, this.#search] = [shelf, ""]),
    about: (button) => openSheet(this.#itemAt(button)),
    add: (button) => this.#count(this.#itemAt(button), 1),
    drop: (button) => this.#count(present(this.#basket.get(dataOf(button, "uuid") ?? "")).item, -1),
    buy: () => this.#buy(),
    take: () => this.#take(),
    sell: (button) => {
      const { count, price } = button.dataset;
      const item = dataOf(button, "uuid") ?? "";
      return requestResale({
        id: foundry.utils.randomID(),
        item,
        count: Number(count),
        seen: fingerprint(Number(price)),
      });
    },
  };

  /** A basket is for one customer. */
  serve({ uuid }: Actor.Implementation): void {
    if (uuid !== this.#uuid) this.#basket.clear();
    [this.#uuid, this.#selling, this.#shelf] = [uuid, false, ""];
  }

  #itemAt(element: HTMLElement): Item.Implementation {
    return present(this.#listed.find(({ uuid }) => uuid === dataOf(element, "uuid")));
  }

  #count(item: Item.Implementation, more: number): void {
    const bundles = (this.#basket.get(item.uuid)?.bundles ?? 0) + more;
    if (bundles > MAX_BASKET || (bundles === more && this.#basket.size === MAX_BASKET))
      throw new Refusal("BasketFull", { max: MAX_BASKET });
    if (bundles > 0) this.#basket.set(item.uuid, { item, bundles });
    else this.#basket.delete(item.uuid);
  }

  async #buy(): Promise<void> {
    const lines = [...this.#basket.values()];
    for (const { item } of lines) requirePrice(item);
    const basket = lines.map(({ item, bundles }) => ({ source: item.uuid, bundles }));
    const request = { id: foundry.utils.randomID(), actor: this.#uuid, basket, seen: fingerprint(this.#total) };
    if (await sendWithOverloadPrompt((overload) => requestCheckout({ ...request, overload }))) this.#basket.clear();
  }

  /** Each arrives as if it were dropped on the sheet. What does not fit stays in the basket. */
  async #take(): Promise<void> {
    for (const { item, bundles } of this.#basket.values())
      for (let left = bundles; left > 0; left--) {
        if (!(await receiveDrop(requireActor(this.#uuid), item, { buy: false, copy: false }, prompts))) return;
        this.#count(item, -1);
      }
  }

  protected override onEdit(control: Control): void {
    const { edit } = control.dataset;
    if (edit === "customer") this.serve(requireActor(control.value));
    else if (edit === "search") [this.#search, this.#shelf] = [control.value, ""];
    else if (edit === "anyAge") this.#anyAge = isInput(control) && control.checked;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#search = "";
  }

  protected async view() {
    const actor = actorByUuid(this.#uuid);
    if (!actor || !canControl(actor)) return { fault: t("Refused.Gone") };
    const age = localAge();
    const [shelves, limit] = [await shelvesFor(actor), this.#anyAge ? undefined : age];
    this.#listed = shelves.flatMap(({ items }) => items);
    // What has no price is in no shop, so no world's technology keeps it from its owner.
    const offered = (item: Item.Implementation): boolean =>
      (itemModel(item)?.cost ?? null) === null
        ? actor.isOwner
        : isInStock(item, limit) && (item.type !== "cargo" || game.user.isGM);
    const stocked = shelves
      .map(({ name, items }) => ({ name, items: items.filter(offered) }))
      .filter(({ items }) => items.length > 0);
    const basket = basketView(actor, this.#selling ? [] : [...this.#basket.values()]);
    this.#total = basket.total;
    return {
      customers: [...new Set([actor, ...shoppers()])].map((each) => ({
        uuid: each.uuid,
        name: nameOf(each),
        on: each === actor,
      })),
      selling: this.#selling,
      search: this.#search,
      place: age === undefined ? "" : age ? t("Shop.Limited", { age: t(`Shop.Age.${age}`) }) : t("Refused.NoShop"),
      overrule: actor.isOwner && age !== undefined && { on: this.#anyAge },
      categories: [{ name: "" }, ...stocked].map(({ name }) => ({
        name,
        label: name || t("Shop.All"),
        on: name === this.#shelf,
      })),
      shelves: stocked
        .filter(({ name }) => this.#shelf === "" || name === this.#shelf)
        .map(({ name, items }) => ({
          name,
          rows: items
            .filter((item) => matches(item, this.#search))
            .map((item) => stockRow(item, this.#basket.get(item.uuid)?.bundles ?? 0)),
        }))
        .filter(({ rows }) => rows.length > 0),
      sales: this.#selling && saleRows(actor),
      basket,
      owner: actor.isOwner,
    };
  }
}

let shop: Shop | undefined;

export async function open(actor = shoppers()[0]): Promise<void> {
  if (!actor) throw new Refusal("NobodyChosen");
  if (actor.pack) throw new Refusal("InPack");
  if (!actorModel(actor)) throw new Refusal("NotAPerson", { name: actor.name });
  requireControl(actor);
  (shop ??= new Shop()).serve(actor);
  await shop.render({ force: true });
  askToReadAhead();
}
