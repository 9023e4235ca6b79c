import { byName } from "../../common/language.ts";
import { saved } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { CreatureData } from "../../data/actors/creature.ts";
import { personOf } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { EVERYONE, postReport, referees } from "../../operations/cards.ts";
import { contentText, loadContentTexts } from "../../platform/content-language.ts";
import { keyedFolder } from "../../platform/folders.ts";
import { journalHtml } from "../../platform/journal-text.ts";
import type { Answer, Beast, Oracle } from "../../rules/oracles.ts";
import { ABILITIES, MAX_NAME } from "../../rules/terms.ts";
import { keyOf, ownCreatures, packedFoes } from "./roster.ts";

export interface Reading {
  oracle: Oracle;
  answers: Answer[];
  /** An encounter's. */
  creature: Actor.Implementation | null;
}

export async function bestiary(): Promise<(Beast & { actor: Actor.Implementation })[]> {
  const beasts = (await packedFoes()).flatMap((actor) => {
    const [person, key] = [personOf(actor), keyOf(actor)];
    if (person instanceof CreatureData)
      return { actor, key, name: actor.name, numberAppearing: person.numberAppearing };
    const crewed = foundry.utils.hasProperty(actor.flags, "plerion.crew");
    return actor.type === "starship" ? { actor, key, name: actor.name, numberAppearing: "", escortOnly: !crewed } : [];
  });
  return [...beasts, ...(await ownCreatures()).map((own) => ({ ...own, key: own.uuid }))].sort(byName);
}

export function scoresOf(creature: Actor.Implementation | null): Record<string, number> | null {
  const system = personOf(creature);
  const abilities = system && Object.fromEntries(ABILITIES.map((ability) => [ability, system.effective[ability]]));
  return system && { hp: system.effective.hp, armor: system.effective.armor, ...abilities };
}

/** Players are not shown a twist, a place that they have not found, or a foe's scores. */
export async function postReading({ oracle, answers, creature }: Reading, shown: boolean): Promise<void> {
  const lines: Line[] = answers
    .filter(({ secret }) => !shown || !secret)
    .map(({ part, text, results }) => ({
      key: "Oracle.Line",
      words: { text },
      labels: { part: `Oracle.Part.${part}` },
      dice: results,
    }));
  const scores = shown ? null : scoresOf(creature);
  if (scores) lines.push({ key: "Oracle.Scores", words: scores });
  const report = { img: creature?.img ?? iconPath("rolling-dices"), title: { key: `Oracle.Kind.${oracle}` }, lines };
  await postReport(report, { speaker: null, audience: shown ? EVERYONE : referees() });
}

/** A journal that only referees can read. If they share it, what players are not shown stays in a secret block. */
export async function saveReading({ oracle, answers, creature }: Reading): Promise<JournalEntry.Implementation> {
  await loadContentTexts();
  const kind = contentText(`PLERION.Oracle.Kind.${oracle}`);
  const open = answers.filter(({ secret }) => !secret);
  const heads = open.filter(({ part }) => ["what", "place", "creature", "celestial", "one", "two"].includes(part));
  const name = `${kind}: ${(heads.length > 0 ? heads : open).map(({ text }) => text).join(", ")}`.slice(0, MAX_NAME);
  const scores = scoresOf(creature);
  const labelled = ({ part, text }: Answer) => ({ label: contentText(`PLERION.Oracle.Part.${part}`), text });
  const listed = await journalHtml("galaxy/reading", {
    answers: open.map(labelled),
    secrets: answers.filter(({ secret }) => secret).map(labelled),
    scores: scores && contentText("PLERION.Oracle.Scores", scores),
    id: foundry.utils.randomID(),
  });
  const content = creature ? `${listed}<p>@UUID[${creature.uuid}]</p>` : listed;
  const pages = [{ name: kind, type: "text", text: { content } } as const];
  const folder = await keyedFolder("JournalEntry", "oracles", contentText("PLERION.Tools.oracles.Label"));
  return saved(await JournalEntry.implementation.create({ name, folder, pages }));
}
