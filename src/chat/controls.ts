/** What the controls of each type of card do. */
import { whileBusy } from "../common/clicks.ts";
import { isInput, isInUserText } from "../common/dom.ts";
import { ATTACK_CONTROLS, onModifierTyped } from "./attack-controls.ts";
import { GROUP_SAVE_CONTROLS } from "./group-save.ts";
import { ITEM_CONTROLS } from "./item-card.ts";
import { REPORT_CONTROLS } from "./report-card.ts";

const CONTROLS = { ...ATTACK_CONTROLS, ...GROUP_SAVE_CONTROLS, ...ITEM_CONTROLS, ...REPORT_CONTROLS };

export async function onChange(message: ChatMessage.Implementation, { target }: Event): Promise<void> {
  if (!isInput(target) || isInUserText(target)) return;
  if ((await whileBusy(target, () => onModifierTyped(message, target))) === null) target.value = target.defaultValue;
}

export function press(message: ChatMessage.Implementation, button: HTMLElement): unknown {
  return CONTROLS[button.dataset.action ?? ""]?.(message, button);
}
