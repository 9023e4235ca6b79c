/** What spacers wear on their heads. */
import {
  ball,
  both,
  CYAN,
  disc,
  faint,
  GOLD,
  INK,
  inked,
  line,
  lines,
  oval,
  placed,
  shape,
  shapes,
  SLATE,
  solid,
  STEEL,
  tube,
  tubes,
  WHITE,
} from "./svg.ts";

/** `x` is the side of the head. */
export function headset(x: number, y = -2): string {
  const boom = tube(`M${x},${y + 8} Q${x - 2},${y + 34} 22,${y + 35}`, STEEL, 1.5) + ball(22, y + 35, 3.5, CYAN);
  return boom + inked(oval(x, y, 8, 14, SLATE)) + oval(x + 1, y, 2.5, 7, CYAN);
}

export function goggles(y: number, width: number, lens = "#ffb547"): string {
  const glass = ball(16, 0, 13, STEEL) + ball(16, 0, 8.5, lens) + line("M13,-2 L17,-5", WHITE);
  return placed(0, y, tubes(`M0,-1 Q24,-2 ${width},5`, "#5a4032", 7) + both(glass));
}

export function visor(y: number, width: number, colour: string): string {
  const glass = shapes(`M0,-9 L${width},-11 L${width - 3},6 L10,10 L0,5`, SLATE);
  return placed(0, y, glass + lines(`M0,-2 L${width - 8},-3`, colour, 5));
}

export function eyepatch(x: number, y: number, reach: number): string {
  const cover = shape("M-11,-8 L11,-7 Q12,11 0,11 Q-12,10 -11,-8", "#262b3a");
  return line(`M${x - reach},${y - 28} L${x + 21},${y + 3}`, INK, 3) + placed(x, y, cover);
}

export function lens(x: number, y: number, colour = "#ff5546"): string {
  return ball(x, y, 12, STEEL) + ball(x, y, 7, colour) + disc(x, y, 2.5, WHITE);
}

export function scar(x: number, y: number, colour: string): string {
  return placed(x, y, line("M3,-11 L-3,11M-3,-5 L6,-3M-6,3 L3,5", colour, 2.2));
}

export function earring(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="6" fill="none" stroke="${GOLD}" stroke-width="3"/>`;
}

export function officerCap(y: number, colour: string): string {
  const crown = solid("M0,-36 Q32,-36 50,-22 L40,0 L0,0", colour);
  const peak = solid("M0,-7 L41,-6 L42,2 Q24,14 0,14", "#232a3d");
  return placed(0, y, crown + peak + lines("M0,-3 L37,-2", GOLD, 3) + shapes("M0,-29 L8,-20 L0,-11", GOLD));
}

export function breather(y: number): string {
  const mask = solid("M0,-14 Q16,-12 22,6 Q16,24 0,24", STEEL) + lines("M0,-2 L0,15M7,0 L7,13", SLATE, 3);
  return placed(
    0,
    y,
    tubes("M22,10 Q48,16 36,38", SLATE, 5) + mask + both(ball(23, 9, 8, SLATE) + disc(23, 9, 3, CYAN)),
  );
}

/** A fishbowl helmet. */
export const DOME: string =
  faint(0.16, disc(0, -8, 72, CYAN)) +
  line("M-42,51 A72,72 0 1 1 42,51", "#c9f6ff", 2.5) +
  line("M-60,-30 Q-52,-54 -30,-65", WHITE, 4);
