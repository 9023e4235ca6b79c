/** The folder tree that directories and compendium windows share. */
import { button, h, setDragData } from "../core/dom.ts";
import { options } from "../core/session.ts";
import { fromUuid } from "../core/world.ts";
import type { Folder } from "../documents/library.ts";
import { type MenuEntry, openMenu } from "./context-menu.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string | null;
}

export async function openByUuid(uuid: unknown): Promise<void> {
  const found = await fromUuid(uuid);
  if (found?.documentName === "JournalEntryPage") await found.parent?.sheet?.render({ force: true, pageId: found.id });
  else await found?.sheet?.render({ force: true });
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, options.lang, { numeric: true });
}

function row(type: string, { id, uuid, name, img }: Entry, menu: MenuEntry[]): HTMLElement {
  const element: HTMLElement = h(
    "li",
    {
      class: "directory-item entry",
      "data-entry-id": id,
      draggable: "true",
      ondragstart: (event: DragEvent) => setDragData(event, { type, uuid }),
      oncontextmenu: (event: MouseEvent) => openMenu(event, element, menu),
    },
    img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    button(name, () => openByUuid(uuid), { class: "entry-name plain" }),
  );
  return element;
}

/** Folders with nothing visible in them are left out. */
export function entryTree(type: string, entries: Entry[], folders: Folder[], menu: MenuEntry[]): HTMLElement {
  const known = new Set<unknown>(folders.map(({ id }) => id));
  const level = (parent: string | null): HTMLElement[] => {
    const inner = folders
      .filter((folder) => (folder._source.folder ?? null) === parent)
      .sort((a, b) => a.sort - b.sort || byName(a, b));
    const groups = inner.flatMap(({ id, uuid, name }) => {
      const rows = level(id);
      const ondragstart = (event: DragEvent): void => setDragData(event, { type: "Folder", uuid });
      const summary = h("summary", { draggable: "true", ondragstart }, name);
      return rows.length
        ? h("li", { class: "folder" }, h("details", { open: true }, summary, h("ol", {}, ...rows)))
        : [];
    });
    const own = entries.filter(({ folder }) => (known.has(folder) ? folder : null) === parent).sort(byName);
    return [...groups, ...own.map((entry) => row(type, entry, menu))];
  };
  return h("ol", { class: "directory-list" }, ...level(null));
}

/** A search box that redraws a tree with the entries whose names match. */
export function searchable(
  entries: () => Entry[],
  tree: (shown: Entry[]) => HTMLElement,
): { search: HTMLElement; list: HTMLElement; redraw: () => void } {
  const list = h("div", { class: "directory-body" });
  const redraw = (): void => {
    const wanted = search.value.trim().toLowerCase();
    list.replaceChildren(tree(entries().filter(({ name }) => name.toLowerCase().includes(wanted))));
  };
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search", oninput: redraw });
  return { search, list, redraw };
}
