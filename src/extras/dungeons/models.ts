/** The build checks the packs against these, so they touch nothing but `foundry` as they are imported. */
import { booleanField, arrayField, stringField, timeField, integerField, choiceField } from "../../common/fields.ts";
import { preparedPool } from "../../common/stored.ts";
import { parseFormula } from "../../rules/dice/formula.ts";
import { stamp } from "../shared/format.ts";
import { subType } from "../shared/sub-types.ts";
import { ABILITIES, ATTRIBUTES, CLASSES, GEAR_KINDS, GRIPS, MAX_ATTRIBUTE, SKILLS } from "./rules/terms.ts";

const { HTMLField, SchemaField, StringField } = foundry.data.fields;
const { TypeDataModel } = foundry.abstract;

export const MAX_HP = 999;
export const MAX_SILVER = 999_999_999;

export const ADVENTURER = subType("adventurer");
export const DENIZEN = subType("denizen");
export const GEAR = subType("gear");
export const SPIRIT = subType("spirit");
export const ATTEMPT = subType("attempt");
export const BLOW = subType("blow");

/** Dice that are summed, or blank. */
const damage = (initial: string) =>
  new StringField({
    required: true,
    nullable: false,
    blank: true,
    initial,
    validate: (value: unknown) => value === "" || (typeof value === "string" && parseFormula(value) !== null),
  });

/** What a blow did. An odd revision is applied, and an even one is not. */
const receipt = () => ({
  id: stringField(),
  revision: integerField(0, 0, MAX_SILVER),
  armor: integerField(0, 0, MAX_HP),
  before: integerField(0, 0, MAX_HP),
  lost: integerField(0, 0, MAX_HP),
});

const common = () => ({ formatVersion: stamp(), key: stringField(), description: new HTMLField() });

const body = (hp: number) => ({
  ...common(),
  /** The value may be negative while an effect's bonus covers it. */
  hp: new SchemaField({ value: integerField(hp, -MAX_HP, MAX_HP), max: integerField(hp, 0, MAX_HP) }),
  skills: arrayField(choiceField(SKILLS, "athletics")),
  receipts: arrayField(new SchemaField(receipt())),
});

const adventurer = () => ({
  ...body(1),
  class: choiceField(CLASSES, "custom"),
  attributes: new SchemaField({
    str: integerField(0, 0, MAX_ATTRIBUTE),
    dex: integerField(0, 0, MAX_ATTRIBUTE),
    con: integerField(0, 0, MAX_ATTRIBUTE),
    int: integerField(0, 0, MAX_ATTRIBUTE),
    wis: integerField(0, 0, MAX_ATTRIBUTE),
    cha: integerField(0, 0, MAX_ATTRIBUTE),
  }),
  raises: integerField(0, 0, 99),
  abilities: arrayField(choiceField(ABILITIES, "skirmish")),
  xp: integerField(0, 0, MAX_SILVER),
  silver: integerField(0, 0, MAX_SILVER),
  daily: new SchemaField({
    day: timeField(),
    luck: booleanField(),
    doses: integerField(0, 0, MAX_HP),
  }),
});

const denizen = () => ({
  ...body(6),
  hide: integerField(0, 0, 99),
  damage: damage("d6"),
  magical: booleanField(),
  wage: integerField(0, 0, MAX_SILVER),
  xp: integerField(0, 0, MAX_SILVER),
});

const gear = () => ({
  ...common(),
  kind: choiceField(GEAR_KINDS, "gear"),
  grip: choiceField(GRIPS, "either"),
  damage: damage(""),
  armor: integerField(0, 0, 99),
  heavy: booleanField(),
  price: integerField(0, 0, MAX_SILVER),
  quantity: integerField(1, 0, 9999),
  equipped: booleanField(),
  blessed: booleanField(),
});

const spirit = () => ({
  ...common(),
  first: stringField(),
  second: stringField(),
  bound: booleanField(),
  summoned: booleanField(),
});

const card = () => ({ formatVersion: stamp(), actor: stringField(), dice: arrayField(integerField(1, 1, 1000)) });

/** `reason` is an ability, `overdose` or blank, and `rescue` is a skill, `lucky` or blank. */
const attempt = () => ({
  ...card(),
  attribute: choiceField([...ATTRIBUTES, "none"], "none"),
  modifier: integerField(0, 0, MAX_ATTRIBUTE),
  reason: stringField(),
  rescue: stringField(),
});

const blow = () => ({
  ...card(),
  name: stringField(),
  img: stringField(),
  faces: arrayField(integerField(6, 1, 1000)),
  bonuses: arrayField(new SchemaField({ source: stringField(), amount: integerField(0, -MAX_SILVER, MAX_SILVER) })),
  blessed: booleanField(),
  backstab: booleanField(),
  mayBackstab: booleanField(),
  mayReroll: booleanField(),
  rerolled: booleanField(),
  /** The rounds for which oil has still to burn. */
  burns: integerField(0, 0, 9),
  targets: arrayField(
    new SchemaField({
      ...receipt(),
      actor: stringField(),
      token: stringField(),
      name: stringField(),
      hidden: booleanField(),
    }),
  ),
});

export class AdventurerData extends TypeDataModel<ReturnType<typeof adventurer>, Actor.Implementation> {
  static override defineSchema = adventurer;

  override prepareDerivedData(): void {
    this.hp = preparedPool(this.hp, this._source.hp);
  }
}

/** A foe or a hireling. */
export class DenizenData extends TypeDataModel<ReturnType<typeof denizen>, Actor.Implementation> {
  static override defineSchema = denizen;

  override prepareDerivedData(): void {
    this.hp = preparedPool(this.hp, this._source.hp);
  }
}

export class GearData extends TypeDataModel<ReturnType<typeof gear>, Item.Implementation> {
  static override defineSchema = gear;
}

export class SpiritData extends TypeDataModel<ReturnType<typeof spirit>, Item.Implementation> {
  static override defineSchema = spirit;
}

export class AttemptData extends TypeDataModel<ReturnType<typeof attempt>, ChatMessage.Implementation> {
  static override defineSchema = attempt;
}

export class BlowData extends TypeDataModel<ReturnType<typeof blow>, ChatMessage.Implementation> {
  static override defineSchema = blow;
}

export const ACTOR_MODELS = { [ADVENTURER]: AdventurerData, [DENIZEN]: DenizenData };
export const ITEM_MODELS = { [GEAR]: GearData, [SPIRIT]: SpiritData };
export const MESSAGE_MODELS = { [ATTEMPT]: AttemptData, [BLOW]: BlowData };

/** A document's data, if it is of this model. */
export function dataAs<T>(
  document: { system: unknown } | null | undefined,
  Model: abstract new (...given: never[]) => T,
): T | null {
  return document?.system instanceof Model ? document.system : null;
}

export function bodyOf(actor: Actor.Implementation | null | undefined): AdventurerData | DenizenData | null {
  return dataAs(actor, AdventurerData) ?? dataAs(actor, DenizenData);
}
