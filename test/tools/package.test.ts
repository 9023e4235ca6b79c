/** What `npm pack` makes, unpacked beside only the dependencies that it declares. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { filesIn, ROOT } from "../../tools/build/files.ts";
import { usualFolders } from "../../tools/cli/data-folder.ts";
import { connect, get } from "../practice/support.ts";
import { EXAMPLES } from "./examples.ts";
import { read, temporaryFolder, write } from "./fixture.ts";

const { bin, dependencies, version } = JSON.parse(read(ROOT, "package.json"));
const project = realpathSync(mkdtempSync(path.join(tmpdir(), "plerion-")));
const installed = path.join(project, "node_modules/plerion");
const command = path.join(installed, bin.plerion);

/** Nothing of the real user's is in reach. */
function environment(home: string): NodeJS.ProcessEnv {
  const { PATH, SystemRoot } = process.env;
  return { PATH, SystemRoot, HOME: home, USERPROFILE: home, LOCALAPPDATA: home, TMPDIR: home, TEMP: home };
}

function plerion(home: string, ...args: string[]) {
  return spawnSync(process.execPath, [command, ...args], { cwd: home, env: environment(home), encoding: "utf8" });
}

/** A user whose Foundry has been started once. */
function user(): { home: string; data: string } {
  const home = temporaryFolder();
  const [usual] = usualFolders(process.platform, home, environment(home));
  write(usual, "Data/worlds/mine/world.json", "{}");
  return { home, data: path.join(usual, "Data") };
}

function contents(folder: string): string[][] {
  return filesIn(folder).map((file) => [file, readFileSync(path.join(folder, file), "base64")]);
}

beforeAll(() => {
  // npm 10 runs `prepare` even with --ignore-scripts, and would rebuild dist/ under the other tests.
  const env = { ...environment(project), PLERION_SETUP: "1", npm_config_pack_destination: project };
  const pack = "npm pack --ignore-scripts --offline --no-update-notifier --silent";
  execFileSync(pack, { cwd: ROOT, env, shell: true });
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", `../../plerion-${version}.tgz`, "--strip-components=1"], { cwd: installed });
  for (const name of Object.keys(dependencies)) {
    const link = path.join(project, "node_modules", name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(path.join(ROOT, "node_modules", name), link, "junction");
  }
});

afterAll(() => rmSync(project, { recursive: true }));

describe("plerion install", () => {
  it("finds the user's data folder, and copies the whole build, with the add-on only if asked", () => {
    const { home, data } = user();
    expect(plerion(home, "install")).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(data).sort()).toEqual(["systems", "worlds"]);

    write(data, "modules/plerion-extras/module.json", '{ "id": "plerion-extras", "version": "0.0.1" }');
    expect(plerion(home, "install").stdout).toContain("plerion-extras is still 0.0.1");
    const { stdout } = plerion(user().home, "install", "--extras", "--data", path.dirname(data));
    expect(stdout).toMatch(/Installed plerion-extras .*, in place of 0\.0\.1\./);
    for (const route of ["systems/plerion", "modules/plerion-extras"])
      expect(contents(path.join(data, route))).toEqual(contents(path.join(ROOT, "dist", path.basename(route))));
  });

  it.each([
    ["install --data nowhere", /--data names .*nowhere, which does not exist/],
    ["install --data", /--data.*argument missing/],
    ["install somewhere", /Unexpected argument 'somewhere'/],
    ["instal", /no command "instal"[^]*plerion install/],
    ["practice --port 0 --colour", /--colour[^]*plerion practice/],
  ])("%s ends with a message, and writes nothing", (line, message) => {
    const { home } = user();
    const before = filesIn(home);
    const { status, stderr } = plerion(home, ...line.split(" "));
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, filesIn(home)]).toEqual([1, before]);
  });
});

it("plerion --version and --help answer, and the command can be run by its name", () => {
  const { home } = user();
  expect(plerion(home, "--version").stdout.trim()).toBe(version);
  expect(plerion(home, "install", "--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
  expect(readFileSync(command, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
});

it("plerion practice serves the system, the add-on and a crew, and saves the world where it was started", async () => {
  const home = temporaryFolder();
  const args = [command, "practice", "--port", "0", "--extras"];
  const child = spawn(process.execPath, args, { cwd: home, env: environment(home) });
  const ended = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const [output] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  const [url] = /http:\/\/127\.0\.0\.1:\S+/.exec(String(output)) ?? expect.fail(String(output));
  const { packages, world } = await connect(url, "gm");
  expect(packages.map(({ route }) => route)).toEqual(["systems/plerion", "modules/plerion-extras"]);
  expect(world.actors.map(({ name }) => name)).toContain("Mara Koytovski");
  for (const file of ["table.js", "table.css", "icons/table/chat.svg", "systems/plerion/plerion.mjs"])
    expect((await get(url, `/table/${file}`)).status, file).toBe(200);
  expect(read(home, ".practice/world/world.json")).toContain("Second Wind");
});

it("the API page's examples of plerion/rules give the values in their comments", () => {
  const claim = /^(\w[\w.]*\(.*);\s+\/\/ (.*)$/gm;
  expect(EXAMPLES.rules.join("").match(claim)?.length).toBeGreaterThanOrEqual(4);
  for (const code of EXAMPLES.rules) {
    const checked = code.replace(claim, "assert.deepEqual($1, $2);");
    write(project, "example.mjs", `import assert from "node:assert/strict";\n${checked}`);
    const run = spawnSync(process.execPath, ["example.mjs"], { cwd: project, encoding: "utf8" });
    expect(run).toMatchObject({ status: 0, stderr: "" });
  }
});

it("each bundled library's licence ships, and CREDITS.md names it", () => {
  const notices = ["plerion", "plerion-extras"].map((id) => read(installed, `dist/${id}/THIRD-PARTY.md`)).join("");
  const names = Array.from(notices.matchAll(/^## (\S+) \d/gm), ([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["valibot", "morphdom", "pure-rand", "d3-delaunay", "delaunator"]));
  expect(notices).toContain(read(ROOT, "node_modules/morphdom/LICENSE").trim());
  for (const name of names) expect(read(installed, "CREDITS.md")).toContain(`\`${name}\``);
});

// It fetches the build tools and builds, which takes minutes and the network.
it.runIf(process.env.PLERION_FULL)("installs from a git URL, as last committed", { timeout: 900_000 }, () => {
  const { home, data } = user();
  write(home, "package.json", "{}");
  execFileSync(`npm install --no-audit --no-fund --silent "git+${pathToFileURL(ROOT).href}"`, {
    cwd: home,
    shell: true,
  });
  const main = path.join(home, "node_modules/plerion", bin.plerion);
  execFileSync(process.execPath, [main, "install"], { cwd: home, env: environment(home) });
  expect(JSON.parse(read(data, "systems/plerion/system.json")).version).toBe(version);
  const script = 'import { passesSave } from "plerion/rules"; console.log(passesSave(20, 20), passesSave(1, 0))';
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: home, encoding: "utf8" })).toBe(
    "false true\n",
  );
});
