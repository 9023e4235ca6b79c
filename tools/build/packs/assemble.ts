/** Turns the sources into checked documents, and writes nothing. */
import { DRAWINGS } from "../art/gallery.ts";
import { type Image, imagePath } from "../icons.ts";
import { LANGUAGES, packName } from "../languages.ts";
import { BuildError, Problems } from "../problems.ts";
import { type Package, readProject, SYSTEM } from "../project.ts";
import { systemPathsIn } from "../references.ts";
import type { Data } from "../shape.ts";
import { type PackInfo, readCatalog } from "./catalog.ts";
import { Context } from "./context.ts";
import { idOf } from "./ids.ts";
import { KINDS } from "./kinds.ts";
import { loadModels } from "./models.ts";
import { type Entry, readSources, type SourceFolder, type Sources } from "./sources.ts";

export interface Pack {
  name: string;
  documents: Data[];
}

export interface Content {
  packs: Pack[];
  images: Image[];
}

const SORT_STEP = 1000;

function folderOf({ address, pack, name }: SourceFolder, index: number, context: Context): Data {
  const _id = idOf(address);
  return {
    _id,
    _key: `!folders!${_id}`,
    name: name[context.language],
    type: pack.type,
    folder: null,
    sorting: "a",
    sort: (index + 1) * SORT_STEP,
    flags: { plerion: { key: address.split(":").at(-1) } },
    _stats: context.stats,
  };
}

function documentOf({ address, pack, folder, fields }: Entry, context: Context): Data {
  const { collection, make } = KINDS[pack.type];
  const _id = idOf(address);
  const document = make(fields, context, address);
  const drawn = context.images.map((each) => imagePath(each, context.owner));
  const missing = systemPathsIn(JSON.stringify(document), context.owner).find(
    (file) =>
      !(context.owner.id === SYSTEM.id && DRAWINGS.has(file)) && !drawn.some((each) => each.endsWith(`/${file}`)),
  );
  if (missing) throw new BuildError(`missing image: ${missing}`);
  return {
    _id,
    _key: `!${collection}!${_id}`,
    ...document,
    folder: folder && idOf(folder.address),
    sort: 0,
    _stats: context.stats,
  };
}

function packOf(pack: PackInfo, sources: Sources, context: Context, problems: Problems): Pack {
  const folders = sources.folders.filter((folder) => folder.pack === pack);
  const documents = folders.map((folder, index) => folderOf(folder, index, context));
  const entries = [...sources.entries.values()].filter((entry) => entry.pack === pack);
  if (entries.length === 0) problems.add(`${context.owner.packs}/${pack.name}: the pack has no entries`);
  for (const entry of entries) {
    problems.attempt(`${entry.file}: ${entry.key}`, () => documents.push(documentOf(entry, context)));
  }
  return { name: packName(pack.name, context.language), documents };
}

export async function assemblePacks(root: string, owner: Package = SYSTEM): Promise<Content> {
  const catalog = readCatalog(root, owner);
  const sources = readSources(root, catalog);
  const [project, models] = [readProject(root), await loadModels(owner)];
  const contexts = LANGUAGES.map((language) => new Context(owner, language, project, sources, models));
  const problems = new Problems();
  const packs = contexts.flatMap((context) => catalog.packs.map((pack) => packOf(pack, sources, context, problems)));
  problems.throwIfAny();
  const images = new Map(contexts.flatMap((context) => context.images).map((each) => [imagePath(each), each]));
  return { packs, images: [...images.values()] };
}
