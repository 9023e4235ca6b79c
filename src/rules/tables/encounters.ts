/** Who is met: a group and its escort, what they are doing, and the clue that gives them away. */
import * as v from "valibot";
import { type Dice, pickOne } from "../dice/seeded.ts";
import { MAX_NAME } from "../terms.ts";
import { drawFitting, rollCount } from "./fitting.ts";
import type { Row, Tables } from "./table.ts";
import { asName, asNote, MAX_NOTE, text, whole } from "./texts.ts";

/** The most of one kind that a fight can take. */
export const MAX_FOES = 50;

/** `who` is a key in the packs, or the UUID of any actor. */
export const MembersSchema = v.pipe(
  v.array(v.object({ who: text(MAX_NAME), count: whole(1, MAX_FOES) })),
  v.maxLength(10),
);
export type Members = v.InferOutput<typeof MembersSchema>;

export const PartySchema = v.object({
  name: text(MAX_NAME),
  doing: text(MAX_NOTE),
  clue: text(MAX_NOTE),
  members: MembersSchema,
});
export type Party = v.InferOutput<typeof PartySchema>;

/** A creature of the world's own making. */
export interface OwnCreature {
  uuid: string;
  name: string;
  numberAppearing: string;
}

/** A row's `meets`, such as `officer 1, marine 1d4`, as keys with their formulas. */
export function groupsIn(meets: string): { who: string; formula: string }[] {
  return meets.split(",").flatMap((group) => {
    const [who, ...formula] = group.trim().split(" ");
    return who ? { who, formula: formula.join("") } : [];
  });
}

/** A row that the referee has linked to an actor means that actor. */
export function membersOf({ meets = "", links, count }: Row, dice: Dice): Members {
  const linked = links.filter((uuid) => /(^|\.)Actor\.\w+$/.test(uuid)).map((who) => ({ who, formula: count ?? "" }));
  return (linked.length > 0 ? linked : groupsIn(meets)).slice(0, 10).map(({ who, formula }) => ({
    who: asName(who),
    count: Math.min(MAX_FOES, rollCount(formula, dice)),
  }));
}

export function partyOf(row: Row, dice: Dice): Party {
  const [doing = "", clue = ""] = row.about ?? [];
  return { name: asName(row.text), doing: asNote(doing), clue: asNote(clue), members: membersOf(row, dice) };
}

export function partyOfOwn({ uuid, name, numberAppearing }: OwnCreature, dice: Dice): Party {
  const count = Math.min(MAX_FOES, rollCount(numberAppearing, dice));
  return { name: asName(name), doing: "", clue: "", members: [{ who: uuid, count }] };
}

/** House: where the world has creatures of its own, they are met one time in six. */
export function rollParty(
  tables: Tables,
  dice: Dice,
  words: readonly string[],
  own: readonly OwnCreature[],
  used?: Set<string>,
): Party {
  const creature = dice(6) === 1 ? pickOne(dice, own) : undefined;
  return creature ? partyOfOwn(creature, dice) : partyOf(drawFitting(tables("encounters"), dice, words, used), dice);
}

/** Whom the encounter tables send along with a creature or a ship that leads a group. */
export function escortFor(key: string, tables: Tables, dice: Dice): Members {
  const led = ["encounters", "space-encounters"]
    .flatMap((table) => tables(table).rows)
    .filter(({ meets = "" }) => groupsIn(meets)[0]?.who === key);
  const row = pickOne(dice, led);
  return row ? membersOf(row, dice).slice(1) : [];
}
