/** The table's own script, stylesheet and icons. A packaged table has these ready made. */
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { ICON_ROUTES, iconAt } from "./icons.ts";

let bundling: Promise<Map<string, string>> | undefined;

async function bundle(): Promise<Map<string, string>> {
  const client = (file: string): string => fileURLToPath(new URL(`../client/${file}`, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [client("main.ts"), client("styles/main.css")],
    entryNames: "[name]",
    outdir: "client",
    alias: { handlebars: "handlebars/dist/cjs/handlebars.js" },
    absWorkingDir: client(""),
    external: ["*.svg"],
    bundle: true,
    format: "esm",
    target: "es2023",
    keepNames: true,
    write: false,
    logLevel: "silent",
  });
  return new Map(outputFiles.map(({ path, text }) => [path.endsWith(".css") ? "table.css" : "table.js", text]));
}

/** Each file's text, by its route. */
export async function ownFiles(): Promise<Map<string, string>> {
  const icons = ICON_ROUTES.map((route): [string, string] => [route, iconAt(route) ?? ""]);
  return new Map([...(await (bundling ??= bundle())), ...icons]);
}
