import { GearData } from "../data/items/gear.ts";
import { kitOf } from "../data/items/kits.ts";
import { rulesJournals } from "../platform/content.ts";
import { Refusal } from "../platform/refusal.ts";
import { isShipPart } from "../rules/inventory/kit.ts";

/** The key of the page for each type of actor and item. */
const PAGES: Partial<Record<string, string>> = {
  character: "characters",
  creature: "creatures",
  vehicle: "vehicles",
  starship: "vehicles",
  weapon: "combat",
  armor: "equipment",
  gear: "equipment",
  implant: "cybernetics",
  talent: "psionics",
  cargo: "trade",
  fatigue: "rest",
  scar: "scars",
  archetype: "characters",
};

/** Opens the rules reference at a page. */
export async function openRules(key = "contents"): Promise<void> {
  const pages = (await rulesJournals()).flatMap((journal) => journal.pages.contents);
  const page = pages.find(({ flags }) => flags.plerion?.key === key);
  const sheet = page?.parent?.sheet;
  if (!page || !(sheet instanceof foundry.applications.api.ApplicationV2)) throw new Refusal("NoPack", { name: "rules" });
  // The types lack a journal sheet's `pageId`, so it cannot stand in a literal argument.
  const options = { force: true, pageId: page.id };
  await sheet.render(options);
}

export function openRulesForActor({ type }: Actor.Implementation): Promise<void> {
  return openRules(PAGES[type]);
}

export function openRulesForItem(item: Item.Implementation): Promise<void> {
  if (item.system instanceof GearData && item.system.artifact) return openRules("artifacts");
  return openRules(isShipPart(kitOf(item)) ? "modules" : PAGES[item.type]);
}
