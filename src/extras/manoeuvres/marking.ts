/** Writes marks, and tells the table. */
import { nameOf, store } from "../shared/actors.ts";
import { keyOf, type Words } from "../shared/language.ts";
import { plerion } from "../shared/system.ts";
import { systemIcon } from "../shared/templates.ts";
import { type Mark, withMark } from "./rules/marks.ts";
import { marksOf, storedMarks } from "./state.ts";

let queue: Promise<unknown> = Promise.resolve();

/**
 * The victims of a blast are settled side by side, and each marks the one attacker, so changes wait for each other.
 * `system` is written with the marks, and only if they change. Resolves to whether they did.
 */
export function changeMarks(
  actor: Actor.Implementation,
  change: (marks: Mark[]) => Mark[],
  system?: () => object,
): Promise<boolean> {
  const changing = queue.then(async () => {
    const current = marksOf(actor);
    const marks = change(current);
    const changed = JSON.stringify(marks) !== JSON.stringify(current);
    if (!changed && current.length === storedMarks(actor).length) return false;
    (await plerion().toolkit()).requireWritable(actor);
    await store(actor, { marks }, changed ? system?.() : undefined);
    return changed;
  });
  queue = changing.catch(() => null);
  return changing;
}

export function addMark(actor: Actor.Implementation, added: Mark): Promise<boolean> {
  return changeMarks(actor, (marks) => withMark(marks, added));
}

export interface News {
  icon: string;
  /** With `{name}` for the speaker. */
  key: string;
  words?: Words;
  lines?: { key: string; words: Words; dice: number[] }[];
  /** Those it names besides the speaker. A hidden one keeps it from the players. */
  about?: readonly Actor.Implementation[];
  audience: readonly string[];
}

export async function announce(speaker: Actor.Implementation, news: News): Promise<void> {
  const { icon, key, words, lines, about = [], audience } = news;
  const { postReport, isHidden } = await plerion().toolkit();
  const title = { key: keyOf(key), words: { name: nameOf(speaker), ...words } };
  const secret = about.some(isHidden) || ![speaker, ...about].some(({ hasPlayerOwner }) => hasPlayerOwner);
  await postReport({ img: systemIcon(icon), title, lines }, { speaker, audience, secret });
}
