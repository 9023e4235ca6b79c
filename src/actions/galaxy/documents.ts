/** Finds a subsector's journals and its scene. */
import { idFrom } from "../../platform/signatures.ts";

export function journalId(subsector: string, star: string): string {
  return idFrom(subsector.slice(0, 12), star.padStart(4, "0"));
}

/** A system's journal. One that was imported has another id, and a flag that says which it stands for. */
export function journalOf(subsector: string, star: string): JournalEntry.Implementation | undefined {
  const id = journalId(subsector, star);
  return game.journal.get(id) ?? game.journal.find(({ flags }) => flags.plerion?.standsFor === id);
}

export function sceneOf(subsector: string): Scene.Implementation | undefined {
  return game.scenes.get(subsector) ?? game.scenes.find(({ flags }) => flags.plerion?.standsFor === subsector);
}
