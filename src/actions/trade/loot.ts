/** Loot stays on the fallen until it is taken. A referee's card is what lets players take it. */
import * as v from "valibot";
import { actorsIn, itemByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { creditsOn, isFallen } from "../../data/actors/models.ts";
import { itemModel, toInventoryItem } from "../../data/items/inventory.ts";
import { type Line, ReportData } from "../../data/messages/report.ts";
import { EVERYONE, postReport } from "../../operations/cards.ts";
import { canControl, controlledActor, requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { isLoot } from "../../rules/inventory/loot.ts";
import { isMovable } from "../inventory/moving.ts";
import { countedLine } from "../tables/draws.ts";
import { sharesOf } from "./credits.ts";
import { handOverPlan } from "./hand-over.ts";
import { shareholders } from "./windfalls.ts";

/** A line for each thing that can be taken, and one for all the credits. */
export function lootLines(fallen: readonly Actor.Implementation[]): Line[] {
  const known = fallen.filter((actor) => isFallen(actor) && !isHiddenFoe(actor));
  const things = known.flatMap((actor) =>
    actor.items
      .filter((item) => isMovable(item) && isLoot(toInventoryItem(item), itemModel(item)?.cost ?? null))
      .map((item): Line => {
        const parts = [countedLine(item.name, toInventoryItem(item).quantity)];
        return { key: "Loot.Item", words: { from: nameOf(actor) }, parts, offer: "take", subject: item.uuid };
      }),
  );
  const purses = known.filter((actor) => creditsOn([actor]) > 0);
  const subject = purses.map(({ uuid }) => uuid).join(" ");
  const credits = { key: "Loot.Credits", words: { credits: creditsOn(purses) }, offer: "split", subject };
  return [...(purses.length > 0 ? [credits] : []), ...things];
}

export async function offerLoot(actor: Actor.Implementation): Promise<void> {
  requireReferee();
  const lines = lootLines([actor]);
  if (lines.length === 0) throw new Refusal("NoLoot", { name: nameOf(actor) });
  await postReport(
    { img: iconPath("wooden-crate"), title: { key: "Loot.Title" }, lines },
    { speaker: null, audience: EVERYONE },
  );
}

/** Anyone can post a card, so only a referee's counts. */
function requireOffered(offer: string, subject: string): void {
  const offers = ({ author, system }: ChatMessage.Implementation): boolean =>
    Boolean(author?.isGM) &&
    system instanceof ReportData &&
    system.lines.some((line) => line.offer === offer && line.subject === subject);
  if (!game.messages.some(offers)) throw new Refusal("NotLoot");
}

export const requestLoot = defineOperation({
  name: "takeLoot",
  schema: v.object({ id: DocumentIdSchema, item: v.string(), to: v.string(), overload: v.optional(v.boolean()) }),
  once: "id",
  incidental: ["overload"],
  rights({ item, to }, user) {
    const recipient = controlledActor(to, user);
    requireOffered("take", item);
    return recipient;
  },
  run({ item: uuid, ...request }, recipient, asker) {
    const item = itemByUuid(uuid);
    if (!item?.actor || !isFallen(item.actor)) throw new Refusal("LootGone");
    requireWritable(item.actor);
    const { quantity: count } = toInventoryItem(item);
    return handOverPlan({ ...request, count }, { item, giver: item.actor, recipient }, asker, true);
  },
});

export const requestSplit = defineOperation({
  name: "splitLoot",
  schema: v.object({ id: DocumentIdSchema, from: v.string() }),
  once: "id",
  rights({ from }, user) {
    const payees = shareholders();
    if (!payees.some((actor) => canControl(actor, user))) throw new Refusal("NobodyChosen");
    requireOffered("split", from);
    return payees;
  },
  async run({ id, from }, payees, { user, audience }) {
    const fallen = actorsIn(from).filter((actor) => isFallen(actor) && !payees.includes(actor));
    const credits = creditsOn(fallen);
    if (credits === 0) throw new Refusal("LootGone");
    fallen.forEach(requireWritable);
    const { steps, lines } = sharesOf(credits, payees);
    const emptied = fallen.map((actor): PlanStep => ({ do: "actor", actor: actor.uuid, credits: -creditsOn([actor]) }));
    const report = { img: iconPath("two-coins"), title: { key: "Loot.Split", words: { credits } }, lines };
    return [steps, emptied, [await undoableReport([steps, emptied], report, { speaker: null, audience }, user, id)]];
  },
});
