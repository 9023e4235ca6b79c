/** A stat block as the data of a new actor. */
import { MAX_ARMOR } from "../../rules/combat/armor.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { sum } from "../../rules/dice/formula.ts";
import { HANDS } from "../../rules/inventory/equipping.ts";
import { BULKY_SLOTS, isShipGun } from "../../rules/inventory/item.ts";
import { type BlockAttack, type BlockPart, type BlockThing, damageOf, isShipBlock, type StatBlock } from "./block.ts";
import { wornArmor } from "./cairn.ts";
import { SCORE_TERMS } from "./lexicon.ts";

export interface ItemDraft {
  name: string;
  type: string;
  img?: string | null;
  sort?: number;
  system: object;
}

export interface ActorDraft {
  name: string;
  type: StatBlock["type"];
  system: object;
  items: ItemDraft[];
}

/** The pack entries that a block can refer to. */
export interface Catalogue {
  part(key: string): ItemDraft | undefined;
  named(name: string): ItemDraft | undefined;
  /** For a piece of armor that a character has only as a number. */
  armorName?: string;
}

const SORT_STEP = 1000;

function htmlOf(paragraphs: readonly string[]): string {
  const escaped = (text: string): string =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return paragraphs.map((text) => `<p>${escaped(text)}</p>`).join("");
}

/** What a weapon and a module share, each field only if the block says something of it. */
function statedOf(made: BlockAttack): object {
  const damage = damageOf(made);
  const tags = [...(made.blast ? ["blast"] : []), ...made.tags];
  return {
    ...(damage && { damage: formatDamage(damage) }),
    ...(tags.length > 0 && { tags }),
    ...(made.description.length > 0 && { description: htmlOf(made.description) }),
  };
}

function weaponOf(made: BlockAttack, slots: number, more: object = {}): ItemDraft {
  const { name, form, damageType, save, inflicts, effect } = made;
  const system = { damage: "", form, damageType, save, inflicts, effect, slots: made.bulky ? BULKY_SLOTS : slots };
  return { name, type: "weapon", system: { ...system, ...statedOf(made), ...more } };
}

function ownPart(part: BlockPart): ItemDraft {
  if (part.gun) return weaponOf({ ...part, form: isShipGun(part) ? part.form : "turret" }, 1);
  return { name: part.name, type: "module", system: { slots: part.bulky ? BULKY_SLOTS : 1, ...statedOf(part) } };
}

/** Each part is an item of its own, since each gun is fired and damaged by itself. */
function partItems(part: BlockPart, catalogue: Catalogue): ItemDraft[] {
  const entry = part.key ? catalogue.part(part.key) : undefined;
  const { damageType, save, inflicts, effect } = part;
  const aimed = part.gun && { save, inflicts, effect, ...(damageType !== "kinetic" && { damageType }) };
  const item = entry ? { ...entry, system: { ...entry.system, ...statedOf(part), ...aimed } } : ownPart(part);
  const numbered = entry && part.gun && part.count > 1;
  return Array.from({ length: part.count }, (_, at) => ({
    ...item,
    name: numbered ? `${item.name} ${at + 1}` : item.name,
  }));
}

/** Cairn adds all worn armor together. Here only the best suit counts, so the rest become pieces that add to it. */
function thingItem(thing: BlockThing, suit: BlockThing | undefined, catalogue: Catalogue): ItemDraft {
  const { name, type, count: quantity, made } = thing;
  const entry = made ? undefined : catalogue.named(name);
  if (entry && (entry.type === "talent") === (type === "talent"))
    return { ...entry, system: { ...entry.system, quantity } };
  if (!made) return { name, type, system: { quantity } };
  const { slots, armor, worn, uses, description } = made;
  const protects = type === "armor" && { armor, bonusArmor: worn && thing !== suit, location: worn ? "body" : "pack" };
  return {
    name,
    type,
    system: { quantity, slots, uses: { value: uses, max: uses }, description: htmlOf(description), ...protects },
  };
}

/** A character's armor is that of its items. If the block says otherwise, they go in the pack and one piece stands for it. */
function thingsOf({ type, armor, things }: StatBlock, name: string): BlockThing[] {
  if (type !== "character" || armor === Math.min(MAX_ARMOR, wornArmor(things))) return things;
  const stowed = things.map((thing) => ({ ...thing, made: thing.made && { ...thing.made, worn: false } }));
  const made = { slots: 0, armor, worn: true, uses: 0, description: [] };
  return armor > 0 ? [...stowed, { name, type: "armor", count: 1, made }] : stowed;
}

function itemsOf(block: StatBlock, catalogue: Catalogue): ItemDraft[] {
  const things = thingsOf(block, catalogue.armorName ?? SCORE_TERMS.write("armor", "en"));
  const worn = things.filter(({ made }) => made?.worn);
  const [suit] = worn.toSorted((a, b) => (b.made?.armor ?? 0) - (a.made?.armor ?? 0));
  let hands = HANDS;
  const weapons = [...block.attacks, ...block.specials].map((made) => {
    if (isShipBlock(block)) return ownPart({ ...made, key: "", gun: true, count: 1 });
    if (block.type === "creature") return weaponOf(made, 0);
    hands -= made.bulky ? BULKY_SLOTS : 1;
    return weaponOf(made, 1, { location: hands >= 0 ? "hands" : "pack" });
  });
  return [
    ...weapons,
    ...block.parts.flatMap((part) => partItems(part, catalogue)),
    ...things.map((thing) => thingItem(thing, suit, catalogue)),
  ].map((item, at) => ({ ...item, sort: (at + 1) * SORT_STEP }));
}

/** The slots that a character's things take. */
export function slotsOf({ attacks, specials, things }: StatBlock): number {
  const weapons = [...attacks, ...specials].map(({ bulky }) => (bulky ? BULKY_SLOTS : 1));
  return sum([...weapons, ...things.map(({ made, count }) => (made?.slots ?? 1) * count)]);
}

const pool = (score: number): object => ({ value: score, max: score });

function ownFields(block: StatBlock): object {
  const { armor, size, terrain, price, fuel, passengers } = block;
  if (isShipBlock(block)) return { armor: pool(armor), size, terrain, price, fuel, passengers };
  if (block.type === "character") return { traits: { background: block.background } };
  const { detachment, machine, immune, resistant, vulnerable, numberAppearing } = block;
  return { armor, detachment, machine, immune, resistant, vulnerable, numberAppearing };
}

/** The block and its attacks must have been given names. */
export function actorOf(block: StatBlock, catalogue: Catalogue): ActorDraft {
  const { name, type, hp, abilities, credits, description, notes } = block;
  const system = {
    hp: pool(hp),
    abilities: Object.fromEntries(Object.entries(abilities).map(([key, score]) => [key, pool(score)])),
    credits,
    description: htmlOf(description),
    notes: htmlOf(notes),
    ...ownFields(block),
  };
  return { name, type, system, items: itemsOf(block, catalogue) };
}
