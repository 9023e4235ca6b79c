import type english from "../../lang/en.json";
import { format, localised, notify, t, type I18nParams } from "./language.ts";

type KeysOf<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${KeysOf<T[K]>}` }[keyof T & string];

/** A text under `PLERION.Refused`, or a module's whole key after a slash. */
export type RefusalKey = KeysOf<typeof english.PLERION.Refused> | `/${string}`;

/** Begins the key of a module's text, which does not lie under `PLERION`. */
export const WHOLE_KEY = "/";

/** Something that the user may not or cannot do. It carries a language key, so that it can cross between clients. */
export class Refusal extends Error {
  override readonly name = "PlerionRefusal";
  readonly key: RefusalKey;
  readonly words: I18nParams;
  #shown = false;

  /** The system and the add-on each bundle this class, and must recognise the other's. */
  static override [Symbol.hasInstance](error: unknown): error is Refusal {
    return error instanceof Error && error.name === "PlerionRefusal";
  }

  constructor(key: RefusalKey, words: I18nParams = {}) {
    super(key);
    this.key = key;
    this.words = words;
  }

  /** The message, in this user's language. */
  get text(): string {
    const filled = localised(this.words);
    return this.key.startsWith(WHOLE_KEY) ? format(this.key.slice(1), filled) : t(`Refused.${this.key}`, filled);
  }

  show(): void {
    if (!this.#shown) notify("warn", "Report.Named", { name: this.text });
    this.#shown = true;
  }
}

/** Runs what a user asked for. A refusal becomes one plain message, and null. */
export async function showingRefusals<T>(work: () => T | Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    error.show();
    return null;
  }
}

export function requireReferee(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new Refusal("RefereeOnly");
}

/** Foundry resolves a write that was invalid or vetoed to nothing, and does not throw. */
export function saved<T>(written: T): NonNullable<T> {
  if (!written) throw new Refusal("NotSaved");
  return written;
}

/** What a click or a request names, unless it has been deleted meanwhile. */
export function present<T>(found: T | null | undefined): T {
  if (found === null || found === undefined) throw new Refusal("Gone");
  return found;
}
