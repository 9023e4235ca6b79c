/** Active effects. Their changes lie at `changes` on v13, and at `system.changes` on v14, which converts the old shape. */
import { DataField } from "../../common/field.ts";
import { ArrayField, SetField } from "../../common/nested-fields.ts";
import { StringField } from "../../common/scalar-fields.ts";
import { fail } from "../../common/strict.ts";
import { type Data, deepClone, getProperty } from "../../common/utils.ts";
import { CONFIG } from "../core/config.ts";
import { label } from "../core/i18n.ts";
import { isV14 } from "../core/session.ts";
import { fromOldShape } from "./effect-changes.ts";
import { Document } from "./document.ts";
import * as f from "./fields.ts";

export class ActiveEffect extends Document {
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data | undefined;
  declare showIcon: number;

  static override documentName = "ActiveEffect";

  static override defineSchema(): f.Schema {
    const change = (): DataField =>
      f.group({ key: f.text(), mode: f.number(2), value: f.text(), priority: f.number(null) });
    const versioned: f.Schema = isV14
      ? { ...f.stored("start"), showIcon: f.number(1, { choices: [0, 1, 2] }) }
      : { changes: new ArrayField(change()) };
    return {
      ...f.basics(),
      ...f.typed("ActiveEffect", "base"),
      ...f.stored("duration origin tint"),
      ...versioned,
      name: f.name(),
      img: f.image(),
      description: f.text(),
      disabled: f.flag(),
      transfer: f.flag(true),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      sort: f.number(0),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14 && Array.isArray(source.changes)) {
      source.system = { ...(source.system as Data), changes: (source.changes as Data[]).map(fromOldShape) };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static override validateJoint(source: Data): void {
    if (!isV14 && getProperty(source, "system.changes")) fail("An effect has no system.changes on Foundry 13.");
  }

  static async fromStatusEffect(statusId: string): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId) ?? fail(`Invalid status ID "${statusId}".`);
    const { id, hud: _hud, order: _order, statuses = [], ...data } = deepClone(status);
    return new this.implementation({ ...data, name: label(data.name), statuses: [id, ...(statuses as string[])] });
  }

  get isSuppressed(): boolean {
    return isV14 && this.duration?.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** On v14 a status alone does not make it so. */
  get isTemporary(): boolean {
    const lengths = isV14 ? ["value"] : ["seconds", "rounds", "turns"];
    return lengths.some((key) => Number(this.duration?.[key]) > 0) || (!isV14 && this.statuses.size > 0);
  }
}

export function isDrawnOnToken(effect: ActiveEffect): boolean {
  return isV14 && effect.showIcon !== 1 ? effect.showIcon === 2 : effect.isTemporary;
}
