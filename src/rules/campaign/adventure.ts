import * as v from "valibot";
import { ContactSchema } from "../characters/contacts.ts";
import { type Dice, seededDice } from "../dice/seeded.ts";
import { BARREL_PRICE } from "../ships/load.ts";
import { type Site, SITE_PARTS, SiteSchema } from "../sites/model.ts";
import { rollPlan } from "../sites/plan.ts";
import { MembersSchema } from "../tables/encounters.ts";
import { errandTo, type Port, postedAt } from "./jobs.ts";
import { type Contract, type Faction, newRecord } from "./records.ts";

/** The starter adventure: what its pack holds, and how that becomes a job, a faction and a site. */
const Written = v.optional(v.string(), "");
const WrittenParty = v.object({ name: v.string(), doing: v.string(), clue: Written, members: MembersSchema });

export const AdventureSchema = v.object({
  patron: ContactSchema,
  faction: v.object({
    name: v.string(),
    kind: v.string(),
    about: v.string(),
    goal: v.string(),
    steps: v.array(v.string()),
    leader: ContactSchema,
  }),
  job: v.object({ title: v.string(), brief: v.string(), twist: v.string(), notes: v.string(), foes: MembersSchema }),
  site: v.object({
    name: v.string(),
    origin: v.string(),
    purpose: v.string(),
    feature: v.string(),
    encounters: v.array(WrittenParty),
    rooms: v.array(
      v.object({
        name: v.string(),
        look: v.string(),
        detail: Written,
        note: Written,
        hazard: Written,
        find: v.optional(
          v.object({
            text: v.string(),
            item: Written,
            count: v.optional(v.number(), 1),
            credits: v.optional(v.number(), 0),
          }),
        ),
        occupants: v.optional(WrittenParty),
      }),
    ),
  }),
});
export type StarterAdventure = v.InferOutput<typeof AdventureSchema>;

/** They are fixed, so that adding the adventure again finds what is there. The site has its job's id. */
export const STARTER_IDS = { job: "plerionStarterJb", faction: "plerionStarterFa" } as const;

const FEE = 5000;
const DAYS = 12;

export function starterFaction({ faction }: StarterAdventure, next: number): Faction {
  return newRecord("factions", { ...faction, id: STARTER_IDS.faction, next, met: true });
}

/** It takes the place of a rolled first job, and goes where that one would have. */
export function starterJob({ job, patron }: StarterAdventure, port: Port, dice: Dice): Contract {
  const errand = errandTo("near", port, dice);
  return newRecord("jobs", {
    ...job,
    ...postedAt(port),
    id: STARTER_IDS.job,
    until: null,
    patron,
    place: errand.place,
    site: "station",
    faction: STARTER_IDS.faction,
    // The crew must come home to be paid, so the fee has the fuel for both ways.
    fee: FEE + 2 * errand.barrels * BARREL_PRICE,
    days: errand.days + DAYS,
  });
}

/** Its rooms are written for this one plan. They are locked, so that no roll loses them. */
export function starterSite({ site: { rooms, ...site } }: StarterAdventure): Site {
  const { spaces, ...plan } = rollPlan("station", rooms.length, seededDice("starter", "plan"));
  return v.parse(SiteSchema, {
    ...site,
    ...plan,
    seed: "starter",
    kind: "station",
    theme: "",
    locks: [...SITE_PARTS],
    next: 0,
    at: null,
    rooms: rooms.map(({ find, occupants = null, ...room }, index) => ({
      ...room,
      ...spaces[index],
      occupants,
      find: find
        ? {
            ...find,
            state: "hidden",
          }
        : null,
      met: false,
      revealed: false,
      entered: false,
      locked: true,
    })),
  });
}
