import { type PortSources, portSources, previewStay, requestStay, type Stay } from "../../actions/campaign/port.ts";
import { barrelPrice } from "../../actions/trade/refuel.ts";
import { shareholders } from "../../actions/trade/windfalls.ts";
import { readName, readWhole } from "../../common/input-parsing.ts";
import { formatNumber, t } from "../../common/language.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { homeShipActor, shipOf } from "../../data/actors/fleet.ts";
import { characterOf } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { MAX_FUEL } from "../../data/ship-fields.ts";
import { houseValues } from "../../operations/records.ts";
import { fingerprint, requireAsSeen } from "../../operations/seen.ts";
import { textOf } from "../../platform/lines.ts";
import { ACTIVITIES } from "../../rules/days/campaign.ts";
import { MAX_DAYS } from "../../rules/days/passing.ts";
import { repairable } from "../../rules/ships/parts.ts";
import { isOneOf, LIFESTYLES } from "../../rules/terms.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { LIVING_EXPENSES } from "../../rules/time/upkeep.ts";
import { askForm, type FormField, withFieldName } from "../prompts/form.ts";

/** Time in port, as one dialog with a preview. */
function fieldsFor(spacers: readonly Actor.Implementation[], { tables }: PortSources): FormField[] {
  const ship = homeShipActor();
  const tick = (name: string, value = false): FormField => ({ name, value, label: t(`Port.Ask.${name}`) });
  const lifestyles = LIFESTYLES.map(
    (each) => [each, `${t(`Lifestyle.${each}`)} (${formatNumber(LIVING_EXPENSES[each])})`] as const,
  );
  const activities = ACTIVITIES.map((kind) => [kind, t(`Port.Activity.${kind}`)] as const);
  const terms: FormField[] = [
    { name: "days", label: t("Upkeep.HowMany"), value: 7 },
    {
      name: "lifestyle",
      label: t("FIELDS.lifestyle.label"),
      value: "",
      options: [["", t("Port.Ask.ownWay")], ...lifestyles],
    },
    ...(ship
      ? [
          {
            name: "fuel",
            label: t("Port.Ask.fuel", { fuel: requireVehicle(ship).fuel, price: barrelPrice(ship) }),
            value: 0,
          },
        ]
      : []),
    tick("care", true),
    ...(ship
      ? [tick("restock"), ...(repairable(shipOf(ship)).length > 0 ? [tick("repairs")] : []), tick("credit")]
      : []),
  ];
  return terms.concat(
    spacers.flatMap((actor, index): FormField[] => {
      const subject = characterOf(actor)?.training.subject ?? "";
      return [
        {
          name: `activity${index}`,
          label: actor.name,
          value: subject ? "train" : "idle",
          options: activities,
          leads: true,
        },
        {
          name: `subject${index}`,
          label: t("Port.Ask.subject", { name: actor.name }),
          value: subject,
          suggestions: tables("trainings").rows.map(({ text }) => text),
        },
      ];
    }),
  );
}

function stayFrom(text: (name: string) => string, spacers: readonly Actor.Implementation[], seed: string): Stay {
  const lifestyle = text("lifestyle");
  const activities = spacers.map((actor, index) => {
    const [kind, subject] = [text(`activity${index}`), text(`subject${index}`).replaceAll(";", ",")];
    if (kind === "train" && !subject.trim()) throw new Refusal("TrainWhat", { name: actor.name });
    return [
      actor.uuid,
      { kind: isOneOf(ACTIVITIES, kind) ? kind : "idle", subject: kind === "train" ? readName(subject) : "" },
    ] as const;
  });
  return {
    at: game.time.worldTime,
    seed,
    activities: Object.fromEntries(activities),
    days: withFieldName(t("Upkeep.HowMany"), () => readWhole(text("days"), 1, MAX_DAYS)),
    fuel: withFieldName(t("Ship.FuelBarrels"), () => readWhole(text("fuel").trim() || "0", 0, MAX_FUEL)),
    lifestyle: isOneOf(LIFESTYLES, lifestyle) ? lifestyle : null,
    care: text("care") !== "",
    repairs: text("repairs") !== "",
    credit: text("credit") !== "",
    restock: text("restock") !== "",
  };
}

export async function promptStay(): Promise<void> {
  requireReferee();
  const [sources, spacers, at, seed] = [
    await portSources(),
    shareholders(),
    game.time.worldTime,
    foundry.utils.randomID(),
  ];
  let seen: number | undefined;
  const stay = await askForm({
    title: t("Port.Title"),
    hint: t("Port.Hint", { days: houseValues().trainingDays, credits: houseValues().dailyWork }),
    button: t("Upkeep.PassDays"),
    wide: true,
    fields: fieldsFor(spacers, sources),
    preview(text) {
      const { lines, secrets } = previewStay(stayFrom(text, spacers, seed), sources);
      seen = fingerprint(lines);
      return [...lines, ...secrets].map(textOf);
    },
    read(text) {
      const asked = stayFrom(text, spacers, seed);
      requireAsSeen(seen, previewStay(asked, sources).lines);
      return { ...asked, seen };
    },
  });
  if (stay && dayOf(stay.at) !== dayOf(at)) throw new Refusal("ClockMoved");
  if (stay) await requestStay(stay);
}
