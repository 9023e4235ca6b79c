/** Bears, foxes, dogs and cats: one build for each, with its own ears, ruff and markings. */
import { BACKDROPS, type Face } from "../bust.ts";
import { eyes, snout } from "../features.ts";
import { earring, eyepatch, goggles, headset, lens, officerCap, scar, visor } from "../gear.ts";
import {
  ball,
  both,
  CYAN,
  darker,
  disc,
  GOLD,
  INK,
  lighter,
  lines,
  oval,
  patch,
  patches,
  placed,
  shapes,
  solid,
  spots,
  WHITE,
} from "../svg.ts";

const { blue, violet, green, plum, ochre, sea } = BACKDROPS;
const CREAM = "#f8ecd8";
const PINK = "#e79aa0";
const SOOT = "#2e2b36";

interface Beast {
  fur: string;
  backdrop: string;
  skull: string;
  ears: string;
  iris?: string;
  /** Under the eyes and muzzle. */
  marks?: string;
  /** Over everything. */
  gear?: string;
  behind?: string;
}

function beast({ fur, backdrop, skull, ears, marks = "", gear = "", behind = "" }: Beast, features: string): Face {
  return { neck: fur, backdrop, behind, head: ears + solid(skull, fur) + marks + features + gear };
}

const roundEars = (fur: string, x: number, y: number, size: number): string =>
  both(ball(x, y, size, fur) + disc(x, y, size / 2, darker(fur, 0.4)));

function pointedEars(fur: string, inside: string, height: number, width: number, tilt: number): string {
  const outer = shapes(`M0,${-height} Q${width + 4},${-height / 2} ${width},14 L0,14`, fur);
  return both(
    placed(
      28,
      -40,
      outer + patches(`M0,${12 - height} Q${width - 6},${-height / 3} ${width - 8},8 L0,8`, inside),
      tilt,
    ),
  );
}

const bear = (each: Beast, muzzle: string): Face =>
  beast(
    each,
    oval(0, 21, 24, 22, muzzle) + snout(13, 12) + eyes({ x: 21, y: -12, size: 5, colour: each.iris ?? "#54331c" }),
  );

const BEAR = "M0,-56 C32,-56 50,-36 54,-4 C60,32 30,52 0,52";
const SHAGGY = "M0,-56 C30,-56 48,-40 52,-12 L62,6 L55,8 L62,26 L50,27 L50,42 L36,42 L28,54 L14,51 L0,60";

export const ursine: Face[] = [
  bear(
    {
      fur: "#94603a",
      backdrop: green,
      skull: SHAGGY,
      ears: roundEars("#94603a", 40, -48, 16),
      gear: lines("M11,-19 L30,-25", "#4a2c18", 5) + scar(36, 4, "#e5b99a"),
    },
    "#d9b283",
  ),
  bear(
    {
      fur: "#eeeee8",
      backdrop: blue,
      skull: "M0,-54 C28,-54 44,-38 48,-6 C52,28 26,54 0,54",
      ears: roundEars("#dcdcd8", 45, -32, 12),
      gear: officerCap(-42, "#35507f"),
    },
    "#cfd3d6",
  ),
  bear(
    {
      fur: "#f3f0e8",
      backdrop: plum,
      skull: BEAR,
      iris: "#c9a15c",
      ears: roundEars(SOOT, 40, -48, 18),
      marks: both(placed(23, -9, oval(0, 0, 12, 17, SOOT), -32)),
      gear: headset(54, 4),
    },
    WHITE,
  ),
  bear(
    {
      fur: "#47404c",
      backdrop: ochre,
      iris: GOLD,
      skull: "M0,-52 L26,-50 Q48,-38 52,-6 L58,30 Q36,54 0,54",
      ears: roundEars("#47404c", 44, -44, 19),
      gear: goggles(-38, 44, CYAN) + shapes("M6,37 L10,45 L13,35Z", WHITE),
    },
    "#c99a62",
  ),
];

function fox(each: Beast): Face {
  const mask = patches("M0,30 Q8,4 22,2 Q38,-2 55,12 Q34,24 22,34 Q10,50 0,50", CREAM);
  return beast(
    each,
    mask +
      eyes({ x: 20, y: -9, size: 5.5, width: 11, tilt: -20, colour: each.iris ?? GOLD, pupil: "slit" }) +
      shapes("M0,29 L7,30 Q6,37 0,39", INK) +
      lines("M0,43 Q10,43 18,30", INK, 1.8),
  );
}

const FOX = "M0,-48 C24,-48 40,-34 44,-12 L62,12 Q36,26 24,35 Q10,53 0,53";
const RUFFED_FOX = "M0,-58 L7,-48 C26,-48 40,-34 44,-14 L60,-4 L53,2 L66,14 L50,20 L52,30 L26,36 Q10,54 0,54";

export const vulpine: Face[] = [
  fox({
    fur: "#ea7a2c",
    backdrop: sea,
    skull: FOX,
    iris: "#a6e06a",
    ears: pointedEars("#c85a1e", SOOT, 44, 17, 18),
    gear: headset(48, -4),
  }),
  fox({
    fur: "#e8c184",
    backdrop: violet,
    skull: FOX,
    iris: "#b9722c",
    ears: pointedEars("#e8c184", PINK, 54, 24, 42),
    gear: goggles(-33, 37, CYAN),
  }),
  fox({
    fur: "#c9d8ea",
    backdrop: blue,
    skull: RUFFED_FOX,
    iris: "#4cc3f5",
    ears: pointedEars("#c9d8ea", "#7386a8", 38, 18, 22),
    marks: patches("M0,-38 L6,-26 L0,-14", "#4a78c2"),
    gear: earring(49, -42),
  }),
  fox({
    fur: "#c64e2c",
    backdrop: green,
    skull: RUFFED_FOX,
    ears: pointedEars(SOOT, CREAM, 48, 15, 12),
    gear: eyepatch(20, -9, 42),
  }),
];

function dog(each: Beast, muzzle: string): Face {
  const tongue = shapes("M0,36 L8,36 Q10,57 0,57", "#ee7584");
  const jowls = solid("M0,-4 Q10,-4 15,10 Q30,34 18,41 Q6,45 0,37", muzzle);
  return beast(
    each,
    tongue + jowls + snout(19, 11) + eyes({ x: 20, y: -13, size: 6.5, colour: each.iris ?? "#8a5526" }),
  );
}

const DOG = "M0,-56 C26,-56 40,-42 41,-12 C42,20 28,48 0,50";

export const canine: Face[] = [
  dog(
    {
      fur: "#d79a4e",
      backdrop: blue,
      skull: DOG,
      ears: "",
      marks: patches("M0,-54 L6,-54 Q4,-20 12,0 L0,0", CREAM),
      gear: shapes("M26,-52 C58,-58 72,-8 64,22 Q50,38 42,14 Q40,-24 26,-52Z", "#74431f"),
    },
    CREAM,
  ),
  dog(
    {
      fur: "#76829a",
      backdrop: plum,
      iris: "#79d6ff",
      skull: "M0,-54 C26,-54 40,-42 44,-14 L56,8 L48,10 L54,28 L40,30 Q26,50 0,52",
      ears: pointedEars("#59647c", WHITE, 38, 16, 12),
      marks: patches("M0,-4 Q10,-36 24,-30 Q38,-22 40,18 Q26,48 0,50", "#eef1f6"),
      gear: headset(48),
    },
    WHITE,
  ),
  dog(
    {
      fur: "#e9dcc6",
      backdrop: green,
      skull: "M0,-50 C30,-52 46,-40 48,-10 Q60,44 30,48 L0,52",
      ears: "",
      marks: oval(-22, -13, 16, 18, "#8b5a36") + lines("M0,-36 Q10,-40 18,-34M30,8 Q40,24 34,38", "#9c8666"),
      gear:
        shapes("M24,-50 Q50,-66 66,-38 L52,-14 Q44,-40 24,-50Z", "#8b5a36") + shapes("M13,42 L19,29 L23,40Z", WHITE),
    },
    "#bfa88a",
  ),
  dog(
    {
      fur: "#3a3440",
      backdrop: ochre,
      skull: "M0,-56 C24,-56 37,-42 37,-14 C36,14 26,48 0,52",
      ears: pointedEars("#3a3440", "#c47c42", 46, 12, 6),
      marks: spots("15,-27 29,8", "#c47c42", 9),
      gear: lens(20, -13, CYAN),
    },
    "#c47c42",
  ),
];

function cat(each: Beast): Face {
  const muzzle = both(oval(9, 24, 13, 11, lighter(each.fur, 0.7))) + snout(14, 6, PINK);
  const whiskers = lines("M22,21 L62,13M22,26 L64,28M21,30 L56,42", WHITE, 1.6);
  return beast(
    each,
    muzzle +
      whiskers +
      eyes({ x: 21, y: -7, size: 8.5, width: 13, tilt: -12, colour: each.iris ?? GOLD, pupil: "slit" }),
  );
}

const CAT = "M0,-48 C30,-48 48,-32 51,0 C52,30 24,46 0,46";
const STRIPES = "M0,-47 L5,-46 L0,-20M12,-46 L20,-44 L11,-26ZM50,-10 L51,-2 L36,2ZM50,6 L48,14 L34,10Z";

export const feline: Face[] = [
  cat({
    fur: "#f0a23e",
    backdrop: violet,
    skull: CAT,
    iris: "#9be070",
    ears: pointedEars("#f0a23e", PINK, 28, 17, 28),
    marks: patches(STRIPES, "#6b3416"),
  }),
  cat({
    fur: "#dfb066",
    backdrop: sea,
    skull: "M0,-48 C26,-48 42,-34 44,-4 C44,26 22,52 0,52",
    ears: roundEars("#dfb066", 36, -42, 12),
    behind: solid(
      "M0,-84 L16,-72 L36,-76 L44,-60 L64,-54 L62,-36 L76,-20 L66,-6 L76,14 L62,22 L64,46 L0,60",
      "#8a4722",
    ),
    gear: scar(-24, -30, "#8a4722"),
  }),
  cat({
    fur: "#3b3850",
    backdrop: ochre,
    skull: "M0,-46 C28,-46 44,-32 47,-4 Q40,30 0,48",
    ears: pointedEars("#3b3850", "#9a6f96", 36, 17, 24),
    gear: earring(48, -38) + visor(-31, 38, CYAN),
  }),
  cat({
    fur: "#c5c9d4",
    backdrop: green,
    iris: "#6fd0ff",
    skull: "M0,-48 C30,-48 46,-32 49,-6 L62,14 L52,16 L56,42 L34,36 Q18,48 0,48",
    ears: lines("M41,-70 L46,-82", INK, 4) + pointedEars("#c5c9d4", SOOT, 32, 16, 22),
    marks: spots("0,-38 12,-30 24,-36 36,-22 41,4 44,24", "#596079", 6) + patch("M-3,-26 L3,-26 L0,-14", "#596079"),
  }),
];
