import { parseArgs } from "node:util";
import { findDataFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { EXTRAS, type Package, SYSTEM } from "../build/packages.ts";
import { DIST, placeOf, versionIn } from "./places.ts";

/** Reads `--data DIR` and `--extras`. */
export function readDestination(args: string[]): { data: string; packages: Package[] } {
  const { values } = parseArgs({ args, options: { data: { type: "string" }, extras: { type: "boolean" } } });
  return { data: findDataFolder(values.data), packages: values.extras ? [SYSTEM, EXTRAS] : [SYSTEM] };
}

export async function installCommand(args: string[]): Promise<void> {
  const { data, packages } = readDestination(args);
  // It takes a moment, and stopping it halfway would leave its work folders behind.
  process.on("SIGINT", () => {});
  const installed = await install({ packages, from: DIST, data });
  for (const { id, version, target, replaced } of installed) {
    console.log(`Installed ${id} ${version} in ${target}${replaced ? `, in place of ${replaced}` : ""}.`);
  }
  const addOn = versionIn(placeOf(EXTRAS, data), EXTRAS);
  if (addOn !== null && addOn !== installed[0]?.version) {
    console.log(`${EXTRAS.id} is still ${addOn}. To update it too, add --extras.`);
  }
  console.log("Start Foundry, or restart it, to load the new files.");
}
