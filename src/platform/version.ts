/** Every difference between Foundry 13 and 14. The types describe 13 only, so 14's names are looked up by hand. */
import { whileBusy } from "../common/clicks.ts";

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
export function sceneBackdrop(name: string, color: string, src?: string): object {
  const level = { _id: "defaultLevel0000", name, background: { color, ...(src && { src }) } };
  return isV14()
    ? { levels: [level], initialLevel: level._id }
    : { backgroundColor: color, ...(src && { background: { src } }) };
}

/** The id of the browser window that holds an application, if 14 has detached it. */
export function detachedWindowId(app: foundry.applications.api.ApplicationV2.Any): string | null {
  const id: unknown = isV14() && app.hasFrame && foundry.utils.getProperty(app.window, "windowId");
  return typeof id === "string" && id ? id : null;
}

/** 14's `showIcon`. By default it draws only effects that have a duration. */
const ICON = { conditional: 1, always: 2 };

/** The part of a status's data that puts its icon on a token. */
export function iconAlwaysShown(): object {
  return isV14() ? { showIcon: ICON.always } : {};
}

/** Whether it is left to 14 to decide if this effect's icon is drawn. */
export function hasConditionalIcon(effect: ActiveEffect.Implementation): boolean {
  return isV14() && Reflect.get(effect, "showIcon") === ICON.conditional;
}

export function isDrawnOnToken(effect: ActiveEffect.Implementation): boolean {
  return isV14() && !hasConditionalIcon(effect) ? Reflect.get(effect, "showIcon") === ICON.always : effect.isTemporary;
}

/** The paths that an effect changes. */
export function keysChangedBy(effect: ActiveEffect.Implementation): unknown[] {
  const changes: unknown = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes");
  return Array.isArray(changes) ? changes.map((change: object) => foundry.utils.getProperty(change, "key")) : [];
}

export type MenuEntries = foundry.applications.ux.ContextMenu.Entry<HTMLElement>[];

/** An entry of a right-click menu. `icon` is a name of Font Awesome's. The types know only 13's keys, so 14's go by them. */
export function menuEntry(
  label: string,
  icon: string,
  shown: (row: HTMLElement) => unknown,
  run: (row: HTMLElement) => unknown,
): MenuEntries[number] {
  const [visible, press] = [
    (row: HTMLElement): boolean => Boolean(shown(row)),
    (row: HTMLElement): void => void whileBusy(row, () => run(row)),
  ];
  const entry = { name: label, icon: `<i class="fa-solid fa-${icon}"></i>`, condition: visible, callback: press };
  if (!isV14()) return entry;
  for (const key of ["name", "condition", "callback"]) Reflect.deleteProperty(entry, key);
  return Object.assign(entry, { label, visible, onClick: (_event: Event, row: HTMLElement) => press(row) });
}
