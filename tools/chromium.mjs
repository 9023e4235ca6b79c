// @ts-check
/** Finds an installed Chromium. It has no dependencies, because setup uses it before anything is installed. */
import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

// The headless shell comes first: it runs the tests in about a third of the time.
const COMMANDS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @param {string} file */
function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findOnPath(command, env = process.env) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const names = process.platform === "win32" ? [`${command}.exe`, command] : [command];
  return folders.flatMap((folder) => names.map((name) => path.resolve(folder, name))).find(isProgram);
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
function usualPlaces(env) {
  if (process.platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]].filter((root) => root !== undefined);
    const browsers = ["Chromium", "Google/Chrome"];
    return browsers.flatMap((browser) => roots.map((root) => path.join(root, browser, "Application/chrome.exe")));
  }
  if (process.platform === "darwin") {
    const roots = ["/Applications", ...(env.HOME ? [path.join(env.HOME, "Applications")] : [])];
    return ["Chromium", "Google Chrome"].flatMap((app) =>
      roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  return ["/usr/bin/chromium", "/usr/lib/chromium/chromium", "/opt/google/chrome/chrome"];
}

/**
 * The browser named by `PLERION_CHROMIUM`, else one on PATH or in a usual place. Undefined leaves it to Playwright.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findChromium(env = process.env) {
  const setting = env.PLERION_CHROMIUM;
  if (setting) {
    const found = isProgram(setting) ? path.resolve(setting) : findOnPath(setting, env);
    if (found) return found;
    throw new Error(
      `PLERION_CHROMIUM is "${setting}", which is not a program. Set it to the path of Chromium or Chrome, or unset it.`,
    );
  }
  return COMMANDS.map((command) => findOnPath(command, env)).find(Boolean) ?? usualPlaces(env).find(isProgram);
}
