/** Every difference between Foundry 13 and 14. The types describe 13 only, so 14's names are looked up by hand. */

const isV14 = (): boolean => game.release.generation >= 14;

/** Makes a message as private as the user's chosen roll mode; `atMostReferees` keeps it from the public regardless. */
export function applyMessageMode(data: ChatMessage.CreateData, atMostReferees = false): void {
  if (isV14()) {
    const mode = game.settings.get("core", "messageMode");
    // "In character" is public, and would only turn a card into speech.
    const open = mode === "public" || mode === "ic";
    const applyMode: unknown = Reflect.get(ChatMessage, "applyMode");
    if (typeof applyMode !== "function") throw new Error("ChatMessage.applyMode is missing");
    Reflect.apply(applyMode, ChatMessage, [data, !open ? mode : atMostReferees ? "gm" : "public"]);
  } else {
    const mode = game.settings.get("core", "rollMode") ?? "publicroll";
    ChatMessage.applyRollMode(data, mode === "publicroll" && atMostReferees ? "gmroll" : mode);
  }
}

/** Who reads what this user rolls: nobody in particular if it is public. */
export function ownAudience(): string[] {
  const data: ChatMessage.CreateData = { whisper: [], blind: false };
  applyMessageMode(data);
  const whisper: unknown = data.whisper;
  const ids = Array.isArray(whisper) ? whisper.filter((id) => typeof id === "string") : [];
  return ids.length === 0 || data.blind ? ids : [...new Set([...ids, game.user.id])];
}

/** The part of an update that deletes the key at a path. */
export function deletion(path: string): Record<string, unknown> {
  return isV14() ? { [path]: Reflect.get(globalThis, "_del") } : { [path.replace(/[^.]+$/, "-=$&")]: null };
}

/** The part of a new scene's data that colours it. On 14 that belongs to a level. */
export function sceneBackdrop(name: string, color: string): object {
  const level = { _id: "defaultLevel0000", name, background: { color } };
  return isV14() ? { levels: [level], initialLevel: level._id } : { backgroundColor: color };
}
