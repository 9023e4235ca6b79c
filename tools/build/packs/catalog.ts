/** Reads the list of packs. */
import { readData } from "../files.ts";
import { image } from "../icons.ts";
import { asBilingual, type Bilingual } from "../languages.ts";
import { at, BuildError } from "../problems.ts";
import { asData, asKey, asKeys } from "../shape.ts";
import { isPackType, KINDS, type PackType } from "./kinds.ts";

export const CATALOG = "packs/catalog.yaml";

export interface PackInfo {
  name: string;
  type: PackType;
  label: Bilingual;
  /** From players. */
  hidden: boolean;
}

export interface Catalog {
  /** The sidebar folder of each language's packs. */
  folder: Bilingual;
  packs: PackInfo[];
  /** Tokens for player characters. */
  portraits: string[];
}

function packInfo(name: string, source: unknown): PackInfo {
  const { type, label, hidden = false } = asData(source, name, ["type", "label", "hidden"]);
  if (!isPackType(type)) throw new BuildError(`${name}.type must be one of ${Object.keys(KINDS).join(", ")}`);
  if (typeof hidden !== "boolean") throw new BuildError(`${name}.hidden must be true or false`);
  return { name: asKey(name, "a pack's name"), type, label: asBilingual(label, `${name}.label`), hidden };
}

export function readCatalog(root: string): Catalog {
  const source = readData(root, CATALOG);
  return at(CATALOG, () => {
    const { folder, packs, portraits } = asData(source, "the file", ["folder", "packs", "portraits"]);
    return {
      folder: asBilingual(folder, "folder"),
      packs: Object.entries(asData(packs, "packs")).map(([name, pack]) => packInfo(name, pack)),
      portraits: asKeys(portraits, "portraits").map((name) => image("tokens", name).name),
    };
  });
}
