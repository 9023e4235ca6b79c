/** How each type of card is drawn, and what its controls do. It is fetched with the first card. */
import { isInput, isInUserText } from "../common/dom.ts";
import { showingRefusals } from "../common/refusal.ts";
import { enrich, plainWithLinks, renderTemplate } from "../common/templates.ts";
import { AttackData } from "../data/messages/attack.ts";
import { GroupSaveData } from "../data/messages/group-save.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { ReportData } from "../data/messages/report.ts";
import { SaveData } from "../data/messages/save.ts";
import { ATTACK_CONTROLS, onModifierTyped } from "./attack-controls.ts";
import { attackView } from "./attack-view.ts";
import { GROUP_SAVE_CONTROLS, groupSaveView } from "./group-save.ts";
import { ITEM_CONTROLS, itemView } from "./item-card.ts";
import { REPORT_CONTROLS, reportView } from "./report-card.ts";
import { saveView } from "./simple-views.ts";

/** An effect is plain text, in which only links come alive. A talent's description is rich text. */
async function enriched(view: ReturnType<typeof attackView>, about: string): Promise<object> {
  const withEffects = async <T extends { effects: string[] | null }>(target: T): Promise<T> => ({
    ...target,
    effects: await Promise.all((target.effects ?? []).map((text) => enrich(plainWithLinks(text), null))),
  });
  return {
    ...view,
    about: about && (await enrich(about, null)),
    targets: await Promise.all(view.targets.map(withEffects)),
  };
}

export async function draw(message: ChatMessage.Implementation): Promise<string | null> {
  const { system } = message;
  if (system instanceof AttackData)
    return renderTemplate("chat/attack", await enriched(attackView({ message, attack: system.attack }), system.about));
  if (system instanceof SaveData) return renderTemplate("chat/save", saveView(system));
  if (system instanceof GroupSaveData) return renderTemplate("chat/group-save", groupSaveView(system));
  if (system instanceof ReportData) return renderTemplate("chat/report", reportView(system));
  if (system instanceof ItemCardData) return renderTemplate("chat/item", await itemView(system));
  return null;
}

const CONTROLS = { ...ATTACK_CONTROLS, ...GROUP_SAVE_CONTROLS, ...ITEM_CONTROLS, ...REPORT_CONTROLS };

export async function onChange(message: ChatMessage.Implementation, { target }: Event): Promise<void> {
  if (!isInput(target) || isInUserText(target)) return;
  if ((await showingRefusals(() => onModifierTyped(message, target))) === null) target.value = target.defaultValue;
}

export function press(message: ChatMessage.Implementation, button: HTMLElement): unknown {
  return CONTROLS[button.dataset.action ?? ""]?.(message, button);
}
