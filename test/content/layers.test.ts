/** What the linter cannot see of the layout: `import()`, subjects and loose files. */
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import { read } from "../tools/fixture.ts";

const files = filesIn(path.join(ROOT, "src")).filter((file) => file.endsWith(".ts"));
const sources = new Map(files.map((file) => [file, read(ROOT, `src/${file}`)]));
const DYNAMIC = /(?<!typeof )import\("(\.[^"]+)"\)/g;

/** Every import of a value, as [from, to]. */
const imports = [...sources].flatMap(([file, source]) =>
  [
    ...source.matchAll(/^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+\.ts)"/gm),
    ...source.matchAll(DYNAMIC),
  ].map(([, target]) => [file, path.posix.join(path.posix.dirname(file), target)]),
);

/** The nodes that can reach themselves. */
function onCycles(edges) {
  const next = (node) => edges.filter(([from]) => from === node).map(([, to]) => to);
  const graph = new Map(edges.map(([from]) => [from, next(from)]));
  return [...graph.keys()].filter((start) => {
    const reached = new Set(graph.get(start));
    for (const node of reached) for (const each of graph.get(node) ?? []) reached.add(each);
    return reached.has(start);
  });
}

describe("the source", () => {
  it("is searched by a check that finds a cycle", () => {
    expect(onCycles(["ab", "bc", "cb", "cd"].map((pair) => pair.split("")))).toEqual(["b", "c"]);
    expect(imports).toContainEqual(["registry-operations.ts", "actions/trade/credits.ts"]);
  });

  it("has no cycle between files", () => expect(onCycles(imports)).toEqual([]));

  it("has no cycle between subjects", () => {
    const subjectOf = (file) => /^(rules|actions|apps)\/[^/]+(?=\/)/.exec(file)?.[0];
    const edges = imports.map((pair) => pair.map(subjectOf)).filter(([from, to]) => from && to && from !== to);
    expect(onCycles(edges)).toEqual([]);
  });

  it("keeps the system's import() calls in the registry", () => {
    expect(files.filter((file) => !file.startsWith("extras/") && sources.get(file).match(DYNAMIC)).sort()).toEqual([
      "registry-operations.ts",
      "registry.ts",
    ]);
  });

  it("has no loose file in actions/, and no action that loads an app", () => {
    const actions = files.filter((file) => file.startsWith("actions/"));
    expect(
      actions.filter((file) => file.split("/").length < 3 || sources.get(file).includes("platform/lazy.ts")),
    ).toEqual([]);
  });
});
