import { explore } from "../../actions/galaxy/events.ts";
import type { Clicks } from "../../common/clicks.ts";

/** These buttons are on the star map and on the crew screen, since exploring needs no subsector. */
export const EXPLORING: Clicks = { day: () => explore("day"), room: () => explore("room") };
