/** This imports nothing, because the installed command uses it too. */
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
