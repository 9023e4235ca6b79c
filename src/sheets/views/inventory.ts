import { t } from "../../common/language.ts";
import type { CharacterData } from "../../data/actors/character.ts";
import { layOut } from "../../rules/inventory/layout.ts";
import { containersOf, isFull } from "../../rules/inventory/slots.ts";
import { itemGroups, itemRows } from "./rows.ts";

export function inventoryView(actor: Actor.Implementation, character: CharacterData) {
  const { kits, load, slots } = character;
  const row = itemRows(actor, character);
  const layout = layOut(kits, load.max);
  const [drawn, byId] = [new Set<string>(), new Map(kits.map((kit) => [kit.id, kit]))];
  const zones = Object.entries(layout)
    .filter(([, ids]) => ids.length > 0)
    .map(([zone, ids]) => ({
      zone,
      label: t(`Inventory.Zone.${zone}`),
      // Months of fatigue need not be drawn slot by slot.
      slots: (zone === "excess" ? [...new Set(ids)] : ids).map((id, index) => {
        const kit = byId.get(id ?? "");
        if (!kit) return { free: true };
        if (drawn.has(kit.id)) return { id, continues: kit.name, joined: ids[index - 1] === id };
        drawn.add(kit.id);
        return { id, item: row(kit) };
      }),
    }));
  const extra = containersOf(kits).map(({ name, extraSlots }) => `${name} +${extraSlots}`);
  return {
    zones,
    ...load,
    slots,
    full: isFull(load),
    over: layout.excess.length > 0,
    why: [t("Inventory.BaseSlots", { slots }), ...extra].join(", "),
    extra: extra.length > 0 ? `+${load.max - slots}` : "",
  };
}

/** What a character has that is drawn in no slot. Talents stand among the attacks. */
export function slotlessView(actor: Actor.Implementation, character: CharacterData) {
  const slotted = new Set(Object.values(layOut(character.kits, character.load.max)).flat());
  return itemGroups(actor, character, ["scar", "implant", "loose"], ({ id, type }) =>
    type === "implant" || type === "scar" ? type : type === "talent" || slotted.has(id) ? null : "loose",
  );
}
