import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import type { Maintenance } from "../../rules/cybernetics/maintenance.ts";
import { type Ability, HARMS, IMPLANT_BOOSTS, MOUNTS } from "../../rules/terms.ts";
import { flag, list, timeOrNull, whole, word, wordOrNull } from "../../common/fields.ts";
import { itemFields, type KitFields } from "./base.ts";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...itemFields(0),
  installed: flag(true),
  bonuses: new SchemaField({
    str: whole(0),
    dex: whole(0),
    wil: whole(0),
    armor: whole(0, 0, MAX_ARMOR),
  }),
  /** Each of a stack adds its bonuses. */
  perLimb: flag(),
  immune: list(word(HARMS, "poison")),
  holds: wordOrNull(MOUNTS),
  /** It inhibits psionics. */
  brain: flag(),
  /** It refills HP after each hit. */
  nanobots: flag(),
  /** The condition that one of its daily uses gives. */
  boost: wordOrNull(IMPLANT_BOOSTS),
  lastUse: new SchemaField({ at: timeOrNull(), running: whole(0) }),
  servicedAt: timeOrNull(),
  recoveringUntil: timeOrNull(),
  malfunctioning: flag(),
  nextSaveAt: timeOrNull(),
});
type Schema = ReturnType<typeof schema>;

export class ImplantData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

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

  get kitFields(): KitFields {
    return { holds: this.installed ? this.holds : null };
  }
}
