/** How each type of card is drawn. Only the hit's and the save's views are part of the start. */
import { enrich, plainWithLinks, renderTemplate } from "../common/templates.ts";
import { AttackData } from "../data/messages/attack.ts";
import { GroupSaveData } from "../data/messages/group-save.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { ReportData } from "../data/messages/report.ts";
import { SaveData } from "../data/messages/save.ts";
import { load } from "../platform/lazy.ts";
import { attackView } from "./attack-view.ts";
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
  if (system instanceof GroupSaveData)
    return renderTemplate("chat/group-save", (await load("chat/group-save")).groupSaveView(system));
  if (system instanceof ReportData)
    return renderTemplate("chat/report", (await load("chat/report-card")).reportView(system));
  if (system instanceof ItemCardData)
    return renderTemplate("chat/item", await (await load("chat/item-card")).itemView(system));
  return null;
}
