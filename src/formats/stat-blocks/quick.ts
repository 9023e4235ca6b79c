/** The book's blank creature and its three switches, for Mothership and anything else. */
import type { Ability } from "../../rules/terms.ts";
import { blockAttack, type StatBlock, statBlock } from "./block.ts";

export const SWITCHES = {
  strong: { ability: "str", score: 15 },
  weak: { ability: "str", score: 5 },
  deft: { ability: "dex", score: 15 },
  clumsy: { ability: "dex", score: 5 },
  brave: { ability: "wil", score: 15 },
  cowardly: { ability: "wil", score: 5 },
} as const satisfies Record<string, { ability: Ability; score: number }>;
export type Switch = keyof typeof SWITCHES;

export const SWITCH_NAMES: readonly Switch[] = ["strong", "weak", "deft", "clumsy", "brave", "cowardly"];

export function quickNpc(): StatBlock {
  return statBlock({ attacks: [blockAttack({ dice: ["d6"] })] });
}

export function isSwitchedOn({ abilities }: StatBlock, name: Switch): boolean {
  return abilities[SWITCHES[name].ability] === SWITCHES[name].score;
}

/** The block's abilities with a switch set or, if it was set, back at 10. */
export function switched(block: StatBlock, name: Switch): StatBlock["abilities"] {
  const { ability, score } = SWITCHES[name];
  return { ...block.abilities, [ability]: isSwitchedOn(block, name) ? 10 : score };
}
