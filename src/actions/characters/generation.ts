import { byName } from "../../common/language.ts";
import { unsavedCopy } from "../../common/packs.ts";
import { Refusal } from "../../common/refusal.ts";
import { framedFor, portraitName, portraitPath } from "../../data/actors/artwork.ts";
import { crewShipData } from "../../data/actors/defaults.ts";
import { activeCrew, allCharacters, vehicleOf } from "../../data/actors/models.ts";
import { ArchetypeData } from "../../data/items/archetype.ts";
import { likenessOf, toInventoryItem, toInventoryItems } from "../../data/items/inventory.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { bonusTo, effectsOfItem } from "../../data/items/working.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { packItems, sourceActor, sourceItem } from "../../platform/content.ts";
import { houseRules } from "../../platform/house-rules.ts";
import { ownItems } from "../../platform/own-content.ts";
import { fuelRule } from "../../platform/settings.ts";
import { loadTables } from "../../platform/tables.ts";
import {
  CREATION_TABLES,
  creditsIn,
  type Draft,
  type Drafting,
  draftSpacer,
  entry,
  GEAR_TABLES,
  nameIn,
  parseCreationDice,
  type SpacerKind,
  TRAIT_TABLES,
  type Wishes,
  wishesFor,
} from "../../rules/characters/creation.ts";
import { faceFor } from "../../rules/characters/faces.ts";
import { LONE_HP } from "../../rules/characters/lone.ts";
import { startingBasics } from "../../rules/characters/starting-kit.ts";
import { standingBonuses } from "../../rules/combat/item-effects.ts";
import type { Seed } from "../../rules/dice/seeded.ts";
import { packKit } from "../../rules/inventory/equipping.ts";
import { isShipPart, isWeapon } from "../../rules/inventory/item.ts";
import { type Load, loadOf } from "../../rules/inventory/slots.ts";
import { startingFuel } from "../../rules/ships/load.ts";

function houseFormulas(): Wishes["formulas"] {
  const { abilityDice, hpDice, creditsDice } = houseRules();
  const [ability, hp, credits] = [abilityDice, hpDice, creditsDice].map((dice) => parseCreationDice(dice) ?? undefined);
  return { str: ability, dex: ability, wil: ability, hp, credits };
}

const TYPE_IN_FIELD: Partial<Record<string, string>> = {
  armor: "armor",
  weapon: "weapon",
  simpleWeapon: "weapon",
  tech: "implant",
  gear: "gear",
  psionic: "talent",
};

/** They can be picked or typed. Only a customised table rolls them, so a seed gives what it always did. */
function offerOwnItems({ options }: Drafting, own: readonly Item.Implementation[]): void {
  const carried = own.filter((item) => !isShipPart(toInventoryItem(item))).sort(byName);
  for (const [field, listed = []] of Object.entries(options)) {
    const type = TYPE_IN_FIELD[field.replace(/\d+$/, "")];
    const added = carried.filter((item) => item.type === type && !listed.some(({ link }) => link === item.uuid));
    options[field] = [...listed, ...added.map(({ name, uuid }) => entry({ text: name, link: uuid }))];
  }
}

/** Rolls a draft from the world's tables. */
export async function rollDraft(wishes: Wishes): Promise<Drafting> {
  const [tables, equipment, own] = await Promise.all([loadTables(CREATION_TABLES), packItems("equipment"), ownItems()]);
  const simple = equipment
    .filter(({ system }) => system instanceof WeaponData && system.damage === "d6" && system.cost !== null)
    .filter((item) => isWeapon(toInventoryItem(item)))
    .map((item) => entry({ text: item.name, key: toInventoryItem(item).key, link: item.uuid }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const drafting = draftSpacer({ ...wishes, formulas: houseFormulas() }, tables, simple);
  offerOwnItems(drafting, own);
  const lone = game.settings.get("plerion", "loneSpacer") && wishes.kind === "character" && activeCrew().length === 0;
  if (lone && drafting.draft.hp?.results.length) drafting.draft.hp = entry({ number: LONE_HP });
  return drafting;
}

export interface Outfit {
  data: Actor.CreateData;
  /** The servant and the like, who come with an archetype. */
  companions: Actor.CreateData[];
  items: Item.Implementation[];
  load: Load;
  /** By field, the item that it gave. */
  names: Map<string, string>;
}

function copyOf(item: Item.Implementation, name = item.name): Item.Implementation {
  const copy = unsavedCopy(item);
  copy.updateSource({ name, folder: null });
  return copy;
}

async function linked(uuid: string, name: string): Promise<Item.Implementation> {
  const item = await sourceItem(uuid);
  if (!item) throw new Refusal("BrokenLink", { name });
  return item;
}

/** A row that links to nothing, such as one that a referee wrote or a player typed, becomes a plain item. */
async function rolledItems(draft: Draft): Promise<Map<string, Item.Implementation>> {
  const items = new Map<string, Item.Implementation>();
  for (const [field, { text = "", key = "", number = 0, link = null } = {}] of Object.entries(draft)) {
    const psionic = field.startsWith("psionic");
    if (!psionic && !(field in GEAR_TABLES) && field !== "simpleWeapon") continue;
    const type = psionic ? "talent" : field === "armor" ? "armor" : /weapon/i.test(field) ? "weapon" : "gear";
    if (link) items.set(field, copyOf(await linked(link, text)));
    else if (text.trim() && key !== "none" && number === 0)
      items.set(field, new Item.implementation({ name: text, type }));
  }
  return items;
}

export function companion(actor: Actor.Implementation): Actor.CreateData {
  const copy = new Actor.implementation(game.actors.fromCompendium(actor, { clearFolder: true }));
  const ride = vehicleOf(copy);
  if (ride) {
    const fuel = ride.starship ? startingFuel(ride.fuel, ride.size, fuelRule()) : ride.fuel;
    copy.updateSource({ system: { ours: true, fuel }, prototypeToken: crewShipData(true).prototypeToken });
    copy.updateSource(framedFor(copy, true));
  }
  return copy.toObject();
}

/** A vehicle or ship that was typed, or that a referee's row only names, is made blank. */
async function rolledRides(draft: Draft): Promise<Actor.CreateData[]> {
  const rides: Actor.CreateData[] = [];
  for (const type of ["vehicle", "starship"] as const) {
    const { text = "", link = null } = draft[type] ?? {};
    const actor = await sourceActor(link);
    if (link && !actor) throw new Refusal("BrokenLink", { name: text });
    if (actor) rides.push(companion(actor));
    else if (text.trim())
      rides.push({ name: text, type, system: { ours: true }, prototypeToken: crewShipData(true).prototypeToken });
  }
  return rides;
}

async function granted(
  uuid: string | null,
): Promise<{ name: string; items: Item.Implementation[]; actors: Actor.CreateData[] }> {
  if (!uuid) return { name: "", items: [], actors: [] };
  const { name, system } = await linked(uuid, uuid);
  if (!(system instanceof ArchetypeData)) throw new Refusal("BrokenLink", { name });
  const items: Item.Implementation[] = [];
  const actors: Actor.CreateData[] = [];
  for (const grant of system.grants) {
    if (grant.kind === "item") {
      const item = copyOf(await linked(grant.uuid ?? "", grant.name), grant.name);
      item.updateSource({ system: { quantity: grant.quantity } });
      items.push(item);
    } else if (grant.uuid) {
      const actor = await sourceActor(grant.uuid);
      if (!actor) throw new Refusal("BrokenLink", { name: grant.name });
      actors.push(companion(actor));
    }
  }
  return { name, items, actors };
}

/** The faces of the living characters, which a newcomer does not get. */
export function takenFaces(): string[] {
  return allCharacters().flatMap(({ img, statuses }) => (statuses.has("dead") ? [] : (portraitName(img) ?? [])));
}

/** Turns a draft into data for `Actor.create`. It holds no random id and no time, so a seed repeats it exactly. */
export async function outfit(
  kind: SpacerKind,
  draft: Draft,
  archetypeUuid: string | null,
  taken: readonly string[] = [],
): Promise<Outfit> {
  const [rolled, archetype] = await Promise.all([
    rolledItems(draft),
    granted(kind === "character" ? archetypeUuid : null),
    loadContentTexts(),
  ]);
  const isGranted = (item: Item.Implementation): boolean =>
    item.type === "talent" && archetype.items.some((other) => likenessOf(other) === likenessOf(item));
  const own = [...archetype.items, ...[...rolled.values()].filter((item) => !isGranted(item))];
  const equipment = await packItems("equipment");
  const basics = startingBasics(toInventoryItems(own), toInventoryItems(equipment), {
    kind,
    archetype: archetype.name !== "",
  });
  const items = [
    ...own,
    ...basics.flatMap(({ id }) => equipment.filter((item) => item.id === id).map((item) => copyOf(item))),
  ];
  const kits = packKit(
    items.map((item, index) => ({ ...toInventoryItem(item), id: `item${String(index).padStart(12, "0")}` })),
  );
  const itemData = items.map((item, index) => {
    const { id: _id = "", location = "pack", fittedTo = null, sort = 0 } = kits[index] ?? {};
    item.updateSource({ sort, system: { location, fittedTo } });
    // The rest of `_stats` holds times and the user.
    return {
      ...item.toObject(),
      _id,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      _stats: { compendiumSource: item._stats.compendiumSource },
    };
  });

  const name = nameIn(draft);
  if (!name) throw new Refusal("BlankName");
  const pool = (field: string): { value: number; max: number } => ({
    value: draft[field]?.number ?? 0,
    max: draft[field]?.number ?? 0,
  });
  const scores = {
    hp: pool("hp"),
    abilities: { str: pool("str"), dex: pool("dex"), wil: pool("wil") },
    credits: creditsIn(draft),
  };
  const traits = Object.keys(TRAIT_TABLES).map((trait) => [trait, draft[trait]?.text ?? ""] as const);
  const age = draft.age?.number ?? null;
  const paragraph = (label: string, text: string): string => `<p>${foundry.utils.escapeHTML(`${label}: ${text}`)}</p>`;
  const img = portraitPath(faceFor(draft.species?.key ?? "human", name, taken), kind === "npc");
  const common = { name, img, items: itemData, prototypeToken: { name, texture: { src: img } } };
  const notes = [["age", String(age)], ...traits.map(([trait, text]) => [`traits.${trait}`, text])]
    .filter(([, text]) => text)
    .map(([path, text = ""]) => paragraph(contentText(`PLERION.FIELDS.${path}.label`), text));
  const data: Actor.CreateData =
    kind === "npc"
      ? {
          ...common,
          type: "creature",
          prototypeToken: {
            ...common.prototypeToken,
            actorLink: true,
            appendNumber: false,
            disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
          },
          system: { ...scores, notes: notes.join("") },
        }
      : {
          ...common,
          type: "character",
          system: {
            ...scores,
            age,
            traits: Object.fromEntries(traits),
            archetype: archetype.name,
            assistant: kind === "assistant",
            wage: draft.wage?.number ?? 0,
          },
        };
  const names = new Map(Array.from(rolled, ([field, item]) => [field, item.name]));
  return {
    data,
    companions: [...archetype.actors, ...(kind === "character" ? await rolledRides(draft) : [])],
    items,
    load: loadOf(kits, houseRules().slots + bonusTo(standingBonuses(items.flatMap(effectsOfItem)), "slots")),
    names,
  };
}

export interface GenerateOptions {
  seed?: Seed;
  kind?: SpacerKind;
  /** The key of an archetype, such as `bounty-hunter`. */
  archetype?: string;
}

export async function generateCharacter({
  seed = foundry.utils.randomID(),
  kind,
  archetype,
}: GenerateOptions): Promise<Actor.CreateData> {
  const chosen = archetype
    ? (await packItems("archetypes")).find((item) => toInventoryItem(item).key === archetype)
    : null;
  if (chosen === undefined) throw new RangeError(`There is no archetype "${archetype}"`);
  const wishes = { ...wishesFor(seed, kind), archetype: chosen !== null };
  return (await outfit(wishes.kind, (await rollDraft(wishes)).draft, chosen?.uuid ?? null)).data;
}
