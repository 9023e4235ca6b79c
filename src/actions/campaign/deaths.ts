/** The card that a player gets when their character dies. */
import { actorByUuid, itemByUuid } from "../../common/lookup.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { activeCrew, awaitsHeir, characterOf } from "../../data/actors/models.ts";
import { type Line, ReportData } from "../../data/messages/report.ts";
import { EVERYONE, postCard, postReport } from "../../operations/cards.ts";
import { recordOf, writeRecords } from "../../operations/records.ts";
import { lootLines } from "../trade/loot.ts";

/** The ways in which someone can take the place of the dead. */
export function heirLines(actor: Actor.Implementation): Line[] {
  const assistants = activeCrew().filter(
    (each) => characterOf(each)?.assistant && characterOf(each)?.employer === actor.uuid,
  );
  return [
    { key: "Death.Heir", offer: "heir", subject: actor.uuid },
    ...assistants.map(({ uuid, name }) => ({
      key: "Death.Promote",
      words: { name },
      offer: "promote",
      subject: `${actor.uuid} ${uuid}`,
    })),
  ];
}

/** What was done while someone lay dead, and does not come undone with the hit. */
function leftAsItIs(actor: Actor.Implementation, { system }: ChatMessage.Implementation): Line[] {
  const isTaken = ({ offer, subject }: ReportData["lines"][number]): boolean =>
    offer === "take" ? !itemByUuid(subject) : offer === "split" && characterOf(actor)?.credits === 0;
  return [
    ...(system instanceof ReportData && system.lines.some(isTaken) ? [{ key: "Death.StillLooted" }] : []),
    ...(characterOf(actor)?.replaced ? [{ key: "Death.StillReplaced" }] : []),
  ];
}

/** Inside the referee's queue. The card is there for as long as they are dead, so an Undo takes it away. */
export async function followDeath(actor: Actor.Implementation): Promise<void> {
  const _id = `death${actor.id?.slice(5)}`;
  const card = game.messages.get(_id);
  if (!actor.statuses.has("dead")) {
    const report = {
      img: actor.img ?? "",
      title: { key: "Death.Lives", words: { name: actor.name } },
      lines: card ? leftAsItIs(actor, card) : [],
    };
    await card?.delete();
    if (recordOf("log", _id)) await writeRecords({ log: { [_id]: null } });
    if (report.lines.length > 0) await showingRefusals(() => postReport(report, { speaker: null, audience: EVERYONE }));
    if (characterOf(actor)?.replaced) await actor.update({ system: { replaced: false } });
  }
  if (card || !awaitsHeir(actor) || !actorByUuid(actor.uuid)) return;
  const lines = [
    ...heirLines(actor),
    ...lootLines([actor]).map((line) => ({ ...line, detail: line.offer === "take" })),
  ];
  const system = {
    img: actor.img ?? "",
    title: { key: "Death.Title", words: { name: actor.name }, tone: "fail" as const },
    lines,
  };
  await showingRefusals(() => postCard({ _id, type: "report", system }, { speaker: null, audience: EVERYONE }));
}
