/**
 * The strokes that every drawing is made of. The origin is the centre of the picture.
 * Paths use absolute commands and write each point as `x,y`, which is what lets them be mirrored.
 */

export const INK = "#141826";
export const WHITE = "#f6f8fb";
export const STEEL = "#9aa9bd";
export const SLATE = "#39445a";
export const GOLD = "#f4c24f";
export const CYAN = "#72f2ff";

/** Firefox and PIXI cannot size a texture without width and height. */
export function svgFile(markup: string, height = 512): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="${height}" viewBox="0 0 512 ${height}">${markup}</svg>\n`;
}

function mix(colour: string, towards: number, amount: number): string {
  const channel = (pair: string): string =>
    Math.round(Number.parseInt(pair, 16) * (1 - amount) + towards * amount)
      .toString(16)
      .padStart(2, "0");
  return colour.replaceAll(/[\da-f]{2}/g, channel);
}

export const darker = (colour: string, amount = 0.3): string => mix(colour, 0, amount);
export const lighter = (colour: string, amount = 0.45): string => mix(colour, 255, amount);

/** The path and its mirror image. One that starts and ends on the axis becomes a whole shape. */
export function mirrored(path: string): string {
  return path + path.replaceAll(/(-?[\d.]+),/g, (_, x: string) => `${-Number(x)},`);
}

export function both(markup: string): string {
  return `${markup}<g transform="scale(-1 1)">${markup}</g>`;
}

export function placed(x: number, y: number, markup: string, tilt = 0): string {
  return `<g transform="translate(${x} ${y})${tilt ? `rotate(${tilt})` : ""}">${markup}</g>`;
}

export function faint(opacity: number, markup: string): string {
  return `<g opacity="${opacity}">${markup}</g>`;
}

/** Shapes have no outline of their own, and get one here. */
export function inked(markup: string, colour = INK): string {
  return `<g stroke="${colour}">${markup}</g>`;
}

export const patch = (path: string, colour: string): string => `<path d="${path}" fill="${colour}"/>`;
export const shape = (path: string, colour: string): string => `<path d="${path}" fill="${colour}" stroke="${INK}"/>`;
export const patches = (path: string, colour: string): string => patch(mirrored(path), colour);
export const shapes = (path: string, colour: string): string => shape(mirrored(path), colour);

export function line(path: string, colour = INK, width = 2.4): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export const lines = (path: string, colour = INK, width = 2.4): string => line(mirrored(path), colour, width);

/** An outlined cord: a tentacle, an antenna or a hose. */
export const tube = (path: string, colour: string, width: number): string =>
  line(path, INK, width + 4.5) + line(path, colour, width);

export const tubes = (path: string, colour: string, width: number): string => tube(mirrored(path), colour, width);

/** A symmetrical body from its right half, lit from the left. */
export function solid(half: string, colour: string): string {
  return `${shapes(half, colour)}<path d="${half}" opacity=".11"/>`;
}

export function disc(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
}

export function oval(x: number, y: number, width: number, height: number, colour: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${width}" ry="${height}" fill="${colour}"/>`;
}

export const ball = (x: number, y: number, radius: number, colour: string): string => inked(disc(x, y, radius, colour));

/** Round spots, from a list of points. */
export function dots(points: string, colour: string, size: number): string {
  return line(points.replaceAll(/(\S+) ?/g, "M$1h0"), colour, size);
}

export const spots = (points: string, colour: string, size: number): string =>
  dots(mirrored(`${points} `), colour, size);

/** The points of a star, or of a regular polygon if both radii are the same. */
export function star(count: number, outer: number, inner: number, turn = 0): string {
  const points = Array.from({ length: count * 2 }, (_, index) => {
    const angle = ((index + turn) * Math.PI) / count;
    const radius = index % 2 ? inner : outer;
    return `${Math.round(radius * Math.sin(angle))},${Math.round(-radius * Math.cos(angle))}`;
  });
  return `M${points.join(" ")}Z`;
}
