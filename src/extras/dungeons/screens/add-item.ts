/** What dropping an item on a sheet does, by a button. */
import { nameOf, openSheet } from "../../../common/lookup.ts";
import { enqueue } from "../../../common/queue.ts";
import { everyActor } from "../../shared/actors.ts";
import { t } from "../../shared/language.ts";
import { packItems } from "../../shared/packs.ts";
import { MODULE_ID } from "../../shared/settings.ts";
import { toolkit } from "../../shared/system.ts";
import { GEAR } from "../models.ts";
import { gain } from "../play/gear.ts";

/** The pack's, the Items list's, and those on the user's other sheets. */
async function onOffer(actor: Actor.Implementation, type: Item.SubType): Promise<Item.Implementation[]> {
  const listed = game.items.filter(({ visible }) => visible);
  const carried = everyActor().flatMap((other) => (other !== actor && other.isOwner ? other.items.contents : []));
  const packed = await packItems(type === GEAR ? "dungeon-gear" : "spirits");
  return [...packed, ...listed, ...carried].filter((item) => item.type === type);
}

function labelOf({ name, actor }: Item.Implementation): string {
  return actor ? `${name} · ${nameOf(actor)}` : name;
}

export async function promptItem(actor: Actor.Implementation, type: Item.SubType): Promise<void> {
  const [{ ask }, items] = await Promise.all([toolkit(), onOffer(actor, type)]);
  const name = t(type === GEAR ? "Dungeons.Sheet.NewGear" : "Dungeons.Sheet.NewSpirit");
  const label = t(type === GEAR ? "Dungeons.Sheet.Gear" : "Dungeons.Sheet.Spirits");
  const options = [["", name] as const, ...items.map((item) => [item.uuid, labelOf(item)] as const)];
  const answer = await ask({
    title: t("Dungeons.Sheet.Add"),
    hint: t("Dungeons.Sheet.AddHint"),
    button: t("Dungeons.Sheet.Add"),
    fields: [{ name: "item", label, value: "", options }],
    read: (text) => ({ item: items.find(({ uuid }) => uuid === text("item")) }),
  });
  if (!answer) return;
  const { item } = answer;
  if (item) await enqueue(MODULE_ID, () => gain(actor, item));
  else await openSheet((await actor.createEmbeddedDocuments("Item", [{ name, type }]))[0]);
}
