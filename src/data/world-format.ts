import { notify } from "../platform/language.ts";
import { dayOf } from "../rules/time/clock.ts";
import { FORMAT_VERSION } from "./format.ts";

/** Sets up a new world and stamps it with its format, or warns of one that a newer release has written. */
export async function checkWorldFormat(): Promise<void> {
  const stored = game.settings.get("plerion", "formatVersion");
  if (stored === 0) {
    if (game.i18n.lang === "it") await game.settings.set("plerion", "contentLanguage", "it");
    await game.settings.set("plerion", "upkeepDay", dayOf(game.time.worldTime));
    await game.settings.set("plerion", "formatVersion", FORMAT_VERSION);
  } else if (stored > FORMAT_VERSION) notify("warn", "World.NewerFormat", { stored, known: FORMAT_VERSION });
}
