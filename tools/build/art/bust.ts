/** Puts a face in a spacesuit, against a backdrop. */
import { fitted, FOE_GROUND, framed, type Side } from "./frames.ts";
import {
  CYAN,
  darker,
  disc,
  dots,
  GOLD,
  inked,
  lighter,
  line,
  lines,
  oval,
  shapes,
  SLATE,
  solid,
  spots,
  WHITE,
} from "./svg.ts";

export interface Face {
  /** The colour of the neck. Without one, the head floats over the collar. */
  neck?: string;
  /** Hair and crests that fall behind the shoulders. */
  behind?: string;
  head: string;
  backdrop: string;
}

export const BACKDROPS = {
  blue: "#2b5591",
  violet: "#59448f",
  green: "#276b5c",
  plum: "#75406f",
  ochre: "#9a7430",
  sea: "#1f6580",
  night: "#1b2447",
};

const SHOULDERS = "M0,50 L36,52 Q74,58 86,104 L0,104";

const SUITS = [
  solid(SHOULDERS, "#e8772e") + lines("M50,60 L44,100", WHITE, 7),
  solid(SHOULDERS, "#dde4ee") + shapes("M48,55 Q74,60 86,92 L58,88Z", "#3f78c9"),
  solid(SHOULDERS, "#35507f") + lines("M46,62 L66,69M46,71 L62,77", GOLD, 4.5),
  solid(SHOULDERS, "#7c8a52") + shapes("M44,52 L70,56 L84,84 L52,78Z", "#59637a"),
  solid(SHOULDERS, "#e3b53f") + lines("M52,60 L40,100", SLATE, 9),
];

function collar(neck: string | undefined): string {
  return [
    inked(oval(0, 52, 42, 13, "#1e2536")),
    neck ? shapes("M0,20 L20,20 L22,56 L0,68", darker(neck, 0.28)) : "",
    solid("M0,62 Q30,62 43,50 L45,63 Q32,78 0,78", "#c3cedd"),
    spots("30,65", SLATE, 4),
    line("M-8,70 L8,70", SLATE, 7),
    line("M-7,70 L7,70", CYAN, 3),
  ].join("");
}

/** Any whole number picks a `suit`. */
export function bust({ neck, behind = "", head, backdrop }: Face, suit: number, side: Side): string {
  const ground = side === "foe" ? FOE_GROUND : backdrop;
  const halo = side === "foe" ? "#86262a" : lighter(backdrop, 0.17);
  const scene = [
    disc(0, -6, 72, halo),
    dots("-80,-18 -62,-58 78,22 70,-46 -76,30", lighter(ground, 0.5), 2.5),
    behind,
    SUITS[suit % SUITS.length],
    collar(neck),
    head,
  ];
  return framed(side, ground, fitted(side, scene.join("")));
}
