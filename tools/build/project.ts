import { readData } from "./files.ts";
import { asData, asText, type Data } from "./shape.ts";

export const SYSTEM_ID = "plerion";

/** One of the two packages that Foundry installs. */
export interface Package {
  id: string;
  /** Its folder in Foundry's data, which begins every path that a document stores. */
  route: string;
  manifest: string;
  /** The folder of its pack sources. */
  packs: string;
}

export const SYSTEM: Package = {
  id: SYSTEM_ID,
  route: `systems/${SYSTEM_ID}`,
  manifest: "system.json",
  packs: "packs",
};

export const EXTRAS_SOURCE = "src/extras";

export const EXTRAS: Package = {
  id: "plerion-extras",
  route: "modules/plerion-extras",
  manifest: "module.json",
  packs: `${EXTRAS_SOURCE}/packs`,
};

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
