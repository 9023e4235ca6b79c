import { passesSave } from "../dice/saves.ts";

const LATENT_ABOVE = 12;

export function mayAwaken(wil: number): boolean {
  return wil > LATENT_ABOVE;
}

/** WIL above 12 and one passed WIL save give a talent for every 3 WIL. */
export function talentsEarned(wil: number, saveRoll: number): number {
  return mayAwaken(wil) && passesSave(saveRoll, wil) ? Math.floor(wil / 3) : 0;
}
