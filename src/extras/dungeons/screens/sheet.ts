/** The insides of every sheet. */
import type { Clicks } from "../../../common/clicks.ts";
import type { Control } from "../../../common/dom.ts";
import { storeField } from "../../../common/field-editor.ts";
import { openSheet } from "../../../common/lookup.ts";
import { enqueue } from "../../../common/queue.ts";
import { enrich } from "../../../common/templates.ts";
import { hash } from "../../../rules/hash.ts";
import { openJournal } from "../../shared/packs.ts";
import { MODULE_ID } from "../../shared/settings.ts";
import { renderTemplate } from "../../shared/templates.ts";
import { AdventurerData, dataAs } from "../models.ts";
import { gain } from "../play/gear.ts";
import { editActor, ownerClicks } from "./actor-controls.ts";
import { actorView } from "./actor-view.ts";
import { readField } from "./editing.ts";
import { itemView } from "./item-view.ts";

type Shown = Actor.Implementation | Item.Implementation;

export interface Sheet {
  document: Shown;
  isEditable: boolean;
}

async function textView({ document, isEditable }: Sheet) {
  const stored: unknown = foundry.utils.getProperty(document, "system.description");
  const source = typeof stored === "string" ? stored : "";
  const html = await enrich(source, document);
  return { id: `text-${document.uuid}-${isEditable}-${hash(source)}`, uuid: document.uuid, source, html };
}

export async function draw(sheet: Sheet): Promise<string> {
  const { document, isEditable: editable } = sheet;
  const text = await textView(sheet);
  const base = { name: document.name, img: document.img, editable, locked: !editable, text };
  if (document.limited) return renderTemplate("dungeons/item", base);
  if (document instanceof CONFIG.Item.documentClass)
    return renderTemplate("dungeons/item", { ...base, ...itemView(document) });
  const view = { ...base, ...actorView(document) };
  return dataAs(document, AdventurerData)
    ? renderTemplate("dungeons/adventurer", view)
    : renderTemplate("dungeons/denizen", view);
}

export function onClick({ document, isEditable }: Sheet, button: HTMLElement, event: MouseEvent): unknown {
  const actor = document instanceof CONFIG.Actor.documentClass ? document : null;
  const clicks: Clicks = {
    ...(actor && isEditable && ownerClicks(actor)),
    rules: () => openJournal("dungeons"),
    open: ({ dataset: { item = "" } }) => openSheet(actor?.items.get(item)),
  };
  return clicks[button.dataset.action ?? ""]?.(button, event);
}

export function onEdit({ document }: Sheet, control: Control): Promise<void> {
  return enqueue(MODULE_ID, () =>
    document instanceof CONFIG.Actor.documentClass
      ? editActor(document, control)
      : storeField(document, control, readField),
  );
}

// Luck and quicksilver go by the day.
Hooks.on("updateWorldTime", () => {
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes("adventurer")) void app.render();
  }
});

/** What comes from another actor is copied, as in core. */
export async function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (item.actor?.uuid !== actor.uuid) await enqueue(MODULE_ID, () => gain(actor, item));
}
