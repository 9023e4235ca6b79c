import { notify } from "../platform/language.ts";
import { FORMAT_VERSION } from "./format.ts";

/** Stamps a new world with the format it is stored in, and warns of one that a newer release has written. */
export async function checkWorldFormat(): Promise<void> {
  const stored = game.settings.get("plerion", "formatVersion");
  if (stored === 0) await game.settings.set("plerion", "formatVersion", FORMAT_VERSION);
  else if (stored > FORMAT_VERSION) notify("warn", "World.NewerFormat", { stored, known: FORMAT_VERSION });
}
