import { explore } from "../../actions/galaxy/events.ts";
import type { Clicks } from "../../common/clicks.ts";
import { promptDays } from "../prompts/days.ts";

/** These buttons are on the star map and on the crew screen, since exploring needs no subsector. */
export const EXPLORING: Clicks = {
  async day() {
    if (await promptDays({ kind: "explore" })) await explore("day");
  },
  room: () => explore("room"),
};
