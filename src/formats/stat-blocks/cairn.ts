/** Actors exported from the Cairn system for Foundry. Older exports keep under `data` what newer ones have in `system`. */
import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import { sum } from "../../rules/dice/formula.ts";
import { BULKY_SLOTS } from "../../rules/inventory/item.ts";
import { ABILITIES, type Ability } from "../../rules/terms.ts";
import {
  blockAttack,
  type BlockAttack,
  type BlockThing,
  MAX_BLOCK_SCORE,
  type Report,
  type StatBlock,
  statBlock,
} from "./block.ts";
import { kindOf } from "./kinds.ts";
import { asList, asParagraphs, asText, asWhole, at } from "./loose.ts";
import { readBrackets } from "./qualities.ts";
import { balanced, tokenise } from "./tokens.ts";

export const MAX_GOLD = 999_999_999;

const fieldsOf = (document: unknown): unknown => at(document, "system") ?? at(document, "data");

/** An asterisk marks an attack that has a note. */
const nameOf = (item: unknown): string => asText(asText(at(item, "name")).replaceAll("*", ""));

function attackOf(item: unknown, report: Report): BlockAttack {
  const fields = fieldsOf(item);
  const made = blockAttack({
    name: nameOf(item),
    ...kindOf(nameOf(item)),
    blast: at(fields, "blast") === true,
    bulky: slotsOf(fields) >= BULKY_SLOTS,
    effect: asParagraphs(at(fields, "criticalDamage")).join(" "),
    description: asParagraphs(at(fields, "description")),
  });
  // A pool such as {d6,d8}kh keeps the highest, as all our damage dice do.
  const formula = asText(at(fields, "damageFormula"));
  const pool = /^\{([^{}]*)\}k/i.exec(formula)?.[1]?.replaceAll(",", "+");
  readBrackets(balanced(tokenise(pool ?? (/^\d+$/.test(formula) ? `${formula} damage` : formula))), made, report);
  return made;
}

function slotsOf(fields: unknown): number {
  if (at(fields, "weightless") === true) return 0;
  return at(fields, "bulky") === true ? BULKY_SLOTS : asWhole(at(fields, "slots"), BULKY_SLOTS, 1);
}

function thingOf(item: unknown): BlockThing {
  const fields = fieldsOf(item);
  const name = nameOf(item);
  const armor = asWhole(at(fields, "armor"), MAX_ARMOR);
  return {
    name,
    type: armor > 0 ? "armor" : /^(fatigue|fatica)$/i.test(name) ? "fatigue" : "gear",
    count: Math.max(1, asWhole(at(fields, "quantity"), MAX_BLOCK_SCORE)),
    made: {
      slots: slotsOf(fields),
      armor,
      worn: at(fields, "equipped") === true,
      uses: asWhole(at(fields, "uses", "max") ?? at(fields, "numberOfUses"), MAX_BLOCK_SCORE),
      description: asParagraphs(at(fields, "description")),
    },
  };
}

export function wornArmor(things: readonly BlockThing[]): number {
  return sum(things.map(({ made }) => (made?.worn ? made.armor : 0)));
}

/** Scores that may be numbers, text or missing. Those that are no number are the blank creature's, and named. */
export function scoresFrom(given: Record<"hp" | Ability, unknown>): Pick<StatBlock, "hp" | "abilities" | "assumed"> {
  const blank = statBlock();
  const assumed = Object.entries(given).flatMap(([key, value]) => (asWhole(value, MAX_BLOCK_SCORE, -1) < 0 ? key : []));
  return {
    hp: asWhole(given.hp, MAX_BLOCK_SCORE, blank.hp),
    abilities: Object.fromEntries(
      ABILITIES.map((key) => [key, asWhole(given[key], MAX_BLOCK_SCORE, blank.abilities[key])]),
    ),
    ...(assumed.length > 0 && { assumed }),
  };
}

/** Takes the actor's data, parsed or not. Gives null for anything else, such as an item or a container. */
export function fromCairnActor(json: unknown, report: Report = () => {}): StatBlock | null {
  const actor = typeof json === "string" ? parseJson(json) : json;
  const fields = fieldsOf(actor);
  if (at(fields, "hp") === undefined || at(fields, "abilities", "STR") === undefined) return null;
  const most = (pool: unknown): unknown => at(pool, "max") ?? at(pool, "value");
  const ability = (key: string): unknown => most(at(fields, "abilities", key));
  const items = asList(at(actor, "items")).filter((item) => nameOf(item) !== "");
  const isWeapon = (item: unknown): boolean => asText(at(fieldsOf(item), "damageFormula")) !== "";
  const weapons = items.filter(isWeapon).map((item) => attackOf(item, report));
  const usual = Math.min(MAX_ARMOR, Math.max(wornArmor(items.map(thingOf)), asWhole(at(fields, "armor"), MAX_ARMOR)));
  return statBlock({
    type: at(actor, "type") === "character" ? "character" : "creature",
    name: asText(at(actor, "name")),
    ...scoresFrom({ hp: most(at(fields, "hp")), str: ability("STR"), dex: ability("DEX"), wil: ability("WIL") }),
    // Air Bladder lets a number be typed in place of what is worn.
    armor: asWhole(at(fields, "armorOverride"), MAX_ARMOR, usual),
    attacks: weapons.filter(({ dice }) => dice.length > 0),
    specials: weapons.filter(({ dice }) => dice.length === 0),
    things: items.filter((item) => !isWeapon(item)).map(thingOf),
    credits: asWhole(at(fields, "gold"), MAX_GOLD),
    background: asText(at(fields, "background")),
    notes: ["description", "biography", "notes"].flatMap((key) => asParagraphs(at(fields, key))),
  });
}

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
