import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { release } from "../../tools/release/release.ts";
import { playFirstFight } from "./support/first-fight.ts";
import { playFirstNight } from "./support/first-night.ts";
import { test } from "./support/table.ts";

test.use({
  async tableOptions({ generation }, use) {
    const folder = mkdtempSync(path.join(tmpdir(), `plerion-release-${generation}-`));
    const system = path.join(folder, "plerion");
    for (const [name, bytes] of Object.entries(
      unzipSync(readFileSync(release({ out: path.join(folder, "out") }).zip)),
    )) {
      mkdirSync(path.dirname(path.join(system, name)), { recursive: true });
      writeFileSync(path.join(system, name), bytes);
    }
    await use({ system });
    rmSync(folder, { recursive: true });
  },
});

test("the first fight plays the same on the unpacked release zip", ({ table }) => playFirstFight(table));

test("the first night plays the same on the unpacked release zip @full", async ({ table }) => {
  test.slow();
  await playFirstNight(table);
});
