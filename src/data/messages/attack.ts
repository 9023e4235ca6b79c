import type { DicePool } from "../../rules/combat/attack.ts";
import type { Receipt } from "../../rules/combat/receipts.ts";
import type { Nature, Strike } from "../../rules/combat/strike.ts";
import { MAX_FACES, MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, HARMS, TAGS } from "../../rules/terms.ts";
import { flag, formatVersion, list, text, textOrNull, whole, wholeOrNull, word, wordOrNull } from "../fields.ts";
import { receiptFields } from "../receipt-fields.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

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
  img: string;
  effect: string;
  hands: number;
}

export interface CardTarget extends Party {
  /** Also the id of its receipt. */
  id: string;
  volley: number;
  nature: Nature;
  receipt: Receipt | null;
}

export interface Attack {
  strikes: CardStrike[];
  targets: CardTarget[];
  dice: DicePool;
  /** How many a blast catches, once that has been rolled. */
  blastCount: number | null;
}

const optional = { required: true, nullable: true, initial: null } as const;
const adjustment = () => whole(0, -MAX_FLAT_DAMAGE, MAX_FLAT_DAMAGE);
const partyFields = () => ({ actor: textOrNull(), token: textOrNull(), name: text(), hidden: flag() });

const strikeFields = () => ({
  id: text(),
  attacker: new SchemaField(partyFields(), optional),
  position: text(),
  weapon: textOrNull(),
  weaponName: text(),
  img: text(),
  effect: text(),
  hands: whole(0),
  damage: new SchemaField({ dice: list(whole(6, 2, MAX_FACES)), bonus: adjustment() }, optional),
  damageType: wordOrNull(DAMAGE_TYPES),
  tags: list(word(TAGS, "blast")),
  save: wordOrNull(ABILITIES),
  inflicts: wordOrNull(CONDITIONS),
  impaired: flag(),
  enhanced: flag(),
  clumsySave: new SchemaField({ roll: whole(1), score: whole(0) }, optional),
  followUp: flag(),
  modifier: adjustment(),
  byDetachment: flag(),
  cows: flag(),
  ignoresArmor: flag(),
});

const targetFields = () => ({
  ...partyFields(),
  id: text(),
  volley: whole(0),
  nature: new SchemaField({
    detachment: flag(),
    machine: flag(),
    cowed: flag(),
    immune: list(word(HARMS, "poison")),
    resistant: list(word(DAMAGE_TYPES, "kinetic")),
    vulnerable: list(word(DAMAGE_TYPES, "kinetic")),
  }),
  receipt: new SchemaField(receiptFields(), optional),
});

const schema = () => ({
  formatVersion: formatVersion(),
  strikes: list(new SchemaField(strikeFields())),
  targets: list(new SchemaField(targetFields())),
  dice: new TypedObjectField(whole(1, 1, MAX_FACES)),
  blastCount: wholeOrNull(MAX_FACES),
});
type Schema = ReturnType<typeof schema>;

/** The card that settles a hit. */
export class AttackData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy that is free to change. */
  get attack(): Attack {
    const { strikes, targets, dice, blastCount } = this;
    return foundry.utils.deepClone({ strikes, targets, dice, blastCount });
  }
}
