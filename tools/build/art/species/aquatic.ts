/** Fish, whales and frogs. */
import { BACKDROPS, type Face } from "../bust.ts";
import { eye, eyes } from "../features.ts";
import { breather, DOME, headset } from "../gear.ts";
import {
  ball,
  both,
  CYAN,
  darker,
  disc,
  dots,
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
  shapes,
  SLATE,
  solid,
  spots,
  star,
  tube,
  tubes,
  WHITE,
} from "../svg.ts";

const { blue, violet, green, plum, ochre, sea, night } = BACKDROPS;
const BELLY = "#eef3f6";

function fish(scales: string, fin: string, backdrop: string, skull: string, features: string[], behind = ""): Face {
  const fins = shapes(
    "M34,-12 L72,-34 Q64,-16 76,-6 Q64,2 70,18 Q56,16 56,32 L32,18ZM0,-84 Q12,-68 13,-44 L0,-44",
    fin,
  );
  const rays = lines("M44,-8 L64,-24M46,0 L68,-5M44,8 L62,15M0,-76 L0,-56", darker(fin), 2);
  const marks = lines(
    "M0,-36 Q7,-28 14,-36M7,-44 Q0,-37 0,-37M28,14 Q32,22 26,30M34,10 Q39,18 34,26",
    darker(scales, 0.35),
    2,
  );
  return {
    neck: scales,
    backdrop,
    behind: behind + fins + rays,
    head: solid(skull, scales) + marks + features.join(""),
  };
}

const fishEyes = (x: number, size: number, colour: string): string => eyes({ x, y: -12, size, colour });
const pout = (colour: string): string => inked(oval(0, 26, 15, 12, colour)) + oval(0, 26, 7, 5, INK);
const BUBBLES = inked(disc(58, -50, 5, "none") + disc(48, -64, 3.5, "none"), "#c9f6ff");

export const ichthyoid: Face[] = [
  fish("#45b8c4", "#ff9a5a", violet, "M0,-60 C24,-56 44,-30 44,-2 C44,28 22,48 0,48", [
    fishEyes(28, 15, "#fff1b0"),
    pout("#ff9a8a"),
    BUBBLES,
  ]),
  fish("#66609f", "#3fa8b8", night, "M0,-50 C26,-50 44,-30 48,0 C56,36 30,54 0,54", [
    fishEyes(25, 10, "#c9fff0"),
    shapes("M0,12 Q22,8 36,18 Q28,44 0,44", INK),
    patches("M2,44 L6,22 L11,43ZM15,41 L20,20 L24,36ZM26,35 L32,18 L32,28ZM9,11 L13,26 L17,11Z", WHITE),
    tube("M0,-44 C-4,-84 -40,-82 -42,-60", "#66609f", 2.5),
    ball(-42, -54, 9, "#fff68a"),
  ]),
  fish("#f28b3c", "#fbe8d0", sea, "M0,-54 C30,-54 46,-30 46,0 C46,30 26,48 0,48", [
    patches("M0,-53 Q16,-53 26,-46 Q16,-26 0,-24", WHITE),
    fishEyes(30, 13, WHITE),
    tubes("M18,27 Q40,26 38,54", "#fbe8d0", 2.5),
    tubes("M0,21 Q14,20 20,30", "#f9c08c", 8),
    lines("M0,21 Q14,20 20,30"),
  ]),
  fish(
    "#d9d05a",
    "#58a86a",
    blue,
    "M0,-54 C34,-54 52,-30 52,-2 C52,28 30,50 0,50",
    [spots("22,-38 36,-32 42,6", "#857a2a", 6), fishEyes(26, 14, "#9ae6ff"), breather(24), BUBBLES],
    placed(0, -2, shape(star(14, 70, 48), "#f3e6c4")),
  ),
];

/** In profile, because a whale seen from the front is only an egg. */
function whale(skin: string, backdrop: string, outline: string, belly: string, features: string[], eyeAt = 6): Face {
  const head = shape(outline, skin) + patch(belly, lighter(skin, 0.8)) + line(outline) + features.join("");
  return { backdrop, head: head + eye({ x: eyeAt, y: -4, size: 6, colour: "#3a4a6b" }) };
}

const NAPE = "Q26,40 28,56 Q0,68 -34,55 C-54,20 -58,-20 -36,-46";
const sheen = (skin: string): string => line("M-30,-34 Q-18,-50 2,-50", lighter(skin), 4);
const FIN = "M-30,-48 Q-52,-68 -72,-56 Q-56,-44 -48,-12Z";

export const cetacean: Face[] = [
  {
    ...whale(
      "#7fa8d0",
      plum,
      `M-36,-46 C-12,-70 38,-60 44,-10 Q60,-2 76,4 Q84,14 72,20 Q48,28 30,30 ${NAPE}Z`,
      "M76,13 Q40,20 4,14 Q-14,30 -8,61 L28,56 Q26,40 30,30 Q58,26 76,13",
      [sheen("#7fa8d0"), line("M78,12 Q40,22 10,15 L6,11"), headset(-26, -2)],
      14,
    ),
    behind: shape(FIN, "#6189b4"),
  },
  {
    ...whale(
      "#2d3448",
      sea,
      `M-36,-46 C-8,-70 48,-52 68,2 Q74,24 34,36 ${NAPE}Z`,
      "M68,12 Q36,18 4,16 Q-22,26 -12,61 L28,56 Q26,42 34,36 Q62,28 68,12",
      [
        placed(-14, -18, oval(0, 0, 17, 9, BELLY), 24),
        patch("M26,17 L30,25 L34,17 L39,24 L43,16 L48,23 L52,14", "#9aa9bd"),
        line("M69,11 Q36,20 8,15"),
        disc(18, -4, 8, "#8fa0bd"),
      ],
      18,
    ),
    behind: shape("M-16,-52 Q-30,-78 -50,-76 Q-44,-54 -48,-20Z", "#2d3448"),
  },
  whale(
    "#dfe7ee",
    violet,
    `M-36,-46 C-10,-74 52,-62 52,-8 Q66,2 60,16 Q52,32 30,36 ${NAPE}Z`,
    "M60,14 Q30,24 8,16 Q-8,34 -4,61 L28,56 L30,36Z",
    [
      dots("-30,-20 -18,-34 -36,0 -22,-8 -28,18 -4,-42", "#8fa0bd", 6),
      line("M60,13 Q34,26 12,16"),
      shape("M42,-18 L78,-52 L52,-6Z", GOLD),
      line("M53,-27 L57,-15M63,-36 L65,-29", "#96703a", 2),
      DOME,
    ],
    16,
  ),
  whale(
    "#6d7a99",
    green,
    `M-36,-46 Q-10,-58 48,-52 Q70,-48 70,-14 Q72,16 56,18 L56,28 L28,36 ${NAPE}Z`,
    "M56,18 L4,18 Q-14,34 -8,61 L28,56 L28,36 L56,28",
    [
      line("M58,18 L10,18 L2,24"),
      line("M4,34 L4,56M14,32 L15,54", "#9aa9bd"),
      line("M34,-34 L50,-16M44,-38 L58,-22M-10,-14 Q0,-20 10,-14", "#b9c4da"),
      line("M8,-60 Q6,-80 -10,-76M12,-60 Q14,-82 30,-74", CYAN, 4),
      ball(-30, 6, 11, SLATE),
      disc(-30, 6, 4, CYAN),
    ],
    0,
  ),
];

function frog(
  skin: string,
  backdrop: string,
  width: number,
  eyeAt: number,
  iris: string,
  marks: string,
  gear = "",
): Face {
  const head = [
    both(ball(eyeAt, -32, 21, skin)),
    solid(`M0,-36 C30,-38 ${width},-18 ${width},10 C${width},38 28,50 0,50`, skin),
    patches(`M0,26 Q30,26 ${width - 6},14 C${width - 8},38 26,48 0,48`, lighter(skin, 0.6)),
    marks,
    lines(`M0,26 Q30,26 ${width - 6},12`, INK, 3),
    spots("7,2", INK, 4),
    eyes({ x: eyeAt, y: -33, size: 14, colour: iris, pupil: "bar" }),
  ];
  return { neck: skin, backdrop, head: head.join("") + gear };
}

export const amphibious: Face[] = [
  frog("#6cc84e", plum, 56, 31, "#f5583f", spots("36,0 44,-6", "#3f9438", 6), headset(56, 6)),
  {
    neck: "#f6aebb",
    backdrop: sea,
    behind:
      tubes("M36,-26 Q46,-42 46,-62M44,-12 Q62,-20 70,-38M46,6 Q62,8 76,-2", "#e2507e", 9) +
      spots("46,-58 44,-44 68,-34 60,-21 72,0 60,6", "#ffc4d2", 4),
    head:
      solid("M0,-42 C34,-42 54,-22 54,6 C54,36 28,48 0,48", "#f6aebb") +
      eyes({ x: 31, y: -2, size: 8, colour: "#3a2a4a" }) +
      lines("M0,27 Q18,27 27,17", INK, 3) +
      spots("6,10 0,-28 12,-24", "#c96f86", 4),
  },
  frog(
    "#b0894e",
    green,
    64,
    27,
    GOLD,
    spots("22,-2 38,-8 48,2 34,8 0,-20", "#77552c", 8),
    shapes("M11,-36 Q20,-58 50,-60 L43,-36Z", "#8f6b38") + lines("M0,38 Q16,38 28,34", "#a98c5c"),
  ),
  frog(
    "#3f8fea",
    ochre,
    49,
    33,
    "#ffe27a",
    patches("M0,-34 L9,-32 L4,-8 L0,-6", GOLD) + spots("22,-4 38,2 28,10", "#18224a", 9),
    inked(oval(0, 44, 25, 15, "#ffd27a")) + line("M-14,42 Q-10,36 -3,36", WHITE, 3),
  ),
];
