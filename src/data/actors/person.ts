import { booleanField, integerField } from "../../common/fields.ts";
import { preparedPool, toStored } from "../../common/stored.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { type Change, changed, type Pool, type Pools, type Score } from "../../rules/characters/change.ts";
import type { ScarScores } from "../../rules/characters/scars.ts";
import { effectiveScore, poolInPlay } from "../../rules/characters/scores.ts";
import type { ArmorPiece, ArmorTotal } from "../../rules/combat/armor.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { STIMULANT_BONUS } from "../../rules/cybernetics/maintenance.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isSealed } from "../../rules/inventory/equipping.ts";
import type { InventoryItem } from "../../rules/inventory/item.ts";
import type { Load } from "../../rules/inventory/slots.ts";
import type { Ability } from "../../rules/terms.ts";
import { addBonuses, bonusesOn, type NamedBonus } from "../items/working.ts";
import type { StoredReceipt } from "../receipt-fields.ts";
import { ability, actorFields, type ActorModel } from "./base.ts";

export const personFields = (hp: number) => ({
  ...actorFields(hp),
  abilities: new foundry.data.fields.SchemaField({ str: ability(), dex: ability(), wil: ability() }),
  /** WIL spent on psionics, kept apart because it returns as HP does. */
  spentWil: integerField(0),
  /** A brain implant has been removed, and psionics stay inhibited. */
  inhibited: booleanField(),
});
type PersonSchema = ReturnType<typeof personFields>;

export type Scores = Record<Ability | "hp" | "armor", number>;

export interface Protection extends ArmorPiece {
  name: string;
  /** The name is a condition's key. */
  condition?: boolean;
}

interface Bonus {
  name: string;
  bonus: number;
}

const total = (bonuses: readonly Bonus[]): number => sum(bonuses.map(({ bonus }) => bonus));

/** What characters and creatures share. */
export abstract class PersonData<Schema extends PersonSchema>
  extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation>
  implements ActorModel
{
  // Stored. The types cannot see through the generic schema, so the fields used here are named again.
  declare readonly _source: foundry.abstract.TypeDataModel<Schema, Actor.Implementation>["_source"] & {
    hp: Pool;
    abilities: Record<Ability, Pool>;
  };
  declare hp: Pool;
  declare abilities: Record<Ability, Pool>;
  declare spentWil: number;
  declare inhibited: boolean;
  declare credits: number;
  declare done: string[];
  declare receipts: StoredReceipt[];

  // Derived.
  /** For Active Effects to add to. */
  declare armorBonus: number;
  declare bonuses: NamedBonus[];
  declare kits: InventoryItem[];
  declare load: Load;
  declare protection: ArmorTotal<Protection>;
  declare effective: Scores;
  declare effectiveMax: Scores;

  get workingImplants(): Item.OfType<"implant">[] {
    return this.parent.itemTypes.implant.filter((implant) => implant.system.working);
  }

  /** The implants that add to an ability or to armor. */
  bonusSources(score: Ability | "armor", implants = this.workingImplants): Bonus[] {
    const dispenser = implants.find(({ system }) => system.boost === "stimulated");
    return implants
      .map((implant) => {
        const { name, system } = implant;
        return {
          name,
          bonus: system.bonusTo(score) + (implant === dispenser ? this.dose(score) : 0),
        };
      })
      .filter(({ bonus }) => bonus > 0);
  }

  dose(score: Ability | "armor"): number {
    return score === "dex" && this.parent.statuses.has("stimulated") ? STIMULANT_BONUS : 0;
  }

  bonus(ability: Ability, implants = this.workingImplants): number {
    return total(this.bonusSources(ability, implants));
  }

  spent(ability: Ability): number {
    return ability === "wil" ? this.spentWil : 0;
  }

  /** The pools with what effects add, and before implants. On 14 an effect may change them after `deriveScores`. */
  get ownPools(): Record<Score, Pool> {
    const stored = this._source;
    const own = (key: Ability): Pool => poolInPlay(this.abilities[key], stored.abilities[key], -Infinity);
    return { hp: preparedPool(this.hp, stored.hp), str: own("str"), dex: own("dex"), wil: own("wil") };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.armorBonus = 0;
  }

  /** What effects of either kind add to armor. Active Effects have a blank name. */
  get addedArmor(): Protection[] {
    const pieces = this.bonuses
      .filter(({ score }) => score === "armor")
      .map(({ name, amount, condition }) => ({ name, condition, armor: amount }));
    return [...pieces, { name: "", armor: Math.round(this.armorBonus) }].map((piece) => ({
      ...piece,
      bonusArmor: true,
    }));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.bonuses = bonusesOn(this.parent);
    addBonuses({ hp: this.hp, ...this.abilities }, this.bonuses);
    const { hp, ...abilities } = this.ownPools;
    Object.assign(this, { hp, abilities });
  }

  /** Subclasses call this last, once they know their load and armor. */
  protected deriveScores(hp: number): void {
    const now = (key: Ability): number => effectiveScore(this.abilities[key].value, this.bonus(key), this.spent(key));
    const most = (key: Ability): number => effectiveScore(this.abilities[key].max, this.bonus(key));
    const armor = this.protection.value;
    this.effective = { hp, armor, str: now("str"), dex: now("dex"), wil: now("wil") };
    this.effectiveMax = { hp: this.hp.max, armor, str: most("str"), dex: most("dex"), wil: most("wil") };
  }

  /** What carried things, such as Enhanced Charm, add to saves. */
  saveBonuses(ability: Ability): Bonus[] {
    return this.parent.itemTypes.gear
      .filter(({ system }) => system.quantity > 0 && system.saveBonus[ability] > 0)
      .map(({ name, system }) => ({ name, bonus: system.saveBonus[ability] }));
  }

  /** The number to roll under. */
  saveScore(ability: Ability): number {
    return this.effective[ability] + total(this.saveBonuses(ability));
  }

  get psionicsInhibited(): boolean {
    return this.inhibited || this.parent.itemTypes.implant.some(({ system }) => system.installed && system.brain);
  }

  get defence(): Defence {
    const { statuses, itemTypes } = this.parent;
    const sealed = isSealed(this.kits);
    const saveBonus = (ability: Ability): number => total(this.saveBonuses(ability));
    return {
      ...this.effective,
      armorCap: houseRules().armorCap,
      spentWil: this.pools.wil.value - this.effective.wil,
      scars: false,
      vehicle: false,
      detachment: false,
      machine: false,
      implants: itemTypes.implant.some(({ system }) => system.installed),
      nanobots: this.workingImplants.some(({ system }) => system.nanobots),
      cowed: statuses.has("cowed"),
      deprived: statuses.has("deprived"),
      critical: statuses.has("critical"),
      poisoned: statuses.has("poisoned"),
      dead: statuses.has("dead"),
      missing: {
        hp: Math.max(0, this.hp.max - this.hp.value),
        str: Math.max(0, this.effectiveMax.str - this.effective.str),
      },
      saveBonus: { str: saveBonus("str"), dex: saveBonus("dex"), wil: saveBonus("wil") },
      immune: [
        ...this.workingImplants.flatMap(({ system }) => system.immune),
        ...(sealed ? ["atmosphere" as const] : []),
      ],
      resistant: [],
      vulnerable: [],
    };
  }

  get pools(): Pools {
    const own = this.ownPools;
    const pool = (key: Ability): Pool => ({
      value: effectiveScore(own[key].value, this.bonus(key)),
      max: effectiveScore(own[key].max, this.bonus(key)),
    });
    return { hp: own.hp, str: pool("str"), dex: pool("dex"), wil: pool("wil"), spentWil: this.spentWil };
  }

  /** Scars compare against the scores without bonuses. */
  get scarScores(): ScarScores {
    const {
      hp,
      abilities: { str, dex, wil },
    } = this._source;
    return { hp: hp.max, str: str.max, dex: dex.max, wil: wil.max, wilSave: this.saveScore("wil") };
  }

  withChange(change: Change): object {
    const { hp, spentWil, ...abilities } = changed({ ...this.abilities, hp: this.hp, spentWil: this.spentWil }, change);
    return toStored(this.parent, { hp, spentWil, abilities });
  }
}
