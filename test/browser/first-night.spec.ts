import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { playFirstNight } from "./support/first-night.ts";
import { expect, Table, test } from "./support/table.ts";

test("a first night plays right on the table that `npm start` runs", async ({ context, generation }) => {
  test.slow();
  // Only its last step is run, because the build before it would replace what the other tests are reading.
  const { start } = JSON.parse(readFileSync("package.json", "utf8")).scripts;
  const command = start.split(" && tsx ").at(-1).split(" ");
  const world = mkdtempSync(path.join(tmpdir(), "plerion-start-"));
  const server = spawn(process.execPath, ["--import", "tsx", ...command, "--port", "0", "--world", world]);
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  try {
    await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\S+\/game/);
    const table = new Table(context, /http:\S+\/game/.exec(printed)[0], generation);
    await playFirstNight(table);
    expect(table.problems).toEqual([]);
  } finally {
    await context.close();
    server.kill();
    await once(server, "exit");
    rmSync(world, { recursive: true });
  }
});
