import { isPossession } from "../../actions/inventory/items.ts";
import { formatSigned, t } from "../../common/language.ts";
import type { Person } from "../../data/actors/models.ts";
import { effectsLabel } from "../../data/items/effect-text.ts";
import { GearData } from "../../data/items/gear.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { ScarData } from "../../data/items/scar.ts";
import { TalentData } from "../../data/items/talent.ts";
import { hasUse } from "../../data/items/uses.ts";
import { effectsOfItem } from "../../data/items/working.ts";
import { tagChips } from "../../platform/labels.ts";
import { equippedItems, placeOfUse } from "../../rules/inventory/equipping.ts";
import { fitTest, fittingsOf, tagsWithAttachments } from "../../rules/inventory/fittings.ts";
import { inOrder, type InventoryItem } from "../../rules/inventory/item.ts";
import { artifactTerms, artifactTrouble } from "./artifacts.ts";
import { implantBonuses, implantState, implantTrouble, scarFact } from "./body.ts";

export function wilCostLabel({ wilCost: { kind, amount, formula, every, unit } }: TalentData): string {
  if (kind === "half-base") return t("WilCost.Half");
  const cost = t("WilCost.Amount", { amount: kind === "dice" ? formula : amount });
  if (unit === "use") return cost;
  return `${cost} / ${kind === "per-unit" && every > 1 ? `${every} ` : ""}${t(`WilCost.Unit.${unit}`)}`;
}

/** The one figure that says what an item is good for. */
export function factOf(item: Item.Implementation, kit: InventoryItem, troubled: boolean): string {
  // A weapon's effects stand beside its dice, among the attacks.
  const effects = effectsOfItem(item).filter(({ trigger }) => item.type !== "weapon" || trigger === "working");
  return [bookFact(item, kit, troubled), effectsLabel(item, effects)].filter(Boolean).join(" · ");
}

function bookFact(item: Item.Implementation, kit: InventoryItem, troubled: boolean): string {
  const { system } = item;
  if (system instanceof TalentData) return wilCostLabel(system);
  if (system instanceof ImplantData) return implantBonuses(system);
  if (system instanceof ScarData) return scarFact(system);
  if (system instanceof GearData && system.artifact) return troubled ? "" : artifactTerms(system);
  if (kit.extraSlots > 0) return t("Inventory.ExtraSlots", { slots: kit.extraSlots });
  return kit.armor > 0 ? `${t("Vitals.Armor")} ${kit.bonusArmor ? formatSigned(kit.armor) : kit.armor}` : "";
}

function troubleOf({ system }: Item.Implementation, wil: number): string {
  if (system instanceof ImplantData) return implantTrouble(system);
  if (system instanceof GearData && system.artifact) return artifactTrouble(system, wil);
  return system instanceof ScarData && system.dooms ? t("Scar.Dooms") : "";
}

/** Gives a function that describes any of an actor's items as a row. */
export function itemRows(actor: Actor.Implementation, { kits, effective }: Person) {
  const fitted = fittingsOf(kits);
  const [equipped, canFit] = [new Set(equippedItems(kits, fitted)), fitTest(kits, fitted)];
  return (kit: InventoryItem) => {
    const item = actor.items.get(kit.id);
    if (!item) return {};
    const { id, name, quantity, bundle } = kit;
    const implant = item.system instanceof ImplantData ? item.system : null;
    const scar = item.system instanceof ScarData ? item.system : null;
    const uses = itemModel(item)?.uses;
    const host = actor.items.get(fitted.get(id) ?? "");
    const trouble = troubleOf(item, effective.wil);
    const place = placeOfUse(kit);
    const on = equipped.has(kit);
    const verb = place === "hands" ? (on ? "Stow" : "Hold") : on ? "TakeOff" : "Wear";
    return {
      id,
      name,
      img: item.img,
      type: kit.type,
      fact: host ? t("Inventory.FittedTo", { host: host.name }) : factOf(item, kit, trouble !== ""),
      // A weapon's tags stand beside its dice, among the attacks.
      tags: kit.type === "weapon" && !kit.attachesTo ? [] : tagChips(tagsWithAttachments(kit, kits, fitted)),
      counted: quantity !== 1 || bundle > 1 || kit.form === "thrown",
      quantity,
      uses: uses?.max ? uses : null,
      empty: quantity === 0 || kit.spent,
      equip: actor.type === "character" &&
        place &&
        !host &&
        quantity > 0 && { on, place, label: t(`Inventory.${verb}`, { name }) },
      canFit: canFit(kit),
      usable: kit.form === "special",
      canUse: kit.form !== "special" && hasUse(item),
      canGive: isPossession(item) && quantity > 0 && !implant?.installed,
      implant: implant && { state: implantState(implant) },
      trouble,
      canRecover: scar?.awaitsRecovery,
      hint: scar && t(`Scar.${scar.row}.Hint`),
    };
  };
}

/** Rows under headings. An item whose group is null is left out, and so is an empty group. */
export function itemGroups(
  actor: Actor.Implementation,
  person: Person,
  groups: readonly string[],
  groupOf: (kit: InventoryItem) => string | null,
) {
  const [row, kits] = [itemRows(actor, person), inOrder(person.kits)];
  return groups
    .map((group) => ({ label: t(`Sheet.Group.${group}`), rows: kits.filter((kit) => groupOf(kit) === group).map(row) }))
    .filter(({ rows }) => rows.length > 0);
}
