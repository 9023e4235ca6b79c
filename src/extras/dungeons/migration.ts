/** Format 1 left the tokens of adventurers and denizens with core's defaults. Its other data needs no change. */
import { tokenUpgrade } from "../../common/token-defaults.ts";
import { FORMAT_VERSION } from "../shared/format.ts";
import { MODULE_ID } from "../shared/settings.ts";
import { plerion } from "../shared/system.ts";
import { ADVENTURER, bodyOf } from "./models.ts";

const STAMP: object = { flags: { [MODULE_ID]: { tokenFormat: FORMAT_VERSION } } };

/** Each stamp is written with its change, so a run that is cut off goes on where it stopped. */
function updateFor(document: unknown): object | null {
  if (document instanceof CONFIG.Token.documentClass) {
    const { flags, baseActor, _source } = document;
    const outdated = bodyOf(baseActor) !== null && !foundry.utils.hasProperty(flags, `${MODULE_ID}.tokenFormat`);
    return outdated ? { ...tokenUpgrade(_source, baseActor?.type === ADVENTURER), ...STAMP } : null;
  }
  if (!(document instanceof CONFIG.Actor.documentClass) || document.isToken) return null;
  if ((bodyOf(document)?.formatVersion ?? FORMAT_VERSION) >= FORMAT_VERSION) return null;
  return {
    prototypeToken: tokenUpgrade(document.prototypeToken, document.type === ADVENTURER),
    system: { formatVersion: FORMAT_VERSION },
  };
}

export function watchFormat(): void {
  Hooks.once("setup", () => plerion().registerMigration(updateFor));
  // A token that is placed from an actor that has yet to be migrated is left for the same run.
  Hooks.on("preCreateToken", (token) => {
    if (bodyOf(token.baseActor)?.formatVersion === FORMAT_VERSION) token.updateSource(STAMP);
  });
}
