import path from "node:path";
import type { Value } from "sass";
import type { Plugin } from "vite";
import { glyphUrl } from "./icons.ts";

const STAND_IN = "\0stylesheet";

/**
 * Compiles the imported Sass file with Sass alone. Vite's own pipeline would rebase and resolve each `url()`, but ours
 * are already relative to the built stylesheet and name files that the build makes. By default it keeps its name.
 */
export function stylesheet(fileName?: string): Plugin {
  return {
    name: "plerion:stylesheet",
    enforce: "pre",
    resolveId: {
      filter: { id: /\.scss$/ },
      async handler(source, importer): Promise<string | null> {
        const file = await this.resolve(source, importer);
        if (!file) return null;
        const { compile, SassString } = await import("sass");
        const inline = ([name]: Value[]): Value =>
          new SassString(glyphUrl(name?.assertString().text ?? ""), { quotes: false });
        const { css } = compile(file.id, { style: "compressed", functions: { "inline-glyph($name)": inline } });
        this.emitFile({ type: "asset", fileName: fileName ?? `${path.parse(file.id).name}.css`, source: css });
        return STAND_IN;
      },
    },
    load: (id): string | null => (id === STAND_IN ? "export {};" : null),
  };
}
