import { MODULE_ID } from "./settings.ts";

type SubType = foundry.abstract.Document.ModuleSubType;

const isSubType = (name: string): name is SubType => name.includes(".");

/** The full name of a sub-type that `module.json` declares. */
export function subType(name: string): SubType {
  const full: string = `${MODULE_ID}.${name}`;
  if (!isSubType(full)) throw new RangeError(full);
  return full;
}
