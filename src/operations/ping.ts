import * as v from "valibot";
import { Refusal } from "../common/refusal.ts";
import { isLeadTab, leads, neverAnswer } from "../platform/tabs.ts";
import { defineOperation } from "./requests.ts";

export const PING_QUERY = "plerion.ping";

/** It changes nothing, and so shows only that a request gets through. */
export const ping = defineOperation({
  name: "ping",
  schema: v.null(),
  once: "state",
  rights: () => null,
  run: () => undefined,
});

/** The far side of the self-check: a player's lead tab, or a referee's other one, sends a request as it would in play. */
export async function answerPing({ standby = false }: { standby?: boolean }): Promise<{ refused: string | null }> {
  if (!game.ready || (standby ? leads() : !(await isLeadTab()))) await neverAnswer();
  try {
    await ping(null);
    return { refused: null };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.key };
    throw error;
  }
}
