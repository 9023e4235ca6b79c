import type { Interests } from "../../common/relevance.ts";
import { effectsLabel } from "../../data/items/effect-text.ts";
import { bonusTo, effectsOfItem } from "../../data/items/working.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { ownItems } from "../../platform/own-content.ts";
import { standingBonuses } from "../../rules/combat/item-effects.ts";
import { confirm } from "../prompts/dialogs.ts";
import { designOf, identityOf, MAX_OF_A_PART, requestBuild } from "../../actions/ships/building.ts";
import { scoreKey } from "../../actions/ships/labels.ts";
import type { Clicks } from "../../common/clicks.ts";
import { type Control, dataOf, isInput } from "../../common/dom.ts";
import { MAX_SCORE } from "../../common/fields.ts";
import { HOLDINGS_HOOKS } from "../../common/holdings.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { byName, formatNumber, t } from "../../common/language.ts";
import { openSheet } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { ToolWindow, windowOptions } from "../../common/tool-window.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { buildPrice, isOfShips, partsOf, pricedPart, requireVehicle } from "../../data/actors/ships.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { ModuleData } from "../../data/items/module.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { requireOwner } from "../../operations/permissions.ts";
import { fingerprint } from "../../operations/seen.ts";
import { packActors, packItems } from "../../platform/content.ts";
import { fuelRule } from "../../platform/settings.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isShipGun, isShipPart } from "../../rules/inventory/item.ts";
import { excessOf } from "../../rules/inventory/slots.ts";
import { BASE_SCORES, type Design, priceLines, priceOf, refitCost } from "../../rules/ships/building.ts";
import { builtFuel, SHIP_LOAD, type ShipLoad, shipLoad } from "../../rules/ships/load.ts";
import { abilityOf, REPAIRABLE, type Repairable, type Size, SIZES } from "../../rules/ships/terms.ts";
import { ABILITIES, isOneOf } from "../../rules/terms.ts";
import { loadView } from "../../sheets/ships/load.ts";
import { confirmOverload } from "../prompts/trade.ts";
import { promptRemovals } from "./removals.ts";

interface Entry {
  item: Item.Implementation;
  count: number;
}

const limitsOf = (score: Repairable): [number, number] =>
  score === "armor" ? [0, houseRules().armorCap] : [1, MAX_SCORE];
const clamp = (value: number, [min, max]: [number, number]): number => Math.min(max, Math.max(min, value));

class Shipbuilder extends ToolWindow {
  static override DEFAULT_OPTIONS = windowOptions("shipbuilder", "PLERION.Tools.builder.Label", 980, 690);

  readonly #id = foundry.utils.randomID();
  #catalogue: Item.Implementation[] = [];
  #ships: Actor.Implementation[] = [];
  #refit: Actor.Implementation | null = null;
  #from: Actor.Implementation | null = null;
  #entries = new Map<string, Entry>();
  /** The ship being refitted, as this design last saw it. What has changed aboard since is taken in. */
  #base: ReturnType<typeof designOf> | null = null;
  #name = "";
  #named = false;
  #touched = false;
  #size: Size = "small";
  #scores = { ...BASE_SCORES };
  #ticks = { ours: true, charge: true };

  protected readonly template = "apps/shipbuilder";

  protected override readonly interests: Interests = { actor: isOfShips };
  protected override readonly watched = ["updateActor", ...HOLDINGS_HOOKS] as const;

  protected readonly clicks: Clicks = {
    size: ({ dataset: { size } }) => isOneOf(SIZES, size) && (this.#size = size),
    step: (button) => {
      const [score, entry, by] = [
        dataOf(button, "score"),
        this.#entries.get(dataOf(button, "part") ?? ""),
        Number(button.dataset.by),
      ];
      this.#touched = true;
      if (isOneOf(REPAIRABLE, score)) this.#scores[score] = clamp(this.#scores[score] + by, limitsOf(score));
      else if (entry) entry.count = clamp(entry.count + by, [0, MAX_OF_A_PART]);
    },
    build: () => this.#build(),
  };

  async prepare(refit: Actor.Implementation | null): Promise<this> {
    const [parts, shipyard, added] = await Promise.all([packItems("modules"), packActors("shipyard"), ownItems()]);
    this.#catalogue = [...parts, ...added].filter((item) => isShipPart(toInventoryItem(item))).sort(byName);
    const own = game.actors.filter((actor) => actor.testUserPermission(game.user, "OBSERVER"));
    this.#ships = [...shipyard.toSorted(byName), ...own.sort(byName)].filter(({ type }) => type === "starship");
    this.#refit = refit;
    this.#startFrom(refit);
    this.#base = refit && designOf(refit);
    return this;
  }

  /** With no ship to start from, a design has the base scores and the three standard modules. */
  #startFrom(ship: Actor.Implementation | null): void {
    const vehicle = vehicleOf(ship);
    const standard = ({ system }: Item.Implementation): number =>
      Number(!ship && system instanceof ModuleData && system.standard);
    this.#entries = new Map(this.#catalogue.map((item) => [identityOf(item), { item, count: standard(item) }]));
    for (const item of ship ? partsOf(ship) : []) {
      const entry = this.#entries.get(identityOf(item)) ?? { item, count: 0 };
      this.#entries.set(identityOf(item), {
        ...entry,
        count: Math.min(MAX_OF_A_PART, entry.count + toInventoryItem(item).quantity),
      });
    }
    [this.#from, this.#size] = [ship, vehicle?.size ?? "small"];
    for (const score of REPAIRABLE)
      this.#scores[score] = clamp((vehicle?.builtScores ?? BASE_SCORES)[score], limitsOf(score));
    if (!this.#named) this.#name = (this.#refit ?? ship)?.name ?? game.i18n.localize("TYPES.Actor.starship");
    this.#touched = false;
  }

  /** Keeps the user's changes as differences, on top of the ship as it now is. */
  #rebase(): void {
    const [ship, was] = [this.#refit, this.#base];
    if (!ship || !was) return;
    const now = (this.#base = designOf(ship));
    for (const item of partsOf(ship).filter((each) => !this.#entries.has(identityOf(each))))
      this.#entries.set(identityOf(item), { item, count: 0 });
    for (const [id, entry] of this.#entries)
      entry.count = clamp(entry.count + (now.counts[id] ?? 0) - (was.counts[id] ?? 0), [0, MAX_OF_A_PART]);
    for (const score of REPAIRABLE)
      this.#scores[score] = clamp(this.#scores[score] + now.scores[score] - was.scores[score], limitsOf(score));
    if (this.#size === was.size) this.#size = now.size;
    if (!this.#named) this.#name = now.name;
  }

  get #chosen(): Entry[] {
    return [...this.#entries.values()].filter(({ count }) => count > 0);
  }

  /** A refit keeps what the ship is carrying. */
  get #load(): ShipLoad {
    const parts = sum(this.#chosen.map(({ item, count }) => toInventoryItem(item).slots * count));
    const barrels = builtFuel(this.#size, parts, fuelRule());
    const empty = shipLoad({ size: this.#size, parts, cargo: [], barrels, passengers: 0, disabled: 0 });
    const slots = { ...empty.slots, ...vehicleOf(this.#refit)?.load.slots, parts };
    return { ...empty, slots, used: sum(Object.values(slots)) };
  }

  async #build(): Promise<void> {
    const load = this.#load;
    const objection = new Refusal("WouldOverload", { name: this.#name, used: load.used, max: load.max });
    if (excessOf(load) > 0 && !(await confirmOverload(objection))) return;
    const parts = this.#chosen.map(({ item, count }) => ({ uuid: item.uuid, count }));
    const refit = this.#refit?.uuid ?? null;
    const seen = this.#base ? fingerprint(this.#base) : undefined;
    const left = (id: string): number => this.#entries.get(id)?.count ?? 0;
    const remove = this.#refit ? await promptRemovals(this.#refit, left) : [];
    if (!remove) return;
    await requestBuild({
      id: this.#id,
      refit,
      ...this.#ticks,
      name: this.#name,
      img: this.#from?.img ?? null,
      size: this.#size,
      scores: this.#scores,
      parts,
      remove,
      seen,
    });
    await this.close();
    await openSheet(this.#refit ?? game.actors.get(this.#id));
  }

  protected override async onEdit(control: Control): Promise<void> {
    const { value, dataset } = control;
    const score = dataOf(control, "score");
    if (isOneOf(REPAIRABLE, score)) this.#scores[score] = readWhole(value, ...limitsOf(score));
    else if (dataset.edit === "from") {
      if (!this.#touched || (await confirm(t("Builder.From"), t("Builder.FromHint"), "cancel")))
        this.#startFrom(this.#ships.find(({ uuid }) => uuid === value) ?? null);
    } else if (dataset.edit === "ours" || dataset.edit === "charge")
      this.#ticks[dataset.edit] = isInput(control) && control.checked;
    else [this.#name, this.#named] = [readName(value).trim(), true];
    this.#touched ||= isOneOf(REPAIRABLE, score);
  }

  #scoreFact(score: Repairable): string {
    const bonuses = this.#chosen.flatMap(({ item, count }) =>
      standingBonuses(effectsOfItem(item)).map((bonus) => ({ ...bonus, amount: bonus.amount * count })),
    );
    const bonus = bonusTo(
      bonuses,
      ABILITIES.find((ability) => abilityOf(ability, true) === score) ?? (score === "hp" ? "hp" : "armor"),
    );
    const total = clamp(this.#scores[score] + bonus, [0, limitsOf(score)[1]]);
    return bonus === 0 ? t("Builder.Base", { base: BASE_SCORES[score] }) : t("Builder.WithParts", { total });
  }

  protected view() {
    this.#rebase();
    const design: Design = {
      size: this.#size,
      scores: this.#scores,
      parts: this.#chosen.map(({ item, count }) => pricedPart(item, count)),
    };
    const price = priceOf(design);
    const millions = (credits: number): string =>
      (credits / 1_000_000).toLocaleString(game.i18n.lang, { maximumFractionDigits: 3 });
    const rows = (guns: boolean) =>
      Array.from(this.#entries, ([id, { item, count }]) => ({ id, item, count, kit: toInventoryItem(item) }))
        .filter(({ kit }) => isShipGun(kit) === guns)
        .map(({ id, item, count, kit }) => {
          const cost = t("Builder.Fact", { slots: kit.slots, price: millions(pricedPart(item, 1).cost) });
          const damage = item.system instanceof WeaponData ? item.system.damage : "";
          const fact = [damage, effectsLabel(item), cost].filter(Boolean).join(" · ");
          return { id, count, name: item.name, img: item.img, fact };
        });
    const load = this.#load;
    const extra = this.#refit && refitCost(buildPrice(this.#refit), price);
    const printed = this.#from?.pack ? requireVehicle(this.#from).price : 0;
    return {
      ...this.#ticks,
      name: this.#name,
      refit: this.#refit && {
        extra: formatNumber(extra ?? 0),
        worth: millions(shipOf(this.#refit).price + (extra ?? 0)),
      },
      canBuild: this.#refit !== null || game.user.isGM,
      ships: this.#ships.map(({ uuid, name }) => ({ uuid, name, on: uuid === this.#from?.uuid })),
      sizes: SIZES.map((size) => ({
        size,
        on: size === this.#size,
        label: t(`Ship.Size.${size}`),
        hint: t("Builder.SizeHint", { slots: SHIP_LOAD[size] }),
      })),
      scores: REPAIRABLE.map((score) => ({
        score,
        name: t(scoreKey(score)),
        value: this.#scores[score],
        fact: this.#scoreFact(score),
      })),
      modules: rows(false),
      guns: rows(true),
      load: loadView(
        load,
        this.#chosen.flatMap(({ item, count }) => Array.from({ length: count }, () => item)),
      ),
      lines: priceLines(design).map(({ kind, name, count, credits }) => ({
        label: t(`Builder.Line.${kind === "part" && count > 1 ? "parts" : kind}`, {
          name,
          count,
          size: t(`Ship.Size.${this.#size}`),
        }),
        amount: millions(credits),
      })),
      total: millions(price),
      printed:
        printed > 0 &&
        printed !== price &&
        t("Builder.Printed", { name: this.#from?.name ?? "", price: millions(printed) }),
    };
  }
}

export async function open(refit: Actor.Implementation | null = null): Promise<void> {
  if (refit) requireOwner(refit);
  await (await new Shipbuilder().prepare(refit)).render({ force: true });
}
