/** Puts built packages into Foundry's data folder: all of them, or none. */
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import path from "node:path";
import { BuildError, messageOf } from "../build/problems.ts";
import { swapIn } from "../build/swap.ts";
import type { Package } from "../build/packages.ts";
import { placeOf, versionIn } from "./places.ts";

export interface InstallOptions {
  packages: Package[];
  /** The folder that holds the built packages. */
  from: string;
  /** The folder that holds `Data/`. */
  data: string;
  /** Makes links to them, and not copies. */
  link?: boolean;
}

export interface Installed {
  id: string;
  source: string;
  target: string;
  version: string;
  /** The version that was there before. */
  replaced: string | null;
}

/** Only a link, an empty folder or an installed copy may go. A link's own target is never touched. */
function checkReplaceable(target: string, item: Package): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found || found.isSymbolicLink() || (found.isDirectory() && readdirSync(target).length === 0)) return;
  if ([".git", "package.json"].some((name) => existsSync(path.join(target, name)))) {
    throw new BuildError(`${target} is a project's own folder, not an installed copy. Move it away first.`);
  }
  if (versionIn(target, item) === null) {
    throw new BuildError(`${target} is in the way, and is not a copy of ${item.id}. Move it away first.`);
  }
}

function plan(item: Package, { from, data }: InstallOptions): Installed {
  const [source, target] = [path.resolve(from, item.id), placeOf(item, data)];
  const version = versionIn(source, item);
  if (version === null) throw new BuildError(`There is no built ${item.id} in ${source}. Run npm run build.`);
  checkReplaceable(target, item);
  return { id: item.id, source, target, version, replaced: versionIn(target, item) };
}

async function carryOut(planned: Installed[], link: boolean): Promise<void> {
  const work: string[] = [];
  const undo: (() => void)[] = [];
  const tidy = (): void => work.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  try {
    const staged = planned.map(({ id, source, target }) => {
      // Beside the target, because a rename cannot cross file systems, and a level down, where it is not a package.
      mkdirSync(path.dirname(target), { recursive: true });
      const folder = mkdtempSync(path.join(path.dirname(target), `.${id}-`));
      work.push(folder);
      const fresh = path.join(folder, id);
      // Windows lets anyone make a junction. Other platforms ignore the word.
      if (link) symlinkSync(source, fresh, "junction");
      else cpSync(source, fresh, { recursive: true, dereference: true });
      return { fresh, target };
    });
    for (const { fresh, target } of staged) {
      const old = await swapIn(fresh, target);
      undo.push(() => {
        renameSync(target, fresh);
        if (old) renameSync(old, target);
      });
    }
  } catch (error) {
    // If an undo throws, the work folders stay: one of them has the old copy.
    for (const step of undo) step();
    tidy();
    throw error;
  }
  tidy();
}

export async function install(options: InstallOptions): Promise<Installed[]> {
  try {
    const planned = options.packages.map((item) => plan(item, options));
    await carryOut(planned, options.link ?? false);
    return planned;
  } catch (error) {
    if (error instanceof BuildError) throw error;
    throw new BuildError(`Cannot write in ${path.join(options.data, "Data")}. ${messageOf(error)}`);
  }
}
