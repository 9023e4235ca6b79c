/** Insects and reptiles. */
import { BACKDROPS, type Face } from "../bust.ts";
import { eyes } from "../features.ts";
import { headset, lens, scar } from "../gear.ts";
import {
  ball,
  both,
  CYAN,
  darker,
  dots,
  GOLD,
  INK,
  inked,
  lighter,
  line,
  lines,
  oval,
  patches,
  placed,
  shapes,
  solid,
  spots,
  tubes,
  WHITE,
} from "../svg.ts";

const { blue, violet, green, plum, ochre, sea } = BACKDROPS;
const BONE = "#f3e6c4";

function compoundEyes(x: number, y: number, width: number, height: number, tilt: number, colour: string): string {
  const facets = dots("0,0 7,4 -7,4 0,9 7,-5 0,-9", darker(colour, 0.28), 4);
  return both(
    placed(x, y, inked(oval(0, 0, width, height, colour)) + facets + oval(-6, -10, 3, 5, lighter(colour, 0.75)), tilt),
  );
}

function insect(shell: string, backdrop: string, skull: string, behind: string, features: string[]): Face {
  const plates = lines("M0,4 L10,8M0,13 L12,17M0,-34 L0,-8", darker(shell, 0.45));
  const palps = tubes("M5,34 L5,48", darker(shell), 3);
  return { neck: shell, backdrop, behind, head: palps + solid(skull, shell) + plates + features.join("") };
}

export const insectoid: Face[] = [
  insect("#8fcf4e", violet, "M0,-42 Q30,-50 52,-34 Q48,4 14,38 L0,42", tubes("M8,-42 Q12,-78 46,-74", "#8fcf4e", 2.5), [
    compoundEyes(41, -22, 18, 25, -22, "#f5e36a"),
    shapes("M16,22 Q30,42 5,56 Q14,42 7,30Z", "#4c8a2e"),
    spots("0,-36 7,-29", "#d6452f", 5),
  ]),
  insect("#cf5f36", sea, "M0,-54 C34,-60 50,-34 46,-4 Q40,30 0,40", tubes("M12,-50 L26,-78 L58,-58", "#9c3f22", 4), [
    compoundEyes(30, -14, 15, 21, 14, "#30283c"),
    shapes("M30,16 C52,44 26,62 4,60 L16,52 L10,46 L20,43 L16,26Z", "#f0b060"),
  ]),
  insect(
    "#5670d6",
    ochre,
    "M0,-48 C36,-48 54,-26 54,0 Q46,34 0,42",
    tubes("M44,-28 L62,-44", "#36479c", 3) + both(ball(64, -47, 7, "#36479c")),
    [
      compoundEyes(34, -4, 15, 17, 0, "#7af5c8"),
      solid("M0,-72 L18,-86 Q22,-68 8,-56 Q8,-30 16,-16 L0,-4", "#2c3780"),
      shapes("M26,24 Q34,50 6,54 Q20,42 12,30Z", BONE),
    ],
  ),
  insect(
    "#f0c646",
    blue,
    "M0,-48 C30,-48 46,-30 46,-6 Q38,28 0,44",
    both(
      placed(
        30,
        -62,
        inked(oval(0, 0, 11, 27, BONE)) + lines("M0,26 L0,-20M0,12 L8,4M0,0 L8,-8M0,-10 L5,-16", "#96703a", 1.8),
        36,
      ),
    ),
    [
      patches("M0,-47 L18,-44 L0,-20M0,22 L22,16 L16,30 L0,34", "#33293a"),
      compoundEyes(29, -10, 19, 27, 10, "#c8395a"),
      tubes("M14,30 Q26,46 10,54", "#33293a", 4),
    ],
  ),
];

interface Lizard {
  hide: string;
  backdrop: string;
  iris: string;
  /** Half the width of the snout. */
  jaw: number;
  crest: string;
  gear: string;
}

function lizard({ hide, backdrop, iris, jaw, crest, gear }: Lizard): Face {
  const head = [
    solid(`M0,20 L${jaw + 8},16 Q${jaw + 6},56 0,58`, lighter(hide, 0.55)),
    solid(`M0,-52 Q22,-54 32,-40 Q50,-34 47,-10 L44,10 Q${jaw + 4},18 ${jaw},34 Q16,43 0,43`, hide),
    shapes(`M4,43 L8,51 L12,42ZM16,41 L21,48 L23,38Z`, WHITE),
    lines("M15,-10 Q12,8 19,22M0,-8 L7,-5M0,2 L6,5M0,12 L7,15", darker(hide)),
    lines("M7,27 L11,31", INK, 4),
    spots("0,-42 12,-38 0,-30 36,6", darker(hide, 0.22), 7),
    eyes({ x: 30, y: -16, size: 8.5, width: 13, tilt: -18, colour: iris, pupil: "slit" }),
    tubes("M16,-18 Q28,-32 45,-28", darker(hide, 0.2), 3),
  ];
  return { neck: hide, backdrop, behind: crest, head: head.join("") + gear };
}

export const saurian: Face[] = [
  lizard({
    hide: "#5fb35a",
    backdrop: plum,
    iris: GOLD,
    jaw: 26,
    gear: headset(47, 4),
    crest: shapes("M0,-86 L11,-50 L0,-40M14,-48 L28,-72 L32,-38ZM36,-38 L58,-50 L46,-16Z", "#f08a3c"),
  }),
  lizard({
    hide: "#e0a84e",
    backdrop: sea,
    iris: "#b8f06a",
    jaw: 24,
    gear: "",
    crest:
      shapes("M0,-40 L36,-72 Q46,-54 68,-52 Q66,-32 82,-18 Q70,-2 78,18 Q60,24 56,46 L0,40", "#d9483e") +
      lines("M24,-38 L36,-68M36,-26 L65,-49M40,-10 L77,-17M40,6 L74,17", "#ffd9a0"),
  }),
  lizard({
    hide: "#6f9cc4",
    backdrop: ochre,
    iris: "#ff9a4a",
    jaw: 33,
    crest:
      solid("M0,-80 L16,-72 L32,-76 L42,-62 L58,-58 L60,-40 L70,-28 L46,10 L0,0", "#456a9c") +
      spots("0,-66 30,-60 52,-40", BONE, 8),
    gear: shapes("M16,-38 Q24,-62 44,-74 Q38,-50 30,-34ZM0,-6 Q4,12 9,20 L0,24", BONE),
  }),
  lizard({
    hide: "#c4513f",
    backdrop: green,
    iris: GOLD,
    jaw: 29,
    crest: shapes("M20,-46 Q34,-76 58,-70 Q42,-60 38,-32ZM44,-8 L68,-8 L42,12ZM38,12 L58,26 L32,28Z", "#3d3340"),
    gear: lens(30, -16, CYAN) + scar(-30, 8, BONE) + line("M0,50 L0,64M-5,71 L0,64 L5,71", "#ee7584", 3.5),
  }),
];
