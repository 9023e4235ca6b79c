// @ts-check
/** Makes a fresh clone ready: packages and, with `--browser`, a Chromium. It imports nothing that needs installing. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { findChromium, findOnPath } from "./chromium.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const INSTALL_TIMEOUT_MS = 300_000;

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function run(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/** The limits are vite's. */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(`Plerion needs Node 20.19 or later (22.12 or later on 22). This is Node ${process.versions.node}.`);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return JSON.parse(readFileSync(path.join(ROOT, file), "utf8")).packages;
}

/** Compares versions with npm's own record, because a checkout changes file times without changing anything else. */
function packagesAreCurrent() {
  if (!existsSync(path.join(ROOT, "node_modules/.package-lock.json"))) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([place, wanted]) => {
    const otherPlatform = wanted.optional && !installed[place];
    if (place === "" || otherPlatform) return true;
    return installed[place]?.version === wanted.version && existsSync(path.join(ROOT, place));
  });
}

function ensurePackages() {
  if (packagesAreCurrent()) return;
  console.log("Installing packages with npm ci…");
  // On Windows npm is a batch file, which only a shell can start. The variable is for prepare.mjs.
  const options = { shell: true, env: { ...process.env, PLERION_SETUP: "1" } };
  if (!run("npm ci --include=dev --no-audit --no-fund", [], options)) {
    throw new Error("npm ci failed. Its own message is above.");
  }
}

async function hasPlaywrightChromium() {
  const { chromium } = await import("@playwright/test");
  return existsSync(chromium.executablePath());
}

function installWithPlaywright() {
  console.log("No Chromium found. Asking Playwright to install its own…");
  const cli = path.join(ROOT, "node_modules/@playwright/test/cli.js");
  return run(process.execPath, [cli, "install", "chromium"], { timeout: INSTALL_TIMEOUT_MS });
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || !findOnPath("apt-get")) return false;
  console.log("No Chromium found. Installing Debian's with apt-get…");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  // One unreachable source fails the update, yet the others may still serve the package.
  run("apt-get", ["update", "-qq"], options);
  const install = ["install", "-y", "-qq", "--no-install-recommends"];
  return ["chromium-headless-shell", "chromium"].some((name) => run("apt-get", [...install, name], options));
}

async function ensureBrowser() {
  if (findChromium() || (await hasPlaywrightChromium())) return;
  if ((installWithApt() && findChromium()) || installWithPlaywright()) return;
  throw new Error(
    [
      "The browser tests need Chromium or Chrome, and none could be installed. Do one of these, then run this again:",
      "  npx playwright install --with-deps chromium",
      "  sudo apt-get install chromium-headless-shell   (Debian)",
      "  brew install --cask google-chrome              (macOS)",
      "  winget install Google.Chrome                   (Windows)",
      "  set the environment variable PLERION_CHROMIUM to the path of one that you have",
    ].join("\n"),
  );
}

try {
  checkNode();
  ensurePackages();
  if (process.argv.includes("--browser")) await ensureBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
