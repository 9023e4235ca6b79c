import { Refusal } from "../../common/refusal.ts";
import { GearData } from "../../data/items/gear.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { rulesJournal } from "../../platform/content.ts";
import { isShipPart } from "../../rules/inventory/item.ts";
import { RULES_PAGES } from "./pages.ts";

/** Opens the rules reference at a page. */
export async function open(address = RULES_PAGES.start): Promise<void> {
  const [journal = "", key] = address?.split("/") ?? [];
  const page = (await rulesJournal(journal))?.pages.find(({ flags }) => flags.plerion?.key === key);
  const sheet = page?.parent?.sheet;
  if (!page || !(sheet instanceof foundry.applications.api.ApplicationV2))
    throw new Refusal("NoPack", { name: "rules" });
  // The types lack a journal sheet's `pageId`, so it cannot stand in a literal argument.
  const options = { force: true, pageId: page.id };
  await sheet.render(options);
}

export function openRulesForActor({ type }: Actor.Implementation): Promise<void> {
  return open(RULES_PAGES[type]);
}

export function openRulesForItem(item: Item.Implementation): Promise<void> {
  if (item.system instanceof GearData && item.system.artifact) return open(RULES_PAGES.artifact);
  return open(RULES_PAGES[isShipPart(toInventoryItem(item)) ? "module" : item.type]);
}
