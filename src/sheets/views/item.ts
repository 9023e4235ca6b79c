import { enrich, type View } from "../../common/templates.ts";
import { ArchetypeData } from "../../data/items/archetype.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { chip } from "../../platform/labels.ts";
import { isBulky } from "../../rules/inventory/item.ts";
import { richTextView } from "./fields.ts";
import { carriedView, detailsView, effectsViews } from "./item-details.ts";

function grantLinks({ grants }: ArchetypeData): Promise<string[]> {
  const link = (name: string, uuid: string | null): string => (uuid ? `@UUID[${uuid}]{${name}}` : name);
  return Promise.all(grants.map(({ name, uuid }) => enrich(foundry.utils.escapeHTML(link(name, uuid)), null)));
}

export async function itemSheetView(item: Item.Implementation, isEditable: boolean): Promise<View> {
  const system = item.limited ? null : itemModel(item);
  return {
    name: item.name,
    img: item.img,
    type: game.i18n.localize(`TYPES.Item.${item.type}`),
    canShow: system !== null && (item.actor?.isOwner ?? true),
    carried: carriedView(item),
    description: await richTextView(item, "description", isEditable),
    groups: system && detailsView(item, system),
    ...effectsViews(item, system, isEditable),
    grants: system instanceof ArchetypeData && (await grantLinks(system)),
    bulky: system && { ...chip("Tag.bulky"), on: isBulky(system) },
  };
}
