/** The list of packs, and a window for each. */
import type { PackFolder } from "../../common/protocol.ts";
import { openPanel } from "../apps/panel.ts";
import { button, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { session } from "../core/session.ts";
import { me, packs } from "../core/world.ts";
import type { CompendiumCollection } from "../documents/pack.ts";
import { menuEntry } from "./context-menu.ts";
import { intoWorld } from "./directory.ts";
import { type Entry, entryTree, searchable } from "./entries.ts";

function openPack(pack: CompendiumCollection): Promise<unknown> {
  const position = { width: 320, height: 620, left: 4, top: 50 };
  return openPanel(`compendium-${pack.collection.replace(".", "-")}`, pack.title, position, (panel) => {
    const importEntry = async (row: HTMLElement): Promise<unknown> => {
      const document = await pack.getDocument(row.dataset.entryId ?? "");
      return document && intoWorld(document);
    };
    const menu = [menuEntry("Import", () => me().isGM, importEntry)];
    Hooks.callAll(`get${pack.documentName}ContextOptions`, { element: panel, collection: pack }, menu);
    const entries = (): Entry[] => pack.index.map((entry) => ({ ...entry, id: entry._id }));
    const { search, list, redraw } = searchable(entries, (shown) =>
      entryTree(pack.documentName, shown, pack.folders.contents, menu),
    );
    redraw();
    return [search, list];
  });
}

function packRow(pack: CompendiumCollection): HTMLElement {
  const open = button(pack.title, () => openPack(pack), { class: "entry-name plain" });
  return h(
    "li",
    { class: "directory-item entry", "data-pack": pack.collection },
    open,
    h("small", {}, pack.documentName),
  );
}

export function compendiumDirectory(): HTMLElement {
  const left = new Set(packs.filter(({ visible }) => visible));
  const group = (owner: string, folder: PackFolder): HTMLElement => {
    const own = (folder.packs ?? [])
      .flatMap((name) => packs.get(`${owner}.${name}`) ?? [])
      .filter((pack) => left.delete(pack));
    const rows = [...(folder.folders ?? []).map((inner) => group(owner, inner)), ...own.map(packRow)];
    return h(
      "li",
      { class: "folder" },
      h("details", { open: true }, h("summary", {}, folder.name), h("ol", {}, ...rows)),
    );
  };
  const groups = session.packages.flatMap(({ manifest }) =>
    (manifest.packFolders ?? []).map((one) => group(manifest.id, one)),
  );
  const list = h("ol", { class: "directory-list" }, ...groups, ...[...left].map(packRow));
  const element = h("section", { id: "compendium", class: "directory" }, h("div", { class: "directory-body" }, list));
  Hooks.callAll("renderCompendiumDirectory", { element }, element, {}, {});
  return element;
}
