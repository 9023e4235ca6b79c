import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { filesIn, ROOT } from "./files.ts";
import { BuildError, messageOf } from "./problems.ts";

const TSC = path.join(ROOT, "node_modules/typescript/bin/tsc");

/** Compiles `plerion/rules`: plain ES modules and their declarations, checked with neither Foundry's types nor the DOM's. */
export async function compileRules(root: string, folder: string): Promise<void> {
  try {
    await promisify(execFile)(process.execPath, [TSC, "-p", "tsconfig.rules.json", "--outDir", folder], { cwd: root });
  } catch (error) {
    const report = error instanceof Error && "stdout" in error ? String(error.stdout).trim() : "";
    throw new BuildError(report || messageOf(error));
  }
  // tsc rewrites the extensions of imports in scripts, but not in declarations.
  for (const name of filesIn(folder).filter((file) => file.endsWith(".d.ts"))) {
    const file = path.join(folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replace(/"(\.\.?\/[^"]+)\.ts"/g, '"$1.js"'));
  }
  // The output holds `rules/` beside `formats/`, and the package's entry stays at its top.
  for (const name of ["index.js", "index.d.ts"])
    writeFileSync(path.join(folder, name), 'export * from "./rules/index.js";\n');
}
