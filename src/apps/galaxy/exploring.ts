import { explore } from "../../actions/galaxy/events.ts";
import type { Clicks } from "../../common/clicks.ts";

/** On the star map and the crew screen, since exploring needs no subsector. */
export const EXPLORING: Clicks = { day: () => explore("day"), room: () => explore("room") };
