/** The module Dice So Nice. What follows from a roll waits, on the roller's own client, until its dice have landed. */
import type { Rolled } from "./dice.ts";

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    everywhere: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): unknown;
  waitFor3DAnimationByMessageID?(id: string): unknown;
}

/** An animation never ends in a hidden tab. */
const PATIENCE_MS = 4000;

function isDiceSoNice(module: unknown): module is DiceSoNice {
  return typeof module === "object" && module !== null && "showForRoll" in module;
}

/** The module may appear at any time after `ready`, and its failure must not stop the game. */
async function animate(animations: (module: DiceSoNice) => unknown[]): Promise<void> {
  const module: unknown = Reflect.get(game, "dice3d");
  if (!isDiceSoNice(module)) return;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([Promise.allSettled(animations(module)), late]);
}

/** Animates dice rolled for a card that is already posted, for those who may read the card. */
export function showDice(
  thrown: Pick<Rolled, "rolls">,
  card: { whisper: readonly (string | null | undefined)[]; isContentVisible: boolean },
): Promise<void> {
  const whisper = card.whisper.length > 0 ? card.whisper.flatMap((id) => id ?? []) : null;
  return animate((module) =>
    thrown.rolls.map((roll) => module.showForRoll(roll, game.user, true, whisper, !card.isContentVisible)),
  );
}

/** Waits for the dice of a card that this user has just posted. */
export function diceLanded(message: ChatMessage.Implementation): Promise<void> {
  // The module's own wait never ends for a message that it is not animating, and only this field tells.
  const flying = (): boolean => message.isAuthor && Reflect.get(message, "_dice3danimating") === true;
  return animate((module) => (flying() ? [module.waitFor3DAnimationByMessageID?.(message.id ?? "")] : []));
}
