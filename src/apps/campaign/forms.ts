import { requestBooking, requestLoan, requestRepayment } from "../../actions/campaign/money.ts";
import { listSubsectors, readSubsector } from "../../actions/galaxy/store.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { formatNumber, t } from "../../common/language.ts";
import { nameOf, requireActor } from "../../common/lookup.ts";
import { present, Refusal } from "../../common/refusal.ts";
import { homeShipActor, requireHomeShip } from "../../data/actors/fleet.ts";
import { activeCrew, actorModel } from "../../data/actors/models.ts";
import { canControl, requireCredits } from "../../operations/permissions.ts";
import { crewRecord, houseValues, recordOf, recordsOf } from "../../operations/records.ts";
import { fingerprint } from "../../operations/seen.ts";
import { nextInstalment } from "../../rules/campaign/debts.ts";
import {
  type Acquaintance,
  CLOCK_STEPS,
  type Contract,
  type Debt,
  type Faction,
  MAX_STANDING,
  MAX_SUM,
  MAX_TERM,
} from "../../rules/campaign/records.ts";
import { HOUSE_VALUES } from "../../rules/campaign/values.ts";
import { isTaken } from "../../rules/galaxy/names.ts";
import { SITE_KINDS } from "../../rules/terms.ts";
import { askForm } from "../prompts/form.ts";
import { purseText } from "../prompts/trade.ts";
import {
  choiceOf,
  contactFields,
  dayField,
  editRecord,
  factionField,
  flagField,
  nameField,
  noteField,
  placeField,
  type RecordField,
  wholeField,
} from "./record-form.ts";

/** The forms of a campaign's records, and of its money. */
const sumField = (name: string, value: number): RecordField => wholeField(name, value, 0, MAX_SUM);

export function editJob(job: Contract): Promise<void> {
  const offered = job.state === "offered";
  const kinds = SITE_KINDS.map((kind) => [kind, t(`Site.Kind.${kind}`)] as const);
  return editRecord("jobs", job, [
    nameField("title", job.title, true),
    sumField("fee", job.fee),
    noteField("brief", job.brief),
    placeField("place", job.place),
    offered ? wholeField("days", job.days, 0, MAX_TERM) : dayField("deadline", job.deadline),
    factionField("faction", job.faction),
    choiceOf("site", job.site ?? "", [["", "—"], ...kinds], (typed) => typed || null),
    // What is aboard was put there when the job was taken.
    ...(offered ? [wholeField("tonnes", job.tonnes, 0, 99_999), wholeField("passengers", job.passengers, 0, 999)] : []),
    noteField("twist", job.twist),
    noteField("notes", job.notes),
    ...(job.person ? [] : contactFields("patron", job.patron, false)),
  ]);
}

export function editDebt(debt: Debt): Promise<void> {
  return editRecord("debts", debt, [
    nameField("creditor", debt.creditor, true),
    factionField("faction", debt.faction),
    sumField("owed", debt.owed),
    sumField("instalment", debt.instalment),
    dayField("due", debt.due),
    noteField("reason", debt.reason),
  ]);
}

export function editPerson(person: Acquaintance): Promise<void> {
  return editRecord("people", person, [
    ...contactFields("contact", person.contact, true),
    placeField("place", person.place),
    factionField("faction", person.faction),
    flagField("known", person.known),
  ]);
}

/** Its territory is typed as the names of stars, apart by commas. */
function territoryField({ seat, territory }: Faction): RecordField[] {
  const id = listSubsectors().find((each) => each.id === seat.subsector)?.id;
  if (!id) return [];
  const { stars } = readSubsector(id);
  const read = (typed: string): string[] =>
    typed
      .split(/[,;]/)
      .flatMap((each) => each.trim() || [])
      .map((name) => {
        const star = stars.find((each) => isTaken(name, [each.name]));
        if (!star) throw new Refusal("NoSuchStar", { name });
        return star.id;
      });
  return [
    {
      ...noteField(
        "territory",
        stars
          .filter((star) => territory.includes(star.id))
          .map(({ name }) => name)
          .join(", "),
      ),
      read,
    },
  ];
}

export function editFaction(faction: Faction): Promise<void> {
  const steps = noteField("steps", faction.steps.join("\n"));
  const readSteps = (typed: string): unknown[] => {
    const lines = typed.trim().split(/\s*\n\s*/);
    if (lines.length > CLOCK_STEPS) throw new Refusal("TooManySteps", { max: CLOCK_STEPS });
    return lines.map(steps.read);
  };
  return editRecord("factions", faction, [
    nameField("name", faction.name, true),
    nameField("kind", faction.kind),
    noteField("about", faction.about),
    wholeField("standing", faction.standing, -MAX_STANDING, MAX_STANDING),
    factionField("rival", faction.rival, faction.id),
    placeField("seat", faction.seat),
    flagField("met", faction.met),
    ...territoryField(faction),
    nameField("goal", faction.goal),
    wholeField("clock", faction.clock, 0, CLOCK_STEPS),
    { ...steps, read: readSteps },
    ...contactFields("leader", faction.leader, false),
  ]);
}

export function editCrew(): Promise<void> {
  const crew = crewRecord();
  const values = Object.entries(HOUSE_VALUES).map(([name, { min, max }]) =>
    wholeField(`values.${name}`, Number(Reflect.get(crew.values, name)), min, max),
  );
  return editRecord("crew", crew, [
    nameField("name", crew.name),
    nameField("path", crew.path),
    noteField("story", crew.story),
    placeField("home", crew.home),
    flagField("boards", crew.boards),
    ...values,
  ]);
}

export async function promptRepayment(id: string): Promise<void> {
  const debt = present(recordOf("debts", id));
  const payers = [homeShipActor(), ...activeCrew()].flatMap((actor) => (actor && canControl(actor) ? actor : []));
  if (payers.length === 0) throw new Refusal("NotOfCrew");
  const options = payers.map(
    (actor) => [actor.uuid, `${nameOf(actor)} (${formatNumber(actorModel(actor)?.credits ?? 0)})`] as const,
  );
  const answer = await askForm({
    title: t("Debt.Pay"),
    hint: t("Debt.PayHint", { creditor: debt.creditor, owed: formatNumber(debt.owed) }),
    button: t("Debt.Pay"),
    fields: [
      { name: "credits", label: t("FIELDS.credits.label"), value: formatNumber(nextInstalment(debt) || debt.owed) },
      { name: "from", label: t("Debt.From"), value: options[0]?.[0] ?? "", options },
    ],
    read(text) {
      const credits = readWhole(text("credits"), 1, debt.owed);
      requireCredits(requireActor(text("from")), credits);
      return { credits, from: text("from") };
    },
  });
  if (answer)
    await requestRepayment({ ...answer, id: foundry.utils.randomID(), debt: id, seen: fingerprint(debt.owed) });
}

export async function promptLoan(): Promise<void> {
  const [ship, { billInstalments }, factions] = [
    requireHomeShip(),
    houseValues(),
    recordsOf("factions", ({ met }) => met),
  ];
  const answer = await askForm({
    title: t("Debt.Borrow"),
    hint: t("Debt.BorrowHint", { count: billInstalments }),
    button: t("Debt.Borrow"),
    fields: [
      { name: "credits", label: t("FIELDS.credits.label"), value: "" },
      {
        name: "creditor",
        label: t("Campaign.Field.creditor"),
        value: factions[0]?.name ?? "",
        suggestions: factions.map(({ name }) => name),
      },
      { name: "instalment", label: t("Campaign.Field.instalment"), value: "" },
    ],
    read(text) {
      const [credits, creditor] = [readWhole(text("credits"), 1, MAX_SUM), readName(text("creditor"))];
      const instalment = text("instalment").trim()
        ? readWhole(text("instalment"), 1, credits)
        : Math.ceil(credits / billInstalments);
      return { credits, creditor, instalment, faction: factions.find(({ name }) => name === creditor)?.id ?? "" };
    },
  });
  if (answer) await requestLoan({ ...answer, id: foundry.utils.randomID(), ship: ship.uuid });
}

export async function promptBooking(): Promise<void> {
  const ship = requireHomeShip();
  const ways = [["out", t("Ledger.Out")] as const, ...(game.user.isGM ? [["in", t("Ledger.In")] as const] : [])];
  const answer = await askForm({
    title: t("Ledger.Add"),
    hint: purseText(ship),
    button: t("Ledger.Add"),
    fields: [
      { name: "note", label: t("Ledger.For"), value: "" },
      { name: "credits", label: t("FIELDS.credits.label"), value: "" },
      { name: "way", label: t("Galaxy.Wormhole.Way"), value: "out", options: ways },
    ],
    read(text) {
      const credits = readWhole(text("credits"), 1, MAX_SUM) * (text("way") === "in" ? 1 : -1);
      requireCredits(ship, -credits);
      return { credits, note: readName(text("note")) };
    },
  });
  if (answer) await requestBooking({ ...answer, id: foundry.utils.randomID(), ship: ship.uuid });
}
