import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { filesIn, readData, ROOT } from "../build/files.ts";
import { LEVELDB_LITTER } from "../build/packs/litter.ts";
import { BuildError, messageOf } from "../build/problems.ts";
import { type Package, SYSTEM } from "../build/project.ts";
import { asData, asText } from "../build/shape.ts";
import { type Hosting, type ReleaseUrls, releaseUrls, zipName } from "./urls.ts";

export interface ReleaseOptions extends Hosting {
  /** The built package. By default its folder in `dist/`. */
  system?: string;
  /** By default `release/`. Only the two files in it are touched. */
  out?: string;
}

export interface Release {
  /** The paths of the two files. */
  zip: string;
  manifest: string;
  version: string;
  urls: ReleaseUrls | null;
}

function isLitter(file: string): boolean {
  return file.startsWith("packs/") && LEVELDB_LITTER.includes(path.posix.basename(file));
}

/** Packs the built system, or the add-on, for Foundry's installer. It reads no environment variable and builds nothing. */
export function release(options: ReleaseOptions = {}, owner: Package = SYSTEM): Release {
  const system = path.resolve(options.system ?? path.join(ROOT, "dist", owner.id));
  const out = path.resolve(options.out ?? path.join(ROOT, "release"));
  if (!existsSync(path.join(system, owner.manifest)))
    throw new BuildError(`No ${owner.manifest} in ${system}: run npm run build.`);
  // A project's own system.json is its source, and would be overwritten.
  if (existsSync(path.join(out, "package.json"))) throw new BuildError("--out must not be a project's own folder.");
  if (`${out}${path.sep}`.startsWith(`${system}${path.sep}`)) throw new BuildError(`--out must be outside ${system}.`);

  const built = asData(readData(system, owner.manifest), owner.manifest);
  const version = asText(built.version, `version in ${owner.manifest}`);
  const urls = releaseUrls(options, version, owner);
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...urls }, null, 2)}\n`);
  const shipped = filesIn(system).filter((file) => !isLitter(file));
  const files = Object.fromEntries(shipped.map((file) => [file, readFileSync(path.join(system, file))]));
  const zip = zipSync({ ...files, [owner.manifest]: manifest });

  const written = { zip: path.join(out, zipName(owner)), manifest: path.join(out, owner.manifest), version, urls };
  try {
    mkdirSync(out, { recursive: true });
    writeFileSync(written.zip, zip);
    writeFileSync(written.manifest, manifest);
  } catch (error) {
    throw new BuildError(`Cannot write to ${out}. ${messageOf(error)}`);
  }
  return written;
}
