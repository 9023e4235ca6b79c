import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../tools/build/files.ts";
import { temporaryFolder, write } from "./fixture.ts";

const TSC = path.join(ROOT, "node_modules/typescript/bin/tsc");

/** A project that has installed the built package, and the dependencies that it declares. */
function consumer(): string {
  const root = temporaryFolder();
  for (const name of ["package.json", "dist/rules"]) {
    cpSync(path.join(ROOT, name), path.join(root, "node_modules/plerion", name), { recursive: true });
  }
  const { dependencies } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    const folder = path.join("node_modules", name);
    cpSync(path.join(ROOT, folder), path.join(root, folder), { recursive: true, dereference: true });
  }
  write(root, "package.json", '{ "type": "module" }');
  return root;
}

function node(cwd: string, ...args: string[]): string {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return (stdout + stderr).trim();
}

describe("plerion/rules", () => {
  it("runs in plain Node", () => {
    const root = consumer();
    write(root, "main.js", 'import { passesSave } from "plerion/rules"; console.log(`${passesSave(10, 10)}`);');
    expect(node(root, "main.js")).toBe("true");
  });

  it.each([
    ["NodeNext", "NodeNext"],
    ["ESNext", "bundler"],
  ])("has types under module %s and resolution %s", (module, moduleResolution) => {
    const root = consumer();
    const compilerOptions = { module, moduleResolution, strict: true, noEmit: true, types: [], lib: ["ES2023"] };
    write(root, "tsconfig.json", JSON.stringify({ compilerOptions }));
    write(root, "main.ts", 'import { passesSave } from "plerion/rules"; export const text: string = passesSave(1, 2);');
    // Exactly this error shows that the declarations are both sound and in use.
    expect(node(root, TSC, "-p", ".", "--pretty", "false")).toMatch(
      /^main.ts.*'boolean' is not assignable to type 'string'.$/,
    );
  });
});
