// @ts-check
/** npm runs this before it packs the project or installs it from a git URL, neither of which would have `dist/`. */
import { spawnSync } from "node:child_process";

/** @param {string[]} args */
function node(...args) {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

// It also runs after the `npm ci` of setup.mjs, whose caller builds next, and after a change to the lock file alone.
const needed = !process.env.PLERION_SETUP && process.env.npm_config_package_lock_only !== "true";
if (needed && !(node("tools/setup.mjs") && node("--import", "tsx", "tools/build/main.ts"))) process.exitCode = 1;
