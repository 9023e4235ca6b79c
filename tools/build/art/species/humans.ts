import { BACKDROPS, type Face } from "../bust.ts";
import { gaze, lips, MOUTHS } from "../features.ts";
import { earring, eyepatch, goggles, headset, lens, officerCap, scar, visor } from "../gear.ts";
import {
  ball,
  both,
  CYAN,
  dots,
  faint,
  GOLD,
  INK,
  line,
  lines,
  patches,
  shape,
  shapes,
  SLATE,
  solid,
  spots,
  STEEL,
  tubes,
  WHITE,
} from "../svg.ts";
import { beard, brows, HAIR, person, SKULLS, wrinkles } from "./people.ts";

const { blue, violet, green, plum, ochre, sea } = BACKDROPS;
const BLACK = "#26222e";
const BROWN = "#5b3620";
const GREY = "#dcdde3";

const CURLS = "0,-62 24,-58 42,-42 48,-18 44,4";

export const human: Face[] = [
  person(
    { skin: "#8d5a3b", skull: SKULLS.heart, nose: "broad" },
    ochre,
    [
      gaze(BROWN),
      brows("arched", INK, 3),
      lips("#7c2d38"),
      HAIR.crop(BLACK),
      lines("M0,-48 Q24,-50 38,-32", "#35d0c5", 6),
      both(earring(43, 16)),
    ],
    spots(CURLS, INK, 47) + spots(CURLS, BLACK, 43),
  ),
  person({ skin: "#f1c3a0", skull: SKULLS.square }, blue, [
    beard("#b9562a"),
    gaze("#3f8a63", 4.4),
    brows("level", "#96411c", 5),
    MOUTHS.grin,
    HAIR.quiff("#b9562a"),
  ]),
  person(
    { skin: "#efcba2", skull: SKULLS.oval, nose: "button" },
    sea,
    [
      gaze(BROWN, 4.2, -6),
      brows("level", INK, 2.5),
      lips("#c8515a"),
      HAIR.fringe(BLACK),
      line("M-30,-46 Q-22,-57 -8,-58", "#5f6484", 4),
      headset(47),
    ],
    solid("M0,-50 L44,-30 L46,36 L0,36", INK),
  ),
  person({ skin: "#70462e", skull: SKULLS.round, nose: "broad" }, green, [
    beard(GREY),
    gaze(BROWN, 4.2),
    brows("level", GREY, 4.5),
    lines("M12,3 Q19,6 26,2", "#452818", 1.8),
    MOUTHS.smile,
    officerCap(-38, "#eef2f8"),
  ]),
  person(
    { skin: "#e9bfa4", skull: SKULLS.long },
    violet,
    [
      wrinkles("#e9bfa4"),
      gaze("#4d7fb5", 4.3),
      brows("stern", "#8b8d99", 3),
      lips("#b0646a"),
      HAIR.parted(GREY),
      eyepatch(17, -6, 36),
    ],
    ball(0, -70, 18, "#bfc1cc") + line("M-28,-80 L26,-68", GOLD, 3),
  ),
  person({ skin: "#c68d5c", skull: SKULLS.oval }, plum, [
    faint(0.22, patches("M0,19 Q26,22 37,6 C33,30 20,47 0,47", INK)),
    gaze(BROWN),
    brows("stern", INK, 4.5),
    MOUTHS.smirk,
    shapes("M0,19 Q12,15 20,25 Q8,26 0,22", BLACK),
    HAIR.quiff(BLACK),
    goggles(-42, 41),
    scar(-27, 12, "#8a4f35"),
  ]),
  person({ skin: "#b67c50", skull: SKULLS.oval, ears: "none" }, blue, [
    gaze("#7a5a22", 5.4, -4),
    brows("arched", INK),
    lips("#963c40"),
    solid("M0,-68 C38,-68 53,-42 51,-6 C50,36 30,62 0,66 L0,47 C22,46 36,20 36,-10 Q30,-36 0,-42", "#d9567a"),
    lines("M0,-51 Q32,-46 43,-14", GOLD, 3),
  ]),
  person(
    { skin: "#f7d5bb", skull: SKULLS.round, nose: "button" },
    green,
    [
      spots("20,9 27,7 25,14 32,11", "#cf8f68", 2.6),
      gaze("#3f86c4", 5.6),
      brows("arched", "#b08432", 3),
      MOUTHS.grin,
      HAIR.swept("#eec35c"),
      headset(43),
    ],
    shape("M18,-60 Q58,-84 70,-42 Q74,-10 62,18 Q58,-26 34,-36Z", "#d9a941"),
  ),
];

export const transhuman: Face[] = [
  person({ skin: "#d9a47c", skull: SKULLS.square }, sea, [
    gaze(BROWN, 4.4),
    brows("stern", INK),
    MOUTHS.flat,
    shape("M0,-58 C28,-58 41,-44 41,-14 L39,20 L20,20 L6,2 L6,-26 L-6,-38Z", "#aab8ca"),
    line("M14,-52 L16,-32 L38,-28", SLATE),
    dots("26,-42 30,13", SLATE, 4),
    lens(20, -7),
    tubes("M44,6 Q62,26 42,52", SLATE, 4),
  ]),
  person({ skin: "#7d4e35", skull: SKULLS.heart, nose: "broad" }, violet, [
    lines("M30,4 L24,16 L24,28M24,-22 L24,-36 L30,-44", CYAN, 2),
    lips("#d94fa0"),
    HAIR.crest("#ff5fb8"),
    visor(-6, 43, CYAN),
    both(ball(44, -6, 7, STEEL)),
  ]),
  person(
    { skin: "#e9e6ee", skull: SKULLS.oval, ears: "none", nose: "button" },
    blue,
    [
      lines("M17,0 L17,14 L28,32M0,-36 L14,-36 L24,-52", "#7f8cab", 1.8),
      gaze("#12b9dc", 5.4, -6),
      lips("#6f7fb0"),
      ball(0, -28, 6, CYAN),
      shapes("M36,-22 L52,-52 L52,4 L37,16Z", STEEL),
      lines("M45,-18 L45,2", CYAN, 3),
    ],
    tubes("M14,-52 C60,-92 80,-10 62,56M20,-44 C60,-50 62,10 48,54", "#5262a8", 6),
  ),
  person({ skin: "#c99a6e", skull: SKULLS.long }, green, [
    gaze(GOLD, 4.4),
    brows("level", WHITE),
    solid("M0,20 L18,18 L37,4 C36,34 22,54 0,55", STEEL),
    lines("M0,28 L0,44M8,28 L8,42M16,26 L16,37", SLATE, 3),
    solid("M0,-78 C26,-78 39,-58 37,-32 L0,-32", "#9fe9f2"),
    solid("M0,-66 Q10,-73 18,-63 Q30,-58 28,-36 L0,-36", "#f08fb0"),
    lines("M0,-64 L0,-40M8,-58 Q18,-58 16,-48 L23,-45", "#a84870", 2),
    tubes("M0,-32 L37,-32", SLATE, 6),
    spots("0,-32 16,-32 31,-32", CYAN, 3.5),
  ]),
];
