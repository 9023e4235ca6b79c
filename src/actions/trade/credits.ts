import * as v from "valibot";
import { victimOf } from "../../data/actors/models.ts";
import { MAX_CREDITS } from "../../data/fields.ts";
import { nameOf, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { between, DocumentIdSchema, type Operation, requireReferee, submit } from "../../platform/relay.ts";
import { iconPath } from "../../platform/templates.ts";
import { splitEvenly } from "../../rules/time/upkeep.ts";
import { isKnownTo } from "../attack/parties.ts";
import { postReport } from "../cards.ts";
import { isDone, runPlan, type Step } from "../plans.ts";
import { requireHandler } from "../ships/access.ts";

export function requireCredits(actor: Actor.Implementation, price: number): void {
  const credits = victimOf(actor)?.credits ?? 0;
  if (price > credits) throw new Refusal("CannotAfford", { name: nameOf(actor), price, credits });
}

/** Whoever is given something must be able to hold it, and be someone that the giver can see. */
export function requireRecipient(uuid: string, user: User.Implementation): Actor.Implementation {
  const actor = requireActor(uuid);
  if (!victimOf(actor)) throw new Refusal("NotAPerson", { name: actor.name });
  if (!isKnownTo(actor, user)) throw new Refusal("Unseen");
  return actor;
}

/** With no `from` it is a reward, which only the referee can give. */
const Request = v.object({
  id: DocumentIdSchema,
  from: v.nullable(v.string()),
  to: v.pipe(v.array(v.string()), v.minLength(1)),
  credits: between(1, MAX_CREDITS),
});
export type Payment = v.InferOutput<typeof Request>;

export const payOperation: Operation<Payment> = {
  name: "pay",
  schema: Request,
  async run({ id, from, to, credits }, user, audience) {
    const payer = from === null ? null : requireActor(from);
    if (payer) requireHandler(payer, user);
    else requireReferee(user);
    const payees = [...new Set(to)].map((uuid) => requireRecipient(uuid, user));
    if (payees.some((payee) => isDone(payee, id))) return;
    if (payer) requireCredits(payer, credits);
    const shares = splitEvenly(credits, payees.length);
    const paid = payees.map((payee, index) => ({ payee, share: shares[index] ?? 0 }));
    const full = paid.find(({ payee, share }) => (victimOf(payee)?.credits ?? 0) + share > MAX_CREDITS);
    if (full) throw new Refusal("PurseFull", { name: nameOf(full.payee) });
    await runPlan(
      id,
      paid.map(({ payee, share }): Step => ({ do: "actor", actor: payee.uuid, credits: share })),
      payer ? [{ do: "actor", actor: payer.uuid, credits: -credits }] : [],
    );
    const lines = paid.map(({ payee, share }) => ({ key: "Trade.Share", words: { name: nameOf(payee), share } }));
    const title = { key: payer ? "Trade.Paid" : "Trade.Reward", words: { credits } };
    await postReport({ img: iconPath("two-coins"), title, lines }, { speaker: payer, audience });
  },
};

export function requestPayment(payment: Payment): Promise<void> {
  return submit(payOperation, payment);
}
