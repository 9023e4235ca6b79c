import { expect } from "vitest";
import { parseStatBlocks, type StatBlock } from "../../src/rules/index.ts";

/** The only block in a text. */
export function only(text: string): StatBlock {
  const { blocks } = parseStatBlocks(text);
  expect(blocks).toHaveLength(1);
  return blocks[0];
}

/** `claws d6 d6`, with `!` for a blast. */
export const attacksOf = ({ attacks }: StatBlock) =>
  attacks.map(({ name, dice, blast }) => `${name} ${dice.join(" ")}${blast ? "!" : ""}`);

export const scoresOf = ({ hp, armor, abilities }: StatBlock) => [hp, armor, ...Object.values(abilities)];

export const problemsIn = (text: string) =>
  parseStatBlocks(text).problems.map(({ kind, line, text }) => [kind, line, text]);

/** `Name | HP armor STR DEX WIL | attacks`, a line for each block. */
export const read = (text: string) =>
  parseStatBlocks(text).blocks.map((block) =>
    [
      block.name,
      scoresOf(block).join(" "),
      attacksOf(block).join(", "),
      ...(block.detachment ? ["detachment"] : []),
    ].join(" | "),
  );

export const kinds = (text: string) => problemsIn(text).map(([kind]) => kind);
