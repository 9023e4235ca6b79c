import { cpSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { build } from "../../tools/build/build.ts";
import { filesIn } from "../../tools/build/files.ts";
import { EXTRAS, SYSTEM } from "../../tools/build/packages.ts";
import { findDataFolder, usualFolders } from "../../tools/cli/data-folder.ts";
import { install } from "../../tools/cli/install.ts";
import { develop } from "../../tools/dev/develop.ts";
import { edit, read, smallProject, temporaryFolder, write } from "./fixture.ts";

// Real, until a test makes one fail.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, cpSync: vi.fn(fs.cpSync), renameSync: vi.fn(fs.renameSync) };
});
afterEach(() => void vi.resetAllMocks());

function dataFolder(): string {
  const folder = temporaryFolder();
  mkdirSync(path.join(folder, "Data"));
  return folder;
}

describe("the data folder", () => {
  it("is looked for where Foundry's documentation puts it", () => {
    expect(usualFolders("win32", "C:\\Users\\a", { LOCALAPPDATA: "D:\\Local" })).toEqual(["D:\\Local\\FoundryVTT"]);
    expect(usualFolders("win32", "C:\\Users\\a", {})).toEqual(["C:\\Users\\a\\AppData\\Local\\FoundryVTT"]);
    expect(usualFolders("darwin", "/Users/a", {})).toEqual(["/Users/a/Library/Application Support/FoundryVTT"]);
    expect(usualFolders("linux", "/home/a", {})).toEqual([
      "/home/a/.local/share/FoundryVTT",
      "/home/a/FoundryVTT",
      "/local/FoundryVTT",
    ]);
  });

  it("is --data, else the variable, else where options.json points, else the first usual one", () => {
    const [given, variable, moved, first, second] = Array.from({ length: 5 }, dataFolder);
    const usual = [temporaryFolder(), first, second];
    expect(findDataFolder(undefined, {}, usual)).toBe(first);
    write(first, "Config/options.json", '{ "dataPath": null }');
    expect(findDataFolder(undefined, {}, usual)).toBe(first);
    write(first, "Config/options.json", `\uFEFF${JSON.stringify({ dataPath: moved })}`);
    expect(findDataFolder(undefined, {}, usual)).toBe(moved);
    expect(findDataFolder(undefined, { FOUNDRY_VTT_DATA_PATH: variable }, usual)).toBe(variable);
    expect(findDataFolder(given, { FOUNDRY_VTT_DATA_PATH: variable }, usual)).toBe(given);
  });

  it("is never guessed when what names it is wrong", () => {
    const [good, bare] = [dataFolder(), temporaryFolder()];
    expect(() => findDataFolder(path.join(good, "Data"), {}, [good])).toThrow(`Did you mean ${good}?`);
    expect(() => findDataFolder("", {}, [good])).toThrow("--data is empty");
    expect(() => findDataFolder(undefined, { FOUNDRY_VTT_DATA_PATH: bare }, [good])).toThrow("has no Data folder");
    expect(() => findDataFolder(undefined, {}, [bare])).toThrow(`not in ${bare}`);
    write(good, "Config/options.json", JSON.stringify({ dataPath: path.join(bare, "gone") }));
    expect(() => findDataFolder(undefined, {}, [good])).toThrow(/dataPath in .*gone, which does not exist/);
    write(good, "Config/options.json", "{");
    expect(() => findDataFolder(undefined, {}, [good])).toThrow(/Cannot read .*options\.json/);
  });
});

describe("installing", () => {
  const manifest = (id: string, version: string): string => JSON.stringify({ id, version });
  const snapshot = (folder: string) => Object.fromEntries(filesIn(folder).map((file) => [file, read(folder, file)]));
  const OTHERS = { "Data/systems/plerion-old/a.txt": "kept", "Data/worlds/mine/world.json": "{}" };

  function setUp() {
    const [from, data] = [temporaryFolder(), dataFolder()];
    for (const { id, route, manifest: file } of [SYSTEM, EXTRAS]) {
      write(from, `${id}/${file}`, manifest(id, "2.0.0"));
      write(data, `Data/${route}/${file}`, manifest(id, "1.0.0"));
      write(data, `Data/${route}/stale.js`, "old");
    }
    for (const [file, text] of Object.entries(OTHERS)) write(data, file, text);
    return { from, data, packages: [SYSTEM, EXTRAS] };
  }

  async function expectRefusal(options: ReturnType<typeof setUp>, message: RegExp): Promise<void> {
    const state = () => [snapshot(options.data), readdirSync(options.data, { recursive: true })];
    const before = state();
    await expect(install(options)).rejects.toThrow(message);
    expect(state()).toEqual(before);
  }

  it("replaces older copies whole, and touches nothing else", async () => {
    const options = setUp();
    expect(await install(options)).toMatchObject(Array(2).fill({ version: "2.0.0", replaced: "1.0.0" }));
    expect(snapshot(options.data)).toEqual({
      ...OTHERS,
      "Data/systems/plerion/system.json": manifest("plerion", "2.0.0"),
      "Data/modules/plerion-extras/module.json": manifest("plerion-extras", "2.0.0"),
    });
    expect(readdirSync(path.join(options.data, "Data/modules"))).toEqual(["plerion-extras"]);
  });

  it("replaces a link, and not what it leads to", async () => {
    const [options, clone] = [setUp(), temporaryFolder()];
    const target = path.join(options.data, "Data/systems/plerion");
    write(clone, "mine.txt", "mine");
    rmSync(target, { recursive: true });
    symlinkSync(clone, target, "junction");
    await install(options);
    expect([lstatSync(target).isDirectory(), filesIn(clone)]).toEqual([true, ["mine.txt"]]);
  });

  it.each([
    ["another package", "Data/modules/plerion-extras/module.json", /is not a copy of plerion-extras/],
    ["a clone", "Data/systems/plerion/.git/HEAD", /a project's own folder/],
  ])("refuses to replace %s", async (_what, file, message) => {
    const options = setUp();
    write(options.data, file, manifest("other", "1"));
    await expectRefusal(options, message);
  });

  it("installs nothing when one package is not built", async () => {
    const options = setUp();
    rmSync(path.join(options.from, EXTRAS.id), { recursive: true });
    await expectRefusal(options, /no built plerion-extras/);
  });

  it("leaves the old copies when the disk is full", async () => {
    const options = setUp();
    vi.mocked(cpSync).mockImplementation((_from, to) => {
      write(String(to), "half.js", "");
      throw new Error("ENOSPC: no space left on device");
    });
    await expectRefusal(options, /Cannot write in .*no space left/);
  });

  it("puts both old copies back when the second new one cannot be moved in", async () => {
    const options = setUp();
    const fs = await vi.importActual<typeof import("node:fs")>("node:fs");
    vi.mocked(renameSync).mockImplementation((from, to) => {
      if (/\.plerion-extras-\w+.plerion-extras$/.test(String(from))) throw new Error("EBUSY");
      fs.renameSync(from, to);
    });
    await expectRefusal(options, /Cannot replace .*plerion-extras/);
  });
});

it("npm run dev links a build, follows the sources, survives a fault, and leaves open packs alone", async () => {
  const [root, data] = [smallProject(), dataFolder()];
  const round = await develop({ root, data, packages: [SYSTEM], build: (skipPacks) => build({ root, skipPacks }) });
  const system = path.join(data, "Data/systems/plerion");
  expect([lstatSync(system).isSymbolicLink(), await round()]).toEqual([true, "nothing"]);

  write(system, "packs/arms/written-by-foundry", "");
  const script = statSync(path.join(system, "plerion.mjs")).mtimeMs;
  write(root, "templates/more.hbs", "<b></b>");
  expect([await round(), read(system, "templates/more.hbs")]).toEqual(["interface", "<b></b>"]);
  expect(filesIn(system)).toContain("packs/arms/written-by-foundry");
  expect(statSync(path.join(system, "plerion.mjs")).mtimeMs).toBe(script);

  edit(root, "packs/arms/blades.yaml", "d8", "lots");
  await expect(round()).rejects.toThrow("sword");
  expect(await round()).toBe("nothing");
  edit(root, "packs/arms/blades.yaml", "lots", "d10");
  rmSync(path.join(root, "templates/more.hbs"));
  expect(await round()).toBe("packs");
  expect(filesIn(system).filter((file) => /more|written|arms\/CURRENT/.test(file))).toEqual(["packs/arms/CURRENT"]);
});
