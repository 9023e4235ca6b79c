import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { filesIn } from "./files.ts";
import { BuildError } from "./problems.ts";

/** Writes `templates/index.json`, from which one request gives every partial, and the names of the other templates. */
export function writeTemplateIndex(folder: string): void {
  const root = path.join(folder, "templates");
  const sources = filesIn(root)
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => ({ name: file.slice(0, -".hbs".length), text: readFileSync(path.join(root, file), "utf8") }));
  const included = new Set(
    sources.flatMap(({ text }) => Array.from(text.matchAll(/> ?"?plerion\.([\w-]+)/g), ([, name]) => name)),
  );
  const isPartial = ({ name }: { name: string }): boolean =>
    /^(parts|chat)\//.test(name) && included.has(path.basename(name));
  const partials = Object.fromEntries(sources.filter(isPartial).map(({ name, text }) => [path.basename(name), text]));
  const missing = [...included].find((name) => name && !(name in partials));
  if (missing) throw new BuildError(`a template includes plerion.${missing}, which is in neither parts/ nor chat/`);
  const templates = sources.filter((each) => !isPartial(each)).map(({ name }) => name);
  writeFileSync(path.join(root, "index.json"), JSON.stringify({ partials, templates }));
}
