import * as v from "valibot";
import { present, Refusal, requireReferee } from "../../common/refusal.ts";
import { DocumentIdSchema } from "../../common/schemas.ts";
import { iconPath } from "../../common/templates.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { campaignEntry } from "../../data/pages/campaign.ts";
import { findSubject, offeredFind } from "../../data/pages/finds.ts";
import { EVERYONE, reportStep } from "../../operations/cards.ts";
import { canControl, controlledActor, requireRefereeOnline } from "../../operations/permissions.ts";
import { logRecord, recordSteps } from "../../operations/records.ts";
import { defineOperation } from "../../operations/requests.ts";
import type { Plan, PlanStep } from "../../operations/steps.ts";
import { undoableReport } from "../../operations/undo.ts";
import { sourceItem } from "../../platform/content.ts";
import { quietDie, rollAsNeeded } from "../../platform/dice.ts";
import { loadAllTables } from "../../platform/tables.ts";
import { MAX_FACES } from "../../rules/dice/damage-dice.ts";
import { EVENT_TABLES, rollEvent } from "../../rules/galaxy/travel.ts";
import { exitsOf, type Room, RoomId, roomIn, type Site } from "../../rules/sites/model.ts";
import { afterEncounter } from "../../rules/sites/site.ts";
import { eventStep, isEncounter } from "../galaxy/events.ts";
import { countedLine, namedLine } from "../tables/draws.ts";
import { creditsWindfall, itemWindfall, shareholders } from "../trade/windfalls.ts";
import { bringIn, sceneInPlay, showFoes, waitingIn } from "./occupants.ts";
import { readSite, requireSitePage, siteStep, withRoom } from "./store.ts";

/** A site in play: the crew goes from room to room, meets its occupants and takes its salvage. */
const InRoom = v.object({ site: DocumentIdSchema, room: RoomId, seen: v.optional(v.string()) });

function roomOf(
  { site: id, room, seen }: v.InferOutput<typeof InRoom>,
  user: User.Implementation,
): { site: Site; room: Room } {
  requireReferee(user);
  const site = readSite(id);
  if ((seen ?? site.seed) !== site.seed) throw new Refusal("Changed");
  return { site, room: present(roomIn(site, room)) };
}

const EVERYWHERE = { speaker: null, audience: EVERYONE };

/** The first time, the room is read out and rolls the book's event. A stretch of a trek rolls that of a day's exploring. */
export const requestEntry = defineOperation({
  name: "enterRoom",
  schema: InRoom,
  once: "state",
  rights: roomOf,
  async run({ site: id }, { site, room }) {
    const moved = withRoom({ ...site, at: room.id }, room.id, { revealed: true, entered: true });
    if (room.entered) return [[siteStep(id, site, moved)]];
    const tables = await loadAllTables();
    const table = EVENT_TABLES[site.kind === "trek" ? "day" : "room"];
    const { value: event } = await rollAsNeeded([], false, (dice) => rollEvent(table, tables, dice));
    const setting = {
      seed: `${id} ${room.id} ${quietDie(MAX_FACES)}`,
      site: id,
      room: room.id,
      words: [site.kind],
      next: site.encounters[site.next] ?? null,
    };
    const lines = [
      { ...namedLine(`${room.look} ${room.detail}`.trim()), tone: "quote" as const },
      { key: "Site.OnThePlan", offer: "plan", subject: id },
    ];
    const arrived = campaignEntry() && !site.rooms.some(({ entered }) => entered);
    const log = arrived
      ? logRecord(foundry.utils.randomID(), [{ key: "Log.Entered", words: { name: site.name } }])
      : {};
    return [
      [siteStep(id, site, isEncounter(event) ? afterEncounter(moved, quietDie) : moved)],
      [
        reportStep({ img: iconPath("wooden-crate"), title: namedLine(room.name), lines }, EVERYWHERE),
        await eventStep(event, tables, setting),
        ...recordSteps(log),
      ],
    ];
  },
});

export function neighboursStep(id: string, room: string): PlanStep {
  const site = readSite(id);
  return siteStep(
    id,
    site,
    exitsOf(site, room).reduce((next, other) => withRoom(next, other, { revealed: true }), site),
  );
}

export const requestOccupants = defineOperation({
  name: "meetOccupants",
  schema: InRoom,
  once: "state",
  rights: roomOf,
  async run({ site: id }, { site, room }) {
    if (room.met) return undefined;
    const { members } = present(room.occupants);
    const scene = sceneInPlay(id);
    const waiting = scene ? waitingIn(scene, room.id) : [];
    await (scene && waiting.length > 0 ? showFoes(scene, waiting) : bringIn(members, id, room.id));
    return [[siteStep(id, site, withRoom(site, room.id, { met: true }))]];
  },
});

/** Offering it again posts its card again, since the chat may have been cleared. */
export const requestOffering = defineOperation({
  name: "offerFind",
  schema: v.object({ ...InRoom.entries, id: DocumentIdSchema }),
  once: "id",
  rights: (request, user) => roomOf(request, user),
  async run({ site: id }, { site, room }) {
    const { find } = room;
    if (!find || find.state === "taken") throw new Refusal("LootGone");
    const [item, subject] = [await sourceItem(find.item), findSubject(id, room.id, find)];
    const goods = item && {
      ...countedLine(item.name, find.count * (itemModel(item)?.bundle ?? 1)),
      offer: "takeFind",
      subject,
    };
    const money = find.credits > 0 && {
      key: "Loot.Credits",
      words: { credits: find.credits },
      offer: "splitFind",
      subject,
    };
    const lines = [namedLine(find.text), ...(goods ? [goods] : money ? [money] : [])];
    return [
      [siteStep(id, site, withRoom(site, room.id, { find: { ...find, state: "offered" } }))],
      [reportStep({ img: item?.img ?? iconPath("two-coins"), title: { key: "Site.Field.find" }, lines }, EVERYWHERE)],
    ];
  },
});

export const requestFind = defineOperation({
  name: "takeFind",
  schema: v.object({
    id: DocumentIdSchema,
    subject: v.string(),
    to: v.nullable(v.string()),
    overload: v.optional(v.boolean()),
  }),
  once: "id",
  incidental: ["overload"],
  rights({ to }, user) {
    if (to) return controlledActor(to, user);
    if (!shareholders().some((actor) => canControl(actor, user))) throw new Refusal("NobodyChosen");
    return null;
  },
  async run({ subject, ...request }, taker, { user, audience }) {
    requireRefereeOnline();
    const find = offeredFind(subject);
    if (!find) throw new Refusal("LootGone");
    if (Boolean(find.item) !== Boolean(taker)) throw new Refusal("BadRequest");
    const { steps, ...report } = taker
      ? await itemWindfall(find.item, find.count, taker, request)
      : creditsWindfall(find.credits);
    const set = { system: { rooms: { [find.room]: { find: { state: "taken", item: find.item } } } } };
    const plan: Plan = [steps, [{ do: "update", uuid: requireSitePage(find.site).page.uuid, set }]];
    const card = { ...report, title: { key: "Site.Field.find" } };
    return [...plan, [await undoableReport(plan, card, { speaker: taker, audience }, user, request.id)]];
  },
});
