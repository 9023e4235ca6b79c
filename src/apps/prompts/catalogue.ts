import { isPossession } from "../../actions/inventory/items.ts";
import { receiveDrop } from "../../actions/trade/drops.ts";
import { byName, formatNumber, t } from "../../common/language.ts";
import { documentsOf, type Pack } from "../../common/packs.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { prompts } from "../../documents/prompts.ts";
import { packItems } from "../../platform/content.ts";
import { askForm } from "./form.ts";

/** Two packs named `x` and `x-it` are one in two languages, as the system's are. */
function isInContentLanguage({ collection }: Pack): boolean {
  const italian = game.settings.get("plerion", "contentLanguage") === "it";
  if (game.packs.has(`${collection}-it`)) return !italian;
  return italian || !collection.endsWith("-it") || !game.packs.has(collection.slice(0, -"-it".length));
}

/** The index says so without the pack being read. */
function holdsOurTypes({ index }: Pack): boolean {
  return index.some((entry) => "type" in entry && typeof entry.type === "string" && !entry.type.includes("."));
}

/** The items in the active modules' packs that this user may open. */
async function moduleItems(): Promise<Item.Implementation[]> {
  const packs = game.packs
    .filter(({ metadata, visible }) => metadata.packageType === "module" && metadata.type === "Item" && visible)
    .filter((pack) => isInContentLanguage(pack) && holdsOurTypes(pack));
  const documents: unknown[][] = await Promise.all(packs.map(documentsOf));
  return documents.flat().filter((each) => each instanceof CONFIG.Item.documentClass);
}

/** What dragging from a compendium or the Items list does, by a button. Whoever is shopping, or is only crew, must pay. */
export async function promptCatalogue(actor: Actor.Implementation, paying = false): Promise<void> {
  const ship = vehicleOf(actor) !== null;
  const names = ship ? ["modules", "equipment"] : ["equipment", "cybernetics", "talents"];
  const [added, ...packs] = await Promise.all([moduleItems(), ...names.map(packItems)]);
  const others = [...added, ...game.items.filter(({ visible }) => visible)].filter(
    (item) => isPossession(item) || (!ship && item.type === "talent"),
  );
  const items = [...packs.flat(), ...others].sort(byName);
  const options = items.map((item) => {
    const cost = itemModel(item)?.cost ?? null;
    return [item.uuid, cost === null ? item.name : `${item.name} · ${formatNumber(cost)}`] as const;
  });
  const answer = await askForm({
    title: t("Inventory.Add"),
    hint: t("Prompt.CatalogueHint"),
    button: t("Prompt.Confirm"),
    fields: [
      { name: "item", label: t("Prompt.Catalogue"), value: "", options },
      ...(!paying ? [{ name: "buy", label: t("Prompt.PayForIt"), value: false }] : []),
    ],
    read: (text) => ({
      item: items.find(({ uuid }) => uuid === text("item")),
      buy: paying || text("buy") !== "",
    }),
  });
  if (answer?.item) await receiveDrop(actor, answer.item, { buy: answer.buy, copy: false }, prompts);
}
