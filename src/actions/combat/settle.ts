import * as v from "valibot";
import { actorByUuid } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { present, Refusal, saved } from "../../common/refusal.ts";
import { IdSchema, SaveRollsSchema } from "../../common/schemas.ts";
import { actorModel, vehicleOf } from "../../data/actors/models.ts";
import { setConditions } from "../../data/conditions.ts";
import { affectedBy, AttackData, type CardTarget } from "../../data/messages/attack.ts";
import { requireWritable } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep } from "../../operations/steps.ts";
import { diceLanded, showDice } from "../../platform/dice-so-nice.ts";
import { callAwaitedHook } from "../../platform/hooks.ts";
import type { Change } from "../../rules/characters/change.ts";
import { growthChange } from "../../rules/characters/scars.ts";
import {
  conditionsOf,
  differencesOf,
  differencesSince,
  isAgainstCritical,
  pendingSaves,
} from "../../rules/combat/outcome.ts";
import {
  fileReceipt,
  isBuiltOn,
  type Receipt,
  receiptFor,
  standingRolls,
  undoHit,
} from "../../rules/combat/receipts.ts";
import { natureOf } from "../../rules/combat/strike.ts";
import { SAVE_DIE } from "../../rules/dice/saves.ts";
import { rollSaveDice } from "../saves/hooks.ts";
import { type AttackCard, attackCard, PoolSchema, rollMissing, storeAttack, withDice } from "./hit-card.ts";
import { canTake, HIT_ACTIONS, type HitAction, hitSaveStance, isDue, mayTake, previewHit } from "./hit-state.ts";
import { hitInfo } from "./hooks.ts";
import { rollDose, syncPoison, syncTimers, withDeathBy } from "./poison.ts";
import { rollScar, scarOf, syncScars, withSaves } from "./scars.ts";
import { askForControls, askForEscapes, cardsCausedBy, effectsOfHit } from "./ship-effects.ts";
import { interruptedCards, isBehind, receiptOf } from "./targets.ts";

const Request = v.object({
  card: IdSchema,
  step: v.picklist(HIT_ACTIONS),
  targets: v.array(v.object({ id: IdSchema, revision: v.number(), rolls: SaveRollsSchema })),
  dice: PoolSchema,
  /** What passes the first save against critical damage, in place of its die. */
  passedBy: v.optional(v.pipe(v.string(), v.maxLength(200))),
});
type Request = v.InferOutput<typeof Request>;
type Asked = Request["targets"][number] & { passedBy?: string; by?: string };

/** A ship's Effects once those of a receipt have been added, or taken away. */
function effectsWith(actor: Actor.Implementation, { effects, undone }: Receipt, before: Receipt | null): object | null {
  const state = vehicleOf(actor)?.state;
  if (!state || effects.length === 0) return null;
  const among = (list: Receipt["effects"], id: string | null): boolean => list.some((effect) => effect.id === id);
  if (!undone) {
    const fresh = effects.filter(({ id }) => !before || before.undone || !among(before.effects, id));
    return { state: { effects: [...state.effects, ...fresh] } };
  }
  const timers = state.timers.filter(({ subject }) => !among(effects, subject));
  return { state: { effects: state.effects.filter(({ id }) => !among(effects, id)), timers } };
}

async function writeHit(actor: Actor.Implementation, { change, set }: ReturnType<typeof savesUpdate>): Promise<void> {
  saved(await actor.update({ system: { ...actorModel(actor)?.withChange(change), ...set } }));
}

/** What a receipt's saves put on its victim, with what surviving one did for the Doomed. */
export function savesUpdate(
  actor: Actor.Implementation,
  receipt: Receipt,
  before: Receipt,
): { change: Change; set: Record<string, unknown> } {
  const receipts = fileReceipt(actorModel(actor)?.receipts ?? [], receipt);
  return {
    change: {
      ...differencesSince(before, receipt),
      ...growthChange([before.doom ? null : receipt.doom?.growth, before.scarring ? null : receipt.scarring?.growth]),
    },
    set: { ...effectsWith(actor, receipt, before), receipts },
  };
}

/** Brings the victim's statuses and scars in line with a receipt. Safe to repeat. */
export async function syncConditions(actor: Actor.Implementation, receipt: Receipt): Promise<void> {
  const { undone, added, cures } = receipt;
  saved(await setConditions(actor, undone ? withDeathBy(actor, added) : conditionsOf(receipt), !undone));
  saved(await setConditions(actor, cures, undone));
  await syncScars(actor, receipt);
  await syncPoison(actor, receipt);
  await syncTimers(actor, receipt);
  if (vehicleOf(actor)) await syncShipEffects(actor, receipt);
}

/** The one update of a victim: the change, with the receipt that marks it as done. */
async function takeStep(
  step: HitAction,
  { message, attack }: AttackCard,
  target: CardTarget,
  asked: Asked,
): Promise<void> {
  const actor = actorByUuid(target.actor);
  const victim = actorModel(actor);
  const receipt = receiptOf(target);
  const revision = receipt?.revision ?? 0;
  if (!actor || !victim || revision !== asked.revision || !isDue(step, receipt)) return;

  if (step === "apply") {
    const { id } = target;
    const hit = previewHit(attack, target, victim);
    const scarring = await rollScar(actor, hit.scar, receipt?.scarring);
    const made = {
      ...receiptFor(hit, { id, card: message.id ?? "", revision: revision + 1 }, actor.statuses),
      scarring,
      dose: await rollDose(hit, attack.strikes, receipt),
      undoneBy: receipt?.undoneBy ?? "",
    };
    if (victim.defence.vehicle) made.effects = await effectsOfHit(actor, made, attack.strikes, receipt);
    target.nature = natureOf(victim.defence);
    await writeHit(actor, {
      change: { ...differencesOf(hit), ...growthChange([scarring?.growth]) },
      set: { ...effectsWith(actor, made, receipt), receipts: fileReceipt(victim.receipts, made) },
    });
  } else if (receipt && step === "save") {
    if (asked.rolls.length !== pendingSaves(receipt).length) throw new Refusal("BadRequest");
    const { passedBy = "" } = asked;
    const passed = passedBy ? pendingSaves(receipt).find(isAgainstCritical) : undefined;
    const saves = receipt.saves.map((save) => (save === passed ? { ...save, passedBy } : save));
    const rolls = pendingSaves(receipt).map((save, index) => (save === passed ? 1 : (asked.rolls[index] ?? SAVE_DIE)));
    await writeHit(actor, savesUpdate(actor, await withSaves(actor, { ...receipt, saves }, rolls), receipt));
  } else if (receipt) {
    const growth = scarOf(actor, receipt.id)?.system.growth ?? receipt.scarring?.growth;
    const noted = { ...receipt, undoneBy: asked.by ?? "", builtOn: isBuiltOn(victim.receipts, receipt) };
    const { change, receipts, receipt: undone } = undoHit(victim.receipts, noted, victim.pools, growth);
    await writeHit(actor, { change, set: { ...effectsWith(actor, undone, receipt), receipts } });
  }
}

async function finish({ message, attack }: AttackCard, target: CardTarget): Promise<void> {
  const [actor, receipt] = [actorByUuid(target.actor), receiptOf(target)];
  if (!actor || !receipt || !isBehind(target)) return;
  await syncConditions(actor, receipt);
  const hit = hitInfo(message, attack, target, receipt);
  const step = receipt.undone ? "undo" : target.receipt?.undone === false ? "save" : "apply";
  if (hit)
    await callAwaitedHook("plerion.hit", (waitUntil) => Hooks.callAll("plerion.hit", { ...hit, step }, waitUntil));
  target.receipt = receipt;
}

/** Takes a step on several victims at once, then updates the card. */
async function settle(step: HitAction, card: AttackCard, asked: Asked[]): Promise<void> {
  const { message, attack } = card;
  const work = affectedBy(attack).flatMap((target) => {
    const request = asked.find(({ id }) => id === target.id);
    if (!request) return [];
    const actor = present(actorByUuid(target.actor));
    requireWritable(actor);
    return { target, request };
  });
  // A psion can be both payer and target, so one actor's steps wait for each other, and are undone last first.
  const results = await Promise.allSettled(
    (step === "undo" ? work.toReversed() : work).map(({ target, request }) =>
      enqueue(`hit ${target.actor}`, async () => {
        const earlier = receiptOf(target);
        await takeStep(step, card, target, request);
        await finish(card, target);
        // Undo is no second chance: a save's die stands for as long as its score does.
        for (let again = receiptOf(target); earlier?.undone && again?.undone === false; again = receiptOf(target)) {
          const rolls = standingRolls(earlier, again);
          if (!rolls) return;
          await takeStep("save", card, target, { id: target.id, revision: again.revision, rolls });
          await finish(card, target);
        }
      }),
    ),
  );
  await storeAttack(message, attack);
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** Inside an operation: applies or undoes all that a card can. */
export function settleAll(step: "apply" | "undo", id: string | null): Promise<void> {
  const card = attackCard(id);
  const due = affectedBy(card.attack).filter((target) => canTake(step, game.user, card.attack, target));
  const asked = due.map((target) => ({ id: target.id, revision: receiptOf(target)?.revision ?? 0, rolls: [] }));
  return settle(step, card, asked);
}

/** Applies the hits on a card that have never been applied: those named, or all. */
export const applyHitsStep = defineStep(
  "applyHits",
  v.object({ card: v.string(), targets: v.nullable(v.array(v.string())) }),
  {
    async write({ card: id, targets }) {
      const card = attackCard(id);
      const ids = targets ?? affectedBy(card.attack).map((target) => target.id);
      await settle(
        "apply",
        card,
        ids.map((each) => ({ id: each, revision: 0, rolls: [] })),
      );
    },
    reverse: ({ card }) => [{ do: "undoHits", card }],
  },
);

defineStep("undoHits", v.object({ card: v.string() }), {
  write: async ({ card }) => game.messages.has(card) && settleAll("undo", card),
});

/** It needs no plan: each victim's one update holds its receipt, from which recovery finishes the rest. */
const requestSettling = defineOperation({
  name: "settle",
  schema: Request,
  once: "state",
  incidental: ["dice"],
  rights({ card, step, targets }, user) {
    const { attack } = attackCard(card);
    const asked = affectedBy(attack).filter((target) => targets.some(({ id }) => id === target.id));
    if (!asked.every((target) => mayTake(step, user, attack, target))) throw new Refusal("NotYours");
  },
  async run({ card, step, targets, dice, passedBy }, _subject, { user }) {
    const { message, attack } = attackCard(card);
    const asked = targets.map((target) => ({ ...target, passedBy, by: user.name }));
    await settle(step, { message, attack: await withDice(attack, dice) }, asked);
  },
});

/** Asks for a step on one target of a card, or on all that this user can take it on. */
export async function requestStep(
  message: ChatMessage.Implementation,
  step: HitAction,
  only?: string,
  passedBy = "",
): Promise<void> {
  await diceLanded(message);
  const { attack } = attackCard(message.id);
  const chosen = affectedBy(attack)
    .filter((target) => (only ?? target.id) === target.id && canTake(step, game.user, attack, target))
    .map((target) => ({ target, receipt: receiptOf(target) }));
  if (chosen.length === 0) return;

  const due = chosen.map(({ receipt }) => (step === "save" && receipt ? pendingSaves(receipt) : []));
  const passed = passedBy ? due.flat().find(isAgainstCritical) : undefined;
  const asked = chosen.flatMap(({ target }, index) =>
    (due[index] ?? []).filter((save) => save !== passed).map((save) => ({ target, save })),
  );
  const saves = await rollSaveDice(
    asked.map(({ target, save }) => hitSaveStance(target, save)),
    asked.map(({ target }) => actorByUuid(target.actor)),
  );
  const missing = await rollMissing(attack);
  await showDice({ rolls: [...saves.rolls, ...missing.rolls] }, message);
  const left = saves.each.map(({ roll }) => roll);
  const targets = chosen.map(({ target, receipt }, index) => ({
    id: target.id,
    revision: receipt?.revision ?? 0,
    rolls: (due[index] ?? []).map((save) => (save === passed ? 1 : (left.shift() ?? SAVE_DIE))),
  }));
  await requestSettling({ card: message.id ?? "", step, targets, dice: missing.dice, passedBy });
}

/** Inside the referee's queue: finishes the hits that were left half recorded. */
export async function finishInterruptedHits(): Promise<void> {
  for (const { message, attack } of interruptedCards().map(({ id }) => attackCard(id))) {
    for (const target of affectedBy(attack)) await finish({ message, attack }, target);
    await storeAttack(message, attack);
  }
}

/** Exploding controls and a wreck call for the crew's saves. Undo takes back what those did to them. Safe to repeat. */
async function syncShipEffects(actor: Actor.Implementation, receipt: Receipt): Promise<void> {
  const { id, effects, undone, card, added } = receipt;
  if (undone) {
    for (const message of cardsCausedBy([...effects, { id }]).toReversed()) {
      if (message.system instanceof AttackData) await settleAll("undo", message.id);
      if (message.canUserModify(game.user, "delete")) await message.delete();
    }
    return;
  }
  await askForControls(actor, effects, game.messages.get(card)?.whisper.flatMap((reader) => reader ?? []) ?? []);
  if (added.includes("dead")) await askForEscapes(actor, id);
}
