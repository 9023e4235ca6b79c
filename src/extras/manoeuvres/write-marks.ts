/** Writes marks, and tells the table. */
import type { I18nParams } from "../../common/language.ts";
import { nameOf } from "../../common/lookup.ts";
import { enqueue } from "../../common/queue.ts";
import { iconPath } from "../../common/templates.ts";
import { store } from "../shared/actors.ts";
import { keyOf } from "../shared/language.ts";
import { toolkit } from "../shared/system.ts";
import { type Mark, withMark } from "./rules/marks.ts";
import { marksOf, storedMarks } from "./state.ts";

/**
 * The victims of a blast are settled side by side, and each marks the one attacker, so changes wait for each other.
 * `system` is written with the marks, and only if they change. Resolves to whether they did.
 */
export function changeMarks(
  actor: Actor.Implementation,
  change: (marks: Mark[]) => Mark[],
  system?: () => object,
): Promise<boolean> {
  return enqueue("marks", async () => {
    const current = marksOf(actor);
    const marks = change(current);
    const changed = JSON.stringify(marks) !== JSON.stringify(current);
    if (!changed && current.length === storedMarks(actor).length) return false;
    (await toolkit()).requireWritable(actor);
    await store(actor, { marks }, changed ? system?.() : undefined);
    return changed;
  });
}

export function addMark(actor: Actor.Implementation, added: Mark): Promise<boolean> {
  return changeMarks(actor, (marks) => withMark(marks, added));
}

export interface News {
  icon: string;
  /** With `{name}` for the speaker. */
  key: string;
  words?: I18nParams;
  lines?: { key: string; words: I18nParams; dice: number[] }[];
  /** Those it names besides the speaker. A hidden one keeps it from the players. */
  about?: readonly Actor.Implementation[];
  audience: readonly string[];
}

export async function announce(speaker: Actor.Implementation, news: News): Promise<void> {
  const { icon, key, words, lines, about = [], audience } = news;
  const { postReport, isHidden } = await toolkit();
  const title = { key: keyOf(key), words: { name: nameOf(speaker), ...words } };
  const secret = about.some(isHidden) || ![speaker, ...about].some(({ hasPlayerOwner }) => hasPlayerOwner);
  await postReport({ img: iconPath(icon), title, lines }, { speaker, audience, secret });
}
