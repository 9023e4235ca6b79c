/** How each type of card is drawn. Only the save's view is part of the start. */
import { renderTemplate } from "../common/templates.ts";
import { AttackData } from "../data/messages/attack.ts";
import { GroupSaveData } from "../data/messages/group-save.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { ReportData } from "../data/messages/report.ts";
import { SaveData } from "../data/messages/save.ts";
import { load } from "../platform/lazy.ts";
import { saveView } from "./simple-views.ts";

export async function draw(message: ChatMessage.Implementation): Promise<string | null> {
  const { system } = message;
  if (system instanceof AttackData)
    return renderTemplate("chat/attack", await (await load("chat/attack-view")).enrichedAttackView(message, system));
  if (system instanceof SaveData) return renderTemplate("chat/save", saveView(system));
  if (system instanceof GroupSaveData)
    return renderTemplate("chat/group-save", (await load("chat/group-save")).groupSaveView(system));
  if (system instanceof ReportData)
    return renderTemplate("chat/report", (await load("chat/report-card")).reportView(system));
  if (system instanceof ItemCardData)
    return renderTemplate("chat/item", await (await load("chat/item-card")).itemView(system));
  return null;
}
