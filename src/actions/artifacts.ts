import * as v from "valibot";
import { GearData } from "../data/items/gear.ts";
import { ItemCardData } from "../data/messages/item.ts";
import { rollDice } from "../platform/dice.ts";
import { itemByUuid, nameOf } from "../platform/lookup.ts";
import { Refusal, requireOwner } from "../platform/refusal.ts";
import { between, DocumentIdSchema, type Operation, requireWritable, submit } from "../platform/relay.ts";
import { keptSaveRoll, SAVE_DIE, saveDice } from "../rules/dice/saves.ts";
import { STANCES } from "../rules/dice/stance.ts";
import { type Charge, chargeAt, obstacleTo, refundCharge, spendCharge } from "../rules/inventory/artifacts.ts";
import { DAY } from "../rules/time/clock.ts";
import { isHidden, postCard, showDiceBeforeCard } from "./cards.ts";
import { runPlan, type Step } from "./plans.ts";
import type { UseOptions } from "./powers.ts";
import { announceSave, saveStance } from "./save-hooks.ts";
import { requirePerson } from "./saves.ts";

interface Held {
  item: Item.Implementation;
  actor: Actor.Implementation;
  system: GearData;
}

function heldBy(user: User.Implementation, item: Item.Implementation | null): Held {
  if (!item?.actor || !(item.system instanceof GearData)) throw new Refusal("Gone");
  requireOwner(item.actor, user);
  return { item, actor: item.actor, system: item.system };
}

/** Its charge as of now, if its holder can try it. */
function requireReady({ item, actor, system }: Held): Charge {
  if (actor.pack) throw new Refusal("InPack");
  if (actor.statuses.has("dead")) throw new Refusal("Dead", { name: nameOf(actor) });
  const { activation } = system;
  const [now, { name }, { wil }] = [game.time.worldTime, item, requirePerson(actor).effective];
  const charge = chargeAt(system.charge, activation, now);
  switch (obstacleTo(charge, activation, wil)) {
    case "none-left":
      throw new Refusal("NoneLeft", { name });
    case "spent":
      throw new Refusal("NoUsesLeft", { name });
    case "recharging":
      throw new Refusal("Recharging", { name, days: Math.ceil(((charge.readyAt ?? now) - now) / DAY) });
    case "weak-will":
      throw new Refusal("WeakWill", { name, needed: activation.minWil, user: nameOf(actor), wil });
    case null:
      return charge;
  }
}

function storing({ item, actor, system }: Held, { quantity, ...set }: Charge): Step[] {
  return [{ do: "item", actor: actor.uuid, id: item.id ?? "", quantity: quantity - system.quantity, set }];
}

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  stance: v.picklist(STANCES),
  results: v.array(between(1, SAVE_DIE)),
});

/** The card takes the request's id, so a repeat finds it and does nothing. */
export const artifactOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "artifact",
  schema: Request,
  async run({ id, item: uuid, stance, results }, user, audience) {
    if (game.messages.has(id)) return;
    const held = heldBy(user, itemByUuid(uuid));
    const { item, actor, system } = held;
    const { activation, backlash, description } = system;
    const ability = activation.save;
    if (!system.artifact || results.length !== (ability ? saveDice(stance).length : 0)) throw new Refusal("BadRequest");
    const { charge, spending } = spendCharge(requireReady(held), activation, game.time.worldTime);
    const save = ability && { ability, score: requirePerson(actor).saveScore(ability), stance, results };
    await runPlan(id, storing(held, charge));
    const use = {
      actor: actor.uuid,
      save,
      backlash,
      spending,
      uses: charge.uses,
      rechargeDays: activation.rechargeDays,
    };
    await postCard(
      { _id: id, type: "item", system: { item: uuid, name: item.name, img: item.img ?? "", description, use } },
      { speaker: actor, audience, secret: isHidden(actor) && !actor.hasPlayerOwner },
    );
  },
};

export const undoArtifactOperation: Operation<{ card: string }> = {
  name: "undoArtifact",
  schema: v.object({ card: DocumentIdSchema }),
  async run({ card }, user) {
    const message = game.messages.get(card);
    if (!(message?.system instanceof ItemCardData) || !message.system.use) throw new Refusal("Gone");
    const { use, item } = message.system;
    if (use.undone) return;
    const held = heldBy(user, itemByUuid(item));
    requireWritable(message);
    // The plan's id is the same each time, so an Undo that was cut off before the card was marked refunds once.
    await runPlan(`undo-${card}`, storing(held, refundCharge(held.system.charge, use.spending)));
    await message.update({ system: { use: { undone: true } } });
  },
};

/** Checks an artifact's terms, rolls its save and spends a use. */
export async function useArtifact(
  item: Item.Implementation,
  options: UseOptions,
): Promise<ChatMessage.Implementation | null> {
  const held = heldBy(game.user, item);
  requireReady(held);
  const ability = held.system.activation.save;
  const save = ability && ({ actor: held.actor, ability, reason: "artifact" } as const);
  const stance = save ? saveStance(save, options.stance) : "normal";
  const keep = stance === "impaired" ? "highest" : "lowest";
  const rolled = await rollDice(save ? saveDice(stance) : [], { keep });
  const id = foundry.utils.randomID();
  await showDiceBeforeCard(rolled, isHidden(held.actor) && !held.actor.hasPlayerOwner);
  await submit(artifactOperation, { id, item: item.uuid, stance, results: rolled.results });
  if (save) announceSave(save, keptSaveRoll(rolled.results, stance));
  return game.messages.get(id) ?? null;
}

export function undoArtifact(message: ChatMessage.Implementation): Promise<void> {
  return submit(undoArtifactOperation, { card: message.id ?? "" });
}
