import { itemFields } from "./base.ts";

const schema = () => itemFields(1);
type Schema = ReturnType<typeof schema>;

export class FatigueData extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["PLERION"];

  static override defineSchema = schema;
}
