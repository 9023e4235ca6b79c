/** The one prompt for time that passes: its terms, and a preview of what they would do. */
import { perilsOf } from "../../actions/time/clock.ts";
import { previewDays, requestDateOnly, requestUpkeep, type Upkeep, usualPlace } from "../../actions/time/upkeep.ts";
import { textOf } from "../../platform/lines.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { t } from "../../common/language.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { fingerprint, requireAsSeen } from "../../operations/seen.ts";
import { openDays } from "../../platform/clock.ts";
import { REST_LENGTHS } from "../../rules/characters/rest.ts";
import { PLACES } from "../../rules/days/day.ts";
import { MAX_DAYS } from "../../rules/days/passing.ts";
import { isOneOf } from "../../rules/terms.ts";
import { DAY, dayOf } from "../../rules/time/clock.ts";
import { confirm } from "./dialogs.ts";
import { askForm, type FormField } from "./form.ts";

export interface DaysWish {
  kind: "settle" | "endDay" | "days" | "night" | "week" | "explore";
  /** Those who rest. By default, the whole crew. */
  resting?: readonly Actor.Implementation[];
}

const TITLES: Record<DaysWish["kind"], string> = {
  settle: "Upkeep.Title",
  endDay: "Upkeep.EndDay",
  days: "Upkeep.PassDays",
  night: "Rest.night.Label",
  week: "Rest.week.Label",
  explore: "Tools.day.Label",
};

function fieldsFor({ kind }: DaysWish, open: number): FormField[] {
  const tick = (name: string, value: boolean): FormField => ({
    name,
    value,
    label: t(`Upkeep.Ask.${name}.Label`),
    hint: t(`Upkeep.Ask.${name}.Hint`),
  });
  const options = PLACES.map((place) => [place, t(`Upkeep.Where.${place}`)] as const);
  // A midnight that went by in play was no night's sleep.
  const sleeps = kind !== "explore" && (kind !== "settle" || open > 1);
  return [
    ...(kind === "days" ? [{ name: "days", label: t("Upkeep.HowMany"), value: 1 }] : []),
    { name: "place", label: t("Upkeep.Where.Label"), value: kind === "explore" ? "field" : usualPlace(), options },
    tick("rations", true),
    tick("charges", true),
    ...(kind === "night" || kind === "week" ? [] : [tick("sleep", sleeps)]),
    ...(kind === "days" || (kind === "settle" && open > 1) ? [tick("care", false)] : []),
  ];
}

function upkeepFor({ kind, resting }: DaysWish, text: (name: string) => string): Upkeep {
  const [place, lengths] = [text("place"), { settle: 0, endDay: 0, explore: DAY, ...REST_LENGTHS }];
  return {
    at: game.time.worldTime,
    endDay: kind === "endDay",
    seconds: kind === "days" ? readWhole(text("days"), 1, MAX_DAYS) * DAY : lengths[kind],
    place: isOneOf(PLACES, place) ? place : "port",
    rations: text("rations") !== "",
    charges: text("charges") !== "",
    sleep: kind === "night" || kind === "week" || text("sleep") !== "",
    care: kind === "week" || text("care") !== "",
    ...(resting && { resting: resting.map(({ uuid }) => uuid) }),
  };
}

/** Gives whether time passed. A night in which no day ends has nothing to settle, and so nothing to ask. */
export async function promptDays(wish: DaysWish): Promise<boolean> {
  requireReferee();
  const [{ kind }, at, open] = [wish, game.time.worldTime, openDays()];
  if (kind === "settle" && open === 0) throw new Refusal("NothingOpen");
  if (kind === "night" && open === 0 && dayOf(at + REST_LENGTHS.night) === dayOf(at)) {
    if (!(await confirmHours(t(TITLES[kind]), REST_LENGTHS.night))) return false;
    await requestUpkeep(upkeepFor(wish, () => ""));
    return true;
  }
  const seed = foundry.utils.randomID();
  let seen: number | undefined;
  const title = t(TITLES[kind]);
  const answer = await askForm<Upkeep | "date">({
    title,
    hint: [kind === "endDay" ? t("Upkeep.EndDayHint") : "", open > 0 ? t("Upkeep.Open", { days: open }) : ""].join(" "),
    button: kind === "settle" ? t("Report.Offer.upkeep") : title,
    ...(kind === "settle" && { others: { date: t("Report.Offer.setDate") } }),
    fields: fieldsFor(wish, open),
    preview(text) {
      const { lines, secrets } = previewDays({ ...upkeepFor(wish, text), seed });
      seen = fingerprint(lines);
      return [...lines, ...secrets].map(textOf);
    },
    read(text, action) {
      if (action === "date") return "date";
      const upkeep = { ...upkeepFor(wish, text), seed };
      if (dayOf(upkeep.at) === dayOf(at)) requireAsSeen(seen, previewDays(upkeep).lines);
      return { ...upkeep, seen };
    },
  });
  if (!answer) return false;
  if (answer === "date") await requestDateOnly({ at });
  else if (dayOf(game.time.worldTime) !== dayOf(at)) throw new Refusal("ClockMoved");
  else {
    await requestUpkeep(answer);
    if (kind !== "explore" && answer.place) await game.settings.set("plerion", "daysPlace", answer.place);
  }
  return answer !== "date";
}

/** For hours that pass with no preview, such as a jump's. True at once if they would harm nobody. */
export async function confirmHours(title: string, seconds: number): Promise<boolean> {
  const perils = perilsOf(seconds).map(textOf);
  return perils.length === 0 || confirm(title, perils.join(" "), "cancel");
}
