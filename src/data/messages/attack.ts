import type { Adjustment } from "../../rules/combat/adjustments.ts";
import type { DicePool } from "../../rules/combat/attack.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import { type Nature, STANCE_REASONS, type Strike } from "../../rules/combat/strike.ts";
import { MAX_FACES, MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, HARMS, STRIKE_KINDS, TAGS } from "../../rules/terms.ts";
import { flag, list, OPTIONAL, text, textOrNull, whole, wholeOrNull, word, wordOrNull } from "../../common/fields.ts";
import { formatVersion } from "../format-field.ts";
import { receiptFields } from "../receipt-fields.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

export const MAX_EXTENT = 999_999;

/** Someone named on a card. The name and `hidden` are copies, for when the token or actor is gone. */
export interface Party {
  actor: string | null;
  token: string | null;
  name: string;
  hidden: boolean;
}

export interface CardStrike extends Strike {
  /** Nobody, for plain damage. */
  attacker: Party | null;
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
  adjustments: Adjustment[];
  /** What modules have declared for it. Each value is JSON. */
  declared: { key: string; value: string }[];
}

export interface CardTarget extends Party {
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

const adjustment = () => whole(0, -MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE);
export const partyFields = () => ({ actor: textOrNull(), token: textOrNull(), name: text(), hidden: flag() });

const strikeFields = () => ({
  id: text(),
  kind: word(STRIKE_KINDS, "attack"),
  loses: wordOrNull(ABILITIES),
  attacker: new SchemaField(partyFields(), OPTIONAL),
  position: text(),
  weapon: textOrNull(),
  weaponName: text(),
  img: text(),
  effect: text(),
  hands: whole(0),
  damage: new SchemaField({ dice: list(whole(6, 2, MAX_FACES)), bonus: adjustment() }, OPTIONAL),
  damageType: wordOrNull(HARMS),
  tags: list(word(TAGS, "blast")),
  save: wordOrNull(ABILITIES),
  inflicts: wordOrNull(CONDITIONS),
  impaired: flag(),
  enhanced: flag(),
  clumsySave: new SchemaField({ roll: whole(1), score: whole(0) }, OPTIONAL),
  followUp: flag(),
  modifier: adjustment(),
  byDetachment: flag(),
  cows: flag(),
  ignoresArmor: flag(),
  impairedBy: list(word(STANCE_REASONS, "marked")),
  enhancedBy: list(word(STANCE_REASONS, "marked")),
  disables: textOrNull(),
  label: text(),
  adjustments: list(
    new SchemaField({
      volley: whole(0),
      label: text(),
      secret: flag(),
      stance: word(STANCES, "normal"),
      damage: adjustment(),
      armor: adjustment(),
      softens: whole(0, 0, MAX_FACES),
    }),
  ),
  declared: list(new SchemaField({ key: text(), value: text() })),
});

const targetFields = () => ({
  ...partyFields(),
  id: text(),
  volley: whole(0),
  nature: new SchemaField({
    detachment: flag(),
    machine: flag(),
    vehicle: flag(),
    cowed: flag(),
    immune: list(word(HARMS, "poison")),
    resistant: list(word(DAMAGE_TYPES, "kinetic")),
    vulnerable: list(word(DAMAGE_TYPES, "kinetic")),
  }),
  receipt: new SchemaField(receiptFields(), OPTIONAL),
});

const schema = () => ({
  formatVersion: formatVersion(),
  cost: new SchemaField(
    {
      ...targetFields(),
      amount: whole(0, 0, MAX_FLAT_DAMAGE),
      results: list(whole(1, 1, MAX_FACES)),
      extent: whole(0, 0, MAX_EXTENT),
      unit: text(),
    },
    OPTIONAL,
  ),
  strikes: list(new SchemaField(strikeFields())),
  targets: list(new SchemaField(targetFields())),
  dice: new TypedObjectField(whole(1, 1, MAX_FACES)),
  blastCount: wholeOrNull(MAX_FACES),
  /** The id of the Effect that it comes from, and is undone with. */
  cause: text(),
});
type Schema = ReturnType<typeof schema>;

/** Everyone whom the card changes, the one who pays for it first. */
export function affectedBy({ cost, targets }: Pick<Attack, "cost" | "targets">): CardTarget[] {
  return cost ? [cost, ...targets] : targets;
}

/** The card that settles a hit, a healing or a talent. */
export class AttackData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy that is free to change. */
  get attack(): Attack {
    const { cost, strikes, targets, dice, blastCount } = this;
    return foundry.utils.deepClone({ cost, strikes, targets, dice, blastCount });
  }
}
