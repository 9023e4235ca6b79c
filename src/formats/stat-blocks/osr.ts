/** Old-school stat lines and tables, and the book's conversion of them. */
import { MAX_BLOCK_SCORE, statBlock } from "./block.ts";
import { type Found, headAt } from "./heads.ts";
import type { Line } from "./lines.ts";
import { namesWeapon, readOsrAttacks } from "./osr-attacks.ts";
import { type Field, fieldsOf, fieldsOfRow, gatherRows } from "./osr-fields.ts";

export interface OsrSource {
  system: "osr";
  hd: number;
  hdModifier: number;
  acDescending: number | null;
  acAscending: number | null;
  morale: number | null;
  /** Guessed from its carrying a weapon. */
  humanoid: boolean;
}

const ARMOR_FROM_AC = [12, 14, 16];
const HUMANOID_HP = 4;

/** House: armor 1, 2 and 3 begin at ascending AC 12, 14 and 16, which are descending 7, 5 and 3. */
export function convertOsr(source: OsrSource): { hp: number; armor: number; wil: number } {
  const { hd, acAscending, acDescending, morale, humanoid } = source;
  const ac = acAscending ?? 19 - (acDescending ?? 9);
  return {
    hp: Math.min(MAX_BLOCK_SCORE, Math.max(Math.floor(hd), humanoid ? HUMANOID_HP : 1)),
    armor: ARMOR_FROM_AC.filter((least) => ac >= least).length,
    wil: morale ?? 10,
  };
}

/** A lone AC under 10 is descending, unless the game has no such thing. "4 [15]" gives both. */
function armorClass(text: string, ascending: boolean): Pick<OsrSource, "acAscending" | "acDescending"> {
  const [, first, second] = /^\[?([-–]?\d{1,3})(?: ?\[(\d{1,3})\])?/.exec(text) ?? [];
  const value = first === undefined ? null : Number(first.replace("–", "-"));
  if (second !== undefined) return { acDescending: value, acAscending: Number(second) };
  return value !== null && value < 10 && !ascending
    ? { acDescending: value, acAscending: null }
    : { acDescending: null, acAscending: value };
}

function hitDice(text: string): Pick<OsrSource, "hd" | "hdModifier"> | null {
  if (/^(½|1\/2|1d[1-4]\b|\d+ ?(hp|pf|hit point))/i.test(text)) return { hd: 0.5, hdModifier: 0 };
  const [, count, modifier = "0"] = /^(\d{1,3})(?:d\d+)?(?: ?([+-] ?\d{1,3}))?/.exec(text) ?? [];
  return count === undefined ? null : { hd: Number(count), hdModifier: Number(modifier.replace(" ", "")) };
}

/** "Kiln Bat: Fort +2;" is a name, and then something that we do not know. */
function nameBefore(prefix: string): [name: string, rest: string] {
  const text = prefix.replace(/^[| ]{1,9}|[ :;|(,–—-]{1,9}$/g, "");
  const [, name = text, rest = ""] = /^(.+?)(?:: | [–—] | \| )(.+)$/.exec(text) ?? [];
  return [name, rest];
}

export function osrHead(lines: readonly Line[], at: number, line: Line): Found | null {
  const {
    rows: [first, ...rows],
    end,
  } = gatherRows(lines, at);
  if (first === undefined) return null;
  const opening = fieldsOf(first);
  const fields = [...opening, ...rows.flatMap(fieldsOfRow)];
  const valueOf = (kind: Field["kind"]): string => fields.find((field) => field.kind === kind)?.value ?? "";
  const byLevel = valueOf("hd") === "";
  const dice = hitDice(valueOf(byLevel ? "level" : "hd"));
  const ac = armorClass(valueOf("ac"), byLevel || valueOf("modern") !== "");
  const armored = (ac.acAscending ?? ac.acDescending) !== null;
  const morale = /^\d{1,3}/.exec(valueOf("morale"))?.[0];
  if (!dice || !(armored || (morale && !byLevel)) || /\b(WIL|VOL|CTRL)\b/.test([first, ...rows].join(" "))) return null;
  const head = headAt(line, (report) => {
    const [name, rest] = nameBefore(first.slice(0, opening[0]?.at));
    const block = statBlock({ name });
    readOsrAttacks(valueOf("attacks"), valueOf("damage"), block, report);
    const humanoid = block.attacks.some((each) => namesWeapon(each.name)) || namesWeapon(valueOf("attacks"));
    block.source = { system: "osr", ...dice, ...ac, morale: morale ? Number(morale) : null, humanoid };
    const { hp, armor, wil } = convertOsr(block.source);
    block.notes.push(
      [rest, ...fields.map(({ label, value }) => `${label} ${value}`.trim())].filter(Boolean).join("; "),
    );
    const assumed = [...(armored ? [] : ["armor"]), "str", "dex", ...(morale ? [] : ["wil"])];
    return { ...block, hp, armor, abilities: { ...block.abilities, wil }, assumed };
  });
  return { heads: [head], end };
}
