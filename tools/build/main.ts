import { parseArgs } from "node:util";
import { build } from "./build.ts";
import { buildCommand } from "./command.ts";
import { runCommand } from "./problems.ts";

await runCommand("build", async () => {
  const { values } = parseArgs({ options: { "skip-packs": { type: "boolean", default: false } } });
  const started = performance.now();
  await build({ skipPacks: values["skip-packs"] });
  await buildCommand();
  console.log(`Built dist/ in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
});
