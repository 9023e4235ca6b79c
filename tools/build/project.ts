import { readData } from "./files.ts";
import { asData, asText, type Data } from "./shape.ts";

export * from "./packages.ts";

export interface Project {
  /** system.json, as written. */
  manifest: Data;
  version: string;
  /** The oldest Foundry build that the system runs on. */
  coreVersion: string;
}

export function readProject(root: string): Project {
  const manifest = asData(readData(root, "system.json"), "system.json");
  const { minimum } = asData(manifest.compatibility, "compatibility in system.json");
  const { version } = asData(readData(root, "package.json"), "package.json");
  return {
    manifest,
    version: asText(version, "version in package.json"),
    coreVersion: asText(minimum, "compatibility.minimum in system.json"),
  };
}
