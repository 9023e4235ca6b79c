/** Tokens of format 1 had core's defaults: no sight, and a picture that turns. */
import * as v from "valibot";
import { tokenUpgrade } from "../../common/token-defaults.ts";
import { seesByDefault } from "../actors/defaults.ts";
import { ACTOR_MODELS } from "../actors/models.ts";
import { FORMAT_VERSION } from "../format.ts";
import type { Fields } from "./migration.ts";

const Look = v.object({
  sight: v.optional(v.object({ enabled: v.optional(v.boolean()), range: v.optional(v.nullable(v.number())) })),
});

/** An update may bring any fragment, and only data that says it is a whole actor of format 1 is touched. */
const OldActor = v.object({
  type: v.picklist(Object.keys(ACTOR_MODELS)),
  system: v.object({ formatVersion: v.literal(1) }),
  prototypeToken: v.optional(Look, {}),
});

/** `migrateData` calls this, so that a token placed from an old compendium or an unmigrated world is right at once. */
export function reshapeActor(source: Fields): void {
  const old = v.safeParse(OldActor, source);
  if (!old.success) return;
  const prototypeToken = tokenUpgrade(old.output.prototypeToken, seesByDefault(source));
  foundry.utils.mergeObject(source, { prototypeToken });
}

/** A placed token's own stamp. Its actor's data has another. */
export function tokenFormat(token: TokenDocument.Implementation): number {
  return token.getFlag("plerion", "tokenFormat") ?? 1;
}

export function placedTokenChanges(token: TokenDocument.Implementation): object {
  const changes = tokenFormat(token) < 2 && tokenUpgrade(token._source, seesByDefault(token.actor?._source ?? {}));
  return { ...changes, flags: { plerion: { tokenFormat: FORMAT_VERSION } } };
}
