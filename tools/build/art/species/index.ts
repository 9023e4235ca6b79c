import type { Face } from "../bust.ts";
import { amphibious, cetacean, ichthyoid } from "./aquatic.ts";
import { canine, feline, ursine, vulpine } from "./furred.ts";
import { quadruped } from "./hoofed.ts";
import { humanoid } from "./humanoids.ts";
import { human, transhuman } from "./humans.ts";
import { insectoid, saurian } from "./scaled.ts";
import { amorphous, energy, symbiont } from "./strange.ts";

/** By the row keys of the species table. A face's place is its number in a path that worlds store, so add at the end. */
export const SPECIES: Record<string, Face[]> = {
  human,
  transhuman,
  humanoid,
  insectoid,
  ichthyoid,
  saurian,
  ursine,
  vulpine,
  canine,
  feline,
  amorphous,
  symbiont,
  quadruped,
  cetacean,
  energy,
  amphibious,
};
