/** Answers on a card that asks several for a save. A failure can rout a foe or hurt a crew member. */
import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { IdSchema, SaveRollsSchema } from "../../common/schemas.ts";
import { actorModel } from "../../data/actors/models.ts";
import { GroupSaveData, hasPassed, type Saver } from "../../data/messages/group-save.ts";
import { requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { mergePlans, type PlanStep } from "../../operations/steps.ts";
import { owns } from "../../operations/visibility.ts";
import { showDice } from "../../platform/dice-so-nice.ts";
import { saveDice } from "../../rules/dice/saves.ts";
import { announce, stanceFor } from "../saves/group-saves.ts";
import { rollSaveDice } from "../saves/hooks.ts";
import { effectDamagePlan } from "./effect-damage.ts";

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

const requestAnswers = defineOperation({
  name: "answerSave",
  schema: Request,
  once: "state",
  rights({ card, answers, leader }, user) {
    const { message, save } = cardOf(card);
    const answering = save.savers.filter(
      ({ actor, results }) => results.length === 0 && (leader || answers.some((each) => each.actor === actor)),
    );
    if (leader && save.purpose !== "morale") throw new Refusal("BadRequest");
    if (!answering.every((saver) => owns(user, saver))) throw new Refusal("NotYours");
    return { message, save };
  },
  async run({ answers, leader }, { message, save }, { user }) {
    requireWritable(message);
    const { ability, stance, purpose } = save;
    // The score of whoever is named goes on the card.
    if (answers.some(({ actor }) => !save.savers.some((saver) => saver.actor === actor)))
      throw new Refusal("BadRequest");
    const fresh: Saver[] = [];
    const savers = save.savers.map((saver): Saver => {
      const answer = leader ? answers[0] : answers.find(({ actor }) => actor === saver.actor);
      if (!answer || saver.results.length > 0) return { ...saver };
      const score = actorModel(actorByUuid(answer.actor))?.saveScore(ability) ?? saver.score;
      const own = stanceFor(actorByUuid(answer.actor), save);
      if (answer.results.length !== saveDice(own).length) throw new Refusal("BadRequest");
      const answered = { ...saver, score, stance: own, results: answer.results };
      fresh.push(answered);
      return answered;
    });
    const failed = fresh.filter((saver) => !hasPassed(saver, stance)).flatMap(({ actor }) => actorByUuid(actor) ?? []);
    const routed = purpose === "morale" && user.isGM ? failed : [];
    const harm = purpose === "controls" || purpose === "wreck" ? purpose : null;
    return [
      [
        { do: "update", uuid: message.uuid, set: { system: { savers } } },
        ...routed.map(({ uuid }): PlanStep => ({ do: "conditions", actor: uuid, conditions: ["routed"], on: true })),
      ],
      ...mergePlans(await Promise.all(harm ? failed.map((victim) => effectDamagePlan(victim, harm, save.cause)) : [])),
    ];
  },
});

/** Rolls for one on the card, or for all that this user can. */
export async function answerSaves(card: ChatMessage.Implementation, only?: string, leader = false): Promise<void> {
  const { message, save } = cardOf(card.id);
  const chosen = save.savers.filter((saver) => (only ?? saver.actor) === saver.actor && mayAnswer(saver, game.user));
  if (chosen.length === 0) return;
  if (!game.users.activeGM) requireWritable(message);
  const actors = chosen.map(({ actor }) => actorByUuid(actor));
  const { each, rolls } = await rollSaveDice(
    actors.map((actor) => stanceFor(actor, save)),
    actors,
  );
  await showDice({ rolls }, message);
  const answers = chosen.map(({ actor }, index) => ({ actor: actor ?? "", results: each[index]?.results ?? [] }));
  await requestAnswers({ card: message.id ?? "", answers, leader });
  announce(actors, save, each);
}
