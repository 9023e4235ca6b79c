export interface Rolled {
  /** One for each die, in the order asked. */
  results: number[];
  /** For a message's `rolls`; empty when no dice were asked for. */
  rolls: Roll[];
}

export interface RollOptions {
  /** Only sets the total that other modules read from the roll. */
  keep?: "highest" | "lowest" | "all";
  /** False never asks for physical dice. */
  interactive?: boolean;
}

/** Rolls through Foundry, so that Dice So Nice and physical dice work. */
export async function rollDice(faces: readonly number[], options: RollOptions = {}): Promise<Rolled> {
  if (faces.length === 0) return { results: [], rolls: [] };
  const { keep = "highest", interactive = true } = options;
  const dice = faces.map((each) => `1d${each}`);
  const summed = keep === "all" || dice.length === 1;
  const formula = summed ? dice.join(" + ") : `{${dice.join(",")}}${keep === "highest" ? "kh" : "kl"}`;
  const roll = await new Roll(formula).evaluate({ allowInteractive: interactive });
  return { results: roll.dice.flatMap((die) => die.results.map(({ result }) => result)), rolls: [roll] };
}

/** One die for the rules to roll as they go, where it is bookkeeping and nobody's throw. */
export function quietDie(faces: number): number {
  return Math.min(faces, Math.floor(CONFIG.Dice.randomUniform() * faces) + 1);
}

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    everywhere: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): unknown;
}

function isDiceSoNice(module: unknown): module is DiceSoNice {
  return typeof module === "object" && module !== null && "showForRoll" in module;
}

/** Animates dice rolled for a card that is already posted, for those who may read the card. */
export function showDice({ rolls }: Rolled, card: ChatMessage.Implementation): void {
  const module: unknown = Reflect.get(game, "dice3d");
  if (!isDiceSoNice(module)) return;
  const whisper = card.whisper.length > 0 ? card.whisper.flatMap((id) => id ?? []) : null;
  for (const roll of rolls) module.showForRoll(roll, game.user, true, whisper, !card.isContentVisible);
}
