import { effectiveScore } from "../../rules/characters/scores.ts";
import type { ArmorPiece, ArmorTotal } from "../../rules/combat/armor.ts";
import type { Pool, Receipt } from "../../rules/combat/receipts.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import type { Kit } from "../../rules/inventory/kit.ts";
import type { Load } from "../../rules/inventory/slots.ts";
import type { Ability } from "../../rules/terms.ts";
import { whole } from "../fields.ts";
import { ability, actorFields, type Victim } from "./base.ts";

export const personFields = (hp: number) => ({
  ...actorFields(hp),
  abilities: new foundry.data.fields.SchemaField({ str: ability(), dex: ability(), wil: ability() }),
  /** WIL spent on psionics, kept apart because it returns as HP does. */
  spentWil: whole(0),
});
type PersonSchema = ReturnType<typeof personFields>;

export type Scores = Record<Ability | "hp" | "armor", number>;

export interface Protection extends ArmorPiece {
  name: string;
}

/** What characters and creatures share. */
export abstract class PersonData<Schema extends PersonSchema>
  extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation>
  implements Victim
{
  // Stored. The types cannot see through the generic schema, so the fields used here are named again.
  declare hp: Pool;
  declare abilities: Record<Ability, Pool>;
  declare spentWil: number;
  declare receipts: Receipt[];

  // Derived.
  declare kits: Kit[];
  declare load: Load;
  declare protection: ArmorTotal<Protection>;
  declare effective: Scores;
  declare effectiveMax: Scores;

  get workingImplants(): Item.OfType<"implant">[] {
    return this.parent.itemTypes.implant.filter((implant) => implant.system.working);
  }

  /** The implants that add to an ability or to armor. A stack of prosthetic limbs counts per limb. */
  bonusSources(score: Ability | "armor"): { name: string; bonus: number }[] {
    return this.workingImplants
      .map(({ name, system }) => ({ name, bonus: system.bonuses[score] * system.quantity }))
      .filter(({ bonus }) => bonus > 0);
  }

  bonus(ability: Ability): number {
    return this.bonusSources(ability).reduce((sum, source) => sum + source.bonus, 0);
  }

  spent(ability: Ability): number {
    return ability === "wil" ? this.spentWil : 0;
  }

  /** Subclasses call this last, once they know their load and armor. */
  protected deriveScores(hp: number): void {
    const now = (key: Ability): number => effectiveScore(this.abilities[key].value, this.bonus(key), this.spent(key));
    const most = (key: Ability): number => effectiveScore(this.abilities[key].max, this.bonus(key));
    const armor = this.protection.value;
    this.effective = { hp, armor, str: now("str"), dex: now("dex"), wil: now("wil") };
    this.effectiveMax = { hp: this.hp.max, armor, str: most("str"), dex: most("dex"), wil: most("wil") };
  }

  get defence(): Defence {
    return {
      ...this.effective,
      scars: false,
      detachment: false,
      machine: false,
      implants: this.parent.itemTypes.implant.some((implant) => implant.system.installed),
      cowed: this.parent.statuses.has("cowed"),
      immune: this.workingImplants.flatMap((implant) => implant.system.immune),
      resistant: [],
      vulnerable: [],
    };
  }

  get pools(): { hp: Pool; str: Pool } {
    return { hp: this.hp, str: { value: this.effective.str, max: this.effectiveMax.str } };
  }

  async record(change: { hp: number; str: number }, receipts: Receipt[]): Promise<boolean> {
    const hp = { value: this.hp.value + change.hp };
    const str = { value: this.abilities.str.value + change.str };
    return Boolean(await this.parent.update({ system: { hp, abilities: { str }, receipts } }));
  }
}
