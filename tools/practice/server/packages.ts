/** Reads a system or module folder: its manifest and its compiled packs. The folder is never written. */
import { existsSync, realpathSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { BUILDS, type Manifest, type PackageInfo, type PackInfo, type Stored } from "../common/protocol.ts";
import { type Data, getProperty, isNewerVersion, isPlain } from "../common/utils.ts";

/** A mistake in how the table was started, to be shown without a stack trace. */
export class StartError extends Error {}

export interface Pack extends PackInfo {
  documents: Stored[];
}

export interface Package extends PackageInfo {
  folder: string;
  packs: Pack[];
}

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** Whether a path, with every link in it followed, names something below the folder. */
export function isInside(folder: string, file: string): boolean {
  const full = path.join(folder, file);
  return existsSync(full) && realpathSync(full).startsWith(path.join(realpathSync(folder), path.sep));
}

function dropKeys(value: unknown): void {
  if (Array.isArray(value)) value.forEach(dropKeys);
  if (!isPlain(value) || !("_key" in value)) return;
  delete value._key;
  Object.values(value).forEach(dropKeys);
}

/** Opening a LevelDB locks and rewrites it, so a copy is opened. */
async function extract(folder: string): Promise<Pick<Pack, "documents" | "folders">> {
  const scratch = await mkdtemp(path.join(tmpdir(), "practice-pack-"));
  const contents: Pick<Pack, "documents" | "folders"> = { documents: [], folders: [] };
  try {
    await cp(folder, path.join(scratch, "db"), { recursive: true });
    await extractPack(path.join(scratch, "db"), path.join(scratch, "out"), {
      transformEntry: (entry: object): false => {
        const isFolder = String((entry as Data)._key).startsWith("!folders!");
        dropKeys(entry);
        contents[isFolder ? "folders" : "documents"].push(entry as Stored);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return contents;
}

/** Tests start many tables in one process. */
const extracted = new Map<string, ReturnType<typeof extract>>();

async function readPack(folder: string, metadata: PackInfo["metadata"]): Promise<Pack> {
  if (!existsSync(path.join(folder, "CURRENT"))) throw new StartError(`${folder} is not a compiled LevelDB pack.`);
  if (["Actor", "Item"].includes(metadata.type) && !metadata.system) {
    throw new StartError(`The pack ${metadata.id} must name its system.`);
  }
  const key = `${folder}@${(await stat(path.join(folder, "CURRENT"))).mtimeMs}`;
  const reading = extracted.get(key) ?? extract(folder);
  extracted.set(key, reading);
  const { documents, folders } = await reading;
  for (const document of documents) {
    const stamp = getProperty(document, "_stats.coreVersion");
    if (typeof stamp !== "string" || isNewerVersion(stamp, `13.${BUILDS[13]}`)) {
      throw new StartError(`${metadata.id}: ${document._id} needs a _stats.coreVersion of 13.${BUILDS[13]} or older.`);
    }
  }
  const index = documents.map(
    (document) => Object.fromEntries(INDEX_FIELDS.map((field) => [field, document[field]])) as Stored,
  );
  return { metadata, documents, folders, index };
}

async function readManifest(file: string): Promise<Manifest> {
  if (!existsSync(file)) throw new StartError(`There is no manifest at ${file}. Has the package been built?`);
  let manifest: Manifest;
  try {
    manifest = JSON.parse(await readFile(file, "utf8")) as Manifest;
  } catch (error) {
    throw new StartError(`${file} is not valid JSON: ${String(error)}`);
  }
  for (const key of ["id", "title", "version"]) {
    const value = getProperty(manifest, key);
    if (typeof value !== "string" || !value) throw new StartError(`${file} needs a string "${key}".`);
  }
  if (!/^[\w-]+$/.test(manifest.id)) throw new StartError(`${file} has an id that cannot be a folder name.`);
  return manifest;
}

export async function readPackage(kind: Package["kind"], given: string): Promise<Package> {
  const folder = path.resolve(given);
  const manifest = await readManifest(path.join(folder, `${kind}.json`));
  const listed = [
    ...(manifest.esmodules ?? []),
    ...(manifest.styles ?? []).map((style) => (typeof style === "string" ? style : style.src)),
    ...(manifest.languages ?? []).map((language) => language.path),
  ];
  const missing = listed.find((file) => !existsSync(path.join(folder, file)));
  if (missing) throw new StartError(`The manifest in ${folder} lists ${missing}, which is not there.`);
  const paths = [...listed, ...(manifest.packs ?? []).map((pack) => pack.path)];
  const outside = paths.find((file) => existsSync(path.join(folder, file)) && !isInside(folder, file));
  if (outside) throw new StartError(`The manifest in ${folder} lists ${outside}, which is outside that folder.`);
  const owner = { packageName: manifest.id, packageType: kind };
  const packs = await Promise.all(
    (manifest.packs ?? []).map((pack) =>
      readPack(path.join(folder, pack.path), { ...pack, ...owner, id: `${manifest.id}.${pack.name}` }),
    ),
  );
  return { kind, folder, manifest, packs, route: `${kind}s/${manifest.id}` };
}

export async function listImages({ folder, route }: Package): Promise<string[]> {
  const files = await readdir(folder, { recursive: true });
  return files
    .filter((file) => /\.(svg|png|webp|jpe?g)$/.test(file))
    .map((file) => `${route}/${file.replaceAll("\\", "/")}`);
}
