/** Who a message is for: "roll modes" on v13, "message modes" on v14. */
import { fail } from "../../common/strict.ts";
import type { Data } from "../../common/utils.ts";
import { modeChoices, MODES } from "../core/config.ts";
import { options, session } from "../core/session.ts";
import { all } from "../core/world.ts";

export function applyMode(data: Data, mode: string): Data {
  if (!Object.hasOwn(modeChoices, mode)) fail(`"${mode}" is not a chat mode on Foundry ${options.foundry}.`);
  const [, referees, blind, self] = MODES;
  if (mode === self) data.whisper = [session.userId];
  else if (mode !== referees && mode !== blind) data.whisper = [];
  else if (!(data.whisper as unknown[] | undefined)?.length) {
    data.whisper = all("User")
      .filter(({ isGM }) => isGM)
      .map(({ id }) => id);
  }
  data.blind = mode === blind;
  return data;
}
