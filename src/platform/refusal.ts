import { format, formatNumber, notify, t, type Words } from "./language.ts";

/** Begins the key of a module's text, which does not lie under `PLERION`. */
export const WHOLE_KEY = "/";

/** Something that the user may not or cannot do. It carries a language key, so that it can cross between clients. */
export class Refusal extends Error {
  readonly key: string;
  readonly words: Words;

  constructor(key: string, words: Words = {}) {
    super(key);
    this.key = key;
    this.words = words;
  }

  /** In this user's language. */
  get text(): string {
    const words = Object.entries(this.words).map(
      ([name, word]) => [name, typeof word === "number" ? formatNumber(word) : word] as const,
    );
    const filled = Object.fromEntries(words);
    return this.key.startsWith(WHOLE_KEY) ? format(this.key.slice(1), filled) : t(`Refused.${this.key}`, filled);
  }

  show(): void {
    notify("warn", "Report.Named", { name: this.text });
  }
}

/** Runs what a user asked for. A refusal becomes one plain message, and null. */
export async function explaining<T>(work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    error.show();
    return null;
  }
}

export function requireOwner(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("NotOwner", { name: actor.name });
}
