import * as v from "valibot";
import { nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { GearData } from "../../data/items/gear.ts";
import { ItemCardData } from "../../data/messages/item.ts";
import { cardStep, showDiceBeforeCard } from "../../operations/cards.ts";
import { ownedItem, requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { PlanStep } from "../../operations/steps.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { dayTime } from "../../platform/clock.ts";
import { rollDice } from "../../platform/dice.ts";
import { keptSaveRoll, SAVE_DIE, saveDice } from "../../rules/dice/saves.ts";
import { STANCES } from "../../rules/dice/stance.ts";
import { type Charge, chargeAt, obstacleTo, refundCharge, spendCharge } from "../../rules/inventory/artifacts.ts";
import { DAY } from "../../rules/time/clock.ts";
import type { UseOptions } from "../combat/item-strikes.ts";
import { announceSave, saveStance, withLoneDie } from "../saves/hooks.ts";

interface Held {
  item: Item.Implementation;
  actor: Actor.Implementation;
  system: GearData;
}

/** Its charge as of now, if its holder can try it. */
function requireReady({ item, actor, system }: Held): Charge {
  if (actor.pack) throw new Refusal("InPack");
  if (actor.statuses.has("dead")) throw new Refusal("Dead", { name: nameOf(actor) });
  const { activation } = system;
  const [now, { name }, { wil }] = [dayTime(), item, requirePerson(actor).effective];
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

function chargeSteps({ item, actor, system }: Held, { quantity, ...set }: Charge): PlanStep[] {
  return [{ do: "item", actor: actor.uuid, id: item.id ?? "", quantity: quantity - system.quantity, set }];
}

const Request = v.object({
  id: DocumentIdSchema,
  item: v.string(),
  stance: v.picklist(STANCES),
  results: v.array(between(1, SAVE_DIE)),
});

/** The card takes the request's id, by which the asker finds it. */
const requestUse = defineOperation({
  name: "artifact",
  schema: Request,
  once: "id",
  incidental: ["results"],
  rights: ({ item }, user) => ownedItem(item, GearData, user),
  async run({ id, item: uuid, stance, results }, held, { audience }) {
    const { item, actor, system } = held;
    const { activation, backlash, description } = system;
    const ability = activation.save;
    if (!system.artifact || results.length !== (ability ? saveDice(stance).length : 0)) throw new Refusal("BadRequest");
    const { charge, spending } = spendCharge(requireReady(held), activation, dayTime());
    const save = ability && { ability, score: requirePerson(actor).saveScore(ability), stance, results };
    const use = {
      actor: actor.uuid,
      save,
      backlash,
      spending,
      uses: charge.uses,
      rechargeDays: activation.rechargeDays,
    };
    const card = cardStep(
      { type: "item", system: { item: uuid, name: item.name, img: item.img ?? "", description, use } },
      { speaker: actor, audience, secret: isHiddenFoe(actor) },
      id,
    );
    return [chargeSteps(held, charge), [card]];
  },
});

export const undoArtifact = defineOperation({
  name: "undoArtifact",
  schema: v.object({ card: DocumentIdSchema }),
  once: "state",
  rights({ card }, user) {
    const message = game.messages.get(card);
    if (!(message?.system instanceof ItemCardData) || !message.system.use) throw new Refusal("Gone");
    return { message, use: message.system.use, held: ownedItem(message.system.item ?? "", GearData, user) };
  },
  run(_request, { message, use, held }) {
    if (use.undone) return;
    requireWritable(message);
    const marking: PlanStep = { do: "update", uuid: message.uuid, set: { system: { use: { undone: true } } } };
    return [chargeSteps(held, refundCharge(held.system.charge, use.spending)), [marking]];
  },
});

/** Checks an artifact's terms, rolls its save and spends a use. */
export async function useArtifact(
  item: Item.Implementation,
  options: UseOptions,
): Promise<ChatMessage.Implementation | null> {
  const held = ownedItem(item.uuid, GearData, game.user);
  requireReady(held);
  const ability = held.system.activation.save;
  const save = ability && ({ actor: held.actor, ability, reason: "artifact" } as const);
  const stance = save ? saveStance(save, options.stance) : "normal";
  const keep = stance === "impaired" ? "highest" : "lowest";
  const rolled = await withLoneDie(held.actor, await rollDice(save ? saveDice(stance) : [], { keep }));
  await showDiceBeforeCard(rolled, isHiddenFoe(held.actor));
  const { id, results } = await requestUse({
    id: foundry.utils.randomID(),
    item: item.uuid,
    stance,
    results: rolled.results,
  });
  if (save) announceSave(save, keptSaveRoll(results, stance));
  return game.messages.get(id) ?? null;
}
