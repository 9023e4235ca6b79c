import { isAllAboard } from "../../actions/campaign/jobs.ts";
import { knownFactions, knownLog, offeredJobs, patronOf, placeName, portPlace } from "../../actions/campaign/known.ts";
import { logText, PROMPTS } from "../../actions/campaign/log.ts";
import { groupLine, groupsOfMembers } from "../../actions/tables/roster.ts";
import { formatNumber, formatSigned, t } from "../../common/language.ts";
import { actorByUuid, mayObserve, nameOf } from "../../common/lookup.ts";
import { portraitPath } from "../../data/actors/artwork.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { subsectorPages } from "../../data/pages/subsector.ts";
import { canControl } from "../../operations/permissions.ts";
import { recordOf, recordsOf, today } from "../../operations/records.ts";
import { mayKnow } from "../../operations/visibility.ts";
import { clockLabel } from "../../platform/labels.ts";
import { textOf } from "../../platform/lines.ts";
import { STARTER_IDS } from "../../rules/campaign/adventure.ts";
import { nextInstalment } from "../../rules/campaign/debts.ts";
import { latestNews } from "../../rules/campaign/factions.ts";
import { carries, isOverdue } from "../../rules/campaign/jobs.ts";
import { MAX_LIKELIHOOD } from "../../rules/campaign/oracle.ts";
import { CLOCK_STEPS, type Contract, type Faction, NOWHERE } from "../../rules/campaign/records.ts";
import { type Contact, inPublic } from "../../rules/characters/contacts.ts";
import { span, upTo } from "../../rules/sites/shapes.ts";
import { ledgerTable } from "../market/ledger-view.ts";

/** What Home's campaign tabs show to this user. */
const SHOWN_ENDED = 8;

const inDays = (day: number): string =>
  day < today() ? t("Job.Overdue") : t("Campaign.InDays", { days: formatNumber(day - today()) });

/** Blank for none, and for one that this user has not met. */
function factionName(id: string): string {
  const faction = id === "" ? null : recordOf("factions", id);
  return faction ? (mayKnow(faction, game.user) ? faction.name : "") : id && game.user.isGM ? t("Event.Missing") : "";
}

function contactView(contact: Contact) {
  return contact.name ? { ...(game.user.isGM ? contact : inPublic(contact)), img: portraitPath(contact.face) } : null;
}

function cargoFacts(job: Contract): string[] {
  const aboard = job.state === "taken" && carries(job);
  return [
    job.tonnes > 0 && t("Job.Freight", { tonnes: formatNumber(job.tonnes) }),
    job.passengers > 0 && t("Job.Passengers", { count: job.passengers }),
    aboard && !actorByUuid(job.ship) && t("Job.ShipGone"),
    aboard && actorByUuid(job.ship) && !isAllAboard(job) && t("Job.Short"),
  ].flatMap((fact) => fact || []);
}

async function jobView(job: Contract) {
  const { id, title, brief, state, paid, site, deadline } = job;
  const [referee, patron, faction] = [game.user.isGM, patronOf(job), factionName(job.faction)];
  const live = state === "offered" || state === "taken";
  const foes =
    referee && live ? (await groupsOfMembers(job.foes)).map((group) => textOf(groupLine(group))).join(", ") : "";
  return {
    id,
    title,
    brief,
    state,
    paid,
    faction,
    live,
    fee: formatNumber(job.fee),
    place: placeName(job.place),
    patron: contactView(patron),
    patronGone: patron.missing,
    because: faction && job.because,
    term:
      state === "offered"
        ? job.days > 0 && t("Job.Days", { days: job.days })
        : state === "taken" && deadline !== null && inDays(deadline),
    overdue: isOverdue(job, today()),
    facts: cargoFacts(job),
    ending: !live && t(`Job.State.${state === "done" && paid ? "paid" : state}`),
    offered: state === "offered",
    taken: state === "taken",
    owed: state === "done" && !paid,
    site: site &&
      (referee || mayKnow({ site: id }, game.user)) && {
        kind: t(`Site.Kind.${site}`),
        made: game.journal.has(id),
      },
    secrets: referee &&
      live && {
        twist: job.twist,
        notes: job.notes,
        foes,
        against: factionName(job.against),
        guide: id === STARTER_IDS.job,
      },
  };
}

export async function jobsView() {
  const open = recordsOf("jobs", ({ state, paid }) => state === "taken" || (state === "done" && !paid));
  const ended = recordsOf(
    "jobs",
    ({ state, paid }) => state === "failed" || (state === "done" && paid),
    SHOWN_ENDED,
  ).toReversed();
  const here = portPlace();
  const port = here && placeName({ ...NOWHERE, ...here }).name;
  const groups = [
    { label: t("Job.UnderWay"), jobs: open },
    { label: port ? t("Job.BoardAt", { port }) : t("Job.Board"), jobs: offeredJobs(), empty: t("Job.NoOffers") },
    { label: t("Job.Ended"), jobs: ended },
  ];
  const views = groups
    .filter(({ jobs, empty }) => jobs.length > 0 || empty)
    .map(async (group) => ({ ...group, jobs: await Promise.all(group.jobs.map(jobView)) }));
  return { groups: await Promise.all(views) };
}

function factionView(faction: Faction) {
  const { id, name, kind, about, standing, seat, clock } = faction;
  const stars = subsectorPages().find((page) => page.id === seat.subsector)?.system.stars ?? {};
  const territory = faction.territory
    .filter((star) => mayKnow({ subsector: seat.subsector, star }, game.user))
    .flatMap((star) => (typeof stars[star]?.name === "string" ? stars[star].name : []));
  return {
    id,
    name,
    kind,
    about,
    standing: standing === 0 ? "0" : formatSigned(standing),
    disliked: standing < 0,
    news: latestNews(faction),
    facts: [
      {
        label: t("Campaign.Field.seat"),
        text: placeName(seat).name,
      },
      {
        label: t("Campaign.Field.territory"),
        text: territory.join(", "),
      },
      {
        label: t("Campaign.Field.rival"),
        text: factionName(faction.rival),
      },
    ].filter(({ text }) => text),
    leader: contactView(faction.leader),
    secrets: game.user.isGM && {
      goal: faction.goal,
      unmet: !faction.met,
      clock,
      of: CLOCK_STEPS,
      open: clock < CLOCK_STEPS,
      steps: upTo(CLOCK_STEPS).map((step) => step < clock),
      pending: faction.stirred > 0 && clock < CLOCK_STEPS && (faction.steps[clock] || t("Faction.Moves")),
    },
  };
}

export function contactsView() {
  const people = recordsOf("people", ({ known }) => known || game.user.isGM).toReversed();
  return {
    factions: knownFactions().map(factionView),
    people: people.map(({ id, contact, place, faction, known }) => ({
      id,
      ...contactView(contact),
      unmet: !known,
      facts: [placeName(place).name, factionName(faction)].filter(Boolean).join(" · "),
    })),
  };
}

export async function moneyView(rows: number) {
  const ship = homeShipActor();
  const seen = ship && mayObserve(ship) ? ship : null;
  return {
    purse: seen && { name: nameOf(seen), credits: formatNumber(requireVehicle(seen).credits), books: canControl(seen) },
    debts: recordsOf("debts", ({ owed }) => owed !== 0 || game.user.isGM).map((debt) => ({
      id: debt.id,
      creditor: debt.creditor,
      reason: debt.reason,
      owed: formatNumber(debt.owed),
      open: debt.owed > 0,
      missed: debt.missed,
      next:
        debt.owed > 0 &&
        debt.due !== null &&
        t("Debt.Next", {
          credits: formatNumber(nextInstalment(debt)),
          days: formatNumber(Math.max(0, debt.due - today())),
        }),
      short: debt.owed > 0 && nextInstalment(debt) > (vehicleOf(seen)?.credits ?? Infinity),
    })),
    ledger: await ledgerTable(seen ?? undefined, rows),
  };
}

export function logView(rows: number, likelihood: number) {
  const lines = knownLog(rows + 1).toReversed();
  return {
    lines: lines.slice(0, rows).map((line) => ({
      id: line.id,
      when: clockLabel(line.at),
      text: logText(line),
      by: line.by,
      secret: line.secret,
    })),
    more: lines.length > rows,
    likelihoods: span(MAX_LIKELIHOOD, -MAX_LIKELIHOOD).map((value) => ({
      value,
      on: value === likelihood,
      label: t(`Solo.Likelihood.${value + MAX_LIKELIHOOD}`),
    })),
    prompts: PROMPTS.map((kind) => ({ kind, label: t(`Solo.Prompt.${kind}`) })),
  };
}
