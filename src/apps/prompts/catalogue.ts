import { isPossession } from "../../actions/inventory.ts";
import { receiveDrop } from "../../actions/trade/drops.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { systemOf } from "../../data/items/kits.ts";
import { packItems } from "../../platform/content.ts";
import { formatNumber, t } from "../../platform/language.ts";
import { askForm } from "./form.ts";

/** What dragging from a compendium or the Items list does, by a button. Whoever is only crew must pay. */
export async function promptCatalogue(actor: Actor.Implementation): Promise<void> {
  const ship = vehicleOf(actor) !== null;
  const packs = await Promise.all(
    (ship ? ["modules", "equipment"] : ["equipment", "cybernetics", "talents"]).map(packItems),
  );
  const items = [...packs.flat(), ...game.items.filter((item) => item.visible && isPossession(item))].sort((a, b) =>
    a.name.localeCompare(b.name, game.i18n.lang),
  );
  const options = items.map((item) => {
    const cost = systemOf(item)?.cost ?? null;
    return [item.uuid, cost === null ? item.name : `${item.name} · ${formatNumber(cost)}`] as const;
  });
  const answer = await askForm({
    title: t("Inventory.Add"),
    hint: t("Prompt.CatalogueHint"),
    button: t("Prompt.Confirm"),
    fields: [
      { name: "item", label: t("Prompt.Catalogue"), value: "", options },
      ...(actor.isOwner ? [{ name: "buy", label: t("Prompt.PayForIt"), value: false }] : []),
    ],
    read: (text) => ({
      item: items.find(({ uuid }) => uuid === text("item")),
      buy: !actor.isOwner || text("buy") !== "",
    }),
  });
  if (answer?.item) await receiveDrop(actor, answer.item, { buy: answer.buy, copy: false });
}
