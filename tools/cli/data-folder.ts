/** Finds Foundry's user data folder, in the order that Foundry's article "Application Configuration" gives. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { BuildError } from "../build/problems.ts";
import { isData } from "../build/shape.ts";

type Environment = Record<string, string | undefined>;

const ADVICE = "Pass --data DIR, with the User Data Path that Foundry's configuration shows.";

export function usualFolders(platform: string, home: string, env: Environment): string[] {
  if (platform === "win32") return [path.win32.join(env.LOCALAPPDATA || `${home}\\AppData\\Local`, "FoundryVTT")];
  const parents =
    platform === "darwin" ? [`${home}/Library/Application Support`] : [`${home}/.local/share`, home, "/local"];
  return parents.map((parent) => path.posix.join(parent, "FoundryVTT"));
}

function holdsData(folder: string): boolean {
  const data = path.join(folder, "Data");
  return existsSync(data) && statSync(data).isDirectory();
}

/** A folder that someone has named must be right: falling back would install where Foundry does not look. */
function named(given: string, by: string): string {
  const folder = path.resolve(given);
  if (holdsData(folder)) return folder;
  const above = [path.dirname(folder), path.resolve(folder, "../..")].find(holdsData);
  const fault = existsSync(folder) ? "has no Data folder in it" : "does not exist";
  throw new BuildError(`${by} names ${folder}, which ${fault}. ${above ? `Did you mean ${above}?` : ADVICE}`);
}

/** When the data is moved, Foundry notes the new place in the usual one. */
function movedFrom(folder: string): string | null {
  const file = path.join(folder, "Config/options.json");
  if (!existsSync(file)) return null;
  let options: unknown;
  try {
    options = JSON.parse(readFileSync(file, "utf8").trim());
  } catch {
    throw new BuildError(`Cannot read ${file}, which says where Foundry keeps its data. ${ADVICE}`);
  }
  const moved = isData(options) ? options.dataPath : null;
  return typeof moved === "string" && moved ? named(path.resolve(folder, moved), `dataPath in ${file}`) : null;
}

/** The folder that holds `Data/`. It is never made, because Foundry would not know of it. */
export function findDataFolder(
  given: string | undefined,
  env: Environment = process.env,
  usual: string[] = usualFolders(process.platform, homedir(), env),
): string {
  if (given === "") throw new BuildError(`--data is empty. ${ADVICE}`);
  if (given !== undefined) return named(given, "--data");
  if (env.FOUNDRY_VTT_DATA_PATH) return named(env.FOUNDRY_VTT_DATA_PATH, "FOUNDRY_VTT_DATA_PATH");
  for (const folder of usual) {
    const found = movedFrom(folder) ?? (holdsData(folder) ? folder : null);
    if (found) return found;
  }
  throw new BuildError(`Foundry's data is not in ${usual.join(" or ")}. Has Foundry been started once? ${ADVICE}`);
}
