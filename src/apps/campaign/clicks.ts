import { currentPort, titlesInUse } from "../../actions/campaign/boards.ts";
import { starterAdventure } from "../../actions/campaign/draft.ts";
import { actorFor, requestNews, requestRecord } from "../../actions/campaign/edits.ts";
import { JOB_MOVES, requestJob } from "../../actions/campaign/jobs.ts";
import { patronOf } from "../../actions/campaign/known.ts";
import { requestStart } from "../../actions/campaign/start.ts";
import { requestSite } from "../../actions/sites/edit.ts";
import { drawOn } from "../../actions/tables/draws.ts";
import { addGroups, groupsOfMembers } from "../../actions/tables/roster.ts";
import type { Clicks } from "../../common/clicks.ts";
import { dataOf } from "../../common/dom.ts";
import { formatNumber, formatSigned, t } from "../../common/language.ts";
import { nameOf, openSheet } from "../../common/lookup.ts";
import { present } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { homeShipActor } from "../../data/actors/fleet.ts";
import { houseValues, recordOf, type RecordRow, recordsOf, today } from "../../operations/records.ts";
import { fingerprint } from "../../operations/seen.ts";
import { quietDie } from "../../platform/dice.ts";
import { load, openTool } from "../../platform/lazy.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { STARTER_IDS } from "../../rules/campaign/adventure.ts";
import { FACTION_TABLES, placeOf, reactionShift, rollFaction, rollGoal } from "../../rules/campaign/factions.ts";
import { JOB_TABLES, postedAt, rollJob } from "../../rules/campaign/jobs.ts";
import {
  type Acquaintance,
  type Contract,
  type Faction,
  newRecord,
  type RecordKind,
  type Records,
} from "../../rules/campaign/records.ts";
import { rollContact } from "../../rules/characters/contacts.ts";
import { pickOne } from "../../rules/dice/seeded.ts";
import { drawFitting } from "../../rules/tables/fitting.ts";
import { asNote } from "../../rules/tables/texts.ts";
import { isOneOf } from "../../rules/terms.ts";
import { type Choice, chooseOne, confirm } from "../prompts/dialogs.ts";
import { sendWithOverloadPrompt } from "../prompts/trade.ts";
import {
  editCrew,
  editDebt,
  editFaction,
  editJob,
  editPerson,
  promptBooking,
  promptLoan,
  promptRepayment,
} from "./forms.ts";
/** What the buttons on jobs, factions, people and debts do. */
const idAt = (button: HTMLElement): string => dataOf(button, "record") ?? "";

function recordAt<Kind extends RecordKind>(kind: Kind, button: HTMLElement): Records[Kind] {
  return present(recordOf(kind, idAt(button)));
}

const newId = (): string => foundry.utils.randomID();

function store(kind: "jobs" | "people" | "factions", record: { id: string }): Promise<unknown> {
  const { number: _number, ...set }: RecordRow = { ...record };
  return requestRecord({ kind, id: record.id, set, fresh: true });
}

export async function moveJob(job: Contract, move: (typeof JOB_MOVES)[number]): Promise<void> {
  const request = { id: newId(), job: job.id, do: move, seen: fingerprint(job.fee) };
  await sendWithOverloadPrompt((overload) => requestJob({ ...request, overload }));
}

/** With no ship there is no purse, and nothing to ask. */
export async function promptPay(id: string): Promise<void> {
  const [job, ship] = [present(recordOf("jobs", id)), homeShipActor()];
  const choices: Choice<"pay" | "split">[] = ship
    ? [
        { value: "pay", label: t("Job.ToPurse", { name: nameOf(ship) }), img: ship.img },
        { value: "split", label: t("Job.ToCrew"), img: iconPath("two-coins") },
      ]
    : [];
  const move = ship
    ? await chooseOne(job.title, t("Job.PayHint", { fee: formatNumber(job.fee) }), t("Report.Offer.pay"), choices)
    : "split";
  if (move) await moveJob(job, move);
}

/** An actor keeps the id of the person that it was made from, so whoever is rolled in their place needs another. */
async function reroll(kind: "jobs" | "people", id: string, roll: (id: string) => Promise<unknown>): Promise<void> {
  const taken = game.actors.has(id);
  await roll(taken ? newId() : id);
  if (taken) await requestRecord({ kind, id, set: null });
}

async function rollOneJob(id: string): Promise<void> {
  const job = rollJob({ id }, currentPort(), await loadAllTables(JOB_TABLES), quietDie, titlesInUse());
  await store("jobs", job);
}

async function rollOnePerson(id: string, kept: Partial<Acquaintance> = {}): Promise<void> {
  await store(
    "people",
    newRecord("people", {
      id,
      place: postedAt(currentPort()).port,
      ...kept,
      contact: rollContact(await loadAllTables(), quietDie),
    }),
  );
}

const usedByFactions = (): Set<string> => new Set(recordsOf("factions").flatMap(({ name, goal }) => [name, goal]));

export function rollReaction(faction: Faction | null): Promise<unknown> {
  const by = faction ? reactionShift(faction) : 0;
  return drawOn(
    "reactions",
    true,
    faction
      ? { by, line: { key: "Faction.Shift", words: { name: faction.name, shift: formatSigned(by) } } }
      : undefined,
  );
}

/** It asks who they are only if that could change the result. */
export async function promptReaction(): Promise<void> {
  const swayed = recordsOf("factions").filter((faction) => reactionShift(faction) !== 0);
  const choices = [
    { value: null, label: t("Faction.Nobody") },
    ...swayed.map((value) => ({ value, label: value.name, detail: formatSigned(reactionShift(value)) })),
  ];
  const faction =
    swayed.length > 0
      ? await chooseOne<Faction | null>(t("Tools.reaction.Label"), t("Faction.Whose"), t("Vitals.Roll"), choices)
      : null;
  if (faction !== undefined) await rollReaction(faction);
}

async function openJobSite({ id, site: kind }: Contract): Promise<void> {
  if (game.user.isGM && !game.journal.has(id)) {
    if (id === STARTER_IDS.job) await requestStart({ id, seed: "", rerolls: {}, parts: ["firstJob"], adventure: true });
    else await requestSite(id, { do: "create", kind, rooms: null });
  }
  await (await load("sites")).open(id);
}

export const RECORD_CLICKS: Clicks = {
  takeJob: (button) => moveJob(recordAt("jobs", button), "take"),
  finishJob: (button) => moveJob(recordAt("jobs", button), "done"),
  failJob: async (button) =>
    (await confirm(t("Job.GiveUp"), t("Job.GiveUpHint"), "cancel")) && moveJob(recordAt("jobs", button), "fail"),
  payJob: (button) => promptPay(idAt(button)),
  showJob: async (button) => (await load("starMap")).openJob(recordAt("jobs", button)),
  jobSite: (button) => openJobSite(recordAt("jobs", button)),
  jobGuide: async () => openSheet((await starterAdventure()).journal),
  jobFoes: async (button) => {
    await addGroups(await groupsOfMembers(recordAt("jobs", button).foes));
    await openTool("fightScreen");
  },
  rollJob: () => rollOneJob(newId()),
  rerollJob: (button) => recordAt("jobs", button).state === "offered" && reroll("jobs", idAt(button), rollOneJob),
  rerollTwist: async (button) => {
    const twist = asNote(drawFitting((await loadAllTables())("job-twists"), quietDie, []).text);
    await requestRecord({ kind: "jobs", id: idAt(button), set: { twist } });
  },
  newJob: () =>
    editJob({
      ...newRecord("jobs", { id: newId(), title: "?", days: 7, fee: 1000, place: postedAt(currentPort()).port }),
      title: "",
    }),
  editJob: (button) => editJob(recordAt("jobs", button)),

  acceptNews: (button) => requestNews({ faction: idAt(button), clock: Number(dataOf(button, "clock")), accept: true }),
  dismissNews: (button) =>
    requestNews({ faction: idAt(button), clock: Number(dataOf(button, "clock")), accept: false }),
  factionReaction: (button) => rollReaction(recordAt("factions", button)),
  rerollGoal: async (button) =>
    requestRecord({
      kind: "factions",
      id: idAt(button),
      set: rollGoal(await loadAllTables(), quietDie, usedByFactions()),
    }),
  rollFaction: async () => {
    const { at, today: now, values } = currentPort();
    const rolled = rollFaction(
      newId(),
      now + values.period,
      await loadAllTables(FACTION_TABLES),
      quietDie,
      usedByFactions(),
    );
    const seat = at && pickOne(quietDie, at.charted.chart.stars);
    await store("factions", {
      ...rolled,
      ...(at && seat && { seat: placeOf(at.charted, seat), territory: [seat.id] }),
    });
  },
  newFaction: () =>
    editFaction({
      ...newRecord("factions", { id: newId(), name: "?", next: today() + houseValues().period, met: true }),
      name: "",
    }),
  editFaction: (button) => editFaction(recordAt("factions", button)),

  rollPerson: () => rollOnePerson(newId()),
  rerollPerson: (button) =>
    reroll("people", idAt(button), (id) => rollOnePerson(id, { ...recordAt("people", button), id })),
  newPerson: () => editPerson(newRecord("people", { id: newId(), known: true })),
  editPerson: (button) => editPerson(recordAt("people", button)),
  personActor: async (button) => {
    const { id, contact, known } = recordAt("people", button);
    await openSheet(await actorFor(id, contact, known));
  },
  patronActor: async (button) => {
    const job = recordAt("jobs", button);
    await openSheet(await actorFor(job.person || job.id, patronOf(job), true));
  },
  leaderActor: async (button) => {
    const { id, leader, met } = recordAt("factions", button);
    await openSheet(await actorFor(id, leader, met));
  },

  repay: (button) => promptRepayment(idAt(button)),
  borrow: promptLoan,
  bookEntry: promptBooking,
  newDebt: () =>
    editDebt({
      ...newRecord("debts", { id: newId(), creditor: "?", due: today() + houseValues().period }),
      creditor: "",
    }),
  editDebt: (button) => editDebt(recordAt("debts", button)),
  editCrew,

  async deleteRecord(button) {
    const [kind, id] = [dataOf(button, "kind"), idAt(button)];
    const sure = await confirm(
      t("Galaxy.Delete"),
      t("Campaign.DeleteHint", { name: dataOf(button, "name") ?? "" }),
      "cancel",
    );
    if (sure && isOneOf(["debts", "jobs", "people", "factions", "log"], kind))
      await requestRecord({ kind, id, set: null });
  },
};
