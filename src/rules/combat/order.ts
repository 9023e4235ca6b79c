import { passesSave, type RolledSave } from "../dice/saves.ts";

/** Characters who pass a DEX save act before their foes, and those who fail act after. */
export const INITIATIVE = { before: 2, foes: 1, after: 0 } as const;
export type Phase = keyof typeof INITIATIVE;

/** Foes make no save. */
export function initiativeFor(save: RolledSave | null): number {
  return save === null ? INITIATIVE.foes : passesSave(save.roll, save.score) ? INITIATIVE.before : INITIATIVE.after;
}

export function phaseOf(initiative: number): Phase {
  return initiative > INITIATIVE.foes ? "before" : initiative < INITIATIVE.foes ? "after" : "foes";
}

export const MORALE_MOMENTS = ["first", "half", "lone"] as const;
export type MoraleMoment = (typeof MORALE_MOMENTS)[number];

export interface Foe {
  /** Dead, critically hurt or marked defeated. */
  down: boolean;
  hp: number;
}

/** The moments for a morale save that these foes have reached, as long as any is left to make it. */
export function moraleMoments(foes: readonly Foe[]): MoraleMoment[] {
  const down = foes.filter((foe) => foe.down).length;
  if (down === foes.length) return [];
  if (foes.length === 1) return foes[0]?.hp === 0 ? ["lone"] : [];
  return down === 0 ? [] : down * 2 >= foes.length ? ["first", "half"] : ["first"];
}
