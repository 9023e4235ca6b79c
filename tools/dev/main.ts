/** `npm run dev`. See docs/installing.md. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../build/files.ts";
import { BuildError, messageOf, runCommand } from "../build/problems.ts";
import { readDestination } from "../cli/install-command.ts";
import { placeOf } from "../cli/places.ts";
import { develop } from "./develop.ts";

const POLL_MS = 400;
const ADVICE = {
  interface: "Reload Foundry's tab.",
  packs: "The packs have changed: return to Foundry's setup screen, and launch the world again.",
};

/** In a process of its own, because the build imports the data models, and Node keeps what it has imported. */
async function build(skipPacks: boolean): Promise<void> {
  const args = ["--import", "tsx", "tools/build/main.ts", ...(skipPacks ? ["--skip-packs"] : [])];
  const [code] = await once(spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }), "close");
  if (code !== 0) throw new BuildError("Foundry's copy is as it was.");
}

await runCommand("development build", async () => {
  const { data, packages } = readDestination(process.argv.slice(2));
  const round = await develop({ root: ROOT, data, packages, build });
  for (const item of packages) console.log(`Linked ${placeOf(item, data)} to dist/dev/${item.id}.`);
  console.log("Watching the sources. Press Ctrl+C to stop.");
  for (;;) {
    await sleep(POLL_MS);
    try {
      const changed = await round();
      if (changed !== "nothing") console.log(ADVICE[changed]);
    } catch (error) {
      console.error(messageOf(error));
    }
  }
});
