/** The star chart's backdrop. It is dim, so that no speck is taken for one of the chart's stars. */
import { ellipse, fill, type Point, radial, specks, stroke } from "./pen.ts";
import { repeat, seededRoll, times } from "./scene.ts";

export const SKY = { width: 2000, height: 1580 };

export function sky(): string {
  const { width, height } = SKY;
  const roll = seededRoll("sky", 0);
  const spread = (reach: number): number => roll(-reach, reach) + roll(-reach, reach);
  const onLane = (share: number, reach: number): Point => ({
    x: share * width + spread(reach / 2),
    y: height * (0.85 - share * 0.7) + Math.sin(share * 7) * 130 + spread(reach),
  });
  const mist = (id: string, colour: string, opacity: number): string =>
    radial(id, [
      [0, colour, opacity],
      [35, colour, opacity / 2],
      [70, colour, opacity / 8],
      [100, colour, 0],
    ]);
  const nebula = (id: string, count: number, size: number, place: (share: number) => Point): string =>
    repeat(count, (index) => {
      const length = size * roll(0.5, 1.3);
      const { x, y } = place(index / count);
      // A gradient follows a transform, but not the slant of an arc.
      const transform = `translate(${Math.round(x)} ${Math.round(y)})rotate(${Math.round(roll(-70, 10))})`;
      return `<path d="${ellipse(length, length * roll(0.3, 0.7))}" fill="url(#${id})" transform="${transform}"/>`;
    });
  const anywhere = (): Point => ({ x: roll(0, width), y: roll(0, height) });
  const dust = (count: number, place: () => Point, colour: string, size: number, opacity: number): string => {
    const rows = times(count, place).sort((a, b) => Math.floor(a.y / 90) - Math.floor(b.y / 90) || a.x - b.x);
    return stroke(specks(rows), colour, size, opacity);
  };
  return [
    fill(`M0 0H${width}V${height}H0z`, "#080d16"),
    mist("t", "#1f9aa0", 0.1) + mist("v", "#7650c8", 0.11) + mist("k", "#080d16", 0.3),
    nebula("t", 3, 850, (share) => onLane(share * 0.6 + 0.05, 120)),
    nebula("v", 3, 850, (share) => onLane(share * 0.6 + 0.55, 120)),
    nebula("t", 10, 300, (share) => onLane(share * 0.55, 170)),
    nebula("v", 10, 300, (share) => onLane(share * 0.55 + 0.5, 170)),
    nebula("v", 2, 480, (share) => ({ x: 180 + share * 500, y: 260 - share * 200 })),
    nebula("t", 2, 480, (share) => ({ x: 1550 + share * 500, y: 1420 - share * 300 })),
    nebula("k", 7, 240, (share) => onLane(share + 0.05, 60)),
    `<g stroke-linecap="round">`,
    dust(400, () => onLane(roll(0, 1), 260), "#a8c4e0", 1.4, 0.3),
    dust(380, anywhere, "#b8c8e8", 1.7, 0.28),
    dust(90, anywhere, "#cfe0ff", 2.4, 0.35),
    dust(30, anywhere, "#ffdcb8", 2.4, 0.32),
    "</g>",
  ].join("");
}
