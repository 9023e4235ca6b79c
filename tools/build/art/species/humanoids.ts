import { BACKDROPS, type Face } from "../bust.ts";
import { eye, eyes, gaze, lips, MOUTHS } from "../features.ts";
import { earring, goggles, headset } from "../gear.ts";
import { ball, both, GOLD, INK, line, lines, patches, shapes, solid, spots, tubes, WHITE } from "../svg.ts";
import { brows, HAIR, person, SKULLS } from "./people.ts";

const { blue, violet, green, plum, ochre, sea, night } = BACKDROPS;
const IVORY = "#f3e6c4";

export const humanoid: Face[] = [
  person(
    { skin: "#6fb2ee", skull: SKULLS.heart, ears: "pointed" },
    plum,
    [
      eyes({ x: 18, y: -6, size: 5.5, width: 11, tilt: -12, colour: GOLD }),
      brows("stern", WHITE, 3),
      lips("#33489c"),
      spots("24,10 30,6 0,-28", WHITE, 3.4),
      HAIR.parted("#eef0fa"),
    ],
    solid("M0,-60 L40,-40 Q46,20 58,60 L0,60", "#cfd4ea"),
  ),
  person(
    { skin: "#b9c6c2", skull: "M0,-76 C40,-76 58,-50 52,-22 C46,10 18,50 0,50", ears: "none", nose: "slits" },
    violet,
    [
      eyes({ x: 24, y: -8, size: 12, width: 19, tilt: -28, colour: INK, pupil: "none" }),
      line("M-7,31 Q0,34 7,31"),
      lines("M0,-66 L0,-44M16,-62 Q20,-52 14,-40", "#8b9c9a"),
    ],
  ),
  person(
    {
      skin: "#7fae57",
      skull: "M0,-56 C24,-56 37,-44 39,-14 L47,22 Q44,48 16,50 L0,50",
      ears: "pointed",
      nose: "broad",
    },
    ochre,
    [
      eyes({ x: 17, y: -6, size: 4.2, width: 9, colour: "#ffd98a" }),
      brows("stern", INK, 6),
      line("M-24,33 Q0,26 24,33"),
      shapes("M14,31 Q15,18 25,10 L25,33Z", IVORY),
      HAIR.crest("#2b2733"),
      earring(-54, 6),
    ],
  ),
  person({ skin: "#dd6253", skull: SKULLS.long, ears: "pointed" }, sea, [
    eyes({ x: 16, y: -6, size: 5, width: 10, tilt: -10, colour: "#ffe27a", pupil: "slit" }),
    brows("stern", INK),
    MOUTHS.smirk,
    solid("M0,-64 C26,-64 40,-48 37,-18 L28,-40 L14,-42 L0,-30", "#2b2133"),
    shapes("M0,38 L8,39 L0,62", "#2b2133"),
    shapes("M14,-44 C20,-66 42,-58 44,-82 C62,-56 42,-46 30,-34Z", IVORY),
  ]),
  person(
    { skin: "#b98be0", skull: SKULLS.oval, ears: "none", nose: "button" },
    green,
    [
      gaze("#12a891", 5.4, -8),
      eye({ x: 0, y: -28, size: 6, width: 10, tilt: 90, colour: "#6df0d2" }),
      lips("#5d2f8c"),
      lines("M22,8 L33,4M22,15 L31,13", WHITE),
      tubes("M0,-47 Q24,-48 38,-28", GOLD, 4),
    ],
    tubes("M14,-52 C56,-76 66,-20 54,14 Q48,40 64,50", "#a070cf", 20) +
      lines("M46,-46 L60,-52M51,-18 L66,-16M46,10 L61,16", "#f0e3ff", 5),
  ),
  person({ skin: "#f0b545", skull: SKULLS.round, nose: "button" }, blue, [
    eye({ x: 0, y: -12, size: 17, width: 27, colour: WHITE, pupil: "none" }),
    eye({ x: 0, y: -12, size: 12, colour: "#2f9e70" }),
    line("M-22,-32 Q0,-44 22,-32", "#7a3f18", 5),
    MOUTHS.grin,
    shapes("M0,-80 L9,-52 L0,-48M18,-50 L30,-68 L31,-44Z", IVORY),
    spots("28,14 33,22 25,25", "#c9822a", 4),
    headset(44),
  ]),
  person(
    { skin: "#63cfae", skull: SKULLS.heart, ears: "drooping", nose: "slits" },
    night,
    [
      eyes({ x: 18, y: -2, size: 10, colour: "#3a2260" }),
      MOUTHS.smile,
      spots("29,15 23,19", "#2c8f78", 4),
      goggles(-33, 39),
    ],
    tubes("M12,-52 Q14,-76 34,-72", "#63cfae", 4) + both(ball(37, -71, 7, "#ffe27a")),
  ),
  person(
    {
      skin: "#d8b7a6",
      skull: "M0,-80 L14,-68 L26,-72 L32,-54 L44,-52 L39,-14 L42,10 L20,44 L0,52",
      ears: "none",
      nose: "slits",
    },
    blue,
    [
      patches("M0,-70 L12,-52 L6,-24 L0,-14M10,-12 L38,-32 L36,4 L24,26 L20,4Z", "#8c3f55"),
      eyes({ x: 20, y: -5, size: 5, width: 10, tilt: -12, colour: "#8ff4ff", pupil: "none" }),
      eyes({ x: 23, y: -20, size: 3.6, width: 7, tilt: -24, colour: "#8ff4ff", pupil: "none" }),
      MOUTHS.flat,
      lines("M0,36 L0,46M7,35 L6,43", "#8c3f55", 3),
    ],
  ),
];
