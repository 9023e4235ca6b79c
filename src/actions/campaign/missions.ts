import { recordOf } from "../../operations/records.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { quietDie } from "../../platform/dice.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { errandAlong, JOB_TABLES, postedAt, termsFor } from "../../rules/campaign/jobs.ts";
import { newRecord, NOWHERE } from "../../rules/campaign/records.ts";
import { rollContact } from "../../rules/characters/contacts.ts";
import { shortestPath } from "../../rules/galaxy/paths.ts";
import type { Answer } from "../../rules/oracles.ts";
import { asName, asNote } from "../../rules/tables/texts.ts";
import { currentPort } from "./boards.ts";
import { requestRecord } from "./edits.ts";

/** The book's six-part mission, as a job on the board. Its obstacle is the twist. */
export async function postMission(id: string, answers: readonly Answer[], subsector: string): Promise<void> {
  const [tables, port] = await Promise.all([loadAllTables(JOB_TABLES), loadContentTexts().then(currentPort)]);
  const told = (parts: readonly string[]): string =>
    answers
      .filter(({ part }) => parts.includes(part))
      .map(({ part, text }) => `${contentText(`PLERION.Oracle.Part.${part}`)}: ${text}.`)
      .join(" ");
  const [what, where] = ["what", "place"].map((wanted) => answers.find(({ part }) => part === wanted));
  const star = /^s\d+/.exec(where?.key ?? "")?.[0] ?? "";
  const place = where
    ? { subsector, star, body: where.key === star ? "" : where.key, name: asName(where.text) }
    : NOWHERE;
  const path =
    port.at?.charted.id === subsector ? shortestPath(port.at.charted.chart, port.at.star.id, star, "none") : null;
  const errand = errandAlong(place, path, port);
  const job = newRecord("jobs", {
    id,
    place,
    title: asName(what?.text ?? "") || "?",
    patron: {
      ...rollContact(tables, quietDie),
      role: answers[0]?.text ?? "",
    },
    brief: asNote(told(["why", "where", "how"])),
    twist: asNote(told(["obstacle", "interference"])),
    ...postedAt(port),
    ...termsFor(errand, port, tables, quietDie),
  });
  if (!recordOf("jobs", id)) await requestRecord({ kind: "jobs", id, set: job, fresh: true });
}
