import * as v from "valibot";
import { between } from "../../common/schemas.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import { CALLED_ROUNDS_DIE, QUICK_DIE } from "./rules/manoeuvres.ts";

const MAX_IN_WALL = 50;

/** `id` becomes the id of the mark that is made, so a request that comes twice makes one. */
const by = { id: v.pipe(v.string(), v.maxLength(64)), actor: v.string() };
const other = v.string();
const several = v.pipe(v.array(v.string()), v.maxLength(MAX_IN_WALL));
const saveDice = v.array(between(1, SAVE_DIE));

export const Request = v.variant("do", [
  v.object({ do: v.literal("windup"), ...by, other }),
  v.object({ do: v.literal("feint"), ...by, other, own: saveDice, theirs: saveDice }),
  v.object({ do: v.literal("wall"), ...by, bearers: several, behind: several }),
  v.object({ do: v.literal("link"), ...by, other }),
  v.object({ do: v.literal("give"), ...by, other }),
  v.object({ do: v.literal("inspire"), ...by }),
  v.object({ do: v.literal("prone"), ...by }),
  v.object({ do: v.literal("order"), ...by, roll: between(1, SAVE_DIE), squares: between(1, QUICK_DIE) }),
  /** `rounds` is null if the save passed. */
  v.object({ do: v.literal("called"), ...by, rounds: v.nullable(between(1, CALLED_ROUNDS_DIE)) }),
  v.object({ do: v.literal("end"), ...by }),
  v.object({ do: v.literal("feats"), ...by }),
  v.object({ do: v.literal("pierce"), card: v.string(), hit: v.string(), other }),
  v.object({ do: v.literal("expire") }),
  v.object({ do: v.literal("catchUp") }),
]);
export type Request = v.InferOutput<typeof Request>;
