import * as v from "valibot";
import { formatNumber, t } from "../../common/language.ts";
import { Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { between, DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import type { Line } from "../../data/messages/report.ts";
import { type ReportCard, reportStep, showDiceBeforeCard } from "../../operations/cards.ts";
import type { Asker } from "../../operations/operation.ts";
import { requireRefereeOnline } from "../../operations/permissions.ts";
import { crewRecord, logRecord, recordsOf, recordSteps, storedRecords } from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan } from "../../operations/steps.ts";
import { contentText, inContentLanguage } from "../../platform/content-language.ts";
import { quietDie, rollDice } from "../../platform/dice.ts";
import { keyedFolder } from "../../platform/folders.ts";
import { journalHtml } from "../../platform/journal-text.ts";
import { textOf } from "../../platform/lines.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { rollRumour } from "../../rules/campaign/factions.ts";
import { MAX_LIKELIHOOD, type OracleAnswer, oracleAnswer, oracleExtras } from "../../rules/campaign/oracle.ts";
import type { LogLine } from "../../rules/campaign/records.ts";
import { rollContact } from "../../rules/characters/contacts.ts";
import type { Dice } from "../../rules/dice/seeded.ts";
import { drawFrom, type Tables } from "../../rules/tables/table.ts";
import { MAX_NOTE, text } from "../../rules/tables/texts.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { namedLine } from "../tables/draws.ts";

/** Lines that someone adds to the log, the oracle's answers, and the recap. */
export const requestLogLine = defineOperation({
  name: "logLine",
  schema: v.object({
    id: DocumentIdSchema,
    text: v.pipe(text(MAX_NOTE), v.nonEmpty()),
    secret: v.optional(v.boolean(), false),
  }),
  once: "id",
  rights: ({ secret }, user) => secret && requireReferee(user),
  run({ id, text: typed, secret }, _subject, { user }) {
    requireRefereeOnline();
    return [recordSteps(logRecord(id, [namedLine(typed)], { by: user.name, secret }))];
  },
});

/** A card that also goes into the log. With no referee online, there is only the card. */
function loggedCard(id: string, report: ReportCard, { user, audience }: Asker): Plan {
  const log = logRecord(id, [report.title, ...report.lines], {
    by: user.isGM ? "" : user.name,
    secret: audience.length > 0,
  });
  return [game.user.isGM ? recordSteps(log) : [], [reportStep(report, { speaker: null, audience }, id)]];
}

const Likelihood = between(-MAX_LIKELIHOOD, MAX_LIKELIHOOD);

const requestAnswer = defineOperation({
  name: "oracle",
  schema: v.object({ id: DocumentIdSchema, question: text(MAX_NOTE), likelihood: Likelihood, roll: between(1, 100) }),
  once: "id",
  rights: () => undefined,
  async run({ id, question, likelihood, roll }, _subject, asker) {
    const answer = oracleAnswer(roll, likelihood);
    const { complication, twists } = oracleExtras(roll, answer, await loadAllTables(), quietDie);
    const lines: Line[] = [
      {
        key: "Solo.Answered",
        labels: { answer: `Solo.Answer.${answer}`, odds: `Solo.Likelihood.${likelihood + MAX_LIKELIHOOD}` },
        dice: [roll],
        tone: "heading",
      },
      ...(complication ? [{ key: "Solo.Complication", words: { text: complication } }] : []),
      ...twists.map((twist) => ({ key: "Solo.Twist", words: { text: twist } })),
    ];
    return loggedCard(
      id,
      { img: iconPath("rolling-dices"), title: question ? namedLine(question) : { key: "Solo.Oracle" }, lines },
      asker,
    );
  },
});

export interface OracleQuestion {
  question?: string;
  /** From -3, almost impossible, to 3, almost certain. */
  likelihood?: number;
}

export async function askOracle({
  question = "",
  likelihood = 0,
}: OracleQuestion): Promise<{ roll: number; answer: string; key: OracleAnswer }> {
  if (!v.is(Likelihood, likelihood))
    throw new Refusal("WholeNumber", { text: String(likelihood), min: -MAX_LIKELIHOOD, max: MAX_LIKELIHOOD });
  if (!v.is(text(MAX_NOTE), question)) throw new Refusal("NoteTooLong", { max: MAX_NOTE });
  const rolled = await rollDice([100]);
  await showDiceBeforeCard(rolled);
  const { roll } = await requestAnswer({
    id: foundry.utils.randomID(),
    question,
    likelihood,
    roll: rolled.results[0] ?? 1,
  });
  const key = oracleAnswer(roll, likelihood);
  return { roll, key, answer: t(`Solo.Answer.${key}`) };
}

export function rumourLine(tables: Tables, dice: Dice, used?: Set<string>): Line {
  return { key: "Solo.Heard", words: rollRumour(recordsOf("factions"), tables, dice, used) };
}

export const PROMPTS = ["rumour", "spark", "person"] as const;

function promptLines(kind: (typeof PROMPTS)[number], tables: Tables): Line[] {
  if (kind === "rumour") return [rumourLine(tables, quietDie)];
  if (kind === "spark")
    return [
      namedLine(["spark-actions", "spark-themes"].map((key) => drawFrom(tables(key), quietDie).row.text).join(" · ")),
    ];
  const { name, role, manner, motive } = rollContact(tables, quietDie);
  return [namedLine(`${name}. ${role} ${manner} ${motive}`)];
}

export const requestPrompt = defineOperation({
  name: "soloPrompt",
  schema: v.object({ id: DocumentIdSchema, kind: v.picklist(PROMPTS) }),
  once: "id",
  rights: (_request, user) => requireReferee(user),
  async run({ id, kind }, _subject, asker) {
    const lines = promptLines(kind, await loadAllTables());
    return loggedCard(id, { img: iconPath("rolling-dices"), title: { key: `Solo.Prompt.${kind}` }, lines }, asker);
  },
});

/** A line of the log as its reader sees it. */
export function logText({ lines }: LogLine): string {
  return lines
    .map(textOf)
    .filter(Boolean)
    .map((each) => (/[.!?…:]["”»]?$/.test(each) || lines.length === 1 ? each : `${each}.`))
    .join(" ");
}

/** The journal has the request's id. It holds the lines that players may read, since the last recap. */
export const requestRecap = defineOperation({
  name: "recap",
  schema: v.object({ id: DocumentIdSchema }),
  once: "id",
  rights: (_request, user) => requireReferee(user),
  async run({ id }) {
    const crew = crewRecord();
    const lines = recordsOf("log", ({ number, secret }) => !secret && Number(number) > crew.recapped);
    const last = lines.at(-1);
    if (!last) throw new Refusal("NothingToRecap");
    const days = inContentLanguage(() =>
      [...new Set(lines.map(({ at }) => dayOf(at)))].map((day) => ({
        label: t("Log.Day", { day: formatNumber(day + 1) }),
        lines: lines.filter(({ at }) => dayOf(at) === day).map((line) => ({ text: logText(line), by: line.by })),
      })),
    );
    const name = contentText("PLERION.Log.RecapName", { number: crew.recaps + 1 });
    const pages = [{ name, type: "text", text: { content: await journalHtml("campaign/recap", { days }) } } as const];
    const folder = await keyedFolder("JournalEntry", "recaps", contentText("PLERION.Log.Recaps"));
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    if (!game.journal.has(id))
      saved(await JournalEntry.implementation.create({ _id: id, name, folder, pages, ownership }, { keepId: true }));
    const counts = { recapped: last.number, recaps: crew.recaps + 1 };
    return [recordSteps({ crew: { crew: storedRecords("crew").crew ? counts : { ...crew, ...counts } } })];
  },
});
