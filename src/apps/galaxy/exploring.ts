import { explore } from "../../actions/galaxy/events.ts";
import type { ToolAction } from "../../common/tool-window.ts";

/** On the star map and the crew screen, since exploring needs no subsector. */
export const EXPLORING: Record<string, ToolAction> = { day: () => explore("day"), room: () => explore("room") };
