import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import { BULKY_SLOTS } from "../../rules/inventory/item.ts";
import { type BlockAttack, type BlockThing, MAX_BLOCK_SCORE, type StatBlock, statBlock, type Report } from "./block.ts";
import { MAX_GOLD, parseJson, scoresFrom, wornArmor } from "./cairn.ts";
import { namedAttack } from "./kinds.ts";
import { asList, asParagraphs, asText, asWhole, at } from "./loose.ts";
import { readBrackets } from "./qualities.ts";
import { balanced, tokenise } from "./tokens.ts";

/** A character exported from Kettlewright, Cairn's own web app. An item's dice, armor and bulk are among its tags. */
const SCORES = { str: "strength", dex: "dexterity", wil: "willpower" };

/** Older exports hold their lists as JSON text. */
const listIn = (value: unknown): unknown[] => asList(typeof value === "string" ? parseJson(value) : value);

const tagsOf = (item: unknown): string[] => listIn(at(item, "tags")).map((tag) => asText(tag).toLowerCase());

const diceOf = (item: unknown): string | undefined => tagsOf(item).find((tag) => /^\d*d\d/.test(tag));

function attackOf(item: unknown, report: Report): BlockAttack {
  const tags = tagsOf(item);
  const made = {
    ...namedAttack(asText(at(item, "name"))),
    blast: tags.includes("blast"),
    bulky: tags.includes("bulky"),
  };
  readBrackets(balanced(tokenise(diceOf(item) ?? "")), made, report);
  return { ...made, description: asParagraphs(at(item, "description")) };
}

function thingOf(item: unknown): BlockThing {
  const [name, tags] = [asText(at(item, "name")), tagsOf(item)];
  const armor = asWhole(tags.map((tag) => /^\+?(\d) armou?r$/.exec(tag)?.[1]).find(Boolean), MAX_ARMOR);
  return {
    name,
    type: armor > 0 ? "armor" : /^fatigue$/i.test(name) ? "fatigue" : "gear",
    count: 1,
    made: {
      slots: tags.includes("petty") ? 0 : tags.includes("bulky") ? BULKY_SLOTS : 1,
      armor,
      // What lies in a cart or on a mule protects nobody.
      worn: armor > 0 && asWhole(at(item, "location"), MAX_BLOCK_SCORE) === 0,
      uses: asWhole(at(item, "uses") ?? at(item, "max_charges"), MAX_BLOCK_SCORE),
      description: asParagraphs(at(item, "description")),
    },
  };
}

/** Null for anything else. */
export function fromKettlewright(data: unknown, report: Report): StatBlock | null {
  const given = (key: string): unknown => at(data, `${key}_max`) ?? at(data, key);
  if (given("strength") === undefined || given("hp") === undefined || typeof given("hp") === "object") return null;
  const items = listIn(at(data, "items")).filter((item) => asText(at(item, "name")) !== "");
  const things = items.filter((item) => !diceOf(item)).map(thingOf);
  const own = (key: string): string => asText(at(data, `custom_${key}`)) || asText(at(data, key));
  const scores = { hp: given("hp"), str: given(SCORES.str), dex: given(SCORES.dex), wil: given(SCORES.wil) };
  return statBlock({
    type: "character",
    name: own("name"),
    ...scoresFrom(scores),
    armor: asWhole(at(data, "armor"), MAX_ARMOR, Math.min(MAX_ARMOR, wornArmor(things))),
    attacks: items.filter(diceOf).map((item) => attackOf(item, report)),
    things,
    credits: asWhole(at(data, "gold"), MAX_GOLD),
    background: own("background"),
    notes: ["description", "traits", "bonds", "omens", "scars", "notes"].flatMap((key) => asParagraphs(at(data, key))),
  });
}
