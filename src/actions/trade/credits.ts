import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { nameOf, requireActor } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { actorModel } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { controlledActor, requireCredits } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan, PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { isKnownTo } from "../../operations/visibility.ts";
import { splitEvenly } from "../../rules/time/upkeep.ts";

/** Whoever is given something must be able to hold it, and be someone that the giver can see. */
export function requireRecipient(uuid: string, user: User.Implementation): Actor.Implementation {
  const actor = requireActor(uuid);
  if (!actorModel(actor)) throw new Refusal("NotAPerson", { name: actor.name });
  if (!isKnownTo(actor, user)) throw new Refusal("Unseen");
  return actor;
}

/** Splits credits evenly: the steps that pay each share, and a line for each. */
export function sharesOf(
  credits: number,
  payees: readonly Actor.Implementation[],
): { steps: PlanStep[]; lines: Line[] } {
  const shares = splitEvenly(credits, payees.length);
  const paid = payees.map((payee, index) => ({ payee, share: shares[index] ?? 0 }));
  const full = paid.find(({ payee, share }) => (actorModel(payee)?.credits ?? 0) + share > MAX_CREDITS);
  if (full) throw new Refusal("PurseFull", { name: nameOf(full.payee) });
  return {
    steps: paid.map(({ payee, share }) => ({ do: "actor", actor: payee.uuid, credits: share })),
    lines: paid.map(({ payee, share }) => ({ key: "Trade.Share", words: { name: nameOf(payee), share } })),
  };
}

/** A payment with no `from` is a reward, which only the referee can give. */
const Request = v.object({
  id: DocumentIdSchema,
  from: v.nullable(v.string()),
  to: v.pipe(v.array(v.string()), v.minLength(1)),
  credits: between(1, MAX_CREDITS),
});

export const requestPayment = defineOperation({
  name: "pay",
  schema: Request,
  once: "id",
  rights({ from }, user) {
    if (from === null) requireReferee(user);
    return from === null ? null : controlledActor(from, user);
  },
  async run({ id, to, credits }, payer, { user, audience }) {
    const payees = [...new Set(to)].map((uuid) => requireRecipient(uuid, user));
    if (payer) requireCredits(payer, credits);
    const { steps, lines } = sharesOf(credits, payees);
    const title = { key: payer ? "Trade.Paid" : "Trade.Reward", words: { credits } };
    const plan: Plan = [steps, payer ? [{ do: "actor", actor: payer.uuid, credits: -credits }] : []];
    const options = { speaker: payer, audience, about: payees };
    return [...plan, [await undoableReport(plan, { img: iconPath("two-coins"), title, lines }, options, user, id)]];
  },
});
