import type { Point } from "../rules/galaxy/geometry.ts";

/** The parts of a drawing's data that every scene of ours needs. */
export type DrawingLook = Omit<DrawingDocument.CreateData, "_id">;

/** Core takes its points relative to its top left corner. */
export function polyline(points: readonly Point[]): DrawingLook {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const size = { width: Math.max(1, Math.max(...xs) - x), height: Math.max(1, Math.max(...ys) - y) };
  return { x, y, shape: { type: "p", ...size, points: points.flatMap((point) => [point.x - x, point.y - y]) } };
}

export const filled = (fillColor: string): DrawingLook => ({
  fillType: CONST.DRAWING_FILL_TYPES.SOLID,
  fillColor,
  fillAlpha: 1,
});
