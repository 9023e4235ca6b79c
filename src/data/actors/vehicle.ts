import { booleanField, arrayField, MAX_CREDITS, stringField, integerField, choiceField } from "../../common/fields.ts";
import { preparedPool, toStored } from "../../common/stored.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { type Change, changed, type Pool, type Pools } from "../../rules/characters/change.ts";
import { MAX_ARMOR_CAP } from "../../rules/combat/armor.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { effectiveHp } from "../../rules/inventory/slots.ts";
import { barrelsIn, type Burden, type ShipLoad, shipLoad } from "../../rules/ships/load.ts";
import {
  type Repairable,
  SEATS,
  SHIP_ABILITY_FOR,
  type ShipAbility,
  SIZES,
  TERRAINS,
} from "../../rules/ships/terms.ts";
import { ABILITIES, type Ability, isOneOf } from "../../rules/terms.ts";
import { CargoData } from "../items/cargo.ts";
import { toInventoryItem } from "../items/inventory.ts";
import { addBonuses, bonusesOn, type NamedBonus } from "../items/working.ts";
import { MAX_FUEL, shipStateField } from "../ship-fields.ts";
import { ability, actorFields, type ActorModel } from "./base.ts";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...actorFields(3),
  abilities: new SchemaField({ int: ability(), eng: ability(), sys: ability() }),
  armor: new SchemaField({ value: integerField(0, 0, MAX_ARMOR_CAP), max: integerField(0, 0, MAX_ARMOR_CAP) }),
  size: choiceField(SIZES, "small"),
  /** A starship ignores it. */
  terrain: choiceField(TERRAINS, "land"),
  price: integerField(0, 0, MAX_CREDITS),
  /** Barrels for a starship, litres for a vehicle. */
  fuel: integerField(0, 0, MAX_FUEL),
  passengers: integerField(0),
  /** The ids of a subsector, of one of its stars, and of a world there other than the main one. Blank until the referee places it. */
  location: new SchemaField({ subsector: stringField(), star: stringField(), world: stringField() }),
  /** An id for its stay there, since a trade can be undone only until it leaves. */
  visit: stringField(),
  /** It belongs to the crew: any player who can observe it may take a seat, and use its hold and purse. */
  ours: booleanField(),
  /** The name is a copy, for when the actor is gone. */
  crew: arrayField(new SchemaField({ seat: choiceField(SEATS, "pilot"), actor: stringField(), name: stringField() })),
  state: shipStateField(),
});
type Schema = ReturnType<typeof schema>;

export type LoadChange = Partial<Pick<VehicleData, "size" | "fuel" | "passengers">>;

export class VehicleData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> implements ActorModel {
  declare bonuses: NamedBonus[];
  declare load: ShipLoad;
  declare effective: Record<Repairable, number>;
  declare effectiveMax: Record<Repairable, number>;

  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  /** The scores that it was built with, before modules and effects. */
  get builtScores(): Record<Repairable, number> {
    const { hp, armor, abilities } = this._source;
    return { hp: hp.max, armor: armor.max, int: abilities.int.max, eng: abilities.eng.max, sys: abilities.sys.max };
  }

  get starship(): boolean {
    return this.parent.type === "starship";
  }

  /** What it carries with these items aboard. House: personal items in the hold weigh nothing. */
  burdenWith(
    items: readonly Item.Implementation[],
    { size = this.size, fuel = this.fuel, passengers = this.passengers }: LoadChange = {},
  ): Burden {
    return {
      size,
      passengers,
      barrels: barrelsIn(fuel, this.starship),
      parts: sum(items.map(toInventoryItem).map((kit) => (isShipPart(kit) ? kit.slots * kit.quantity : 0))),
      cargo: items.flatMap(({ system }) => (system instanceof CargoData ? system : [])),
      disabled: this.state.effects.filter(({ kind }) => kind === "overload").length,
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.bonuses = bonusesOn(this.parent);
    const { abilities, armor: plating } = this;
    addBonuses(
      { hp: this.hp, str: abilities.int, dex: abilities.eng, wil: abilities.sys, armor: plating },
      this.bonuses,
    );
    const { armorCap } = houseRules();
    const { hp, str: int, dex: eng, wil: sys } = this.pools;
    const plated = preparedPool(this.armor, this._source.armor);
    const armor = { value: Math.min(armorCap, plated.value), max: Math.min(armorCap, plated.max) };
    Object.assign(this, { hp, armor, abilities: { int, eng, sys } });
    this.load = shipLoad(this.burdenWith(this.parent.items.contents));
    this.effective = {
      hp: effectiveHp(hp.value, this.load),
      armor: armor.value,
      int: int.value,
      eng: eng.value,
      sys: sys.value,
    };
    this.effectiveMax = { hp: hp.max, armor: armor.max, int: int.max, eng: eng.max, sys: sys.max };
  }

  saveScore(ability: Ability | ShipAbility): number {
    return this.effective[isOneOf(ABILITIES, ability) ? SHIP_ABILITY_FOR[ability] : ability];
  }

  get defence(): Defence {
    const { hp, armor, int, eng, sys } = this.effective;
    return {
      hp,
      armor,
      str: int,
      dex: eng,
      wil: sys,
      armorCap: houseRules().armorCap,
      vehicle: true,
      machine: true,
      dead: this.parent.statuses.has("dead"),
      immune: ["mental", "poison", "atmosphere"],
      resistant: [],
      vulnerable: [],
      scars: false,
      detachment: false,
      cowed: false,
      implants: false,
      nanobots: false,
      deprived: false,
      critical: false,
      missing: { hp: Math.max(0, this.hp.max - this.hp.value), str: Math.max(0, this.effectiveMax.int - int) },
      saveBonus: { str: 0, dex: 0, wil: 0 },
    };
  }

  get pools(): Pools {
    const own = (key: ShipAbility): Pool => preparedPool(this.abilities[key], this._source.abilities[key]);
    return {
      hp: preparedPool(this.hp, this._source.hp),
      str: own("int"),
      dex: own("eng"),
      wil: own("sys"),
      spentWil: 0,
    };
  }

  withChange(change: Change): object {
    const { int, eng, sys } = this.abilities;
    const { hp, str, dex, wil } = changed({ hp: this.hp, str: int, dex: eng, wil: sys, spentWil: 0 }, change);
    return toStored(this.parent, { hp, abilities: { int: str, eng: dex, sys: wil } });
  }
}

/** Foundry keeps a model's labels and schema on its class, so each type has one of its own. */
export class StarshipData extends VehicleData {}
