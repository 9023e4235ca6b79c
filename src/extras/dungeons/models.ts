/** The build checks the packs against these, so they touch nothing but `foundry` as they are imported. */
import { preparedPool } from "../../common/stored.ts";
import { parseFormula } from "../../rules/dice/formula.ts";
import { choice, count, line, many, stamp, toggle } from "../shared/fields.ts";
import { subType } from "../shared/sub-types.ts";
import { ABILITIES, ATTRIBUTES, CLASSES, GEAR_KINDS, GRIPS, MAX_ATTRIBUTE, SKILLS } from "./rules/terms.ts";

const { HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;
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
  id: line(),
  revision: count(0, MAX_SILVER),
  armor: count(0, MAX_HP),
  before: count(0, MAX_HP),
  lost: count(0, MAX_HP),
});

const common = () => ({ formatVersion: stamp(), key: line(), description: new HTMLField() });

const body = (hp: number) => ({
  ...common(),
  /** The value may be negative while an effect's bonus covers it. */
  hp: new SchemaField({ value: count(hp, MAX_HP, -MAX_HP), max: count(hp, MAX_HP) }),
  skills: many(choice(SKILLS, "athletics")),
  receipts: many(new SchemaField(receipt())),
});

const adventurer = () => ({
  ...body(1),
  class: choice(CLASSES, "custom"),
  attributes: new SchemaField({
    str: count(0, MAX_ATTRIBUTE),
    dex: count(0, MAX_ATTRIBUTE),
    con: count(0, MAX_ATTRIBUTE),
    int: count(0, MAX_ATTRIBUTE),
    wis: count(0, MAX_ATTRIBUTE),
    cha: count(0, MAX_ATTRIBUTE),
  }),
  raises: count(0, 99),
  abilities: many(choice(ABILITIES, "skirmish")),
  xp: count(0, MAX_SILVER),
  silver: count(0, MAX_SILVER),
  daily: new SchemaField({
    day: new NumberField({ required: true, nullable: false, initial: 0 }),
    luck: toggle(),
    doses: count(0, MAX_HP),
  }),
});

const denizen = () => ({
  ...body(6),
  hide: count(0, 99),
  damage: damage("d6"),
  magical: toggle(),
  wage: count(0, MAX_SILVER),
  xp: count(0, MAX_SILVER),
});

const gear = () => ({
  ...common(),
  kind: choice(GEAR_KINDS, "gear"),
  grip: choice(GRIPS, "either"),
  damage: damage(""),
  armor: count(0, 99),
  heavy: toggle(),
  price: count(0, MAX_SILVER),
  quantity: count(1, 9999),
  equipped: toggle(),
  blessed: toggle(),
});

const spirit = () => ({ ...common(), first: line(), second: line(), bound: toggle(), summoned: toggle() });

const card = () => ({ formatVersion: stamp(), actor: line(), dice: many(count(1, 1000, 1)) });

/** `reason` is an ability, `overdose` or blank, and `rescue` is a skill, `lucky` or blank. */
const attempt = () => ({
  ...card(),
  attribute: choice([...ATTRIBUTES, "none"], "none"),
  modifier: count(0, MAX_ATTRIBUTE),
  reason: line(),
  rescue: line(),
});

const blow = () => ({
  ...card(),
  name: line(),
  img: line(),
  faces: many(count(6, 1000, 1)),
  bonuses: many(new SchemaField({ source: line(), amount: count(0, MAX_SILVER, -MAX_SILVER) })),
  blessed: toggle(),
  backstab: toggle(),
  mayBackstab: toggle(),
  mayReroll: toggle(),
  rerolled: toggle(),
  /** The rounds for which oil has still to burn. */
  burns: count(0, 9),
  targets: many(new SchemaField({ ...receipt(), actor: line(), token: line(), name: line(), hidden: toggle() })),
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
