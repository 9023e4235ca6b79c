import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "./fixture.ts";
import { connect, fixture, start } from "./support.ts";

/** Runs the command on a fixture until it prints a URL or ends. A later option overrides an earlier one. */
async function run({ root, world }: ReturnType<typeof fixture>, ...options: string[]) {
  writeFiles(root, { "seed.mjs": 'export default () => ({ actors: [{ name: "Seeded", type: "hero" }] });' });
  const given = ["--port", "0", "--world", world, "--seed", path.join(root, "seed.mjs"), ...options];
  const child = spawn(process.execPath, ["--import", "tsx", "tools/practice/main.ts", ...given]);
  const ended = once(child, "close");
  const stop = async () => {
    child.kill();
    await ended;
  };
  onTestFinished(stop);
  let [output, errors] = ["", ""];
  child.stderr.on("data", (chunk) => (errors += chunk));
  const printed = new Promise((resolve) =>
    child.stdout.on("data", (chunk) => /http:\S+\s/.test((output += chunk)) && resolve(null)),
  );
  await Promise.race([printed, ended]);
  return { url: /http:\S+/.exec(output)?.[0] ?? "", errors, code: child.exitCode, stop };
}

test("it prints its URL, seeds a new world, activates each --module, and saves to --world when stopped", async () => {
  const folders = fixture();
  writeFiles(folders.root, { "more/module.json": { id: "more", title: "More", version: "1" } });
  const modules = ["--module", folders.module, "--module", path.join(folders.root, "more")];
  const { url, stop } = await run(folders, "--system", folders.system, ...modules);
  const gm = await connect(url, "gm");
  expect(gm.packages.map(({ route }) => route)).toEqual(["systems/tiny", "modules/extra", "modules/more"]);
  await gm.write("create", "Actor", { name: "Added", type: "hero" });
  await stop();

  const { world } = await connect((await start(folders, { empty: true })).url, "gm");
  expect(world.actors.map(({ name }) => name)).toEqual(["Seeded", "Added"]);
});

test("--port is refused while in use and taken once free, and --empty skips the seed", async () => {
  const [other, folders] = [await start(), fixture()];
  const { port } = new URL(other.url);
  const options = ["--system", folders.system, "--port", port, "--empty"];
  const refused = await run(folders, ...options);
  expect(refused).toMatchObject({ code: 1, errors: expect.stringContaining(`Port ${port} is already in use`) });
  expect(existsSync(path.join(folders.world, "world.json"))).toBe(false);

  await other.close();
  const { url } = await run(folders, ...options);
  expect(new URL(url).host).toBe(`127.0.0.1:${port}`);
  const { world, packages } = await connect(url, "gm");
  expect([world.actors.length, world.users.length, packages.length]).toEqual([0, 4, 1]);
});

test.each([
  ["--system tiny --port many", /--port .*"many"/],
  ["--system tiny --port 65536", /--port .*"65536"/],
  ["--system tiny --colour", /--colour[^]*--system DIR/],
  ["--empty", /--system must name/],
  ["--system extra", /no manifest at .*system\.json/],
  ["--system tiny --module tiny", /no manifest at .*module\.json/],
  ["--system tiny --world seed.mjs", /seed\.mjs cannot be used as a world folder/],
])("%s ends with a message and no stack trace", async (line, message) => {
  const folders = fixture();
  const inFixture = (word: string) => (/^(tiny|extra|seed)/.test(word) ? path.join(folders.root, word) : word);
  const { code, errors } = await run(folders, ...line.split(" ").map(inFixture));
  expect(errors).toMatch(message);
  expect(errors).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
});
