import { withSummary } from "../common/cards.ts";
import { t } from "../common/language.ts";
import { nameOf, tokenOf } from "../common/lookup.ts";
import { saved } from "../common/refusal.ts";
import { type Line, ReportData } from "../data/messages/report.ts";
import { showDice } from "../platform/dice-so-nice.ts";
import type { Rolled } from "../platform/dice.ts";
import { applyMessageMode, ownAudience } from "../platform/version.ts";
import type { PlanStep } from "./steps.ts";
import { isHidden, isHiddenFoe } from "./visibility.ts";

export interface CardOptions {
  speaker: Actor.Implementation | null;
  rolls?: Roll[];
  /** Keeps the card from the public, whatever the roll mode. */
  secret?: boolean;
  /** In place of this user's roll mode, for a card that is posted for someone else, or by the clock. */
  audience?: Audience;
  /** Those that a report names. If one of them is a hidden foe, it is for the referees. */
  about?: readonly (Actor.Implementation | null)[];
  /** For a module's card. The system's own are summarised from their data. */
  summary?: string;
}

export const EVERYONE: Audience = [];

export function referees(): Audience {
  return game.users.filter((user) => user.isGM).map(({ id }) => id);
}

/** What befalls a player's actor is public; the rest is the referee's business. */
export function audienceFor(actor: Actor.Implementation): Audience {
  return actor.hasPlayerOwner ? EVERYONE : referees();
}

/** A typed card under the user's roll mode. A hidden token never signs one. */
function cardData(card: ChatMessage.CreateData, options: CardOptions): ChatMessage.CreateData {
  const { speaker: actor, rolls = [], secret = false, audience, summary } = options;
  const token = actor && tokenOf(actor);
  const speaker =
    actor && !isHidden(actor)
      ? { actor: actor.id, token: token?.id, scene: token?.parent?.id, alias: nameOf(actor) }
      : { alias: game.user.name };
  // An element in the content keeps core from drawing the dice itself.
  const data = { ...card, speaker, rolls, content: "<div></div>", sound: rolls.length > 0 ? CONFIG.sounds.dice : null };
  if (audience) data.whisper = [...(secret && audience.length === 0 ? referees() : audience)];
  else applyMessageMode(data, secret);
  if (summary) data.content = withSummary("", foundry.utils.isEmpty(data.whisper) ? summary : t("Card.Private"));
  return data;
}

export async function postCard(
  card: ChatMessage.CreateData,
  options: CardOptions,
): Promise<ChatMessage.Implementation> {
  return saved(await ChatMessage.implementation.create(cardData(card, options), { keepId: Boolean(card._id) }));
}

/** The same as a step of a plan, so that a change never lands without its card. */
export function cardStep(card: ChatMessage.CreateData, options: CardOptions, _id = foundry.utils.randomID()): PlanStep {
  const rolls = options.rolls?.map((roll) => JSON.stringify(roll)) ?? [];
  return {
    do: "cards",
    data: [{ ...cardData(card, options), _id, author: game.user.id, rolls }],
  };
}

/** Animates dice whose card the referee's client is about to post, for those who will be able to read it. */
export function showDiceBeforeCard(rolled: Pick<Rolled, "rolls">, secret = false): Promise<void> {
  const own = ownAudience();
  const whisper = secret && own.length === 0 ? referees() : own;
  return showDice(rolled, { whisper, isContentVisible: whisper.length === 0 || whisper.includes(game.user.id) });
}

export interface ReportCard {
  img: string;
  title: Line;
  lines: Line[];
  undo?: ReportData["undo"];
}

/** A report by or about a hidden foe is for the referees. */
function reportOptions(options: CardOptions): CardOptions {
  return { ...options, secret: options.secret || [options.speaker, ...(options.about ?? [])].some(isHiddenFoe) };
}

export function postReport(
  report: ReportCard,
  options: CardOptions,
  _id?: string,
): Promise<ChatMessage.Implementation> {
  return postCard({ ...(_id && { _id }), type: "report", system: report }, reportOptions(options));
}

export function reportStep(report: ReportCard, options: CardOptions, id?: string): PlanStep {
  return cardStep({ type: "report", system: report }, reportOptions(options), id);
}

/** The ids of the users who may read a card. Empty is everyone. */
export type Audience = readonly string[];
