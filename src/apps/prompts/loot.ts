import { requestLoot } from "../../actions/trade/loot.ts";
import { t } from "../../common/language.ts";
import { itemByUuid, nameOf, ownCharacter } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { activeCrew, isFallen, vehicleOf } from "../../data/actors/models.ts";
import { allShips } from "../../data/actors/ships.ts";
import { canControl } from "../../operations/permissions.ts";
import { sourceItem } from "../../platform/content.ts";
import { chooseOne } from "./dialogs.ts";
import { sendWithOverloadPrompt } from "./trade.ts";

/** A player's own character takes it at one click, and their ship takes cargo. A referee is asked who does. */
async function withTaker(
  item: Item.Implementation | null,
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
  if (to) await sendWithOverloadPrompt((overload) => send({ id, to, overload }));
}

export function takeLoot(item: string): Promise<void> {
  return withTaker(itemByUuid(item), (request) => requestLoot({ ...request, item }));
}

/** For an item of the packs or the world, which is copied. */
export async function takeCopy(source: string, send: Parameters<typeof withTaker>[1]): Promise<void> {
  await withTaker(await sourceItem(source), send);
}
