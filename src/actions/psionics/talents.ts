import { nameOf } from "../../common/lookup.ts";
import { Refusal, showingRefusals } from "../../common/refusal.ts";
import { requirePerson } from "../../data/actors/models.ts";
import { stoppedBy } from "../../data/conditions.ts";
import type { TalentData } from "../../data/items/talent.ts";
import { hasEffectsOn } from "../../data/items/uses.ts";
import { MAX_EXTENT } from "../../data/messages/attack.ts";
import type { Prompts } from "../../documents/prompts.ts";
import { refTo, toParticipant } from "../../operations/visibility.ts";
import { rollDice } from "../../platform/dice.ts";
import { natureOf } from "../../rules/combat/strike.ts";
import { MAX_FLAT_DAMAGE } from "../../rules/dice/damage-dice.ts";
import { costDice, needsExtent, talentFigure, wilCostOf } from "../../rules/psionics/cost.ts";
import { NO_ATTACK, postAttack } from "../combat/attack.ts";
import { useEffects } from "../combat/effect-use.ts";
import { chosenTargets, patientFor, strikeOfUse, type UseOptions } from "../combat/item-strikes.ts";
import { requestStep } from "../combat/settle.ts";

/** Spends WIL on a talent, and applies what it does to its targets. Null if the user cancels. */
export async function useTalent(
  actor: Actor.Implementation,
  item: Item.Implementation,
  { key, description, wilCost, mends, damage }: TalentData,
  options: UseOptions,
  prompts: Prompts,
): Promise<ChatMessage.Implementation | null> {
  // One that does nothing to others has its effects on its user on the card that pays for it.
  const inward = hasEffectsOn(item, "self") && !hasEffectsOn(item, "use") && !mends && !damage;
  const { stance } = options;
  const marks = { impaired: stance === "impaired", enhanced: stance === "enhanced" };
  const base = strikeOfUse(actor, item, inward ? "self" : "use", options.clicked);
  const psion = requirePerson(actor);
  const facts = { figure: talentFigure(key, psion.effective.wil), despite: stoppedBy(actor) };
  const strike = { ...base, ...marks, ...facts };
  if (psion.psionicsInhibited) throw new Refusal("Inhibited", { name: nameOf(actor) });

  const extent = needsExtent(wilCost) ? (options.extent ?? (await prompts.extent(item, wilCost))) : 0;
  if (extent === null) return null;
  if (needsExtent(wilCost) && !(extent > 0 && extent <= MAX_EXTENT)) {
    throw new RangeError(`The extent must be above 0 and at most ${MAX_EXTENT}`);
  }
  const most = wilCostOf(wilCost, { results: costDice(wilCost), extent, baseWil: psion.effectiveMax.wil });
  const asks = options.clicked || (needsExtent(wilCost) && options.extent === undefined);
  if (asks && most > psion.effective.wil && !(await prompts.confirmCost(actor, item, most))) return null;
  const patient = mends && (await patientFor(actor, item, options, prompts));
  if (patient === null) return null;

  const { results, rolls } = await rollDice(costDice(wilCost), { keep: "all" });
  const amount = Math.min(wilCostOf(wilCost, { results, extent, baseWil: psion.effectiveMax.wil }), MAX_FLAT_DAMAGE);
  const payer = { ...toParticipant(actor), id: foundry.utils.randomID(), volley: 0, nature: natureOf(psion.defence) };
  const cost = { ...payer, receipt: null, amount, results, extent: Math.ceil(extent), unit: wilCost.unit };
  const targets = patient ? [patient] : inward ? [refTo(actor)] : chosenTargets(options);
  const message = await postAttack({ ...NO_ATTACK, cost, strikes: [strike] }, targets, {
    speaker: actor,
    rolls,
    description,
  });
  // The cost goes first and alone, since with no referee online it is all that can be applied.
  await requestStep(message, "apply", cost.id);
  await showingRefusals(() => requestStep(message, "apply"));
  if (!inward) await useEffects(actor, item, options, { spends: false, on: ["self"] });
  return message;
}
