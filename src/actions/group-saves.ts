import * as v from "valibot";
import { victimOf } from "../data/actors/models.ts";
import { GroupSaveData, hasPassed, type SavePurpose, type Saver } from "../data/messages/group-save.ts";
import { diceLanded, showDice } from "../platform/dice-so-nice.ts";
import { actorByUuid } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { type Audience, IdSchema, type Operation, requireWritable, submit } from "../platform/relay.ts";
import { saveDice } from "../rules/dice/saves.ts";
import type { Stance } from "../rules/dice/stance.ts";
import type { Ability } from "../rules/terms.ts";
import { owns, partyOf } from "./attack/parties.ts";
import { SaveRollsSchema } from "./attack/settle.ts";
import { postCard } from "./cards.ts";
import { setConditions } from "./conditions.ts";
import { announceSave, rollSaveDice, saveStance } from "./save-hooks.ts";
import { requireHandler } from "./ships/access.ts";

export interface GroupSave {
  purpose: SavePurpose;
  ability: Ability;
  stance?: Stance;
  reason?: string;
  cause?: string;
}

type Terms = Pick<GroupSave, "purpose" | "ability" | "stance">;
type Thrown = Pick<Saver, "stance" | "results">;

function stanceFor(actor: Actor.Implementation | null, { purpose, ability, stance = "normal" }: Terms): Stance {
  return actor ? saveStance({ actor, ability, reason: purpose }, stance) : stance;
}

function announce(actors: readonly (Actor.Implementation | null)[], save: Terms, each: { roll: number }[]): void {
  for (const [index, { roll }] of each.entries()) {
    const actor = actors[index];
    if (actor) announceSave({ actor, ability: save.ability, reason: save.purpose }, roll);
  }
}

function saversOf(actors: readonly Actor.Implementation[], ability: Ability, thrown: Thrown[] = []): Saver[] {
  return actors.map((actor, index) => ({
    ...partyOf(actor),
    score: victimOf(actor)?.saveScore(ability) ?? 0,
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
  for (const actor of actors) requireHandler(actor);
  const { each, rolls } = await rollSaveDice(actors.map((actor) => stanceFor(actor, save)));
  const savers = saversOf(actors, save.ability, each);
  const speaker = actors.length === 1 ? (actors[0] ?? null) : null;
  await diceLanded(await postCard({ type: "groupSave", system: { ...save, savers } }, { speaker, rolls }));
  announce(actors, save, each);
  return savers;
}

export function mayAnswer(saver: Saver, user: User.Implementation): boolean {
  return saver.results.length === 0 && actorByUuid(saver.actor) !== null && owns(user, saver);
}

function cardOf(id: string | null): { message: ChatMessage.Implementation; save: GroupSaveData } {
  const message = game.messages.get(id ?? "");
  if (!(message?.system instanceof GroupSaveData)) throw new Refusal("CardGone");
  return { message, save: message.system };
}

/** With `leader`, the one answer stands for everyone who has not rolled. */
const Request = v.object({
  card: IdSchema,
  answers: v.array(v.object({ actor: v.string(), results: SaveRollsSchema })),
  leader: v.boolean(),
});

export const answerOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "answerSave",
  schema: Request,
  async run({ card, answers, leader }, user) {
    const { message, save } = cardOf(card);
    requireWritable(message);
    const { ability, stance, purpose } = save;
    if (leader && purpose !== "morale") throw new Refusal("BadRequest");
    // The score of whoever is named goes on the card.
    if (answers.some(({ actor }) => !save.savers.some((saver) => saver.actor === actor)))
      throw new Refusal("BadRequest");
    const fresh: Saver[] = [];
    const savers = save.savers.map((saver): Saver => {
      const answer = leader ? answers[0] : answers.find(({ actor }) => actor === saver.actor);
      if (!answer || saver.results.length > 0) return { ...saver };
      if (!owns(user, saver)) throw new Refusal("NotYours");
      const score = victimOf(actorByUuid(answer.actor))?.saveScore(ability) ?? saver.score;
      const own = stanceFor(actorByUuid(answer.actor), save);
      if (answer.results.length !== saveDice(own).length) throw new Refusal("BadRequest");
      const answered = { ...saver, score, stance: own, results: answer.results };
      fresh.push(answered);
      return answered;
    });
    const fleeing = fresh.filter((saver) => purpose === "morale" && !hasPassed(saver, stance) && user.isGM);
    await Promise.all(
      fleeing.flatMap(({ actor }) => actorByUuid(actor) ?? []).map((each) => setConditions(each, ["routed"], true)),
    );
    await message.update({ system: { savers } });
    for (const saver of fresh.filter((each) => purpose === "controls" && !hasPassed(each, stance))) {
      const victim = actorByUuid(saver.actor);
      if (victim) await (await import("./ships/hits.ts")).hurtByEffect(victim, "controls", save.cause);
    }
  },
};

/** Rolls for one on the card, or for all that this user can. */
export async function answerSaves(card: ChatMessage.Implementation, only?: string, leader = false): Promise<void> {
  const { message, save } = cardOf(card.id);
  const chosen = save.savers.filter((saver) => (only ?? saver.actor) === saver.actor && mayAnswer(saver, game.user));
  if (chosen.length === 0) return;
  if (!game.users.activeGM) requireWritable(message);
  const actors = chosen.map(({ actor }) => actorByUuid(actor));
  const { each, rolls } = await rollSaveDice(actors.map((actor) => stanceFor(actor, save)));
  await showDice({ rolls }, message);
  const answers = chosen.map(({ actor }, index) => ({ actor: actor ?? "", results: each[index]?.results ?? [] }));
  await submit(answerOperation, { card: message.id ?? "", answers, leader });
  announce(actors, save, each);
}
