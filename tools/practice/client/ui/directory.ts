/** The sidebar's lists of actors, items, journals, tables and scenes. */
import { LEVELS } from "../../common/permissions.ts";
import { COLLECTIONS } from "../../common/protocol.ts";
import { type Data, escapeHTML } from "../../common/utils.ts";
import { openForm, textIn } from "../apps/panel.ts";
import { track, watch } from "../core/activity.ts";
import { configOf } from "../core/config.ts";
import { allowDrop, button, field, fill, getDragEventData, h, select } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { all, fromUuid, me } from "../core/world.ts";
import type { Document } from "../documents/document.ts";
import { typesOf } from "../documents/fields.ts";
import { type MenuEntry, menuEntry } from "./context-menu.ts";
import { type Entry, entryTree, searchable } from "./entries.ts";

const CLASS_NAMES: Record<string, string> = { JournalEntry: "JournalDirectory" };
const LEVEL_NAMES = {
  [LEVELS.NONE]: "None",
  [LEVELS.LIMITED]: "Limited",
  [LEVELS.OBSERVER]: "Observer",
  [LEVELS.OWNER]: "Owner",
};

function askToCreate(type: string): unknown {
  const types = ["Actor", "Item"].includes(type) ? typesOf(type) : [];
  const choices = Object.fromEntries(types.map((one) => [one, label(`TYPES.${type}.${one}`)]));
  const fields = [
    field("Name", h("input", { type: "text", name: "name", required: true })),
    types.length > 0 && field("Type", select({ name: "type" }, choices)),
  ];
  return openForm(`Create ${type}`, fields, "Create", (data) =>
    configOf(type).documentClass.create(Object.fromEntries(data), { renderSheet: true }),
  );
}

function askOwnership(document: Document): unknown {
  const ownership = document._source.ownership as Record<string, number | undefined>;
  const players = all("User").filter(({ isGM }) => !isGM);
  const fields = [
    field("All players", select({ name: "default" }, LEVEL_NAMES, String(ownership.default))),
    ...players.map(({ id, name }) =>
      field(name, select({ name: id }, { ...LEVEL_NAMES, "": "Default" }, String(ownership[id] ?? ""))),
    ),
  ];
  return openForm(`Ownership: ${document.name}`, fields, "Save", (data) => {
    const chosen = [...data.keys()].filter((id) => textIn(data, id) !== "").map((id) => [id, Number(data.get(id))]);
    return document.update({ ownership: Object.fromEntries(chosen) as Data }, { recursive: false });
  });
}

function askToImport(document: Document): unknown {
  const fields = [
    h("p", { class: "hint" }, `The file replaces everything in ${document.name}. This cannot be undone.`),
    field("File", h("input", { type: "file", name: "file", accept: ".json", required: true })),
  ];
  return openForm(`Import data: ${document.name}`, fields, "Import", async (data) => {
    const file = data.get("file") as File;
    try {
      await track(file.text().then((json) => document.importFromJSON(json)));
    } catch (error) {
      notifications.error(
        escapeHTML(`${file.name} was not imported, and nothing has changed. ${(error as Error).message}`),
      );
    }
  });
}

function menuFor(type: string): MenuEntry[] {
  const at = (row: HTMLElement): Document => all(type).get(row.dataset.entryId, { strict: true }) as Document;
  const referee = (): boolean => me().isGM;
  const owner = (row: HTMLElement): boolean => at(row).isOwner;
  return [
    menuEntry(
      "Activate",
      () => referee() && type === "Scene",
      (row) => at(row).update({ active: true }),
    ),
    menuEntry("Configure ownership", referee, (row) => askOwnership(at(row))),
    menuEntry("Export data", owner, (row) => at(row).exportToJSON()),
    menuEntry("Import data", owner, (row) => askToImport(at(row))),
    menuEntry("Duplicate", referee, (row) =>
      at(row).clone({ name: `${at(row).name} (Copy)` }, { save: true, addSource: true }),
    ),
    menuEntry("Delete", referee, (row) => at(row).deleteDialog()),
  ];
}

/** A pack entry becomes a world document; one that already is stays as it is. */
export async function intoWorld(document: Document): Promise<Document | undefined> {
  if (!document.pack) return document;
  const collection = all(document.documentName);
  return collection.documentClass.create(collection.fromCompendium(document, { clearFolder: true }));
}

export function directory(type: string): HTMLElement {
  const menu = menuFor(type);
  const entries = (): Entry[] =>
    all(type)
      .filter(({ visible }) => visible)
      .map(({ id, uuid, name, img, _source }) => ({ id, uuid, name, img, folder: _source.folder as string | null }));
  const folders = (): ReturnType<typeof all<"Folder">>["contents"] =>
    all("Folder").filter((folder) => folder.type === type);
  const { search, list, redraw } = searchable(entries, (shown) => entryTree(type, shown, folders(), menu));
  const ondrop = async (event: DragEvent): Promise<void> => {
    event.preventDefault();
    const dropped = await fromUuid(getDragEventData(event).uuid);
    if (dropped?.documentName === type && me().isGM) await intoWorld(dropped);
  };
  const actions = h("div", { class: "header-actions action-buttons flexrow" });
  const header = h("header", { class: "directory-header" }, actions, search);
  const element = h(
    "section",
    { id: COLLECTIONS[type], class: "directory", ondragover: allowDrop, ondrop },
    header,
    list,
  );
  const app = { element, collection: all(type) };
  fill(actions, me().isGM && button(`Create ${type}`, () => askToCreate(type)));
  Hooks.callAll(`get${type}ContextOptions`, app, menu);

  // The header is kept, so a package that adds a button on every render gets it twice.
  watch([type, "Folder"], () => {
    redraw();
    Hooks.callAll(`render${CLASS_NAMES[type] ?? `${type}Directory`}`, app, element, {}, {});
  });
  return element;
}
