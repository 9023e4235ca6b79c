/** What is typed, dropped and clicked on an actor's sheet. */
import { setScore } from "../actions/characters/scores.ts";
import { gainItems, isPossession, moveItem, setQuantity, setUses } from "../actions/inventory/items.ts";
import { setShipScore } from "../actions/ships/manual-edits.ts";
import { receiveDrop } from "../actions/trade/drops.ts";
import { type Control, dataOf } from "../common/dom.ts";
import { storeField } from "../common/field-editor.ts";
import { MAX_SCORE } from "../common/fields.ts";
import { readWhole } from "../common/input-parsing.ts";
import { mayRead } from "../common/lookup.ts";
import { Refusal } from "../common/refusal.ts";
import { toStored } from "../common/stored.ts";
import { scoreAt } from "../data/actors/bars.ts";
import { CreatureData } from "../data/actors/creature.ts";
import { vehicleOf } from "../data/actors/models.ts";
import { MAX_QUANTITY } from "../data/items/base.ts";
import { itemModel } from "../data/items/inventory.ts";
import { prompts } from "../documents/prompts.ts";
import { requireOwner } from "../operations/permissions.ts";
import { sourceItem } from "../platform/content.ts";
import { houseRules } from "../platform/house-rules.ts";
import { sum } from "../rules/dice/formula.ts";
import { REPAIRABLE } from "../rules/ships/terms.ts";
import { isOneOf, LOCATIONS } from "../rules/terms.ts";
import { type Click, itemAt, OWNER_ACTIONS, VIEW_ACTIONS } from "./actor-actions.ts";

export async function storeEdit(actor: Actor.Implementation, control: Control): Promise<void> {
  const [, path = "", part] = /^system\.(.+)\.(value|max)$/.exec(control.getAttribute("name") ?? "") ?? [];
  const shipScore = vehicleOf(actor) && path.replace("abilities.", "");
  if (isOneOf(REPAIRABLE, shipScore)) {
    const typed = readWhole(control.value, 0, shipScore === "armor" ? houseRules().armorCap : MAX_SCORE);
    return setShipScore(actor, shipScore, part === "max" ? "max" : "value", typed);
  }
  if (actor.system instanceof CreatureData && control.getAttribute("name") === "system.armor") {
    const added = sum(actor.system.addedArmor.map(({ armor }) => armor));
    const typed = readWhole(control.value, Math.max(0, added), houseRules().armorCap);
    await actor.update({ system: toStored(actor, { armor: typed - added }) });
    return;
  }
  const score = scoreAt(path);
  if (score) return setScore(actor, score, part === "max" ? "max" : "value", readWhole(control.value, 0, MAX_SCORE));
  if (!control.dataset.count) return storeField(actor, control);
  const item = itemAt(actor, control);
  if (control.dataset.count === "quantity") return setQuantity(item, readWhole(control.value, 0, MAX_QUANTITY));
  return setUses(item, readWhole(control.value, 0, itemModel(item)?.uses.max ?? 0));
}

export async function dropItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  event: DragEvent,
): Promise<Item.Implementation | null> {
  if (item.actor?.uuid !== actor.uuid) {
    const dropping = { buy: event.shiftKey, copy: event.ctrlKey || event.altKey };
    return receiveDrop(actor, item, dropping, prompts);
  }
  const onto = dataOf(event.target, "item-id");
  const zone = dataOf(event.target, "zone");
  if ((onto || zone) && !vehicleOf(actor)) await moveItem(item, isOneOf(LOCATIONS, zone) ? zone : null, onto);
  return item;
}

/** Gives an actor all that is in a folder of items and its subfolders, or nothing if that does not fit. */
export async function dropFolder(
  actor: Actor.Implementation,
  folder: Folder.Implementation,
): Promise<Folder.Implementation | null> {
  requireOwner(actor);
  // A pack's folder holds index entries, and not items.
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }): { uuid?: string }[] => contents);
  const found = await Promise.all(entries.map(({ uuid }) => sourceItem(uuid ?? null)));
  const items = found.flatMap((item) =>
    item && mayRead(item, game.user) && (isPossession(item) || (item.type === "talent" && !vehicleOf(actor)))
      ? item
      : [],
  );
  if (items.length === 0) throw new Refusal("EmptyFolder", { name: folder.name });
  return (await gainItems(actor, items)).length > 0 ? folder : null;
}

export async function runAction(name: string, click: Click, editable: boolean): Promise<void> {
  await (VIEW_ACTIONS[name] ?? (editable ? OWNER_ACTIONS[name] : undefined))?.(click);
}
