/** Finds a block's name among the lines above its scores. */
import type { Head } from "./heads.ts";
import { LABEL_TERMS, WORD_TERMS } from "./lexicon.ts";
import { type Line, rejoined, withoutBackticks } from "./lines.ts";
import { NAME } from "./thresholds.ts";

const SENTENCE_END = /[\p{L})]{3}[.!?]["”]?$/u;

function isNameLike({ text, kind, italic }: Line): boolean {
  return (
    kind !== "page" &&
    !text.includes(" | ") &&
    text.length <= NAME.longestLine &&
    /\p{L}/u.test(text) &&
    !(SENTENCE_END.test(text) && (italic || text.split(" ").length > NAME.longestWithStop))
  );
}

const isTitle = (line: Line): boolean =>
  line.kind === "heading" || (line.bold && isNameLike(line) && !/: ./.test(line.text));

const isShouted = (line: Line): boolean => isNameLike(line) && /^\p{Lu}[\p{Lu}\d ,'’()-]+$/u.test(line.text);

const KIND_OF_BEING =
  /^((tiny|small|medium|large|huge) [\p{L} ()]+, [\p{L} ]+|biological|synthetic|psychic|fungal|mineral|hypergeometric|outsider|undead|humanoid|beast|construct)([,/] ?\p{L}+)*$/iu;

const isBareName = (line: Line): boolean =>
  line.kind === "plain" && isNameLike(line) && /^\p{Lu}[^:.!?]*$/u.test(line.text);

/** Whether a line among a block's notes begins something else, such as a block that could not be read. */
export function beginsAnother(line: Line): boolean {
  if (LABEL_TERMS.read(line.text.replace(/:$/, ""))) return false;
  const short = line.text.split(" ").length <= NAME.longestUnread && /^\p{Lu}[^:.!?]*$/u.test(line.text);
  return line.kind === "heading" || (line.kind === "plain" && line.after === "blank" && short);
}

/** The place of the line that names a block, or -1. The nearest title beats a subtitle, a bullet or a sentence under it. */
export function nameLineIn(above: readonly Line[]): number {
  const last = above.findLastIndex(({ kind }) => kind !== "page");
  const line = above[last];
  if (!line || line.kind === "heading") return last;
  const title = above.findLastIndex((each, at) => last - at <= NAME.furthestHeading && isTitle(each));
  // With no markup, a name in capitals may still stand over a sentence of description.
  const shouted =
    title < 0 && /[.!?]$/.test(line.text)
      ? above.findLastIndex((each, at) => last - at <= NAME.furthestHeading && isShouted(each))
      : -1;
  if (shouted >= 0) return shouted;
  // In plain text, a name that opens its paragraph may have its kind under it, as in "Large beast, neutral".
  const upper = above[last - 1];
  const opening = upper && title < 0 && (last === 1 || upper.after === "blank") && line.after !== "blank";
  if (opening && isBareName(upper) && KIND_OF_BEING.test(line.text)) return last - 1;
  const subtitle = title === last - 1 && line.after !== "blank";
  const plain = line.kind === "plain" && isNameLike(line) && !line.italic && !/^\p{Ll}/u.test(line.text) && !subtitle;
  if (plain || title === last) return last;
  return title >= 0 ? title : isNameLike(line) && !/\D[.!?] /.test(line.text) ? last : -1;
}

export function nameFrom({ text }: Line): string {
  return withoutBackticks(rejoined([text]).replace(/^\| ?| ?[|:]$/g, ""));
}

/** "Hates light. Goblin", or a stat line's last words, when the line end before a name has been lost. */
export function strandedName(above: Line[], previous: Head | undefined): string {
  const line = above.at(-1);
  if (!line) {
    const note = previous?.block.notes.at(-1)?.replace(/^\d+ [A-Z]+ ?(?=[#\p{Lu}])/u, "") ?? "";
    if (!/^[#\p{Lu}][^()]{0,60}$/u.test(note) || previous?.block.source) return "";
    previous?.block.notes.pop();
    return note.replace(/^#+ ?/, "");
  }
  const [, name = ""] = /[.!?] ?#{0,6} ?(\p{Lu}[^.!?]*)$/u.exec(line.text.slice(-NAME.longestLine)) ?? [];
  if (name !== "")
    above[above.length - 1] = { ...line, text: line.text.slice(0, -name.length).replace(/[# ]{1,8}$/, "") };
  return name;
}

/** "Rats (detachment)". */
export function namesDetachment(name: string): boolean {
  return WORD_TERMS.read(/\(([\p{L} ]+)\)$/u.exec(name)?.[1] ?? "") === "detachment";
}
