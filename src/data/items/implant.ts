import {
  arrayField,
  booleanField,
  integerField,
  nullableChoiceField,
  nullableTimeField,
  termField,
} from "../../common/fields.ts";
import { MAX_ARMOR_CAP } from "../../rules/combat/armor.ts";
import type { Maintenance } from "../../rules/cybernetics/maintenance.ts";
import { type Ability, IMPLANT_BOOSTS, MOUNTS } from "../../rules/terms.ts";
import { itemFields, type InventoryFields } from "./base.ts";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...itemFields(0),
  installed: booleanField(true),
  bonuses: new SchemaField({
    str: integerField(0),
    dex: integerField(0),
    wil: integerField(0),
    armor: integerField(0, 0, MAX_ARMOR_CAP),
  }),
  /** Each of a stack adds its bonuses. */
  perLimb: booleanField(),
  immune: arrayField(termField("poison")),
  holds: nullableChoiceField(MOUNTS),
  /** It inhibits psionics. */
  brain: booleanField(),
  /** It refills HP after each hit. */
  nanobots: booleanField(),
  /** The condition that one of its daily uses gives. */
  boost: nullableChoiceField(IMPLANT_BOOSTS),
  lastUse: new SchemaField({ at: nullableTimeField(), running: integerField(0) }),
  servicedAt: nullableTimeField(),
  recoveringUntil: nullableTimeField(),
  malfunctioning: booleanField(),
  nextSaveAt: nullableTimeField(),
});
type Schema = ReturnType<typeof schema>;

export class ImplantData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  get working(): boolean {
    return this.installed && !this.malfunctioning && this.quantity > 0;
  }

  bonusTo(score: Ability | "armor"): number {
    return this.working ? this.bonuses[score] * (this.perLimb ? this.quantity : 1) : 0;
  }

  get maintenance(): Maintenance {
    const { servicedAt, recoveringUntil, malfunctioning, nextSaveAt } = this;
    return { servicedAt, recoveringUntil, malfunctioning, nextSaveAt };
  }

  get inventoryFields(): InventoryFields {
    return { holds: this.installed ? this.holds : null };
  }
}
