import type { BlockAttack, StatBlock } from "./block.ts";

/** The same block with each name and paragraph passed through `word`, in a fixed order. */
export function reworded(block: StatBlock, word: (text: string) => string): StatBlock {
  const each = (texts: readonly string[]): string[] => texts.map((text) => word(text));
  const arms = <T extends BlockAttack>(list: readonly T[]): T[] =>
    list.map((made) => ({
      ...made,
      name: word(made.name),
      effect: word(made.effect),
      description: each(made.description),
    }));
  return {
    ...block,
    name: word(block.name),
    description: each(block.description),
    notes: each(block.notes),
    attacks: arms(block.attacks),
    specials: arms(block.specials),
    parts: arms(block.parts),
    things: block.things.map((thing) => ({ ...thing, name: word(thing.name) })),
  };
}

/** What each text of a pack entry is in the entry's other language. Empty if the two do not match line for line. */
export function phrasebook(from: StatBlock, to: StatBlock): [string, string][] {
  const [own = [], other = []] = [from, to].map((block) => {
    const texts: string[] = [];
    reworded(block, (text) => (texts.push(text), text));
    return texts;
  });
  return own.length === other.length ? own.map((text, at) => [text, other[at] ?? text]) : [];
}
