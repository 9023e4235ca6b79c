import type { SaveDrag } from "../api/hotbar-drop.ts";
import { closest, dataOf } from "../common/dom.ts";
import { SHIP_ABILITIES } from "../rules/ships/terms.ts";
import { ABILITIES, isOneOf } from "../rules/terms.ts";

function dragData(actor: Actor.Implementation, source: HTMLElement): object | undefined {
  const ability = dataOf(source, "save");
  if (isOneOf([...ABILITIES, ...SHIP_ABILITIES], ability))
    return { type: "plerion.save", actor: actor.uuid, ability } satisfies SaveDrag;
  return actor.items.get(dataOf(source, "item-id") ?? "")?.toDragData();
}

/** Starts drags of items and saves, and marks the slot under the pointer. Core handles the drops. */
export function listenForDrags(sheet: HTMLElement, actor: Actor.Implementation): void {
  let marked: HTMLElement | null = null;
  const mark = (slot: HTMLElement | null): void => {
    marked?.classList.remove("drop-target");
    marked = slot;
    marked?.classList.add("drop-target");
  };
  sheet.addEventListener("dragstart", (event) => {
    const source = closest(event.target, "[data-drag]");
    const data = source && dragData(actor, source);
    if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  });
  sheet.addEventListener("dragover", (event) => mark(closest(event.target, ".slot, .crew-seat")), { capture: true });
  for (const end of ["dragleave", "dragend", "drop"]) sheet.addEventListener(end, () => mark(null), { capture: true });
}
