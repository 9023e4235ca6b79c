import { withSummary } from "../common/cards.ts";
import { isHiddenToken } from "../common/tokens.ts";
import type { Line } from "../data/messages/report.ts";
import { showDice } from "../platform/dice-so-nice.ts";
import type { Rolled } from "../platform/dice.ts";
import { t } from "../platform/language.ts";
import { nameOf, namingToken, tokenOf } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import type { Audience } from "../platform/relay.ts";
import { applyMessageMode, ownAudience } from "../platform/version.ts";

export interface CardOptions {
  speaker: Actor.Implementation | null;
  rolls?: Roll[];
  /** Keeps the card from the public, whatever the roll mode. */
  secret?: boolean;
  /** In place of this user's roll mode, for a card that is posted for someone else, or by the clock. */
  audience?: Audience;
  /** For a module's card. The system's own are summarised from their data. */
  summary?: string;
}

export function isHidden(actor: Actor.Implementation): boolean {
  const token = namingToken(actor);
  return token !== null && isHiddenToken(token);
}

export const EVERYONE: Audience = [];

export function referees(): Audience {
  return game.users.filter((user) => user.isGM).map(({ id }) => id);
}

/** What befalls a player's actor is public; the rest is the referee's business. */
export function audienceFor(actor: Actor.Implementation): Audience {
  return actor.hasPlayerOwner ? EVERYONE : referees();
}

/** Posts a typed card under the user's roll mode. A hidden token never signs one. */
export async function postCard(
  card: ChatMessage.CreateData,
  options: CardOptions,
): Promise<ChatMessage.Implementation> {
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
  const message = await ChatMessage.implementation.create(data, { keepId: Boolean(card._id) });
  if (!message) throw new Refusal("NotSaved");
  return message;
}

/** Animates dice whose card the referee's client is about to post, for those who will be able to read it. */
export function showDiceBeforeCard(rolled: Pick<Rolled, "rolls">, secret = false): Promise<void> {
  const own = ownAudience();
  const whisper = secret && own.length === 0 ? referees() : own;
  return showDice(rolled, { whisper, isContentVisible: whisper.length === 0 || whisper.includes(game.user.id) });
}

export interface Report {
  img: string;
  title: Line;
  lines: Line[];
}

export function postReport(report: Report, options: CardOptions): Promise<ChatMessage.Implementation> {
  const secret =
    options.secret || (options.speaker !== null && isHidden(options.speaker) && !options.speaker.hasPlayerOwner);
  return postCard({ type: "report", system: report }, { ...options, secret });
}
