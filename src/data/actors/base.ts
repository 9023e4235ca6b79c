import { arrayField, MAX_CREDITS, MAX_SCORE, poolField, stringField, integerField } from "../../common/fields.ts";
import type { Change, Pools } from "../../rules/characters/change.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import type { Ability } from "../../rules/terms.ts";
import { formatVersion } from "../format-field.ts";
import { receiptFields } from "../receipt-fields.ts";

const { HTMLField, SchemaField } = foundry.data.fields;

/** What every actor has, person or vehicle. `hp` is a vehicle's hull. */
export const actorFields = (hp: number) => ({
  formatVersion: formatVersion(),
  key: stringField(),
  hp: poolField(hp, -MAX_SCORE),
  credits: integerField(0, 0, MAX_CREDITS),
  /** What anyone who looks can tell. */
  description: new HTMLField(),
  notes: new HTMLField(),
  receipts: arrayField(new SchemaField(receiptFields())),
  /** The ids of its latest other changes, which make a repeat harmless. */
  done: arrayField(stringField()),
});

/** The stored value may be negative while a bonus covers it, as may that of `hp`. */
export const ability = () => poolField(10, -MAX_SCORE);

/** All that settling a hit asks of an actor's model. A vehicle answers with its hull and INT. */
export interface ActorModel {
  readonly receipts: readonly Receipt[];
  readonly done: readonly string[];
  readonly credits: number;
  readonly defence: Defence;
  readonly pools: Pools;
  saveScore(ability: Ability): number;
  /** The `system` update that puts a change on the stored scores. */
  withChange(change: Change): object;
}
