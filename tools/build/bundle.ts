import path from "node:path";
import { build, type UserConfig } from "vite";
import systemConfig from "../../vite.config.ts";
import { BuildError, messageOf } from "./problems.ts";

/** Writes the script, its chunks and the stylesheet. */
export async function bundle(root: string, folder: string, config: UserConfig = systemConfig): Promise<void> {
  const output = { ...config.build, outDir: path.resolve(folder), emptyOutDir: false };
  try {
    await build({ ...config, configFile: false, root, logLevel: "warn", build: output });
  } catch (error) {
    throw new BuildError(messageOf(error));
  }
}
