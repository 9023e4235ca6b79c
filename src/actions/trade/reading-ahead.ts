/** A referee's client reads the packs that a purchase, a trade or a jump needs while its player is still choosing. */
import { whenIdle } from "../../common/loading.ts";
import { packActors, packItems } from "../../platform/content.ts";
import { withDeadline } from "../../platform/deadline.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { FOE_PACKS } from "../tables/roster.ts";
import { loadWares } from "./wares.ts";

const TIMEOUT_MS = 20_000;

export async function readAhead(): Promise<null> {
  await Promise.allSettled([
    packItems("equipment"),
    packItems("cybernetics"),
    loadWares(),
    loadAllTables(),
    // A jump's event may be an encounter.

    ...FOE_PACKS.map(packActors),
  ]);
  return null;
}

export function askToReadAhead(): void {
  whenIdle(async () => {
    const referee = game.users.activeGM;
    if (referee && !referee.isSelf && game.user.can("QUERY_USER"))
      await withDeadline(TIMEOUT_MS, (options) => referee.query("plerion.readAhead", {}, options)).catch(() => null);
  });
}
