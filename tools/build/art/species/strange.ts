/** Beings with no fixed body, or with two. */
import { BACKDROPS, type Face } from "../bust.ts";
import { eye, eyes, gaze, lips, MOUTHS } from "../features.ts";
import { DOME } from "../gear.ts";
import {
  ball,
  both,
  CYAN,
  darker,
  disc,
  dots,
  faint,
  GOLD,
  INK,
  inked,
  lighter,
  line,
  lines,
  oval,
  patch,
  patches,
  placed,
  shape,
  solid,
  spots,
  star,
  tube,
  tubes,
  WHITE,
} from "../svg.ts";
import { brows, person, SKULLS } from "./people.ts";

const { blue, violet, green, plum, ochre, sea, night } = BACKDROPS;

/** `crown` runs from the left shoulder to the right, and the drips over the collar close it. */
function ooze(colour: string, backdrop: string, crown: string, features: string[]): Face {
  const drips = "Q54,60 40,60 Q36,82 27,74 Q26,60 14,64 Q0,70 -12,64 Q-14,90 -25,84 Q-28,62 -36,60 Q-54,62 -50,42Z";
  const bubbles = dots("-30,36 30,40", lighter(colour, 0.4), 10) + dots("-18,48 18,52 36,26", lighter(colour, 0.4), 5);
  return {
    backdrop,
    head:
      shape(`M-50,42 ${crown} ${drips}`, colour) +
      faint(0.3, oval(4, 22, 34, 30, darker(colour))) +
      bubbles +
      features.join(""),
  };
}

const blobEye = (x: number, y: number, size: number): string => eye({ x, y, size, colour: WHITE });
const shine = (path: string): string => faint(0.7, line(path, WHITE, 5));

export const amorphous: Face[] = [
  ooze("#7fdc5a", violet, "C-68,20 -46,4 -48,-20 C-50,-64 -6,-70 14,-54 C50,-58 50,-20 48,-4 C50,14 66,22 50,42", [
    blobEye(-17, -14, 15),
    blobEye(20, -20, 10),
    shape("M-16,16 Q2,24 22,10 Q18,36 2,34 Q-12,32 -16,16Z", "#22502a"),
    shine("M-38,-32 Q-34,-50 -18,-54"),
    ball(46, -60, 7, "#7fdc5a"),
  ]),
  ooze(
    "#f078b8",
    sea,
    "C-62,10 -40,0 -54,-28 C-70,-62 -30,-70 -26,-38 C-16,-30 -20,-78 4,-78 C28,-76 12,-34 28,-34 C40,-66 76,-48 54,-20 C42,0 62,16 50,42",
    [
      blobEye(-44, -44, 9),
      blobEye(2, -60, 10),
      blobEye(48, -38, 8),
      blobEye(-16, -6, 8),
      blobEye(20, 0, 6),
      line("M-16,24 Q-8,16 0,24 Q8,32 18,22", INK, 3),
    ],
  ),
  ooze("#5cc4f5", plum, "C-72,0 -40,-32 -14,-50 Q6,-62 0,-82 C34,-66 26,-46 42,-28 C62,-4 62,20 50,42", [
    eye({ x: 0, y: -4, size: 23, colour: WHITE, pupil: "none" }),
    eye({ x: 3, y: -3, size: 13, colour: "#f08a3c" }),
    shine("M-44,0 Q-40,-18 -28,-28"),
    line("M-8,32 Q0,37 8,32", INK, 3),
  ]),
  ooze(
    "#f5b23c",
    blue,
    "C-78,40 -74,4 -56,-2 C-64,-40 -34,-48 -20,-40 C-4,-62 40,-56 40,-26 C74,-30 76,16 54,22 Q58,34 50,42",
    [
      eyes({ x: 19, y: -8, size: 8, colour: "#5a2c12", pupil: "none" }),
      oval(0, 18, 9, 12, "#5a2c12"),
      placed(46, -4, patch(star(7, 12, 8), "#a8671e") + disc(0, 0, 4, "#f5b23c")),
      shine("M-48,-16 Q-46,-32 -32,-33"),
      ball(-36, -60, 8, "#f5b23c"),
      ball(-16, -72, 4, "#f5b23c"),
    ],
  ),
];

/** Nested copies of one outline, each paler than the last, stand in for a glow. */
function radiance(colour: string, outline: string, features: string[], behind = ""): Face {
  const layer = (scale: number, fill: string): string =>
    `<path d="${outline}" fill="${fill}" transform="scale(${scale})"/>`;
  const glow =
    faint(0.25, layer(1.18, colour)) +
    layer(1, colour) +
    layer(0.78, lighter(colour, 0.45)) +
    layer(0.55, lighter(colour, 0.85));
  const stream = oval(0, 53, 32, 7, colour) + faint(0.6, patches("M0,20 L12,20 L24,54 L0,54", colour));
  return { backdrop: night, behind, head: stream + glow + features.join("") };
}

const glare = (colour: string, tilt: number): string =>
  both(placed(16, -2, patch("M-10,0 Q0,-11 11,0 Q0,9 -10,0", colour), tilt));

export const energy: Face[] = [
  radiance(
    "#ff8a2a",
    "M0,50 C-46,50 -62,4 -44,-38 L-32,-22 Q-34,-56 -14,-66 L-10,-48 Q0,-62 10,-84 Q30,-62 26,-36 L44,-54 C62,0 50,50 0,50Z",
    [glare("#8c2410", -18), line("M-8,20 Q0,25 8,20", "#8c2410", 3), dots("-52,-52 40,-68 62,-20", GOLD, 4)],
  ),
  radiance(
    "#38c8ff",
    "M0,54 L-22,34 L-46,36 L-40,12 L-66,-4 L-42,-16 L-54,-52 L-22,-42 L-8,-80 L10,-48 L40,-68 L36,-30 L66,-24 L44,0 L56,28 L26,30Z",
    [
      glare("#123c8c", -26),
      line("M-12,20 L-6,16 L0,22 L6,16 L12,20", "#123c8c", 3),
      line("M-62,-30 L-74,-18 L-68,-14 L-78,4M56,-46 L68,-42 L62,-36 L76,-30", WHITE),
    ],
  ),
  radiance("#c078ff", "M0,46 C-68,46 -68,-56 0,-56 C68,-56 68,46 0,46Z", [
    oval(0, -4, 7, 15, "#42188c"),
    spots("19,-4", "#42188c", 8),
    ...[24, -28].map((tilt) => placed(0, -4, inked(oval(0, 0, 76, 26, "none"), "#f0dcff"), tilt)),
    dots("68,24 -66,28 -56,-44", WHITE, 9),
  ]),
  radiance("#48eaa0", star(8, 70, 42), [
    lines("M8,-4 Q16,4 25,-5", "#0c5a48", 4),
    patches("M0,-28 L5,-19 L0,-10", "#0c5a48"),
    line("M-6,18 Q0,21 6,18", "#0c5a48", 3),
    DOME,
  ]),
];

export const symbiont: Face[] = [
  person({ skin: "#d9a880", skull: SKULLS.oval }, green, [
    gaze("#a04fd0"),
    MOUTHS.smile,
    tubes("M30,-36 C60,-30 36,4 52,20 Q62,30 66,16M22,-32 Q38,-10 30,14", "#b25fd6", 7),
    solid("M0,-86 C34,-86 48,-56 40,-32 Q20,-22 0,-27", "#b25fd6"),
    spots("24,-68 32,-50 0,-78", "#e8c2fa", 6),
    eye({ x: 0, y: -50, size: 13, colour: GOLD, pupil: "bar" }),
  ]),
  person({ skin: "#b9c2a4", skull: SKULLS.long }, violet, [
    gaze("#d0502e", 4.4),
    MOUTHS.flat,
    lines("M28,-24 L26,10 L18,20M26,8 L31,18", "#f6f0dc", 2),
    inked(oval(40, 22, 14, 6, "#f29a4a") + oval(-52, 56, 17, 8, "#f29a4a")),
    solid("M0,-82 C36,-82 64,-56 70,-30 Q36,-20 0,-26", "#e0553f"),
    spots("44,-42 14,-72", "#fbe8d0", 10),
    eyes({ x: 17, y: -48, size: 8, colour: "#fff1b0" }),
  ]),
  person({ skin: "#8a5a3e", skull: SKULLS.square }, ochre, [
    gaze("#19b8a0"),
    brows("level", INK),
    MOUTHS.smirk,
    tube("M-44,44 C-10,72 60,62 56,10 C54,-20 66,-40 44,-54", "#3fd0b0", 15),
    dots("-24,55 2,60 28,55 50,36 56,6 58,-24", "#13705f", 6),
    placed(
      24,
      -58,
      inked(oval(0, 0, 30, 20, "#3fd0b0")) + blobEye(-13, -3, 8) + blobEye(8, -3, 8) + line("M-12,11 Q-2,15 8,11"),
      -12,
    ),
    line("M-6,-42 L-14,-32M14,-38 L12,-28", "#3fd0b0", 3),
  ]),
  person(
    { skin: "#ecd0bc", skull: SKULLS.heart },
    blue,
    [
      gaze("#3f86c4"),
      brows("arched", "#6b4a3a", 3),
      lips("#a8507a"),
      shape("M-22,-52 Q-6,-72 26,-62 C54,-48 50,10 30,36 Q12,30 14,14 Q0,4 6,-14 Q-10,-30 -22,-52Z", "#e8608c"),
      eye({ x: 23, y: -7, size: 11, colour: CYAN, pupil: "slit" }),
      eye({ x: 18, y: -38, size: 7, colour: CYAN, pupil: "slit" }),
      dots("36,-30 28,18 0,-54", "#ffc4d2", 5),
    ],
    tube(
      "M10,-56 Q4,-74 -12,-78M28,-54 Q32,-72 44,-72M40,-36 Q62,-38 66,-52M42,-6 Q64,2 76,-14M36,18 Q56,34 70,24",
      "#e8608c",
      7,
    ),
  ),
];
