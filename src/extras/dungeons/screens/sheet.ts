/** The insides of every sheet. */
import { closest } from "../../../common/dom.ts";
import { hash } from "../../../rules/dice/seeded.ts";
import { openJournal, openSheet } from "../../shared/packs.ts";
import { type Click, onChange, onClick, paint, type Screen } from "../../shared/screen.ts";
import { renderTemplate } from "../../shared/templates.ts";
import { inTurn } from "../../shared/turns.ts";
import { AdventurerData, dataAs } from "../models.ts";
import { gain } from "../play/gear.ts";
import { editActor, ownerClicks } from "./actor-controls.ts";
import { actorView } from "./actor-view.ts";
import { storeField } from "./editing.ts";
import { itemView } from "./item-view.ts";
import { loadPartials } from "./partials.ts";

type Shown = Actor.Implementation | Item.Implementation;

interface Sheet {
  document: Shown;
  isEditable: boolean;
  render(): Promise<unknown>;
}

async function textView({ document, isEditable }: Sheet): Promise<object> {
  const stored: unknown = foundry.utils.getProperty(document, "system.description");
  const source = typeof stored === "string" ? stored : "";
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const html = await editor.enrichHTML(source, { secrets: document.isOwner, relativeTo: document });
  return { id: `text-${document.uuid}-${isEditable}-${hash(source)}`, uuid: document.uuid, source, html };
}

async function draw(sheet: Sheet): Promise<string> {
  const { document, isEditable: editable } = sheet;
  const [text] = await Promise.all([textView(sheet), loadPartials()]);
  const base = { name: document.name, img: document.img, editable, locked: !editable, text };
  if (document.limited) return renderTemplate("dungeons/item", base);
  if (document instanceof CONFIG.Item.documentClass)
    return renderTemplate("dungeons/item", { ...base, ...itemView(document) });
  const view = { ...base, ...actorView(document) };
  return dataAs(document, AdventurerData)
    ? renderTemplate("dungeons/adventurer", view)
    : renderTemplate("dungeons/denizen", view);
}

function screenOf(sheet: Sheet): Screen {
  const { document } = sheet;
  const actor = document instanceof CONFIG.Actor.documentClass ? document : null;
  const looks: Record<string, Click> = {
    rules: () => openJournal("dungeons"),
    open: ({ item = "" }) => openSheet(actor?.items.get(item)),
  };
  return {
    draw: () => draw(sheet),
    clicks: { ...(actor && sheet.isEditable && ownerClicks(actor)), ...looks },
    edit: (field, control) =>
      sheet.isEditable &&
      inTurn(() => (actor ? editActor(actor, field, control) : storeField(document, field, control))),
  };
}

const listening = new WeakSet<HTMLElement>();

function listen(sheet: Sheet, content: HTMLElement): void {
  listening.add(content);
  content.addEventListener("click", (event) => void onClick(screenOf(sheet), event));
  content.addEventListener("change", (event) => void onChange(screenOf(sheet), event, () => sheet.render()));
  content.addEventListener("dragstart", (event) => {
    const row = closest(event.target, "[data-uuid]");
    if (row && row === event.target)
      event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid: row.dataset.uuid }));
  });
}

// Luck and quicksilver go by the day.
Hooks.on("updateWorldTime", () => {
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes("adventurer")) void app.render();
  }
});

/** Gives what puts the sheet's new state on show. */
export async function prepare(sheet: Sheet): Promise<(content: HTMLElement) => void> {
  const html = await draw(sheet);
  return (content) => {
    if (!listening.has(content)) listen(sheet, content);
    paint(content, html);
  };
}

/** What comes from another actor is copied, as in core. */
export async function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (item.actor?.uuid !== actor.uuid) await inTurn(() => gain(actor, item));
}
