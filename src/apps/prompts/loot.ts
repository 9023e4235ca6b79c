import { requestLoot } from "../../actions/trade/loot.ts";
import { fullLines, receiveStep } from "../../actions/trade/receive.ts";
import { t } from "../../common/language.ts";
import { itemByUuid, nameOf, ownCharacter, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { activeCrew, characterOf, isFallen, vehicleOf } from "../../data/actors/models.ts";
import { allShips } from "../../data/actors/ships.ts";
import { toInventoryItem } from "../../data/items/inventory.ts";
import { canControl } from "../../operations/permissions.ts";
import { sourceItem } from "../../platform/content.ts";
import { chooseOne, confirm } from "./dialogs.ts";
import { sendWithOverloadPrompt } from "./trade.ts";

/** Whoever would fill their last slot, and so drop to 0 HP, is asked first. */
async function acceptsFullPack(
  taker: Actor.Implementation,
  item: Item.Implementation,
  id: string,
  quantity: number,
): Promise<boolean> {
  const fills = characterOf(taker) && fullLines(taker, receiveStep(taker, item, { id, quantity })).length > 0;
  return !fills || confirm(t("Report.Offer.take"), t("Shop.WouldFill", { name: nameOf(taker) }));
}

/** A player's own character takes it at one click, and their ship takes cargo. A referee is asked who does. */
async function withTaker(
  item: Item.Implementation | null,
  quantity: number,
  send: (request: { id: string; to: string; overload: boolean }) => Promise<unknown>,
): Promise<void> {
  if (!item) throw new Refusal("LootGone");
  const ships = allShips().filter((ship) => vehicleOf(ship)?.ours && canControl(ship) && !isFallen(ship));
  const people = item.type === "cargo" ? [] : activeCrew().filter(({ isOwner }) => isOwner);
  const choices = [...people, ...ships].map((actor) => ({ value: actor.uuid, label: nameOf(actor), img: actor.img }));
  if (choices.length === 0) throw new Refusal("NobodyToGiveTo");
  const own = choices.find(({ value }) => !game.user.isGM && value === ownCharacter()?.uuid);
  const label = t("Report.Offer.take");
  const to =
    (own ?? (choices.length === 1 ? choices[0] : null))?.value ??
    (await chooseOne(item.name, t("Loot.Who"), label, choices));
  const id = foundry.utils.randomID();
  if (to && (await acceptsFullPack(requireActor(to), item, id, quantity)))
    await sendWithOverloadPrompt((overload) => send({ id, to, overload }));
}

export function takeLoot(item: string): Promise<void> {
  const loot = itemByUuid(item);
  return withTaker(loot, loot ? toInventoryItem(loot).quantity : 0, (request) => requestLoot({ ...request, item }));
}

/** For an item of the packs or the world, which is copied. */
export async function takeCopy(source: string, bundles: number, send: Parameters<typeof withTaker>[2]): Promise<void> {
  const item = await sourceItem(source);
  await withTaker(item, item ? bundles * toInventoryItem(item).bundle : 0, send);
}
