import type { Pool, Receipt } from "../../rules/combat/receipts.ts";
import type { Defence } from "../../rules/combat/strike.ts";
import { formatVersion, list, MAX_CREDITS, MAX_SCORE, pool, text, whole } from "../fields.ts";
import { receiptFields } from "../receipt-fields.ts";

const { HTMLField, SchemaField } = foundry.data.fields;

/** What every actor has, person or vehicle. `hp` is a vehicle's hull. */
export const actorFields = (hp: number) => ({
  formatVersion: formatVersion(),
  key: text(),
  hp: pool(hp),
  credits: whole(0, 0, MAX_CREDITS),
  /** What anyone who looks can tell. */
  description: new HTMLField(),
  notes: new HTMLField(),
  receipts: list(new SchemaField(receiptFields())),
});

/** The stored value may be negative while a bonus covers it. */
export const ability = () => pool(10, -MAX_SCORE);

/** All that settling a hit asks of an actor's model. A vehicle answers with its hull and INT. */
export interface Victim {
  readonly receipts: readonly Receipt[];
  readonly defence: Defence;
  /** HP as stored, and STR with its bonuses. */
  readonly pools: { hp: Pool; str: Pool };
  /** Adds to both pools and files the receipts, in one update. Resolves to false if the write was refused. */
  record(change: { hp: number; str: number }, receipts: Receipt[]): Promise<boolean>;
}
