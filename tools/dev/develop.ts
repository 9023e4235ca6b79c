/** Keeps a build that is linked into Foundry's data folder in step with the sources. */
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { filesIn } from "../build/files.ts";
import { install } from "../cli/install.ts";
import type { Package } from "../build/packages.ts";
import { mirror } from "./mirror.ts";

const SOURCES = ["src", "templates", "styles", "lang", "assets", "packs", "system.json", "package.json"];

export interface DevelopOptions {
  root: string;
  data: string;
  packages: Package[];
  /** Makes `dist/`, or rejects. */
  build: (skipPacks: boolean) => Promise<void>;
}

/** What a round brought up to date. */
export type Round = "nothing" | "interface" | "packs";

/** Polled, because `fs.watch` loses a file that an editor saves by renaming. */
function stampsOf(root: string): string[] {
  return SOURCES.filter((name) => existsSync(path.join(root, name)))
    .flatMap((name) => {
      const source = path.join(root, name);
      return statSync(source).isDirectory() ? filesIn(source).map((file) => `${name}/${file}`) : [name];
    })
    .map((file) => {
      const found = statSync(path.join(root, file), { throwIfNoEntry: false });
      return `${file} ${found?.mtimeMs} ${found?.size}`;
    });
}

/** Builds and links. Resolves to a function that rebuilds if a source has changed since it was last called. */
export async function develop({ root, data, packages, build }: DevelopOptions): Promise<() => Promise<Round>> {
  // Not the build's own folders, which are swapped whole while Foundry has their packs open.
  const linked = path.join(root, "dist/dev");
  let [seen, builtPacks] = ["", ""];

  const round = async (): Promise<Round> => {
    const stamps = stampsOf(root);
    if (stamps.join() === seen) return "nothing";
    seen = stamps.join();
    const packs = stamps.filter((stamp) => /(^|\/)packs\//.test(stamp)).join();
    const withPacks = packs !== builtPacks;
    await build(!withPacks);
    for (const { id } of packages) mirror(path.join(root, "dist", id), path.join(linked, id), withPacks);
    builtPacks = packs;
    return withPacks ? "packs" : "interface";
  };

  await round();
  await install({ packages, from: linked, data, link: true });
  return round;
}
