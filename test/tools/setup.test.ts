import { spawnSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../tools/build/files.ts";
import { findChromium } from "../../tools/chromium.mjs";
import { temporaryFolder, write } from "./fixture.ts";

function program(folder: string, name: string, script = ""): string {
  write(folder, name, `#!/bin/sh\n${script}`);
  chmodSync(path.join(folder, name), 0o755);
  return path.join(folder, name);
}

describe("findChromium", () => {
  it("takes the setting before PATH, as a path or as a command", () => {
    const PATH = temporaryFolder();
    const [usual, mine] = [program(PATH, "chromium-browser"), program(PATH, "mine")];
    expect(findChromium({ PATH })).toBe(usual);
    expect(findChromium({ PATH, PLERION_CHROMIUM: mine })).toBe(mine);
    expect(findChromium({ PATH, PLERION_CHROMIUM: "mine" })).toBe(mine);
  });

  it("says so when the setting is wrong", () => {
    const folder = temporaryFolder();
    for (const PLERION_CHROMIUM of [folder, path.join(folder, "none")]) {
      expect(() => findChromium({ PLERION_CHROMIUM })).toThrow(`PLERION_CHROMIUM is "${PLERION_CHROMIUM}"`);
    }
  });
});

// The stand-in for npm is a shell script.
describe.skipIf(process.platform === "win32")("setup", () => {
  const lock = (packages: object): string => JSON.stringify({ packages });

  function setUp(installed: string | null, npm = 'echo "ran npm $*"'): { status: number | null; output: string } {
    const root = temporaryFolder();
    for (const file of ["tools/setup.mjs", "tools/chromium.mjs"]) cpSync(path.join(ROOT, file), path.join(root, file));
    const otherPlatform = { version: "1.0.0", optional: true };
    write(root, "package-lock.json", lock({ "node_modules/a": { version: "2.0.0" }, "node_modules/b": otherPlatform }));
    if (installed) {
      write(root, "node_modules/.package-lock.json", lock({ "node_modules/a": { version: installed } }));
      write(root, "node_modules/a/package.json", "{}");
    }
    const env = { PATH: path.dirname(program(root, "bin/npm", npm)) };
    const run = spawnSync(process.execPath, ["tools/setup.mjs"], { cwd: root, env, encoding: "utf8" });
    return { status: run.status, output: run.stdout + run.stderr };
  }

  it.each([null, "1.0.0"])("installs, dev dependencies included, when the installed version is %s", (installed) => {
    expect(setUp(installed)).toEqual({ status: 0, output: expect.stringContaining("ran npm ci --include=dev") });
  });

  it("does nothing when the packages are current", () => {
    expect(setUp("2.0.0")).toEqual({ status: 0, output: "" });
  });

  it("fails when npm does", () => {
    expect(setUp(null, "exit 1")).toEqual({ status: 1, output: expect.stringContaining("npm ci failed") });
  });
});
