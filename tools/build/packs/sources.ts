/** Reads the family files in `packs/<pack>/`. What an entry may hold is for its kind to check. */
import path from "node:path";
import { filesIn, readData } from "../files.ts";
import { asBilingual, type Bilingual } from "../languages.ts";
import { BuildError, Problems } from "../problems.ts";
import { asData, asKey, asList, type Data } from "../shape.ts";
import { type Catalog, type PackInfo } from "./catalog.ts";

export interface SourceFolder {
  /** Such as `equipment/folder:armor`. */
  address: string;
  pack: PackInfo;
  name: Bilingual;
}

export interface Entry {
  /** Such as `equipment/energy-rifle`. */
  address: string;
  pack: PackInfo;
  file: string;
  key: string;
  folder: SourceFolder | null;
  fields: Data;
}

export interface Sources {
  entries: Map<string, Entry>;
  folders: SourceFolder[];
}

function readFolders(root: string, pack: PackInfo, file: string): SourceFolder[] {
  return Object.entries(asData(readData(root, file), "the file")).map(([key, name]) => ({
    address: `${pack.name}/folder:${asKey(key, "a folder's key")}`,
    pack,
    name: asBilingual(name, key),
  }));
}

function readFamily(root: string, pack: PackInfo, file: string, folders: readonly SourceFolder[]): Entry[] {
  const family = asData(readData(root, file), "the file", ["folder", "type", "entries"]);
  const address = family.folder === undefined ? null : `${pack.name}/folder:${asKey(family.folder, "folder")}`;
  const folder = folders.find((each) => each.address === address) ?? null;
  if (address && !folder) throw new BuildError(`${address} is not in ${path.posix.dirname(file)}/folders.yaml`);
  return asList(family.entries, "entries").map((source, index) => {
    const fields = { ...(family.type !== undefined && { type: family.type }), ...asData(source, `entry ${index + 1}`) };
    const key = asKey(asData(source, "an entry").key, `the key of entry ${index + 1}`);
    return { address: `${pack.name}/${key}`, pack, file, key, folder, fields };
  });
}

export function readSources(root: string, catalog: Catalog): Sources {
  const problems = new Problems();
  const sources: Sources = { entries: new Map(), folders: [] };
  const isFolderList = (file: string): boolean => file.endsWith("/folders.yaml");
  const { packs } = catalog.owner;
  const files = filesIn(path.join(root, packs))
    .map((file) => `${packs}/${file}`)
    .filter((file) => file !== catalog.file && !path.basename(file).startsWith("."))
    .sort((a, b) => Number(isFolderList(b)) - Number(isFolderList(a)));

  for (const file of files) {
    problems.attempt(file, () => {
      const pack = catalog.packs.find(({ name }) => file.startsWith(`${packs}/${name}/`));
      if (!pack || !file.endsWith(".yaml"))
        throw new BuildError(`not a .yaml file of a pack listed in ${catalog.file}`);
      if (isFolderList(file)) {
        sources.folders.push(...readFolders(root, pack, file));
        return;
      }
      for (const entry of readFamily(root, pack, file, sources.folders)) {
        const twin = sources.entries.get(entry.address);
        if (twin) problems.add(`${file}: ${entry.key}: duplicate id, as ${twin.file} has this key too`);
        else sources.entries.set(entry.address, entry);
      }
    });
  }
  problems.throwIfAny();
  return sources;
}
