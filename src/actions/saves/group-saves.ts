import { actorModel } from "../../data/actors/models.ts";
import type { SavePurpose, Saver } from "../../data/messages/group-save.ts";
import { type Audience, postCard } from "../../operations/cards.ts";
import { requireControl } from "../../operations/permissions.ts";
import { toParticipant } from "../../operations/visibility.ts";
import { diceLanded } from "../../platform/dice-so-nice.ts";
import type { Stance } from "../../rules/dice/stance.ts";
import type { Ability } from "../../rules/terms.ts";
import { announceSave, rollSaveDice, saveStance } from "./hooks.ts";

export interface GroupSave {
  purpose: SavePurpose;
  ability: Ability;
  stance?: Stance;
  reason?: string;
  cause?: string;
}

type Terms = Pick<GroupSave, "purpose" | "ability" | "stance">;
type Thrown = Pick<Saver, "stance" | "results">;

export function stanceFor(actor: Actor.Implementation | null, { purpose, ability, stance = "normal" }: Terms): Stance {
  return actor ? saveStance({ actor, ability, reason: purpose }, stance) : stance;
}

export function announce(
  actors: readonly (Actor.Implementation | null)[],
  save: Terms,
  each: { roll: number }[],
): void {
  for (const [index, { roll }] of each.entries()) {
    const actor = actors[index];
    if (actor) announceSave({ actor, ability: save.ability, reason: save.purpose }, roll);
  }
}

function saversOf(actors: readonly Actor.Implementation[], ability: Ability, thrown: Thrown[] = []): Saver[] {
  return actors.map((actor, index) => ({
    ...toParticipant(actor),
    score: actorModel(actor)?.saveScore(ability) ?? 0,
    stance: thrown[index]?.stance ?? null,
    results: thrown[index]?.results ?? [],
  }));
}

/** Posts one card with a button for each of them. */
export function askForSaves(
  actors: readonly Actor.Implementation[],
  save: GroupSave,
  audience: Audience,
): Promise<unknown> {
  const system = { ...save, savers: saversOf(actors, save.ability) };
  return postCard({ type: "groupSave", system }, { speaker: null, audience });
}

/** Rolls for all of them at once, on one card. */
export async function rollSaves(actors: readonly Actor.Implementation[], save: GroupSave): Promise<Saver[]> {
  if (actors.length === 0) return [];
  for (const actor of actors) requireControl(actor);
  const { each, rolls } = await rollSaveDice(
    actors.map((actor) => stanceFor(actor, save)),
    actors,
  );
  const savers = saversOf(actors, save.ability, each);
  const speaker = actors.length === 1 ? (actors[0] ?? null) : null;
  await diceLanded(await postCard({ type: "groupSave", system: { ...save, savers } }, { speaker, rolls }));
  announce(actors, save, each);
  return savers;
}
