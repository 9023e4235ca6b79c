/** The card that a player gets when their character dies. */
import { actorByUuid } from "../../common/lookup.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { activeCrew, awaitsHeir, characterOf } from "../../data/actors/models.ts";
import { EVERYONE, postCard } from "../../operations/cards.ts";
import { lootLines } from "../trade/loot.ts";

/** Inside the referee's queue. The card is there for as long as they are dead, so an Undo takes it away. */
export async function followDeath(actor: Actor.Implementation): Promise<void> {
  const _id = `death${actor.id?.slice(5)}`;
  const card = game.messages.get(_id);
  if (!actor.statuses.has("dead")) {
    await card?.delete();
    if (characterOf(actor)?.replaced) await actor.update({ system: { replaced: false } });
  }
  if (card || !awaitsHeir(actor) || !actorByUuid(actor.uuid)) return;
  const assistants = activeCrew().filter(
    (each) => characterOf(each)?.assistant && characterOf(each)?.employer === actor.uuid,
  );
  const lines = [
    { key: "Death.Heir", offer: "heir", subject: actor.uuid },
    ...assistants.map(({ uuid, name }) => ({
      key: "Death.Promote",
      words: { name },
      offer: "promote",
      subject: `${actor.uuid} ${uuid}`,
    })),
    ...lootLines([actor]).map((line) => ({ ...line, detail: line.offer === "take" })),
  ];
  const system = {
    img: actor.img ?? "",
    title: { key: "Death.Title", words: { name: actor.name }, tone: "fail" as const },
    lines,
  };
  await showingRefusals(() => postCard({ _id, type: "report", system }, { speaker: null, audience: EVERYONE }));
}
