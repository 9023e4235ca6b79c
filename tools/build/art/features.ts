/** Eyes and mouths, which all species share. */
import { both, disc, INK, inked, line, oval, patch, placed, shape, shapes, WHITE } from "./svg.ts";

const PUPILS = {
  round: (size: number) => disc(0, 0, size * 0.55, INK),
  slit: (size: number) => oval(0, 0, size * 0.28, size * 0.95, INK),
  bar: (size: number) => oval(0, 0, size * 0.8, size * 0.34, INK),
  none: () => "",
};

export interface Eye {
  x: number;
  y: number;
  /** Half the height. */
  size: number;
  colour: string;
  pupil?: keyof typeof PUPILS;
  /** Half the width of an almond eye. Without it the eye is round. */
  width?: number;
  /** In degrees. A negative one lifts the outer corner. */
  tilt?: number;
}

const rounded = (markup: string): string => markup.replaceAll(/(\.\d)\d+/g, "$1");

export function eye({ x, y, size, colour, pupil = "round", width, tilt = 0 }: Eye): string {
  const globe = width
    ? shape(`M${-width},0 Q0,${-size * 2} ${width},0 Q0,${size * 2} ${-width},0Z`, colour)
    : inked(disc(0, 0, size, colour));
  return rounded(placed(x, y, globe + PUPILS[pupil](size) + disc(size * 0.3, -size * 0.35, size * 0.22, WHITE), tilt));
}

export const eyes = (each: Eye): string => both(eye(each));

/** A person's eyes, with whites. `open` is about 5, and less for a squint. */
export function gaze(iris: string, open = 5, tilt = 0): string {
  const lid = `M-9,1 Q0,${-open * 2} 10,0`;
  const white = patch(`${lid} Q0,${open * 1.7} -9,1`, WHITE);
  const centre = disc(0, -0.4, open * 0.9, iris) + disc(0, -0.4, open * 0.5, INK) + disc(1.4, -1.6, 1.1, WHITE);
  return rounded(both(placed(17, -6, white + centre + line(lid, INK, 2.6), tilt)));
}

export const MOUTHS = {
  smile: line("M-12,26 Q0,35 12,26"),
  smirk: line("M-10,29 Q4,32 13,24"),
  flat: line("M-10,29 Q0,27 10,29"),
  grin: shapes("M0,25 L14,23 Q11,36 0,36", WHITE),
};

export function lips(colour: string): string {
  return patch("M-12,27 Q-5,21 0,24 Q5,21 12,27 Q0,41 -12,27", colour) + line("M-12,27 Q0,31 12,27", INK, 1.6);
}

/** A beast's nose, with the cleft lip below it. */
export function snout(y: number, size: number, colour = INK): string {
  const nose = shapes(`M0,-5 L${size},-4 Q${size},4 0,7`, colour);
  return placed(0, y, line("M0,6 L0,12M-13,13 Q-5,19 0,12 Q5,19 13,13") + nose + line("M-4,-2 L0,-2", "#8d93a6", 1.8));
}
