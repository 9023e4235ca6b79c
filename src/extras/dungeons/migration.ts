/** Format 1 left the tokens of adventurers and denizens with core's defaults. Its other data needs no change. */
import { tokenUpgrade } from "../../common/token-defaults.ts";
import { FORMAT_VERSION } from "../shared/format.ts";
import { MODULE_ID } from "../shared/settings.ts";
import { inLeadTab, refusal, registerOperation, type Run, submit } from "../shared/system.ts";
import { ADVENTURER, bodyOf } from "./models.ts";

const STAMP: object = { flags: { [MODULE_ID]: { tokenFormat: FORMAT_VERSION } } };

function outdatedActors(): Actor.Implementation[] {
  return game.actors.filter((actor) => (bodyOf(actor)?.formatVersion ?? FORMAT_VERSION) < FORMAT_VERSION);
}

function outdatedTokens({ tokens }: Scene.Implementation): TokenDocument.Implementation[] {
  return tokens.filter(
    ({ flags, baseActor }) =>
      bodyOf(baseActor) !== null && !foundry.utils.hasProperty(flags, `${MODULE_ID}.tokenFormat`),
  );
}

/** Each stamp is written with its change, so a run that is cut off goes on where it stopped. */
const migrate: Run = async (_request, user) => {
  if (!user.isGM) throw refusal("Dungeons.Refused.NotYours");
  const actors: object[] = outdatedActors().map(({ id, type, prototypeToken }) => ({
    _id: id,
    prototypeToken: tokenUpgrade(prototypeToken, type === ADVENTURER),
    system: { formatVersion: FORMAT_VERSION },
  }));
  if (actors.length > 0) await Actor.implementation.updateDocuments(actors);
  for (const scene of game.scenes) {
    const tokens = outdatedTokens(scene).map((token) => ({
      _id: token.id,
      ...tokenUpgrade(token._source, token.baseActor?.type === ADVENTURER),
      ...STAMP,
    }));
    if (tokens.length > 0) await scene.updateEmbeddedDocuments("Token", tokens);
  }
};

function migrateIfNeeded(): void {
  if (!game.user.isActiveGM) return;
  if (outdatedActors().length > 0 || game.scenes.some((scene) => outdatedTokens(scene).length > 0))
    inLeadTab(() => submit("migrate", null));
}

export function watchFormat(): void {
  registerOperation("migrate", async () => migrate);
  // A token that is placed from an actor that has yet to be migrated is left for the same run.
  Hooks.on("preCreateToken", (token) => {
    if (bodyOf(token.baseActor)?.formatVersion === FORMAT_VERSION) token.updateSource(STAMP);
  });
  for (const hook of ["ready", "createActor", "createScene", "createToken", "updateScene"] as const)
    Hooks.on(hook, migrateIfNeeded);
  // An import from a file is an update.
  Hooks.on("updateActor", (_actor, changed) => {
    if (foundry.utils.getProperty(changed, "system.formatVersion") === 1) migrateIfNeeded();
  });
}
