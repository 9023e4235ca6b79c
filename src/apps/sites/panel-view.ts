import { countedLine } from "../../actions/tables/draws.ts";
import { groupLine, groupsOfMembers } from "../../actions/tables/roster.ts";
import { textOf } from "../../platform/lines.ts";
import { formatNumber, t } from "../../common/language.ts";
import { enrich, plainWithLinks } from "../../common/templates.ts";
import { itemModel } from "../../data/items/inventory.ts";
import { findSubject } from "../../data/pages/finds.ts";
import { sourceItem } from "../../platform/content.ts";
import { exitsOf, type Find, numberOf, type Room, roomIn, type Site, SITE_PARTS } from "../../rules/sites/model.ts";
import type { Party } from "../../rules/tables/encounters.ts";
import { rolledFields, type RolledPart } from "../galaxy/rolled-fields.ts";

/** The panel beside the plan: the site as a whole, or one room. */
const label = (field: string): string => t(`Site.Field.${field}`);

const field = (name: string, value: string, short = false): RolledPart["fields"][number] => ({
  field: name,
  label: label(name),
  value,
  short,
});

async function partyView({ name, doing, clue, members }: Party) {
  const groups = (await groupsOfMembers(members)).map((group) => ({
    uuid: group.actor?.uuid,
    img: group.actor?.img,
    text: textOf(groupLine(group)),
  }));
  return { name, doing, clue, groups };
}

export async function outlineView(site: Site, editing: boolean) {
  const parts = SITE_PARTS.map((part) => ({
    part,
    label: label(part),
    locked: site.locks.includes(part),
    fields: [field(part, site[part], part === "name")],
  }));
  const encounters = site.encounters.map(async (party, index) => ({
    ...(await partyView(party)),
    roll: index + 1,
    next: index === site.next,
  }));
  return {
    title: t(`Site.Kind.${site.kind}`),
    seed: site.seed,
    fields: editing && (await rolledFields("edit", parts)),
    facts: (["origin", "purpose", "feature"] as const)
      .filter((part) => site[part])
      .map((part) => ({ label: label(part), text: site[part] })),
    encounters: await Promise.all(encounters),
  };
}

function roomFields({ name, look, detail, hazard, note, find, occupants }: Room): Promise<string> {
  const parts: RolledPart[] = [
    { part: "name", label: label("name"), fields: [field("name", name, true), field("look", look)] },
    { part: "detail", label: label("detail"), fields: [field("detail", detail)] },
    { part: "hazard", label: label("hazard"), clears: hazard !== "", fields: [field("hazard", hazard)] },
    {
      part: "occupants",
      label: label("occupants"),
      clears: occupants !== null,
      picks: true,
      fields: [field("occupants", occupants?.doing ?? "")],
    },
    {
      part: "find",
      label: label("find"),
      clears: find !== null,
      picks: true,
      fields: [field("find", find?.text ?? "")],
    },
    { part: "note", label: label("note"), typed: true, fields: [field("note", note)] },
  ];
  return rolledFields("edit", parts, false);
}

async function findView(id: string, room: string, find: Find) {
  const item = await sourceItem(find.item);
  const goods = item
    ? textOf(countedLine(item.name, find.count * (itemModel(item)?.bundle ?? 1)))
    : find.item && t("Event.Missing");
  return {
    text: find.text,
    img: item?.img,
    what: goods || (find.credits > 0 && t("Loot.Credits", { credits: formatNumber(find.credits) })),
    taken: find.state === "taken",
    take: find.state === "offered" &&
      (item ?? find.credits > 0) && {
        subject: findSubject(id, room, find),
        label: t(`Report.Offer.${item ? "takeFind" : "splitFind"}`),
      },
  };
}

export async function roomView(
  id: string,
  site: Site,
  room: Room,
  { referee, editing }: { referee: boolean; editing: boolean },
) {
  const exits = exitsOf(site, room.id).map((other) => {
    const name = roomIn(site, other)?.name;
    return { id: name && other, name: name ? `${referee ? `${numberOf(other)}. ` : ""}${name}` : t("Site.Unexplored") };
  });
  return {
    ...room,
    title: referee ? `${numberOf(room.id)}. ${room.name}` : room.name,
    here: site.at === room.id,
    fields: editing && (await roomFields(room)),
    hazard: room.hazard && (await enrich(plainWithLinks(room.hazard), null)),
    note: room.note && (await enrich(plainWithLinks(room.note), null)),
    occupants: room.occupants && (await partyView(room.occupants)),
    find: room.find && (await findView(id, room.id, room.find)),
    exits,
  };
}
