import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { BuildError, messageOf } from "./problems.ts";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** Every file below a folder: relative, sorted, and with forward slashes on every platform. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesIn(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : [entry.name],
    )
    .sort();
}

/** Reads a JSON or YAML file, and names it if that fails. */
export function readData(root: string, file: string): unknown {
  try {
    const text = readFileSync(path.join(root, file), "utf8");
    return file.endsWith(".json") ? JSON.parse(text) : parse(text);
  } catch (error) {
    throw new BuildError(`${file}: ${messageOf(error)}`);
  }
}
