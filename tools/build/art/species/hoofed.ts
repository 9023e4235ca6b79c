/** Quadrupeds: long faces, with horns or antlers. */
import { BACKDROPS, type Face } from "../bust.ts";
import { eyes } from "../features.ts";
import { earring, goggles, headset } from "../gear.ts";
import {
  both,
  CYAN,
  darker,
  GOLD,
  INK,
  lines,
  oval,
  patches,
  placed,
  shape,
  shapes,
  solid,
  spots,
  tubes,
  WHITE,
} from "../svg.ts";

const { blue, violet, green, sea } = BACKDROPS;
const HORN = "#f0dfb8";

interface Grazer {
  coat: string;
  muzzle: string;
  backdrop: string;
  /** Half the widths of the brow and of the nose. */
  brow: number;
  nose: number;
  /** In degrees from upright. */
  ears: number;
  behind: string;
  gear: string;
}

function grazer({ coat, muzzle, backdrop, brow, nose, ears, behind, gear }: Grazer): Face {
  const head = [
    both(placed(brow - 10, -36, shapes("M0,4 Q20,-14 0,-40", coat) + oval(0, -17, 4, 11, darker(coat, 0.4)), ears)),
    solid(`M0,-56 Q${brow},-56 ${brow + 2},-16 Q${brow},4 ${nose},30 L0,40`, coat),
    solid(`M0,18 Q${nose + 3},18 ${nose + 3},40 Q${nose},60 0,60`, muzzle),
    lines(`M${nose - 12},35 L${nose - 9},31`, INK, 6),
    lines("M0,50 Q8,51 14,47"),
    eyes({ x: brow - 11, y: -14, size: 6.5, width: 10, tilt: -10, colour: GOLD, pupil: "bar" }),
  ];
  return { neck: coat, backdrop, behind, head: head.join("") + gear };
}

export const quadruped: Face[] = [
  grazer({
    coat: "#b06c3c",
    muzzle: "#e6c8ac",
    backdrop: green,
    brow: 33,
    nose: 20,
    ears: 18,
    behind: shape("M0,-62 Q-56,-56 -52,0 Q-50,30 -62,54 L0,54Z", "#3a2a2e"),
    gear:
      patches("M0,-34 L7,-20 L4,17 L0,17", WHITE) +
      shape("M-16,-54 Q0,-78 18,-56 Q14,-36 -10,-28 Q-2,-42 -16,-54Z", "#3a2a2e") +
      headset(37, 2),
  }),
  grazer({
    coat: "#5f5468",
    muzzle: "#c9a0a0",
    backdrop: sea,
    brow: 42,
    nose: 29,
    ears: 104,
    behind: shapes("M28,-50 Q58,-48 52,-76 Q84,-40 38,-30Z", HORN),
    gear: earring(0, 44) + solid("M0,-62 Q22,-64 26,-46 L16,-36 L9,-42 L0,-30", "#352d3d"),
  }),
  grazer({
    coat: "#e9e4da",
    muzzle: "#bdb2a8",
    backdrop: violet,
    brow: 33,
    nose: 17,
    ears: 112,
    behind:
      tubes("M16,-50 C36,-84 74,-56 64,-20 Q56,2 46,-12", "#b98d52", 13) +
      lines("M34,-68 L35,-56M56,-59 L48,-50M71,-36 L59,-35", "#6e4f28"),
    gear: shapes("M0,58 L10,57 L0,80", WHITE) + goggles(-40, 30, CYAN),
  }),
  grazer({
    coat: "#8f9be0",
    muzzle: "#e3e6fb",
    backdrop: blue,
    brow: 31,
    nose: 15,
    ears: 78,
    behind: tubes("M14,-50 Q24,-66 56,-62M26,-60 L22,-82M42,-63 L44,-76M56,-62 L66,-52", HORN, 4.5),
    gear: spots("0,-44 10,-36 0,-28 0,-12 16,4", WHITE, 5),
  }),
];
