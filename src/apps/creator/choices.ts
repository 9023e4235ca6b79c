import { MAX_CREDITS, MAX_SCORE } from "../../common/fields.ts";
import { readWhole } from "../../common/input-parsing.ts";
import {
  type Drafting,
  type Entry,
  entry,
  NUMBER_FIELDS,
  swapped,
  type Wishes,
  wishesFor,
} from "../../rules/characters/creation.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import type { Ability } from "../../rules/terms.ts";

const LIMITS: Partial<Record<string, [min: number, max: number]>> = {
  credits: [0, MAX_CREDITS],
  wage: [0, MAX_CREDITS],
  age: [0, MAX_SCORE],
  awakening: [1, SAVE_DIE],
};

/** What the user has done to a draft. A score is kept under the roll that it came from, so a swap carries it along. */
export class Choices {
  wishes: Wishes = { ...wishesFor(foundry.utils.randomID()), rides: ["vehicle"] };
  readonly #locked = new Set<string>();

  isLocked(field: string): boolean {
    return this.#locked.has(swapped(field, this.wishes.swap));
  }

  /** The counts of rerolls, under the names that the fields have after a swap. */
  get rerolls(): Wishes["rerolls"] {
    const { rerolls, swap } = this.wishes;
    return Object.fromEntries(Object.entries(rerolls).map(([field, times]) => [swapped(field, swap), times]));
  }

  reroll(field: string): void {
    const source = swapped(field, this.wishes.swap);
    if (this.#locked.has(source)) return;
    this.wishes.fixed[source] = undefined;
    this.wishes.rerolls[source] = (this.wishes.rerolls[source] ?? 0) + 1;
  }

  /** Talents are drawn to differ from each other, so the others are held still while one changes. */
  rerollOne(field: string, { draft }: Drafting): void {
    const isTalent = (name: string): boolean => name.startsWith("psionic");
    if (isTalent(field))
      for (const other of Object.keys(draft).filter(isTalent)) this.wishes.fixed[other] = draft[other];
    this.reroll(field);
  }

  /** Fields that are out of sight may come back with the new rolls, so nothing of theirs is kept either. */
  rerollAll({ draft }: Drafting): void {
    for (const field of Object.keys(draft)) this.reroll(field);
    for (const field of Object.keys(this.wishes.fixed))
      if (!this.#locked.has(field)) this.wishes.fixed[field] = undefined;
  }

  toggleLock(field: string, { draft }: Drafting): void {
    const source = swapped(field, this.wishes.swap);
    if (this.#locked.delete(source)) return;
    this.#locked.add(source);
    this.wishes.fixed[source] = draft[field];
  }

  fix(field: string, value: Entry): void {
    this.wishes.fixed[swapped(field, this.wishes.swap)] = value;
  }

  /** Text that names one of the options is that option, with its item. */
  type(field: string, text: string, options: readonly Entry[], labelOf: (option: Entry) => string): void {
    const [min, max] = LIMITS[field] ?? [1, MAX_SCORE];
    const same = (option: Entry): boolean => labelOf(option).toLowerCase() === text.trim().toLowerCase();
    const typed =
      field in NUMBER_FIELDS
        ? entry({ number: readWhole(text, min, max) })
        : (options.find(same) ?? entry({ text: text.trim() }));
    this.fix(field, typed);
  }

  /** The book allows one swap, so another replaces it, and the same one takes it back. */
  swap(a: Ability, b: Ability): void {
    this.wishes.swap = String(this.wishes.swap) === String([a, b]) ? null : [a, b];
  }
}
