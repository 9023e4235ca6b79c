import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { readData } from "./files.ts";
import { BuildError } from "./problems.ts";
import { asData } from "./shape.ts";

const LIBRARY = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function dependencyOf(folder: string, name: string): string {
  const found = path.join(folder, "node_modules", name);
  if (existsSync(found)) return found;
  if (folder === path.dirname(folder)) throw new BuildError(`${name} is not installed`);
  return dependencyOf(path.dirname(folder), name);
}

/** Dependencies count too: d3-delaunay's file has its own built in, where no bundler sees them. */
function noticesOf(folder: string): string[] {
  const { name, version, license, dependencies } = asData(readData(folder, "package.json"), folder);
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new BuildError(`${String(name)} is bundled, but has no licence file to ship`);
  const text = readFileSync(path.join(folder, file), "utf8").trim();
  const below = Object.keys(dependencies ?? {}).flatMap((each) => noticesOf(dependencyOf(folder, each)));
  return [`## ${String(name)} ${String(version)} (${String(license)})\n\n${text}\n`, ...below];
}

/** Ships the licence of each bundled library, which minifying would drop. */
export function notices(fileName: string): Plugin {
  return {
    name: "plerion:notices",
    generateBundle(_options, bundle): void {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      const folders = new Set(modules.flatMap((id) => LIBRARY.exec(id)?.[0] ?? []));
      const texts = [...new Set([...folders].flatMap(noticesOf))].sort();
      const source = ["# Libraries in the scripts\n", ...(texts.length > 0 ? texts : ["None.\n"])].join("\n");
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}
