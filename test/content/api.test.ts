/** Macros and modules use these names, so none may go. Those that need a running system are in `public-api.ts`. */
import { describe, expect, it } from "vitest";
import * as rules from "../../dist/rules/index.js";
import { FORMAT_VERSION } from "../../src/data/format.ts";
import { STEPS } from "../../src/data/migrations/steps.ts";
import { manifest } from "./built.ts";

const PACKS = "archetypes bestiary cybernetics equipment modules retainers rules shipyard tables talents".split(" ");

describe("what has shipped", () => {
  it("includes every pack, in both languages", () => {
    const names = PACKS.flatMap((name) => [name, `${name}-it`]);
    expect(manifest.packs.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  });

  it.each(["passesSave", "parseDamage", "resolveDamage"])("includes %s in plerion/rules", (name) => {
    expect(rules).toHaveProperty(name, expect.any(Function));
  });

  it("has a migration step for every format after the first", () => {
    expect(STEPS).toHaveLength(FORMAT_VERSION - 1);
  });
});
