/** The right-click menu of an item's row. Each entry does what a button on the sheet, or on the item's own, does. */
import { attacksOf } from "../actions/combat/strikes.ts";
import { isMovable } from "../actions/inventory/moving.ts";
import { isInUserText } from "../common/dom.ts";
import { present } from "../common/refusal.ts";
import { personOf } from "../data/actors/models.ts";
import { hasUse } from "../data/items/uses.ts";
import { canControl } from "../operations/permissions.ts";
import { load } from "../platform/lazy.ts";
import { type MenuEntries, menuEntry } from "../platform/version.ts";

export function itemMenu(actor: Actor.Implementation): MenuEntries {
  const itemAt = (row: HTMLElement): Item.Implementation | undefined => actor.items.get(row.dataset.itemId ?? "");
  const entry = (
    key: string,
    icon: string,
    shown: (item: Item.Implementation) => unknown,
    run: (item: Item.Implementation, button: HTMLElement) => unknown,
  ) =>
    menuEntry(
      `PLERION.Menu.${key}`,
      icon,
      (row) => {
        const item = itemAt(row);
        return item && !isInUserText(row) && shown(item);
      },
      (row) => run(present(itemAt(row)), row),
    );
  const pressing =
    (name: string) =>
    async (_item: Item.Implementation, button: HTMLElement): Promise<void> =>
      (await load("sheets/actor-input")).runAction(name, { actor, button, shift: false }, true);
  const owned = (): boolean => actor.isOwner && !actor.pack;
  const handled = (): boolean => canControl(actor) && !actor.pack;
  return [
    entry(
      "use",
      "dice",
      (item) => owned() && personOf(actor) && (hasUse(item) || attacksOf(actor).some(({ id }) => id === item.id)),
      pressing("useItem"),
    ),
    entry("show", "comment", owned, pressing("showItem")),
    entry("open", "pen-to-square", () => true, pressing("openItem")),
    entry("give", "gift", (item) => handled() && isMovable(item), pressing("giveItem")),
    entry(
      "hotbar",
      "grip",
      () => owned() && personOf(actor),
      async ({ uuid }) => (await load("api/hotbar")).addToHotbar({ type: "Item", uuid }),
    ),
    entry("remove", "trash", owned, pressing("removeItem")),
  ];
}
