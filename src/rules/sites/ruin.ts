import type { Dice } from "../dice/seeded.ts";
import type { Point } from "../galaxy/geometry.ts";
import { type Scenery, SQUARE } from "./model.ts";
import {
  type Cell,
  type Layout,
  lump,
  middleOf,
  patch,
  polar,
  ring,
  shuffled,
  upTo,
  withoutRepeats,
} from "./shapes.ts";

/** Courts within courts round a sanctum, on a plan of five or six sides. The outermost has partly fallen. */
const SANCTUM = 4.5 * SQUARE;
const DEPTH = 5 * SQUARE;

export function ruinLayout(count: number, dice: Dice): Layout {
  const sides = 4 + dice(2);
  const around = 2 * sides;
  const start = 0.25 + dice(2) / around;
  const at = (step: number, court: number): Point => {
    const corner = (each: number): Point => polar(SANCTUM + court * DEPTH, start + (each % around) / around);
    return step % 2 === 0 ? corner(step) : middleOf([corner(step - 1), corner(step + 1)]);
  };
  const cells: Cell[] = [{ outline: upTo(around).map((step) => at(step, 0)), role: "head" }];
  const rubble: Scenery[] = [];
  for (let court = 0; cells.length < count; court++) {
    const width = court === 0 ? 2 : 1;
    const bays = upTo(around / width);
    const standing = (court === 0 ? bays : shuffled(bays, dice)).slice(0, count - cells.length);
    for (const bay of [...standing, ...bays.filter((each) => !standing.includes(each))]) {
      const outline = withoutRepeats(patch(at, [bay * width, (bay + 1) * width], [court, court + 1]));
      if (standing.includes(bay)) cells.push({ outline, role: court === 1 && bay % 4 === 0 ? "passage" : "" });
      else
        rubble.push(
          ...upTo(3).map((): Scenery => ({
            kind: "ground",
            outline: lump(polar(dice(170), dice(12) / 12, middleOf(outline)), 30 + dice(50), dice),
          })),
        );
    }
  }
  const last = cells.at(-1);
  if (last) last.role = "entry";
  const columns = upTo(sides).map((side): Scenery => ({
    kind: "fitting",
    outline: ring(polar(SANCTUM - 130, start + side / sides), 36, 10),
  }));
  return { cells, scenery: [...rubble, ...columns] };
}
