import { requestScar } from "../../actions/characters/scars.ts";
import { confirmInstall, costToService, requestImplant } from "../../actions/cybernetics/implants.ts";
import { readWhole } from "../../common/input-parsing.ts";
import { formatNumber, t } from "../../common/language.ts";
import { mayObserve, nameOf } from "../../common/lookup.ts";
import { personOf } from "../../data/actors/models.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { MAX_EXTENT } from "../../data/messages/attack.ts";
import { prompts } from "../../documents/prompts.ts";
import { knownActors, toParticipant, type TargetRef } from "../../operations/visibility.ts";
import { SCAR_ROWS } from "../../rules/combat/damage.ts";
import { implantActions } from "../../rules/cybernetics/states.ts";
import type { WilCost } from "../../rules/psionics/cost.ts";
import { implantState } from "../../sheets/views/body.ts";
import { choose, confirm } from "./dialogs.ts";
import { askForm } from "./form.ts";

export function promptForExtent(
  { name }: Item.Implementation,
  { amount, every, unit }: WilCost,
): Promise<number | null> {
  return askForm({
    title: name,
    hint: t("Psionics.Rate", { amount, every: formatNumber(every), unit: t(`WilCost.Unit.${unit}`) }),
    button: t("Psionics.Use"),
    fields: [{ name: "extent", label: t(`Psionics.Extent.${unit}`), value: every }],
    read: (text) => readWhole(text("extent"), 1, MAX_EXTENT),
  });
}

/** The healer comes first, then the crew, then everyone else in sight. */
export async function promptForPatient(
  healer: Actor.Implementation,
  { name }: Item.Implementation,
): Promise<TargetRef | null> {
  const others = knownActors().filter(
    ({ actor }) => actor !== healer && personOf(actor) && !actor.statuses.has("dead"),
  );
  const rank = (actor: Actor.Implementation): number => Number(actor.type !== "character");
  const choices = [
    { actor: healer, party: toParticipant(healer) },
    ...others.sort((a, b) => rank(a.actor) - rank(b.actor)),
  ].map(({ actor, party }) => {
    const hp = mayObserve(actor) && personOf(actor)?.hp;
    const detail = actor.statuses.has("critical")
      ? t("Condition.critical.Label")
      : hp
        ? `${t("Vitals.Hp")} ${hp.value}/${hp.max}`
        : "";
    return { value: { actor: actor.uuid, token: party.token }, label: party.name, img: actor.img, detail };
  });
  const [patient = null] =
    (await choose({ title: name, hint: t("Care.Whom"), button: t("Psionics.Use"), choices })) ?? [];
  return patient;
}

export function confirmBrainImplant(psion: Actor.Implementation, { name }: Item.Implementation): Promise<boolean> {
  return confirm(
    t("Implant.Action.install.Label"),
    t("Implant.BrainWarning", { name: nameOf(psion), implant: name }),
    "cancel",
  );
}

export async function promptImplant(item: Item.Implementation): Promise<void> {
  const { name, system } = item;
  if (!(system instanceof ImplantData)) return;
  const words = { cost: formatNumber(costToService(system)) };
  const choices = implantActions(system)
    .filter((action) => action !== "boost")
    .map((value) => ({
      value,
      label: t(`Implant.Action.${value}.Label`),
      note: t(`Implant.Action.${value}.Hint`, words),
    }));
  const [action] =
    (await choose({ title: name, hint: implantState(system), button: t("Prompt.Confirm"), choices })) ?? [];
  if (action === "install" && item.actor && !(await confirmInstall(item.actor, item, prompts))) return;
  if (action) await requestImplant(item, action);
}

export async function promptScar(actor: Actor.Implementation): Promise<void> {
  const rows = Array.from({ length: SCAR_ROWS }, (_, index) => index + 1);
  const choices = rows.map((value) => ({
    value,
    label: `${value}. ${t(`Scar.${value}.Label`)}`,
    note: t(`Scar.${value}.Hint`),
  }));
  const title = game.i18n.localize("TYPES.Item.scar");
  const [row] = (await choose({ title, hint: t("Scar.AddHint"), button: t("Vitals.Roll"), choices })) ?? [];
  if (row) await requestScar(actor, row);
}
