import { type DamageDice, parseDamage } from "../rules/dice/damage-dice.ts";
import type { Stance } from "../rules/dice/stance.ts";
import { SHIP_ABILITIES, SHIP_ABILITY_FOR } from "../rules/ships/terms.ts";
import { type Ability, type Harm, HARMS, isOneOf, type Tag } from "../rules/terms.ts";

export type TextLink =
  | { kind: "save"; ability: Ability; stance: Stance; ship?: true }
  | {
      kind: "damage";
      damage: DamageDice;
      harm: Harm | null;
      loses: Ability | null;
      ignoresArmor: boolean;
      tags: Tag[];
      ship?: true;
    };

/** The Italian book's words, so that its readers can write what they read. */
const ITALIAN = new Map(
  Object.entries({
    for: "str",
    des: "dex",
    vol: "wil",
    mot: "eng",
    sis: "sys",
    scafo: "hull",
    compromesso: "impaired",
    potenziato: "enhanced",
    esplosione: "blast",
    stordente: "stun",
    cinetico: "kinetic",
    schiacciante: "crushing",
    energia: "energy",
    mentale: "mental",
    veleno: "poison",
    atmosfera: "atmosphere",
    diretto: "direct",
  }),
);

const ABILITY_WORDS = ["str", "dex", "wil"] as const;
const STANCE_WORDS = ["impaired", "enhanced"] as const;
const TAG_WORDS = ["blast", "stun"] as const;

/** Reads what follows `/save` or `/damage` in a text link. Null if any word of it is not understood. */
export function parseLink(command: string, text: string): TextLink | null {
  const all = text
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ITALIAN.get(word) ?? word);
  const left = new Set(all.keys());
  const take = <T extends string>(known: readonly T[]): T[] => {
    const found = all.flatMap((word, index) => (isOneOf(known, word) ? { word, index } : [])).slice(0, 1);
    for (const { index } of found) left.delete(index);
    return found.map(({ word }) => word);
  };
  const [ability = null] = take(ABILITY_WORDS);
  if (command.toLowerCase() === "save") {
    const [stance = "normal"] = take(STANCE_WORDS);
    const [system] = ability ? [] : take(SHIP_ABILITIES);
    const aboard = ABILITY_WORDS.find((each) => SHIP_ABILITY_FOR[each] === system);
    if (left.size > 0) return null;
    return aboard
      ? { kind: "save", ability: aboard, stance, ship: true }
      : ability && { kind: "save", ability, stance };
  }
  const [[harm = null], tags, [direct]] = [take(HARMS), TAG_WORDS.flatMap((tag) => take([tag])), take(["direct"])];
  const ship = !ability && take(["hull"]).length > 0;
  const damage = parseDamage(all.filter((_, index) => left.has(index)).join(" "));
  if (ability && tags.includes("stun")) return null;
  return (
    damage && {
      kind: "damage",
      damage,
      harm,
      loses: ability,
      ignoresArmor: direct !== undefined,
      tags,
      ...(ship && { ship }),
    }
  );
}

/** The links in a text that can be read, in order. */
export function linksIn(text: string): { source: string; command: string; words: string; link: TextLink }[] {
  return [...text.matchAll(/\[\[\/(save|damage)\b([^[\]]*)\]\]/gi)].flatMap(([source, command = "", words = ""]) => {
    const link = parseLink(command, words);
    return link ? { source, command, words: words.trim(), link } : [];
  });
}
