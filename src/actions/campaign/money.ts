import * as v from "valibot";
import { MAX_CREDITS } from "../../common/fields.ts";
import { formatSigned } from "../../common/language.ts";
import { nameOf, requireActor } from "../../common/lookup.ts";
import { present, Refusal, requireReferee } from "../../common/refusal.ts";
import { between, DocumentIdSchema, IdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { campaignEntry } from "../../data/pages/campaign.ts";
import { EVERYONE } from "../../operations/cards.ts";
import { controlledActor, requireCredits, requireRefereeOnline } from "../../operations/permissions.ts";
import {
  changedRecords,
  crewRecord,
  houseValues,
  keyed,
  recordOf,
  recordSteps,
  today,
} from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import { requireAsSeen, SeenSchema } from "../../operations/seen.ts";
import type { Plan } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { afterPayment, billOnCredit } from "../../rules/campaign/debts.ts";
import { Name } from "../../rules/tables/texts.ts";
import { creditLine } from "../ships/credit.ts";
import { namedLine } from "../tables/draws.ts";
import { ledgerStep, nextNumber } from "../trade/ledger.ts";

/** Debts paid early, credit, and entries by hand. */
const Sum = between(1, MAX_CREDITS);
const ANNOUNCED = { speaker: null, audience: EVERYONE };

function requireRoomInPurse(ship: Actor.Implementation, credits: number): void {
  if (requireVehicle(ship).credits + credits > MAX_CREDITS) throw new Refusal("PurseFull", { name: nameOf(ship) });
}

/** From the purse, or from anyone's own credits. */
export const requestRepayment = defineOperation({
  name: "repay",
  logs: 1,
  schema: v.object({ id: DocumentIdSchema, debt: IdSchema, from: v.string(), credits: Sum, seen: SeenSchema }),
  once: "id",
  rights: ({ from }, user) => controlledActor(from, user),
  async run({ id, credits, seen, ...request }, payer, { user }) {
    requireRefereeOnline();
    const debt = present(recordOf("debts", request.debt));
    requireAsSeen(seen, debt.owed);
    if (credits > debt.owed) throw new Refusal("MoreThanOwed", { owed: debt.owed });
    requireCredits(payer, credits);
    const after = afterPayment(debt, credits);
    const plan: Plan = [
      [{ do: "actor", actor: payer.uuid, credits: -credits }],
      recordSteps({ debts: changedRecords([debt], [after]) }),
    ];
    const title = { key: "Debt.Repaid", words: { credits, creditor: debt.creditor } };
    const lines = [{ key: after.owed > 0 ? "Debt.Left" : "Debt.Over", words: { owed: after.owed } }];
    return [
      ...plan,
      [
        await undoableReport(
          plan,
          { img: iconPath("two-coins"), title, lines },
          { ...ANNOUNCED, speaker: payer },
          user,
          id,
        ),
      ],
    ];
  },
});

/** The sum goes into the purse, and so can meet any bill. */
export const requestLoan = defineOperation({
  name: "borrow",
  logs: 1,
  schema: v.object({
    id: DocumentIdSchema,
    ship: v.string(),
    creditor: Name,
    faction: v.string(),
    credits: Sum,
    instalment: Sum,
  }),
  once: "id",
  rights: (_request, user) => requireReferee(user),
  async run({ id, ship: uuid, credits, instalment, ...lender }, _subject, { user }) {
    requireRoomInPurse(requireActor(uuid), credits);
    const debt = { ...billOnCredit({ id, ...lender, reason: "" }, credits, today(), houseValues()), instalment };
    const plan: Plan = [recordSteps({ debts: keyed([debt]) }), [{ do: "actor", actor: uuid, credits }]];
    const report = {
      img: iconPath("two-coins"),
      title: { key: "Debt.Borrowed", words: { credits, creditor: debt.creditor } },
      lines: [creditLine(debt)],
    };
    return [...plan, [await undoableReport(plan, report, ANNOUNCED, user, id)]];
  },
});

/** Anyone aboard can note an expense. Income out of nowhere is the referee's to give. */
export const requestBooking = defineOperation({
  name: "bookEntry",
  schema: v.object({
    id: DocumentIdSchema,
    ship: v.string(),
    credits: v.pipe(between(-MAX_CREDITS, MAX_CREDITS), v.notValue(0)),
    note: Name,
  }),
  once: "id",
  rights({ ship, credits }, user) {
    const purse = controlledActor(ship, user);
    if (credits > 0) requireReferee(user);
    return purse;
  },
  async run({ id, credits, note }, ship, { user }) {
    requireRefereeOnline();
    requireCredits(ship, -credits);
    requireRoomInPurse(ship, credits);
    const entry = {
      id,
      number: nextNumber(),
      at: game.time.worldTime,
      by: user.name,
      ship: ship.uuid,
      shipName: nameOf(ship),
      credits,
      undone: false,
      line: namedLine(note),
      card: id,
    };
    const plan: Plan = [[{ do: "actor", actor: ship.uuid, credits }]];
    const report = {
      img: iconPath("two-coins"),
      title: namedLine(note),
      lines: [{ key: "Ledger.Moved", words: { credits: formatSigned(credits) } }],
    };
    // The ledger is kept for as long as there is a campaign, and an entry by hand begins one.
    const begun = campaignEntry() ? [] : recordSteps({ crew: keyed([crewRecord()]) });
    return [
      ...plan,
      [...begun, await ledgerStep([entry])],
      [await undoableReport(plan, report, { ...ANNOUNCED, speaker: ship }, user, id)],
    ];
  },
});
