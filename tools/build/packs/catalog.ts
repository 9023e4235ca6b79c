/** Reads the list of packs. */
import { readData } from "../files.ts";
import { image, type Sides } from "../icons.ts";
import { asBilingual, type Bilingual } from "../languages.ts";
import { at, BuildError } from "../problems.ts";
import { type Package, SYSTEM } from "../project.ts";
import { asData, asKey, asKeys } from "../shape.ts";
import { isPackType, KINDS, type PackType } from "./kinds.ts";

export interface PackInfo {
  name: string;
  type: PackType;
  label: Bilingual;
  /** From players. */
  hidden: boolean;
}

export interface Catalog extends Sides {
  owner: Package;
  file: string;
  /** The sidebar folder of each language's packs. */
  folder: Bilingual;
  packs: PackInfo[];
}

function packInfo(name: string, source: unknown): PackInfo {
  const { type, label, hidden = false } = asData(source, name, ["type", "label", "hidden"]);
  if (!isPackType(type)) throw new BuildError(`${name}.type must be one of ${Object.keys(KINDS).join(", ")}`);
  if (typeof hidden !== "boolean") throw new BuildError(`${name}.hidden must be true or false`);
  return { name: asKey(name, "a pack's name"), type, label: asBilingual(label, `${name}.label`), hidden };
}

export function readCatalog(root: string, owner: Package = SYSTEM): Catalog {
  const file = `${owner.packs}/catalog.yaml`;
  const source = readData(root, file);
  return at(file, () => {
    const {
      folder,
      packs,
      portraits,
      neutral = [],
    } = asData(source, "the file", ["folder", "packs", "portraits", "neutral"]);
    return {
      owner,
      file,
      folder: asBilingual(folder, "folder"),
      packs: Object.entries(asData(packs, "packs")).map(([name, pack]) => packInfo(name, pack)),
      portraits: asKeys(portraits, "portraits").map((name) => image("tokens", name).name),
      neutral: asKeys(neutral, "neutral").map((name) => image("tokens", name).name),
    };
  });
}
