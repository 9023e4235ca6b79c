import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { Server } from "node:http";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ADA, writeFiles } from "./fixture.ts";
import { connect, fixture, get, start, worldAt } from "./support.ts";

test("the table knows nothing of Plerion: it neither names it nor imports from outside its own folder", () => {
  const root = path.resolve("tools/practice");
  const files = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  expect(files).toContain(path.join(root, "client/main.ts"));
  for (const file of files) {
    const code = readFileSync(file, "utf8");
    expect(path.relative(root, file) + code, file).not.toMatch(/plerion/i);
    for (const [, target] of code.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g))
      expect(path.relative(root, path.resolve(file, "..", target)), file).not.toMatch(/^\.\./);
  }
});

describe("who is answered", () => {
  test("the server is bound to loopback", async () => {
    const listen = vi.spyOn(Server.prototype, "listen");
    onTestFinished(() => listen.mockRestore());
    await start();
    expect(listen.mock.contexts.map((server) => (server as Server).address())).toMatchObject([
      { address: "127.0.0.1" },
    ]);
  });

  test("its own pages are, by address or as localhost", async () => {
    const { url } = await start();
    for (const name of ["127.0.0.1", "localhost"]) {
      const host = `${name}:${new URL(url).port}`;
      const headers = { host, origin: `http://${host}` };
      expect((await get(url, "/table/game", headers)).status).toBe(200);
      expect((await connect(url, "gm", headers)).kind).toBe("welcome");
    }
  });

  // Only the headers are foreign: every request goes to the test's own server.
  test.each([
    ["another site", () => ({ origin: "http://other.invalid" })],
    ["another port", (port: number) => ({ origin: `http://127.0.0.1:${port + 1}` })],
    ["an opaque origin", () => ({ origin: "null" })],
    ["another host", (port: number) => ({ host: `other.invalid:${port}` })],
    ["a rebound name", (port: number) => ({ host: `other.invalid:${port}`, origin: `http://other.invalid:${port}` })],
    ["a name that only starts well", (port: number) => ({ host: `localhost.other.invalid:${port}` })],
    ["another site's script tag", () => ({ "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" })],
    ["another port's script tag", () => ({ "sec-fetch-site": "same-site", "sec-fetch-dest": "script" })],
    ["another port's frame", () => ({ "sec-fetch-site": "same-site", "sec-fetch-dest": "iframe" })],
  ])("%s is refused over HTTP and WebSocket", async (_name, headersFor) => {
    const { url } = await start();
    const headers = headersFor(Number(new URL(url).port));
    for (const route of ["/table/game", "/table/systems/tiny/tiny.js"])
      expect((await get(url, route, headers)).status).toBe(403);
    await expect(connect(url, "gm", headers)).rejects.toThrow("403");
  });

  test("a link from another site opens the page", async () => {
    const headers = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
    expect((await get((await start()).url, "/table/game", headers)).status).toBe(200);
  });

  test("an unknown user gets no socket", async () => {
    await expect(connect((await start()).url, "player3" as never)).rejects.toThrow("403");
  });
});

describe("what is served", () => {
  test("a package's files, under the route prefix only, and for reading only", async () => {
    const folders = fixture();
    const { url } = await start(folders, { modules: [folders.module] });
    expect((await get(url, "/table/systems/tiny/two-roots.hbs")).body).toBe("<p>One</p><p>Two</p>");
    expect((await get(url, "/table/modules/extra/extra.js")).status).toBe(200);
    expect((await get(url, "/systems/tiny/two-roots.hbs")).status).toBe(404);
    expect((await get(url, "/table/systems/tiny/two-roots.hbs", {}, "PUT")).status).toBe(405);
    expect(await get(url, "/?user=player1")).toMatchObject({ status: 302, location: "/table/game?user=player1" });
  });

  test("nothing beside a package's folder", async () => {
    const folders = fixture();
    writeFiles(folders.root, { "beside.txt": "private", "tiny-twin/beside.txt": "private" });
    const { url } = await start(folders);
    const climbs = ["../", "%2e%2e/", ".%2E/", "..%2f", "%2e%2e%2F", "..%5c", "..\\", "..%252f", "/../", "x/../../"];
    const targets = ["beside.txt", "tiny-twin/beside.txt", "world/world.json", "extra/extra.js"];
    const routes = [
      ...climbs.flatMap((climb) => targets.map((target) => `systems/tiny/${climb}${target}`)),
      `systems/tiny/${path.join(folders.root, "beside.txt")}`,
      "systems/tiny-twin/beside.txt",
      "systems/tiny/tiny.js%00",
      "systems/tiny/%",
      "systems/tiny/",
      "modules/extra/extra.js",
      "world.json",
    ];
    for (const route of routes) expect((await get(url, `/table/${route}`)).status, route).toBe(404);
  });

  test("no hidden file, and nothing that a link leads out to, though the package itself may be a link", async () => {
    const folders = fixture();
    writeFiles(folders.root, { "beside/a.txt": "private", "tiny/.git/config": "private", "tiny/a b.txt": "public" });
    symlinkSync(path.join(folders.root, "beside"), path.join(folders.system, "out"), "junction");
    const system = path.join(folders.root, "linked");
    symlinkSync(folders.system, system, "junction");
    const { url } = await start({ ...folders, system });
    expect((await get(url, "/table/systems/tiny/a%20b.txt")).body).toBe("public");
    for (const file of ["out/a.txt", "%6fut/a.txt", ".git/config", "%2egit/config"])
      expect((await get(url, `/table/systems/tiny/${file}`)).status, file).toBe(404);
  });

  test.each([
    { packs: [{ name: "tools", path: "../extra", type: "JournalEntry" }] },
    { esmodules: ["../extra/extra.js"] },
  ])("a manifest may not list what is outside its folder: %j", async (listed) => {
    const folders = fixture();
    writeFiles(folders.system, { "system.json": { id: "tiny", title: "Tiny", version: "1", ...listed } });
    await expect(start(folders)).rejects.toThrow(/lists \.\.\/extra.*outside that folder/);
  });
});

describe("the saved world", () => {
  test("survives a restart, and is not seeded again", async () => {
    const folders = fixture();
    const first = await start(folders);
    await (await connect(first.url, "gm")).write("update", "Actor", { _id: ADA, system: { hp: 1 } });
    await first.close();
    const { actors } = await worldAt((await start(folders)).url);
    expect(actors).toMatchObject([{ name: "Ada", system: { hp: 1, rank: 2 } }, { name: "Rat" }]);
  });

  test("reaches the disk while the table is still open", async () => {
    const folders = fixture();
    await (await connect((await start(folders)).url, "gm")).write("update", "Actor", { _id: ADA, name: "Adelaide" });
    await expect.poll(() => readFileSync(path.join(folders.world, "world.json"), "utf8")).toContain("Adelaide");
  });

  const users = [{ _id: "userReferee00001" }];

  test.each([
    ["cut short", '{"system":"tiny","documents":{"actors":[', /world\.json is damaged/],
    ["empty", "", /world\.json is damaged/],
    ["null", "null", /world\.json is damaged/],
    ["without documents", { system: "tiny" }, /world\.json is damaged/],
    ["with text for its documents", { system: "tiny", documents: "lost" }, /world\.json is damaged/],
    ["without users", { system: "tiny", documents: { actors: [] } }, /world\.json is damaged/],
    ["with a list that is not one", { system: "tiny", documents: { users, actors: {} } }, /is damaged.*actors/],
    ["with a hole in a list", { system: "tiny", documents: { users, actors: [null] } }, /is damaged.*actors/],
    ["of another system", { system: "other", documents: { users } }, /world\.json is a world of the system other/],
  ])("a file that is %s is named, and left as it is", async (_name, content, message) => {
    const folders = fixture();
    writeFiles(folders.world, { "world.json": content });
    const read = () => readFileSync(path.join(folders.world, "world.json"), "utf8");
    const before = read();
    await expect(start(folders)).rejects.toThrow(message);
    expect(read()).toBe(before);
  });
});

describe("compiled packs", () => {
  async function withPack(coreVersion: string) {
    const folders = fixture();
    const manifest = JSON.parse(readFileSync(path.join(folders.system, "system.json"), "utf8"));
    const pack = { name: "tools", label: "Tools", path: "tools", type: "Item", system: "tiny" };
    const _id = "itemSaw000000001";
    writeFiles(folders.root, {
      "tiny/system.json": { ...manifest, packs: [{ ...pack, ownership: { PLAYER: "NONE" } }] },
      "sources/saw.json": { _id, _key: `!items!${_id}`, name: "Saw", type: "tool", _stats: { coreVersion } },
    });
    await compilePack(path.join(folders.root, "sources"), path.join(folders.system, "tools"));
    return folders;
  }

  test("are read from LevelDB, for those who may see them", async () => {
    const { url } = await start(await withPack("13.347"));
    const read = { kind: "pack", pack: "tiny.tools" };
    expect(await (await connect(url, "gm")).ask(read)).toMatchObject([{ name: "Saw", type: "tool" }]);
    await expect((await connect(url, "player1")).ask(read)).rejects.toThrow("lack permission");
  });

  test("may not be stamped by a newer Foundry than the oldest one imitated", async () => {
    await expect(start(await withPack("14.360"))).rejects.toThrow(/tiny\.tools.*coreVersion/);
  });
});
