import { requestScar } from "../../actions/characters/scars.ts";
import { confirmInstall, costToService, requestImplant } from "../../actions/cybernetics/implants.ts";
import { formatNumber, t } from "../../common/language.ts";
import { mayObserve, nameOf } from "../../common/lookup.ts";
import { personOf, requirePerson } from "../../data/actors/models.ts";
import { stoppedBy } from "../../data/conditions.ts";
import { ImplantData } from "../../data/items/implant.ts";
import { TalentData } from "../../data/items/talent.ts";
import { MAX_EXTENT } from "../../data/messages/attack.ts";
import { prompts } from "../../documents/prompts.ts";
import { knownActors, type TargetRef, toParticipant } from "../../operations/visibility.ts";
import { conditionLabel } from "../../platform/labels.ts";
import { SCAR_ROWS } from "../../rules/combat/damage.ts";
import { implantActions } from "../../rules/cybernetics/states.ts";
import { costDice, type WilCost } from "../../rules/psionics/cost.ts";
import { implantState } from "../../sheets/views/body.ts";
import { chooseOne, confirm } from "./dialogs.ts";
import { askNumber } from "./form.ts";

export function promptForExtent(
  { name }: Item.Implementation,
  { amount, every, unit }: WilCost,
): Promise<number | null> {
  const hint = t("Psionics.Rate", { amount, every: formatNumber(every), unit: t(`WilCost.Unit.${unit}`) });
  return askNumber({ title: name, hint, button: t("Psionics.Use") }, t(`Psionics.Extent.${unit}`), every, MAX_EXTENT);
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
  return (await chooseOne(name, t("Care.Whom"), t("Psionics.Use"), choices)) ?? null;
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
  const action = await chooseOne(name, implantState(system), t("Prompt.Confirm"), choices);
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
  const row = await chooseOne(title, t("Scar.AddHint"), t("Vitals.Roll"), choices);
  if (row) await requestScar(actor, row);
}

/** `most` is the cost or, where that is rolled, the most that it can be. */
export function confirmCost(
  psion: Actor.Implementation,
  { name: talent, system }: Item.Implementation,
  most: number,
): Promise<boolean> {
  const { wil, str } = requirePerson(psion).effective;
  const rolled = system instanceof TalentData && costDice(system.wilCost).length > 0;
  const words = { name: nameOf(psion), talent, cost: formatNumber(most), wil, str: formatNumber(most - wil) };
  const hint = t(rolled ? "Psionics.MayOverdraw" : "Psionics.Overdraws", words);
  return confirm(t("Psionics.Use"), most - wil >= str ? `${hint} ${t("Psionics.Deadly")}` : hint, "cancel");
}

/** Says why someone cannot act, and offers to go ahead. True at once if nothing stops them. */
export async function confirmAnyway(actor: Actor.Implementation, condition = stoppedBy(actor)): Promise<boolean> {
  if (!condition) return true;
  const words = { name: nameOf(actor), condition: conditionLabel(condition) };
  return confirm(t("Prompt.Anyway"), t("Prompt.Unable", words), "cancel");
}
