import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import { release } from "../../tools/release/release.ts";
import { releaseUrls } from "../../tools/release/urls.ts";
import { read, temporaryFolder, write } from "./fixture.ts";

const { version }: { version: string } = JSON.parse(read(ROOT, "package.json"));

function command(args: string[], repository = ""): { status: number | null; stdout: string; stderr: string } {
  const env = { ...process.env, GITHUB_REPOSITORY: repository };
  const script = ["node_modules/tsx/dist/cli.mjs", "tools/release/main.ts", ...args];
  return spawnSync(process.execPath, script, { cwd: ROOT, env, encoding: "utf8" });
}

describe("a release", () => {
  it("zips the whole built system, with the published manifest at its root", () => {
    const out = temporaryFolder();
    const { zip, manifest } = release({ out, repository: "owner/name" });
    const files = unzipSync(readFileSync(zip));
    expect(readdirSync(out).sort()).toEqual(["plerion.zip", "system.json"]);
    expect(strFromU8(files["system.json"] ?? new Uint8Array())).toBe(readFileSync(manifest, "utf8"));
    const built = filesIn(path.join(ROOT, "dist/plerion")).filter((file) => !/\/(LOCK|LOG|LOG\.old)$/.test(file));
    expect(Object.keys(files).sort()).toEqual(built);
    expect(JSON.parse(readFileSync(manifest, "utf8"))).toMatchObject({
      id: "plerion",
      version,
      url: "https://github.com/owner/name",
      bugs: "https://github.com/owner/name/issues",
      readme: `https://github.com/owner/name/blob/v${version}/README.md`,
      manifest: "https://github.com/owner/name/releases/latest/download/system.json",
      download: `https://github.com/owner/name/releases/download/v${version}/plerion.zip`,
    });
  });

  it("leaves out the lock and the log of a pack that has been opened, but not its data", () => {
    const system = temporaryFolder();
    write(system, "system.json", '{ "version": "1.0.0" }');
    for (const file of ["LOCK", "LOG", "000003.log"]) write(system, `packs/a/${file}`, "");
    const files = unzipSync(readFileSync(release({ system, out: temporaryFolder() }).zip));
    expect(Object.keys(files)).toEqual(["packs/a/000003.log", "system.json"]);
  });

  it("refuses an unbuilt system, and a destination that it would spoil or cannot write to", () => {
    const system = temporaryFolder();
    const out = temporaryFolder();
    expect(() => release({ system, out })).toThrow("run npm run build");
    write(system, "system.json", '{ "version": "1.0.0" }');
    expect(() => release({ system, out: path.join(system, "release") })).toThrow("--out must be outside");
    write(out, "package.json", "{}");
    expect(() => release({ system, out })).toThrow("--out must not be a project's own folder");
    expect(() => release({ system, out: path.join(out, "package.json") })).toThrow("Cannot write to");
  });
});

describe("its URLs", () => {
  it.each(["https://example.org/a", "https://example.org/a/"])("come from %s before the repository", (baseUrl) => {
    expect(releaseUrls({ baseUrl, repository: "owner/name" }, "1.0.0")).toEqual({
      url: "https://example.org/a",
      manifest: "https://example.org/a/system.json",
      download: "https://example.org/a/plerion.zip",
    });
  });

  it.each([
    "",
    "example.org",
    "ftp://example.org",
    "https://",
    "https://example.org/a b",
    "https://example.org/?a=1",
    "https://example.org/system.json",
    "https://me:secret@example.org",
  ])('cannot come from "%s"', (baseUrl) => {
    expect(() => releaseUrls({ baseUrl }, "1.0.0")).toThrow("--base-url must");
  });

  it("cannot come from a malformed repository", () => {
    expect(() => releaseUrls({ repository: "name" }, "1.0.0")).toThrow("GITHUB_REPOSITORY must be owner/name");
  });
});

describe("the command", () => {
  it("leaves the URLs out, with a notice, when nothing gives them", () => {
    const out = temporaryFolder();
    expect(command(["--out", out])).toMatchObject({ status: 0, stdout: expect.stringContaining("Notice:") });
    const manifest: object = JSON.parse(read(out, "system.json"));
    for (const field of ["url", "manifest", "download"]) expect(manifest).not.toHaveProperty(field);
  });

  it("reads GITHUB_REPOSITORY, and releases the add-on beside the system", () => {
    const out = temporaryFolder();
    expect(command(["--out", out], "owner/name").stdout).toContain("github.com/owner/name/releases");
    expect(readdirSync(out).sort()).toEqual(["module.json", "plerion-extras.zip", "plerion.zip", "system.json"]);
    const files = unzipSync(readFileSync(path.join(out, "plerion-extras.zip")));
    expect(Object.keys(files)).toContain("plerion-extras.mjs");
    expect(strFromU8(files["module.json"] ?? new Uint8Array())).toBe(read(out, "module.json"));
    expect(JSON.parse(read(out, "module.json"))).toMatchObject({
      id: "plerion-extras",
      version,
      relationships: { systems: [{ id: "plerion" }] },
      manifest: "https://github.com/owner/name/releases/latest/download/module.json",
      download: `https://github.com/owner/name/releases/download/v${version}/plerion-extras.zip`,
    });
  });

  it.each([["--base-url", "nowhere"], ["--bogus"]])("explains %s with no stack, and writes nothing", (...args) => {
    const out = temporaryFolder();
    const { status, stderr } = command(["--out", out, ...args]);
    expect(status).toBe(1);
    expect(stderr).toContain(args[0]);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(out)).toEqual([]);
  });
});
