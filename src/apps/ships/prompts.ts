import { requestRepairApproval, subjectLine } from "../../actions/ships/jobs.ts";
import { addEffect } from "../../actions/ships/manual-edits.ts";
import { requestCrewChange } from "../../actions/ships/seats.ts";
import { barrelPrice, prepareRefuel } from "../../actions/trade/refuel.ts";
import { MAX_CREDITS } from "../../common/fields.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { formatNumber, t } from "../../common/language.ts";
import { ownCharacter } from "../../common/lookup.ts";
import { Refusal, requireReferee } from "../../common/refusal.ts";
import { isTouchScreen } from "../../common/window-setup.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { activeCrew, characterOf, personOf } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { MAX_FUEL, MAX_HOURS } from "../../data/ship-fields.ts";
import { requireControl, requireCredits } from "../../operations/permissions.ts";
import { houseValues } from "../../operations/records.ts";
import { fingerprint } from "../../operations/seen.ts";
import { knownActors } from "../../operations/visibility.ts";
import { textOf } from "../../platform/lines.ts";
import { needsSickbay } from "../../rules/combat/healing.ts";
import { isMoot } from "../../rules/ships/jobs.ts";
import { LITRES_PER_BARREL } from "../../rules/ships/load.ts";
import { EFFECTS, type Seat } from "../../rules/ships/terms.ts";
import { HOUR } from "../../rules/time/clock.ts";
import { confirmHours } from "../prompts/days.ts";
import { choose, chooseOne, untilUnchanged } from "../prompts/dialogs.ts";
import { askForm, askNumber } from "../prompts/form.ts";
import { purseText, sendWithOverloadPrompt } from "../prompts/trade.ts";

async function whom(
  title: string,
  fits: (actor: Actor.Implementation) => boolean,
  usual: Actor.Implementation | null,
  nobody = new Refusal("Ship.nobody"),
): Promise<string | undefined> {
  if (usual && fits(usual)) return usual.uuid;
  const choices = knownActors()
    .filter(({ actor }) => actor.isOwner && personOf(actor) && !actor.statuses.has("dead") && fits(actor))
    .sort((a, b) => Number(!characterOf(a.actor)) - Number(!characterOf(b.actor)))
    .map(({ actor, party }) => ({ value: actor.uuid, label: party.name, img: actor.img }));
  if (choices.length === 0) throw nobody;
  if (choices.length === 1 && !game.user.isGM) return choices[0]?.value;
  return chooseOne(title, t("Ship.Ask.whom"), t("Prompt.Confirm"), choices);
}

/** A player's own character sits down at one click; with shift, by touch or for the referee, it asks who. */
export async function promptSeat(ship: Actor.Implementation, seat: Seat, shift: boolean): Promise<void> {
  const standing = ({ uuid }: Actor.Implementation): boolean =>
    !requireVehicle(ship).crew.some((member) => member.seat === seat && member.actor === uuid);
  const actor = await whom(
    t(`Ship.Seat.${seat}`),
    standing,
    shift || game.user.isGM || isTouchScreen() ? null : ownCharacter(),
  );
  if (actor) await requestCrewChange(ship, { kind: "sit", seat, actor });
}

export async function promptPatient(ship: Actor.Implementation): Promise<void> {
  const hurt = (actor: Actor.Implementation): boolean => {
    const defence = personOf(actor)?.defence;
    return defence !== undefined && needsSickbay(defence);
  };
  const actor = await whom(
    t("Ship.Role.sickbay"),
    hurt,
    game.user.isGM ? null : ownCharacter(),
    new Refusal("Ship.nobodyHurt"),
  );
  if (actor) await requestCrewChange(ship, { kind: "admit", actor });
}

export async function promptSleepers(ship: Actor.Implementation): Promise<void> {
  const { sleepers } = requireVehicle(ship).state;
  const choices = activeCrew()
    .filter(({ isOwner, uuid }) => isOwner && !sleepers.some(({ actor }) => actor === uuid))
    .map(({ uuid, name, img }) => ({ value: uuid, label: name, img, checked: true }));
  if (choices.length === 0) throw new Refusal("Ship.nobodyAwake");
  const texts = { title: t("Ship.Role.stasis"), hint: t("Ship.SleepHint"), button: t("Ship.Sleep") };
  for (const actor of (await choose({ ...texts, choices, many: true })) ?? [])
    await requestCrewChange(ship, { kind: "sleep", actor });
}

export async function promptEffect(ship: Actor.Implementation): Promise<void> {
  const choices = EFFECTS.map((value) => ({
    value,
    label: t(`Ship.Effect.${value}.Label`),
    note: t(`Ship.Effect.${value}.Hint`),
  }));
  const kind = await chooseOne(t("Ship.AddEffect"), t("Ship.Ask.effect"), t("Prompt.Confirm"), choices);
  if (kind) await addEffect(ship, kind);
}

export async function promptRefuel(ship: Actor.Implementation, wanted = 0): Promise<void> {
  requireControl(ship);
  const { starship, fuel } = requireVehicle(ship);
  const hint = `${t("Ship.Ask.fuel", { price: barrelPrice(ship), litres: LITRES_PER_BARREL })} ${purseText(ship)}`;
  const [title, label] = [t("Ship.Refuel"), t(starship ? "Ship.FuelBarrels" : "Ship.FuelLitres")];
  const usual = wanted || (starship ? 10 : LITRES_PER_BARREL);
  const amount = await askNumber({ title, hint, button: title }, label, usual, Math.max(1, MAX_FUEL - fuel));
  if (amount !== null) await sendWithOverloadPrompt(await prepareRefuel(ship, amount));
}

/** The referee's say on a repair or a refuelling: 0 waives the time or the cost. */
export async function promptJob(ship: Actor.Implementation, id: string): Promise<void> {
  requireReferee();
  await untilUnchanged(() => askForTerms(ship, id));
}

async function askForTerms(ship: Actor.Implementation, id: string): Promise<void> {
  const vehicle = requireVehicle(ship);
  const job = vehicle.state.jobs.find((each) => each.id === id);
  if (!job) throw new Refusal("Ship.jobGone");
  const moot = isMoot(shipOf(ship), job);
  const terms = await askForm({
    title: textOf(subjectLine(vehicle, job.what, job.amount)),
    hint: `${t(moot ? "Ship.Ask.mootJob" : job.amount > 0 ? "Ship.Ask.job" : "Ship.Ask.failedJob")} ${purseText(ship)}`,
    button: t("Report.Offer.job"),
    fields: [
      { name: "hours", label: t("Ship.Hours"), value: moot ? 0 : job.hours },
      { name: "cost", label: t("FIELDS.cost.label"), value: formatNumber(moot ? 0 : job.cost) },
      ...(vehicle.ours
        ? [
            {
              name: "credit",
              label: t("Debt.Ask.Label"),
              hint: t("Debt.Ask.Hint", { count: houseValues().billInstalments }),
              value: false,
            },
          ]
        : []),
    ],
    read(text) {
      const cost = readWhole(text("cost"), 0, MAX_CREDITS);
      if (!text("credit")) requireCredits(ship, cost);
      return { hours: readWhole(text("hours"), 0, MAX_HOURS), cost, credit: text("credit") !== "" };
    },
  });
  const request = { ship: ship.uuid, job: id, terms, credit: terms?.credit, seen: fingerprint(moot) };
  if (terms && (await confirmHours(t("Report.Offer.job"), terms.hours * HOUR)))
    await sendWithOverloadPrompt((overload) => requestRepairApproval({ ...request, overload }));
}
