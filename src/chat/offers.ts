/** The buttons that a report can put beside a line. */
import { leftOverIn } from "../actions/combat/foes.ts";
import { actorByUuid, actorsIn, itemByUuid, openSheet, requireActor } from "../common/lookup.ts";
import {
  activeCrew,
  actorModel,
  awaitsHeir,
  isFallen,
  isWithCrew,
  needsShortRest,
  vehicleOf,
} from "../data/actors/models.ts";
import { offeredFind } from "../data/pages/finds.ts";
import { storedRecords } from "../operations/records.ts";
import { openDays, timeline } from "../platform/clock.ts";
import { load, openTool } from "../platform/lazy.ts";

interface Offer {
  run(subject: string): Promise<unknown>;
  /** Whether there is still anything to do. The card follows this. */
  isOpen?(subject: string): boolean;
  /** Whether this user gets the button. By default only referees do. */
  isFor?(subject: string): boolean;
  /** Its line is dropped once it is closed, and for whoever has no button. */
  alone?: boolean;
}

/** The subject is the day that the clock had come to. Older cards have none. */
const areDaysOpen = (day: string): boolean => openDays() > 0 && (day === "" || timeline().upkeepDay < Number(day));

const hasSomeone = (): boolean => game.user.isGM || activeCrew().some(({ isOwner }) => isOwner);
const ownsFirst = (uuids: string): boolean => actorsIn(uuids)[0]?.isOwner ?? false;
const winded = (uuids: string): Actor.Implementation[] =>
  actorsIn(uuids).filter((actor) => actor.isOwner && needsShortRest(actor));

const EVENT: Offer = { run: async (event) => (await load("apps/sites/offers")).followEvent(event) };

const FIND: Offer = {
  run: async (find) => (await load("apps/sites/offers")).takeFind(find),
  isOpen: (find) => offeredFind(find) !== null,
  isFor: hasSomeone,
};

export const OFFERS: Partial<Record<string, Offer>> = {
  stabilise: {
    run: async (actor) => (await load("actions/characters/stabilise")).requestStabilising({ actor }),
    isOpen: (actor) => ["critical", "poisoned"].some((status) => actorByUuid(actor)?.statuses.has(status)),
  },
  job: {
    async run(subject) {
      const [ship, id = ""] = subject.split(" ");
      await (await load("apps/ships/prompts")).promptJob(requireActor(ship), id);
    },
    isOpen(subject) {
      const [ship, job] = subject.split(" ");
      return vehicleOf(actorByUuid(ship))?.state.jobs.some(({ id }) => id === job) ?? false;
    },
  },
  link: { run: async (link) => (await load("chat/text-links")).followOffered(link) },
  open: { run: (uuid) => openSheet(requireActor(uuid)) },
  apply: EVENT,
  award: EVENT,
  meet: EVENT,
  site: EVENT,
  clue: EVENT,
  plan: { run: async (site) => (await load("sites")).open(site), isFor: () => !game.user.isGM, alone: true },
  takeFind: FIND,
  splitFind: FIND,
  campaign: { run: async () => (await load("crew")).open("setup") },
  news: { run: async () => (await load("crew")).open("contacts") },
  jobs: { run: async () => (await load("crew")).open("jobs"), isFor: () => true },
  join: {
    run: () => openTool("creator"),
    isFor: () => game.user.isGM || game.settings.get("plerion", "playersCreate"),
  },
  pay: {
    run: async (subject) => (await load("apps/campaign/tabs")).promptPay(subject.split(" ")[1] ?? ""),
    isOpen(subject) {
      const job = storedRecords("jobs")[subject.split(" ")[1] ?? ""];
      return job?.state === "done" && !job.paid;
    },
    isFor: hasSomeone,
  },
  creator: { run: () => openTool("creator") },
  starMap: { run: () => openTool("starMap") },
  rules: { run: () => openTool("rules") },
  upkeep: { run: async () => (await load("apps/prompts/days")).promptDays({ kind: "settle" }), isOpen: areDaysOpen },
  take: {
    run: async (item) => (await load("apps/prompts/loot")).takeLoot(item),
    isOpen(uuid) {
      const holder = itemByUuid(uuid)?.actor;
      return Boolean(holder && isFallen(holder));
    },
    isFor: hasSomeone,
  },
  split: {
    run: async (from) => (await load("actions/trade/loot")).requestSplit({ id: foundry.utils.randomID(), from }),
    isOpen: (from) => actorsIn(from).some((actor) => isFallen(actor) && actorModel(actor)?.credits),
    isFor: hasSomeone,
  },
  rest: {
    run: async (uuids) => (await load("actions/time/rest")).requestRest(winded(uuids), "short"),
    isOpen: (uuids) => winded(uuids).length > 0,
    isFor: () => true,
    alone: true,
  },
  clear: {
    run: async (actors) => (await load("actions/campaign/aftermath")).requestClearing({ actors }),
    isOpen: (actors) => leftOverIn(actors).length > 0,
    alone: true,
  },
  heir: {
    run: async (dead) => (await load("creator")).open(dead),
    isOpen: (dead) => awaitsHeir(actorByUuid(dead)),
    isFor: (dead) => game.user.isGM || (ownsFirst(dead) && game.settings.get("plerion", "playersCreate")),
    alone: true,
  },
  promote: {
    async run(subject) {
      const [dead = "", heir = ""] = subject.split(" ");
      await (await load("actions/characters/succession")).requestPromotion({ dead, heir });
      await openSheet(actorByUuid(heir));
    },
    isOpen(subject) {
      const [dead = null, heir] = actorsIn(subject);
      return awaitsHeir(dead) && heir !== undefined && isWithCrew(heir);
    },
    isFor: ownsFirst,
    alone: true,
  },
  setDate: {
    alone: true,
    run: async () => (await load("actions/time/upkeep")).requestDateOnly({ at: game.time.worldTime }),
    isOpen: areDaysOpen,
  },
};
