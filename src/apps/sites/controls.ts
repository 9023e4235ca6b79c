import { isPossession } from "../../actions/inventory/items.ts";
import { bestiary } from "../../actions/tables/oracles.ts";
import { type Control, dataOf } from "../../common/dom.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { byName, t } from "../../common/language.ts";
import { Refusal } from "../../common/refusal.ts";
import { MAX_QUANTITY } from "../../data/items/base.ts";
import { packItems } from "../../platform/content.ts";
import { ROOM_TEXTS, type SiteEdit } from "../../rules/sites/edits.ts";
import { type Room, SITE_PARTS } from "../../rules/sites/model.ts";
import { ROOM_PARTS } from "../../rules/sites/site.ts";
import { MAX_FOES } from "../../rules/tables/encounters.ts";
import { isOneOf } from "../../rules/terms.ts";
import { askForm } from "../prompts/form.ts";

/** Turns the controls of a site's panel into edits. */
export function siteFieldEdit(control: Control): SiteEdit | null {
  const [room, field, text] = [dataOf(control, "room"), control.dataset.text, control.value];
  if (field === "name") readName(text);
  if (room) return isOneOf(ROOM_TEXTS, field) ? { do: "setRoom", room, field, text } : null;
  return isOneOf(SITE_PARTS, field) ? { do: "setSite", part: field, text } : null;
}

export function siteButtonEdit(button: HTMLElement): SiteEdit | null {
  const [room, part, { edit }] = [dataOf(button, "room"), dataOf(button, "part"), button.dataset];
  const locked = button.ariaPressed !== "true";
  if (edit === "rerollEncounters") return { do: edit };
  if (!room)
    return isOneOf(SITE_PARTS, part)
      ? edit === "lockPart"
        ? { do: "lockSite", part, locked }
        : { do: "rerollPart", part }
      : null;
  if (edit === "reveal" || edit === "hide") return { do: "reveal", rooms: [room], revealed: edit === "reveal" };
  if (edit === "lockRoom") return { do: edit, room, locked };
  if (edit === "clear") return isOneOf(["hazard", "find", "occupants"], part) ? { do: edit, room, part } : null;
  return { do: "rerollRoom", room, part: isOneOf(ROOM_PARTS, part) ? part : null };
}

export async function promptOccupants({ id: room, occupants }: Room): Promise<SiteEdit | null> {
  const beasts = (await bestiary()).filter(({ actor }) => actor.type === "creature");
  const [first] = occupants?.members ?? [];
  return askForm({
    title: t("Site.Field.occupants"),
    hint: t("Site.OccupantsHint"),
    button: t("Prompt.Confirm"),
    fields: [
      {
        name: "who",
        label: t("Fight.Who"),
        value: first?.who ?? "",
        options: beasts.map(({ key, name }) => [key, name]),
      },
      { name: "count", label: t("Fight.HowMany"), value: first?.count ?? 1 },
      ...(first ? [{ name: "join", label: t("Site.Join"), value: false }] : []),
    ],
    read(text) {
      const group = { who: text("who"), count: readWhole(text("count"), 1, MAX_FOES) };
      const others = occupants?.members.filter(({ who }) => who !== group.who).slice(0, 9) ?? [];
      const kept = occupants && (text("join") || first?.who === group.who || !first);
      return {
        do: "setOccupants",
        room,
        party: kept
          ? { ...occupants, members: [group, ...others] }
          : { name: "", doing: "", clue: "", members: [group] },
      };
    },
  });
}

export async function promptFind({ id: room, find }: Room): Promise<SiteEdit | null> {
  const packed = await Promise.all(["equipment", "cybernetics", "modules"].map(packItems));
  const items = [...packed.flat(), ...game.items].filter(isPossession).sort(byName);
  const named = (typed: string): Item.Implementation => {
    const item = items.findLast(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
    if (!item) throw new Refusal("NoSuchItem", { name: typed });
    return item;
  };
  return askForm({
    title: t("Site.Field.find"),
    hint: t("Site.FindHint"),
    button: t("Prompt.Confirm"),
    fields: [
      {
        name: "item",
        label: t("Site.Item"),
        value: items.find(({ uuid }) => uuid === find?.item)?.name ?? "",
        suggestions: [...new Set(items.map(({ name }) => name))],
      },
      { name: "count", label: t("Site.CountOrCredits"), value: find?.credits || (find?.count ?? 1) },
    ],
    read(text) {
      const item = text("item").trim() === "" ? null : named(text("item"));
      const count = readWhole(text("count"), 1, item ? MAX_QUANTITY : 999_999_999);
      const same = (item?.uuid ?? "") === find?.item;
      return {
        do: "setFind",
        room,
        text: same ? find.text : "",
        item: item?.uuid ?? "",
        count: item ? count : 1,
        credits: item ? 0 : count,
      };
    },
  });
}
