import { notify } from "../common/language.ts";
import { dayOf } from "../rules/time/clock.ts";
import { FORMAT_VERSION } from "./format.ts";

/** 0 until a referee first opens the world. */
export function worldFormat(): number {
  return game.settings.get("plerion", "formatVersion");
}

export async function setUpNewWorld(): Promise<void> {
  if (game.i18n.lang === "it") await game.settings.set("plerion", "contentLanguage", "it");
  await game.settings.set("plerion", "upkeepDay", dayOf(game.time.worldTime));
  await game.settings.set("plerion", "formatVersion", FORMAT_VERSION);
}

export function warnOfNewerWorld(): void {
  const words = { stored: worldFormat(), known: FORMAT_VERSION };
  if (words.stored > words.known) notify("warn", "Refused.NewerFormat", words, { permanent: true });
}
