import { existsSync } from "node:fs";
import path from "node:path";
import { LANGUAGES, packName } from "./languages.ts";
import type { Catalog } from "./packs/catalog.ts";
import { type Project, SYSTEM_ID } from "./project.ts";
import type { Data } from "./shape.ts";

const OPEN = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
const HIDDEN = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };
const FOLDER_COLOR = "#17465a";

/** The manifest of the package in `folder`. Its URLs are the release's business. */
export function manifestOf(project: Pick<Project, "manifest" | "version">, catalog: Catalog, folder: string): Data {
  const shipped = (field: string, file: string): Data => (existsSync(path.join(folder, file)) ? { [field]: file } : {});
  return {
    ...project.manifest,
    version: project.version,
    ...shipped("license", "LICENSE"),
    packs: LANGUAGES.flatMap((language) =>
      catalog.packs.map((pack) => ({
        name: packName(pack.name, language),
        label: pack.label[language],
        path: `packs/${packName(pack.name, language)}`,
        type: pack.type,
        system: SYSTEM_ID,
        ownership: pack.hidden ? HIDDEN : OPEN,
      })),
    ),
    packFolders: LANGUAGES.map((language) => ({
      name: catalog.folder[language],
      sorting: "m",
      color: FOLDER_COLOR,
      packs: catalog.packs.map((pack) => packName(pack.name, language)),
    })),
  };
}
