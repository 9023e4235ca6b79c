import { locationOf } from "../../actions/galaxy/location.ts";
import { scoreKey } from "../../actions/ships/labels.ts";
import { newcomers } from "../../actions/ships/seats.ts";
import { formatNumber, t } from "../../common/language.ts";
import { outlinePath } from "../../data/actors/artwork.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import type { VehicleData } from "../../data/actors/vehicle.ts";
import { CargoData } from "../../data/items/cargo.ts";
import { effectsLabel } from "../../data/items/effect-text.ts";
import { itemModel, toInventoryItem } from "../../data/items/inventory.ts";
import { hasUse } from "../../data/items/uses.ts";
import { canControl } from "../../operations/permissions.ts";
import { timerTime } from "../../platform/clock.ts";
import { saveTitle } from "../../platform/labels.ts";
import { fuelRule } from "../../platform/settings.ts";
import { bonusIn } from "../../rules/combat/item-effects.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { isFull } from "../../rules/inventory/slots.ts";
import { kilometresOn, LIGHT_YEARS_PER_PARSEC, parsecsOn } from "../../rules/ships/load.ts";
import { type Part, partState, roundsLeft, runningTimer, type Ship } from "../../rules/ships/ship.ts";
import { REPAIRABLE, SHIP_ABILITIES, SIZES, TERRAINS } from "../../rules/ships/terms.ts";
import { isOneOf } from "../../rules/terms.ts";
import { costOf } from "../../rules/trade/market.ts";
import { conditionViews } from "../views/conditions.ts";
import { fieldView } from "../views/fields.ts";
import { effectReasons, straySaveViews } from "../views/vitals.ts";
import { loadView } from "./load.ts";
import { aimView, seatViews } from "./seats.ts";
import { statusViews } from "./status.ts";

function partView(actor: Actor.Implementation, ship: Ship, part: Part) {
  const now = timerTime();
  const { id, name, damage, role } = part;
  const state = partState(ship, part, now);
  const rigs = ship.state.effects
    .filter(({ victim }) => victim === id)
    .map((effect) => runningTimer(ship, "rig", now, effect.id));
  const item = actor.items.get(id);
  const timer = state === "off" ? runningTimer(ship, "off", now, id) : rigs[0];
  return {
    id,
    name,
    state,
    img: item?.img,
    fact: damage && formatDamage(damage),
    effects: item && effectsLabel(item),
    canUse: item && actor.isOwner && !actor.pack && hasUse(item),
    stateLabel: t(`Ship.Part.${state}`, { rounds: timer ? roundsLeft(ship, timer.until, now) : 0 }),
    damaged: state === "damaged" || state === "rigged",
    freezes: role === "stasis" && canControl(actor) && !actor.pack,
    admits: role === "sickbay" && canControl(actor) && !actor.pack,
  };
}

function holdView(item: Item.Implementation) {
  const { id, name, quantity } = toInventoryItem(item);
  const cargo = item.system instanceof CargoData ? item.system : null;
  const unit = cargo ? t(`Ship.Unit.${cargo.unit}`) : "";
  const paid = cargo && cargo.paid > 0 && t("Market.PaidEach", { price: formatNumber(costOf(cargo, 1)) });
  return { id, name, quantity, unit, paid, img: item.img, counted: itemModel(item) !== null };
}

function rangeOf({ starship, fuel, size, terrain }: VehicleData): string {
  if (!starship) return t("Ship.RangeKm", { km: formatNumber(kilometresOn(fuel, size, terrain)) });
  const parsecs = parsecsOn(fuel, size, fuelRule());
  // Never more than there is, but 5 × 3.26 must not come out as 16.2.
  const down = (value: number): string => formatNumber(Math.floor(value * 10 + 1e-9) / 10);
  return t("Ship.RangePc", { parsecs: down(parsecs), lightYears: down(parsecs * LIGHT_YEARS_PER_PARSEC) });
}

export function shipView(actor: Actor.Implementation, vehicle: VehicleData) {
  const ship = shipOf(actor);
  const { effective, effectiveMax, load, starship } = vehicle;
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  const fitted = (item: Item.Implementation): boolean => ship.parts.some(({ id }) => id === item.id);
  const parts = (guns: boolean) =>
    ship.parts.filter(({ gun }) => gun === guns).map((part) => partView(actor, ship, part));
  const live = !actor.pack;
  const star = locationOf(actor)?.name;
  return {
    starship,
    handles: canControl(actor) && live,
    travels: starship && canControl(actor) && live,
    location: star ? t("Travel.At", { star }) : t("Travel.Nowhere"),
    canRefit: starship && actor.isOwner && live,
    canAddToFight: game.user.isGM && !vehicle.ours,
    referee: game.user.isGM && live,
    ours: vehicle.ours,
    outline: starship && outlinePath(vehicle),
    aim: aimView(actor),
    canSeat: vehicle.ours && live && canControl(actor) && newcomers(actor, game.user).length > 0,
    credits: formatNumber(vehicle.credits),
    gauges: REPAIRABLE.map((key) => ({
      key,
      path: key === "hp" || key === "armor" ? key : `abilities.${key}`,
      label: t(scoreKey(key)),
      value: effective[key],
      max: effectiveMax[key],
      lowered: effective[key] < effectiveMax[key],
      save: isOneOf(SHIP_ABILITIES, key) && saveTitle(key),
      why: key === "hp" && isFull(load) ? t("Ship.HullFull", { slots: load.max, hull: vehicle.hp.value }) : "",
    })),
    reasons: REPAIRABLE.flatMap((key) => {
      const why = effectReasons(actor, key === "hp" || key === "armor" ? key : `abilities.${key}`);
      return why.length > 0 ? `${t(scoreKey(key))} ${effective[key]}/${effectiveMax[key]}: ${why.join(", ")}` : [];
    }),
    conditions: conditionViews(actor).filter(({ id }) => bonusIn(id)),
    straySaves: straySaveViews(actor),
    statuses: statusViews(actor, ship),
    seats: seatViews(actor, ship),
    load: loadView(
      load,
      items.filter((item) => isShipPart(toInventoryItem(item))),
    ),
    systems: [
      { label: t("Ship.Guns"), parts: parts(true) },
      { label: t("Ship.Modules"), parts: parts(false) },
    ].filter((group) => group.parts.length > 0),
    hold: items.filter((item) => !fitted(item)).map(holdView),
    range: rangeOf(vehicle),
    ranges: t(starship ? "Range.starship" : "Range.vehicle"),
    fields: [
      { ...fieldView(actor, "fuel"), label: t(starship ? "Ship.FuelBarrels" : "Ship.FuelLitres") },
      fieldView(actor, "passengers"),
      fieldView(actor, "size", { words: SIZES, group: "Ship.Size" }),
      ...(starship ? [] : [fieldView(actor, "terrain", { words: TERRAINS, group: "Ship.Terrain" })]),
      { ...fieldView(actor, "price"), value: formatNumber(vehicle.price) },
    ],
  };
}
