import { isPossession } from "../../actions/inventory/items.ts";
import { t } from "../../common/language.ts";
import { personOf } from "../../data/actors/models.ts";
import { GearData } from "../../data/items/gear.ts";
import { itemModel, type ItemSystem } from "../../data/items/inventory.ts";
import { TalentData } from "../../data/items/talent.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import { allHarms, keysOf } from "../../platform/open-lists.ts";
import { itemEffect } from "../../rules/combat/item-effects.ts";
import { CARGO_UNITS, MODULE_ROLES } from "../../rules/ships/terms.ts";
import {
  ABILITIES,
  IMPLANT_BOOSTS,
  isOneOf,
  MOUNTS,
  type Tag,
  TAGS,
  VENOMS,
  WEAPON_FORMS,
  WIL_COST_KINDS,
  WIL_COST_UNITS,
} from "../../rules/terms.ts";
import { SUPPLIERS } from "../../rules/trade/goods.ts";
import { activeEffectsView } from "../active-effects.ts";
import { effectEditorView, scopeOf } from "../effect-editor.ts";
import { type FieldOptions, fieldView } from "./fields.ts";

const ARMOR_TAGS: readonly Tag[] = [
  "sealed",
  "clumsy",
  "enhanced",
  "weaponized",
  "gravchute",
  "camouflage",
  "invisibility",
  "hud",
  "hidden",
];
const SHARED_TAGS: readonly Tag[] = ["clumsy", "enhanced", "hidden"];
const WEAPON_TAGS = TAGS.filter((tag) => SHARED_TAGS.includes(tag) || (!ARMOR_TAGS.includes(tag) && tag !== "swarm"));

const fieldOptions = (): Partial<Record<string, FieldOptions>> => ({
  form: { words: WEAPON_FORMS, group: "Form" },
  damage: { dice: true },
  damageType: { words: keysOf("damageTypes"), group: "Harm" },
  save: { words: ABILITIES, group: "Ability" },
  inflicts: { words: keysOf("conditions"), group: "Condition" },
  venom: { words: VENOMS, group: "Venom" },
  effect: { wide: true },
  "activation.save": { words: ABILITIES, group: "Ability" },
  backlash: { wide: true },
  attachesTo: { words: MOUNTS, group: "Mount" },
  holds: { words: MOUNTS, group: "Mount" },
  heal: { dice: true },
  role: { words: MODULE_ROLES, group: "Ship.Role" },
  unit: { words: CARGO_UNITS, group: "Ship.Unit" },
  boost: { words: IMPLANT_BOOSTS, group: "Condition" },
  immune: { words: allHarms(), group: "Harm" },
  "wilCost.kind": { words: WIL_COST_KINDS, group: "WilCost.Kind" },
  "wilCost.unit": { words: WIL_COST_UNITS, group: "WilCost.Unit" },
  "wilCost.formula": { dice: true },
  supplier: { words: SUPPLIERS, group: "Market.Supplier" },
  stock: { formula: true },
});

/** An effect does what these do, so they are shown only on an item that already uses them. */
const OLDER_FIELDS = ["inflicts", "bonuses.str", "bonuses.dex", "bonuses.wil", "bonuses.armor"];

const CARRYING = ["slots", "quantity", "bundle", "cost", "uses.value", "uses.max"];

const COST_FIELDS = {
  fixed: ["wilCost.amount", "wilCost.unit"],
  dice: ["wilCost.formula", "wilCost.unit"],
  "per-unit": ["wilCost.amount", "wilCost.every", "wilCost.unit"],
  "half-base": [],
};

/** The fields that matter for an item as it now is, by heading. */
function groupsOf(type: string, system: ItemSystem): Record<string, string[]> {
  if (system instanceof WeaponData) {
    if (system.form === "accessory") {
      return { fitting: ["form", "attachesTo", "damageBonus", "holds", "tags"], carrying: CARRYING };
    }
    return {
      attack: ["form", "damage", "damageType", "tags"],
      effect: ["save", "inflicts", "venom", "effect"],
      carrying: CARRYING,
    };
  }
  if (system instanceof TalentData) {
    return {
      cost: ["wilCost.kind", ...COST_FIELDS[system.wilCost.kind]],
      attack: ["damage", "damageType", "mends", "tags"],
    };
  }
  const saves = ABILITIES.map((ability) => `saveBonus.${ability}`);
  if (system instanceof GearData && system.artifact) {
    return {
      activation: ["activation.minWil", "activation.save", "activation.rechargeDays", "backlash"],
      carrying: CARRYING,
      use: ["armor", "extraSlots", "bonusArmor", "artifact"],
      saves,
    };
  }
  const fixed: Partial<Record<string, Record<string, string[]>>> = {
    armor: { protection: ["armor", "attachesTo", "bonusArmor", "held", "highTech", "tags"], carrying: CARRYING },
    gear: {
      carrying: CARRYING,
      use: ["heal", "armor", "extraSlots", "healOnlyAtZero", "bonusArmor", "food", "artifact"],
      saves,
    },
    scar: { scar: ["row", "settled"] },
    archetype: {},
    module: { module: ["role", "damage", "slots", "cost", "uses.value", "uses.max", "standard"] },
    cargo: { carrying: ["quantity", "unit", "cost", "paid"], market: ["supplier", "stock"] },
    implant: {
      implant: [
        "cost",
        "quantity",
        "holds",
        "boost",
        "uses.value",
        "uses.max",
        "installed",
        "malfunctioning",
        "brain",
        "nanobots",
      ],
      bonuses: [...[...ABILITIES, "armor"].map((score) => `bonuses.${score}`), "perLimb", "immune"],
    },
  };
  return fixed[type] ?? { carrying: ["quantity"] };
}

export function detailsView(item: Item.Implementation, system: ItemSystem) {
  const offered =
    item.type === "armor" ? ARMOR_TAGS : item.type === "talent" ? (["blast", "stun"] as const) : WEAPON_TAGS;
  const tags = { words: [...offered, ...keysOf("tags").filter((tag) => !isOneOf(TAGS, tag))], group: "Tag" };
  const options: ReturnType<typeof fieldOptions> = { ...fieldOptions(), tags };
  // On a character, Install and Remove set `installed`, with the psion's warning and the days of rest.
  const shown = (path: string): boolean =>
    path === "installed"
      ? item.actor?.type !== "character"
      : !OLDER_FIELDS.includes(path) || Boolean(foundry.utils.getProperty(system, path));
  return Object.entries(groupsOf(item.type, system)).map(([group, paths]) => ({
    label: t(`Item.Group.${group}`),
    bulky: paths.includes("bundle"),
    fields: paths.filter(shown).map((path) => fieldView(item, path, options[path])),
  }));
}

/** The buttons on the sheet of an item that the user is carrying. */
export function carriedView(item: Item.Implementation) {
  const { actor } = item;
  if (!actor?.isOwner || actor.pack) return [];
  const offered = {
    move: actor.type === "character" && (itemModel(item)?.slots ?? 0) > 0,
    give: isPossession(item),
    hotbar: personOf(actor) !== null,
  };
  const labels = { move: t("Item.Move"), give: t("Trade.Give"), hotbar: t("Item.ToHotbar") };
  return (["move", "give", "hotbar"] as const)
    .filter((carry) => offered[carry])
    .map((carry) => ({ carry, label: labels[carry] }));
}

/** Its own effects, and Foundry's. A user with the Limited view gets neither. */
export function effectsViews(item: Item.Implementation, system: ItemSystem | null, editable: boolean) {
  const editor = effectEditorView(system?.effects.map(itemEffect) ?? [], scopeOf(item));
  const effects = { ...editor, canAdd: editor.canAdd && editable };
  return {
    effects: system && (effects.canAdd || effects.rows.length > 0) && effects,
    activeEffects: system ? activeEffectsView(item) : { rows: [] },
    referee: game.user.isGM,
  };
}
