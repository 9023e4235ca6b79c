import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  nullableChoiceField,
  nullableIntegerField,
  nullableStringField,
  OPTIONAL,
  stringField,
  termField,
} from "../../common/fields.ts";
import type { Adjustment } from "../../rules/combat/adjustments.ts";
import type { DicePool } from "../../rules/combat/attack.ts";
import type { ItemEffect } from "../../rules/combat/item-effects.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { type Nature, STANCE_REASONS, type Strike } from "../../rules/combat/strike.ts";
import { MAX_FACES, MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES, type Condition, STRIKE_KINDS, type Venom, VENOMS } from "../../rules/terms.ts";
import { itemEffectsField } from "../effect-fields.ts";
import { formatVersion } from "../format-field.ts";
import { receiptFields } from "../receipt-fields.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

export const MAX_EXTENT = 999_999;

/** Someone named on a card. The name and `hidden` are copies, for when the token or actor is gone. */
export interface Participant {
  actor: string | null;
  token: string | null;
  name: string;
  hidden: boolean;
}

export interface CardStrike extends Strike {
  /** Nobody, for plain damage. */
  attacker: Participant | null;
  /** Where the attacker stood, to tell a follow-up shot. */
  position: string;
  weapon: string | null;
  /** Blank for bare hands and plain damage, which each reader sees named in their own language. */
  weaponName: string;
  /** In place of a name, a key under `PLERION.`. */
  label: string;
  img: string;
  effect: string;
  hands: number;
  venom: Venom | null;
  /** The condition that should have stopped its attacker. */
  despite: Condition | null;
  /** For a hazard: the id of the user who rolled it, and may aim it. */
  by: string;
  /** Its "blast" only means that each victim of a hazard has dice of their own. */
  apart: boolean;
  /** What follows from a psion's WIL, such as the weight that they can lift. */
  figure: { unit: string; amount: number } | null;
  adjustments: Adjustment[];
  effects: ItemEffect[];
  asPrinted: boolean;
  /** What modules have declared for it. Each value is JSON. */
  declared: { key: string; value: string }[];
}

export interface CardTarget extends Participant {
  /** Also the id of its receipt. */
  id: string;
  volley: number;
  nature: Nature;
  receipt: Receipt | null;
}

/** What a talent costs its user. It is settled as a hit on them is. */
export interface CardCost extends CardTarget {
  amount: number;
  results: number[];
  /** How long or how far, in `unit`s; 0 where the cost does not depend on it. */
  extent: number;
  unit: string;
}

export interface Attack {
  cost: CardCost | null;
  strikes: CardStrike[];
  targets: CardTarget[];
  dice: DicePool;
  /** How many a blast catches, once that has been rolled. */
  blastCount: number | null;
}

const adjustment = () => integerField(0, -MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE);
export const partyFields = () => ({
  actor: nullableStringField(),
  token: nullableStringField(),
  name: stringField(),
  hidden: booleanField(),
});

const strikeFields = () => ({
  id: stringField(),
  kind: choiceField(STRIKE_KINDS, "attack"),
  loses: nullableChoiceField(ABILITIES),
  attacker: new SchemaField(partyFields(), OPTIONAL),
  position: stringField(),
  weapon: nullableStringField(),
  weaponName: stringField(),
  img: stringField(),
  effect: stringField(),
  hands: integerField(0),
  damage: new SchemaField({ dice: arrayField(integerField(6, 2, MAX_FACES)), bonus: adjustment() }, OPTIONAL),
  damageType: nullableStringField(),
  tags: arrayField(termField("blast")),
  save: nullableChoiceField(ABILITIES),
  inflicts: nullableStringField(),
  venom: nullableChoiceField(VENOMS),
  despite: nullableStringField(),
  by: stringField(),
  apart: booleanField(),
  figure: new SchemaField({ unit: stringField(), amount: integerField(0, 0, MAX_EXTENT) }, OPTIONAL),
  impaired: booleanField(),
  enhanced: booleanField(),
  clumsySave: new SchemaField({ roll: integerField(1), score: integerField(0) }, OPTIONAL),
  followUp: booleanField(),
  modifier: adjustment(),
  byDetachment: booleanField(),
  cows: booleanField(),
  ignoresArmor: booleanField(),
  impairedBy: arrayField(choiceField(STANCE_REASONS, "marked")),
  enhancedBy: arrayField(choiceField(STANCE_REASONS, "marked")),
  disables: nullableStringField(),
  label: stringField(),
  adjustments: arrayField(
    new SchemaField({
      volley: integerField(0),
      label: stringField(),
      secret: booleanField(),
      stance: choiceField(STANCES, "normal"),
      damage: adjustment(),
      armor: adjustment(),
      softens: integerField(0, 0, MAX_FACES),
    }),
  ),
  effects: itemEffectsField(),
  asPrinted: booleanField(),
  declared: arrayField(new SchemaField({ key: stringField(), value: stringField() })),
});

const targetFields = () => ({
  ...partyFields(),
  id: stringField(),
  volley: integerField(0),
  nature: new SchemaField({
    detachment: booleanField(),
    machine: booleanField(),
    vehicle: booleanField(),
    cowed: booleanField(),
    immune: arrayField(termField("poison")),
    resistant: arrayField(termField("kinetic")),
    vulnerable: arrayField(termField("kinetic")),
  }),
  receipt: new SchemaField(receiptFields(), OPTIONAL),
});

const schema = () => ({
  formatVersion: formatVersion(),
  cost: new SchemaField(
    {
      ...targetFields(),
      amount: integerField(0, 0, MAX_FLAT_DAMAGE),
      results: arrayField(integerField(1, 1, MAX_FACES)),
      extent: integerField(0, 0, MAX_EXTENT),
      unit: stringField(),
    },
    OPTIONAL,
  ),
  strikes: arrayField(new SchemaField(strikeFields())),
  targets: arrayField(new SchemaField(targetFields())),
  dice: new TypedObjectField(integerField(1, 1, MAX_FACES)),
  blastCount: nullableIntegerField(MAX_FACES),
  /** The id of the Effect that it comes from, and is undone with. */
  cause: stringField(),
  /** A talent's description. */
  about: new foundry.data.fields.HTMLField(),
});
type Schema = ReturnType<typeof schema>;

/** Everyone whom the card changes, the one who pays for it first. */
export function affectedBy({ cost, targets }: Pick<Attack, "cost" | "targets">): CardTarget[] {
  return cost ? [cost, ...targets] : targets;
}

/** The card that settles a hit, a healing or a talent. */
export class AttackData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = schema;

  /** A copy that is free to change. */
  get attack(): Attack {
    const { cost, strikes, targets, dice, blastCount } = this;
    return foundry.utils.deepClone({ cost, strikes, targets, dice, blastCount });
  }
}
