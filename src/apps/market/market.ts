import { requestCrossing } from "../../actions/galaxy/jump.ts";
import { berthOf, locationOf, ownStarships, requireLocation, worldsAround } from "../../actions/galaxy/location.ts";
import { MAX_STOCK } from "../../actions/galaxy/markets.ts";
import { ownCargoOf } from "../../actions/trade/hold.ts";
import { askToReadAhead } from "../../actions/trade/reading-ahead.ts";
import { requestStock } from "../../actions/trade/trading.ts";
import { loadWares } from "../../actions/trade/wares.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { formatNumber, t } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import type { Interests } from "../../common/relevance.ts";
import { SHIP_HOOKS, ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { isOfShips, requireVehicle } from "../../data/actors/ships.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { load } from "../../platform/lazy.ts";
import type { World } from "../../rules/galaxy/survey.ts";
import { CROSSING } from "../../rules/galaxy/travel.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { loadView } from "../../sheets/ships/load.ts";
import { confirmHours } from "../prompts/days.ts";
import { untilUnchanged } from "../prompts/dialogs.ts";
import { exportLedger, ledgerTable, undoTradeAt } from "./ledger-view.ts";
import { promptSale, promptTrade } from "./prompts.ts";
import { prospectViews, stallView, worldChoices } from "./view.ts";

const ROWS_AT_A_TIME = 50;

/** The markets of the system that a ship is in, and its ledger. */
class MarketWindow extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("market", "PLERION.Tools.market.Label", 960, 640);

  /** The UUID of the ship. */
  picked = "";
  ledger = false;
  #worldId = "";
  #rows = ROWS_AT_A_TIME;

  protected readonly template = "market/window";

  protected override readonly interests: Interests = { actor: isOfShips, pages: ["subsector", "markets", "ledger"] };
  protected override readonly watched = [
    ...SHIP_HOOKS,
    "updateJournalEntryPage",
    "deleteJournalEntryPage",
    "deleteJournalEntry",
  ] as const;

  protected readonly clicks: Clicks = {
    showTab: ({ dataset }) => (this.ledger = dataset.tab === "ledger"),
    buy: (button) => this.#trade(button, true),
    sell: (button) => this.#trade(button, false),
    prospect: async (button) => {
      const [ship, { star, world = "", wormholes }] = [this.#ship, button.dataset];
      if (ship && star !== requireLocation(ship).star)
        await (await load("starMap")).openHelm(ship, star, wormholes === "true");
      this.#worldId = world;
    },
    cross: async (button) => {
      const [ship, from = "", to = ""] = [this.#ship, button.dataset.from, dataOf(button, "world")];
      if (ship && (await confirmHours(t("Travel.Cross"), CROSSING.seconds)))
        await requestCrossing({ id: foundry.utils.randomID(), ship: ship.uuid, from, to });
    },
    map: async () => this.#ship && (await load("starMap")).openHelm(this.#ship),
    more: () => (this.#rows += ROWS_AT_A_TIME),
    csv: () => exportLedger(this.#ship),
    undo: undoTradeAt,
  };

  get #ship(): Actor.Implementation | undefined {
    const ships = ownStarships();
    return ships.find(({ uuid }) => uuid === this.picked) ?? ships[0];
  }

  /** The one that a control was drawn for, so that a jump meanwhile does not move the trade to another. */
  #worldAt(ship: Actor.Implementation, shown: string | undefined): World {
    const world = worldsAround(ship).find(({ id }) => id === shown);
    if (!world) throw new Refusal("Market.Elsewhere", { name: ship.name });
    return world;
  }

  async #trade(button: HTMLElement, buying: boolean): Promise<void> {
    const [ship, good = "", shown] = [this.#ship, dataOf(button, "good"), dataOf(button, "world")];
    if (!ship) return;
    await untilUnchanged(async () => {
      const [world, wares] = [this.#worldAt(ship, shown), await loadWares()];
      const ware = wares[good];
      return ware
        ? promptTrade(ship, world, ware, buying)
        : promptSale(ship, world, present(ownCargoOf(ship, wares).find(({ id }) => id === good)));
    });
  }

  protected override async onEdit(control: Control): Promise<void> {
    const [ship, good] = [this.#ship, dataOf(control, "good")];
    if (control.dataset.field === "ship") this.picked = control.value;
    else if (control.dataset.field === "world") this.#worldId = control.value;
    else if (ship && good) {
      const place = {
        ship: ship.uuid,
        subsector: requireLocation(ship).subsector,
        world: this.#worldAt(ship, dataOf(control, "world")).id,
      };
      await requestStock({ ...place, good, stock: readWhole(control.value, 0, MAX_STOCK) });
    }
  }

  async #marketView(ship: Actor.Implementation | undefined) {
    try {
      if (!ship) throw new Refusal("Travel.noShip");
      const wares = await loadWares();
      const worlds = worldsAround(ship);
      const world = worlds.find(({ id }) => id === this.#worldId) ?? berthOf(ship);
      const berth = berthOf(ship);
      return {
        away: berth && berth.id !== world?.id && { from: berth.id, text: t("Travel.DayAway", { name: berth.name }) },
        world: world?.id,
        worlds: worldChoices(ship, worlds, world),
        stall: world && stallView(ship, world, wares),
        prospects: prospectViews(ship, wares),
        ownCargo: ownCargoOf(ship, wares).length > 0,
        load: loadView(
          requireVehicle(ship).load,
          ship.items.filter((item) => isShipPart(toInventoryItem(item))),
        ),
      };
    } catch (error) {
      if (error instanceof Refusal) return { fault: error.text };
      throw error;
    }
  }

  protected async view() {
    const [ship, ships] = [this.#ship, ownStarships()];
    return {
      referee: game.user.isGM,
      name: ship && nameOf(ship),
      ships: ships.length > 1 && ships.map((each) => ({ uuid: each.uuid, name: nameOf(each), on: each === ship })),
      purse: ship && formatNumber(requireVehicle(ship).credits),
      location: ship && locationOf(ship),
      ...(this.ledger ? { ledger: await ledgerTable(ship, this.#rows) } : await this.#marketView(ship)),
    };
  }
}

let market: MarketWindow | undefined;

export async function open(ship?: Actor.Implementation, ledger = false): Promise<void> {
  market ??= new MarketWindow();
  [market.picked, market.ledger] = [ship?.uuid ?? market.picked, ledger];
  await market.render({ force: true });
  askToReadAhead();
}
