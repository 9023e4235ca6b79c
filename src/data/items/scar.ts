import { booleanField, integerField, stringField } from "../../common/fields.ts";
import { DOOMED, scarRule } from "../../rules/characters/scars.ts";
import { SCAR_ROWS } from "../../rules/combat/damage.ts";
import { growthField } from "../receipt-fields.ts";
import { itemFields } from "./base.ts";

const schema = () => ({
  ...itemFields(0),
  row: integerField(1, 1, SCAR_ROWS),
  /** A key under `PLERION.Scar.Place`, or blank. */
  place: stringField(),
  /** Nothing more is to come of it. */
  settled: booleanField(),
  growth: growthField(),
});
type Schema = ReturnType<typeof schema>;

export class ScarData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;

  get awaitsRecovery(): boolean {
    return !this.settled && scarRule(this.row).when === "recovery";
  }

  get dooms(): boolean {
    return !this.settled && this.row === DOOMED;
  }
}
