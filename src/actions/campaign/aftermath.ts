/** The card after a fight: its loot, a short rest, and clearing away. */
import * as v from "valibot";
import { fightsOn } from "../../common/fights.ts";
import { actorByUuid } from "../../common/lookup.ts";
import { requireReferee, saved, showingRefusals } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { isWithCrew, needsShortRest, vehicleOf } from "../../data/actors/models.ts";
import { EVERYONE, postReport } from "../../operations/cards.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep } from "../../operations/steps.ts";
import { isAboard, isLeftOver, leftOverIn } from "../combat/foes.ts";
import { tookPart } from "../combat/sides.ts";
import { lootLines } from "../trade/loot.ts";

/** Inside the referee's queue. A tracker that was never started held no fight. */
export async function offerAftermath(combat: Combat.Implementation): Promise<void> {
  if (combat.round === 0) return;
  const everyone = tookPart(combat).filter((actor) => actorByUuid(actor.uuid) && !fightsOn(actor, combat));
  const uuids = (actors: readonly Actor.Implementation[]): string => actors.map(({ uuid }) => uuid).join(" ");
  const winded = everyone.filter((actor) => isWithCrew(actor) && needsShortRest(actor));
  const hands = everyone.flatMap(
    (actor) => vehicleOf(actor)?.crew.flatMap((member) => actorByUuid(member.actor) ?? []) ?? [],
  );
  const leftOver = [...new Set([...everyone, ...hands.filter(isAboard)])].filter(isLeftOver);
  // With its tracker gone, nothing else says that a foe with no token was hidden.
  const wasUnseen = (actor: Actor.Implementation): boolean =>
    combat.combatants.some((each) => each.actor === actor && each.hidden) ||
    (combat.getFlag("plerion", "leftUnseen") ?? []).includes(actor.uuid);
  const lines = [
    ...lootLines(everyone.filter((actor) => !actor.hasPlayerOwner && !vehicleOf(actor)?.ours && !wasUnseen(actor))),
    ...(winded.length > 0 ? [{ key: "Aftermath.Rest", offer: "rest", subject: uuids(winded) }] : []),
    ...(leftOver.length > 0 ? [{ key: "Aftermath.Clear", offer: "clear", subject: uuids(leftOver) }] : []),
  ];
  const report = { img: iconPath("wooden-crate"), title: { key: "Aftermath.Title" }, lines };
  if (lines.length > 0) await showingRefusals(() => postReport(report, { speaker: null, audience: EVERYONE }));
}

export const requestClearing = defineOperation({
  name: "clearAway",
  schema: v.object({ actors: v.string() }),
  once: "state",
  rights: (_request, user) => requireReferee(user),
  run({ actors }) {
    const uuids = leftOverIn(actors).flatMap((actor) =>
      actor.token ? actor.token.uuid : [...actor.getDependentTokens().map(({ uuid }) => uuid), actor.uuid],
    );
    return uuids.length > 0 ? [[removalStep({ uuids })]] : undefined;
  },
});

const removalStep = defineStep("removal", v.object({ uuids: v.array(v.string()) }), {
  async write({ uuids }) {
    const listed = ({ uuid }: { uuid: string }): boolean => uuids.includes(uuid);
    const ids = (documents: readonly { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);
    for (const scene of game.scenes) {
      const tokens = ids(scene.tokens.filter(listed));
      if (tokens.length > 0) saved((await scene.deleteEmbeddedDocuments("Token", tokens)).length === tokens.length);
    }
    const actors = ids(game.actors.filter(listed));
    if (actors.length > 0) saved((await Actor.implementation.deleteDocuments(actors)).length === actors.length);
  },
});
