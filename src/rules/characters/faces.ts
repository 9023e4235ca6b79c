/** Which portrait a new person gets. The build draws them all. */
import { hash } from "../hash.ts";

const COMMON = ["human", "humanoid"];
const RARE = [
  "transhuman",
  "insectoid",
  "ichthyoid",
  "saurian",
  "ursine",
  "vulpine",
  "canine",
  "feline",
  "amorphous",
  "symbiont",
  "quadruped",
  "cetacean",
  "energy",
  "amphibious",
];

/** A species of the referee's own looks like a humanoid. */
export function facesOf(species: string): string[] {
  const stem = [...COMMON, ...RARE].includes(species) ? species : "humanoid";
  return Array.from({ length: COMMON.includes(stem) ? 8 : 4 }, (_, index) => `${stem}-${index + 1}`);
}

/** The name decides, so a seed repeats it. A face that is taken is passed over, if need be for a humanoid's. */
export function faceFor(species: string, name: string, taken: readonly string[] = []): string {
  const inTurn = (faces: string[]): string[] => {
    const start = Math.abs(hash(name)) % faces.length;
    return [...faces.slice(start), ...faces.slice(0, start)];
  };
  const faces = [species, ...COMMON.toReversed()].flatMap((each) => inTurn(facesOf(each)));
  return faces.find((face) => !taken.includes(face)) ?? faces[0] ?? "";
}
