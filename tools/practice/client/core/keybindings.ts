/** Packages' keys. The table has no editor for them, so each has the binding that it was registered with. */
import { fail, knownOptions } from "../../common/strict.ts";
import { label } from "./i18n.ts";
import { collections, me } from "./world.ts";

interface Action {
  name: string;
  hint?: string;
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: () => unknown;
}

export const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };

const actions = new Map<string, Action>();

export const keybindings = {
  register(namespace: string, action: string, data: Action): void {
    if (collections.has("User")) fail("A keybinding can be registered only in the init hook.");
    knownOptions("keybinding", data, ["name", "hint", "editable", "restricted", "onDown"]);
    actions.set(`${namespace}.${action}`, data);
  },
};

/** Foundry lists every action under its name, so a text that is missing is a fault even if its key is never pressed. */
export function checkKeybindings(): void {
  for (const { name, hint } of actions.values()) for (const key of [name, hint ?? []].flat()) label(key);
}

export function pressKey({ code, shiftKey, altKey, ctrlKey }: KeyboardEvent): void {
  const held = String([altKey && "Alt", ctrlKey && "Control", shiftKey && "Shift"].filter(Boolean));
  for (const { editable = [], restricted, onDown } of actions.values()) {
    const bound = editable.some(({ key, modifiers = [] }) => key === code && String(modifiers.toSorted()) === held);
    if (bound && (me().isGM || !restricted) && onDown?.() === true) return;
  }
}
