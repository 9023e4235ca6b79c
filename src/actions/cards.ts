import { nameOf, tokenOf } from "../platform/lookup.ts";
import { Refusal } from "../platform/refusal.ts";
import { applyMessageMode } from "../platform/version.ts";

interface CardOptions {
  speaker: Actor.Implementation | null;
  rolls?: Roll[];
  /** Keeps the card from the public, whatever the roll mode. */
  secret?: boolean;
}

export function isHidden(actor: Actor.Implementation): boolean {
  return tokenOf(actor)?.hidden ?? false;
}

/** Posts a typed card under the user's roll mode. A hidden token never signs one. */
export async function postCard(
  card: ChatMessage.CreateData,
  options: CardOptions,
): Promise<ChatMessage.Implementation> {
  const { speaker: actor, rolls = [], secret = false } = options;
  const token = actor && tokenOf(actor);
  const speaker =
    actor && !token?.hidden
      ? { actor: actor.id, token: token?.id, scene: token?.parent?.id, alias: nameOf(actor) }
      : { alias: game.user.name };
  // An element in the content keeps core from drawing the dice itself.
  const data = { ...card, speaker, rolls, content: "<div></div>", sound: rolls.length > 0 ? CONFIG.sounds.dice : null };
  applyMessageMode(data, secret);
  const message = await ChatMessage.implementation.create(data);
  if (!message) throw new Refusal("NotSaved");
  return message;
}
