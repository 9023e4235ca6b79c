/** The head that humans and their near kin share. */
import type { Face } from "../bust.ts";
import { both, darker, inked, line, lines, oval, shape, shapes, solid } from "../svg.ts";

export const SKULLS = {
  oval: "M0,-58 C26,-58 39,-42 39,-14 C39,20 24,47 0,47",
  square: "M0,-58 C28,-58 41,-44 41,-14 L39,20 Q34,44 14,48 L0,48",
  round: "M0,-56 C28,-56 41,-40 42,-8 C45,28 26,47 0,47",
  heart: "M0,-58 C28,-58 40,-42 39,-12 C38,18 20,43 0,48",
  long: "M0,-60 C24,-60 36,-44 36,-14 C37,26 22,52 0,52",
};

const EARS = {
  round: (skin: string): string => both(inked(oval(41, 0, 7, 11, darker(skin, 0.1)))),
  pointed: (skin: string): string =>
    shapes("M36,-12 L70,-34 Q62,6 36,14Z", skin) + lines("M42,0 L58,-18", darker(skin), 3),
  drooping: (skin: string): string =>
    shapes("M36,-16 Q62,-22 84,4 Q56,20 36,8Z", skin) + lines("M44,-5 L68,2", darker(skin), 4),
  none: (): string => "",
};

const NOSES = {
  slim: "M2,-2 L6,13 Q1,17 -4,15",
  broad: "M-7,9 Q-12,16 -4,16 Q0,19 4,16 Q12,16 7,9",
  button: "M-5,13 Q0,18 5,13",
  slits: "M-4,11 L-2,15M4,11 L2,15",
};

const BROWS = {
  arched: "M9,-18 Q19,-24 28,-17",
  level: "M8,-17 L28,-18",
  stern: "M7,-14 L28,-21",
};

export const HAIR = {
  crop: (colour: string): string => solid("M0,-66 C30,-66 46,-50 41,-10 L36,-14 L32,-38 Q16,-43 0,-41", colour),
  parted: (colour: string): string => solid("M0,-65 C32,-66 49,-44 41,-2 Q34,-32 0,-46", colour),
  quiff: (colour: string): string =>
    shape(
      "M-40,-10 Q-52,-44 -34,-56 L-38,-68 L-22,-65 Q6,-84 44,-68 L35,-58 Q49,-44 40,-10 L32,-36 Q4,-30 -24,-42 L-33,-32Z",
      colour,
    ),
  fringe: (colour: string): string => solid("M0,-66 C34,-66 50,-46 49,-10 L48,34 L34,38 Q38,0 32,-25 L0,-26", colour),
  swept: (colour: string): string =>
    shape("M38,-26 Q44,-62 6,-68 Q-50,-72 -50,-14 Q-50,8 -42,22 Q-38,-16 -18,-26 Q8,-30 22,-44Z", colour),
  crest: (colour: string): string => solid("M0,-88 L7,-74 L15,-80 L15,-62 L19,-62 L11,-40 L0,-35", colour),
};

interface Person {
  skin: string;
  skull: string;
  ears?: keyof typeof EARS;
  nose?: keyof typeof NOSES;
}

function bareHead({ skin, skull, ears = "round", nose = "slim" }: Person): string {
  return EARS[ears](skin) + solid(skull, skin) + line(NOSES[nose], darker(skin, 0.45));
}

export function person(who: Person, backdrop: string, features: string[], behind = ""): Face {
  return { neck: who.skin, backdrop, behind, head: bareHead(who) + features.join("") };
}

export const brows = (kind: keyof typeof BROWS, colour: string, width = 3.5): string =>
  lines(BROWS[kind], colour, width);

export const wrinkles = (skin: string): string =>
  lines("M12,15 Q19,21 19,30M12,3 Q19,6 26,2M0,-31 Q10,-32 18,-29", darker(skin, 0.28), 1.8);

export const beard = (colour: string): string => solid("M0,19 Q14,16 22,22 Q35,18 40,0 C44,36 26,60 0,62", colour);
