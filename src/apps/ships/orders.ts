import { knownActors, targetedRefs } from "../../actions/attack/parties.ts";
import { requireHandler, requireVehicle } from "../../actions/ships/access.ts";
import { shipOf } from "../../actions/ships/fleet.ts";
import { subjectLine } from "../../actions/ships/jobs.ts";
import { giveOrder, MAX_DELAY, refusalFor } from "../../actions/ships/orders.ts";
import { textOf } from "../../chat/report.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { t } from "../../platform/language.ts";
import { actorByUuid, requireActor } from "../../platform/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { readWhole } from "../../platform/typed.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import {
  type CrewAction,
  mendable,
  NEEDS_TARGET,
  obstacleTo,
  type Order,
  ordnanceTargets,
  readyGuns,
  spareModules,
} from "../../rules/ships/orders.ts";
import { type Part, type Ship, workingParts } from "../../rules/ships/ship.ts";
import { type Choice, choose } from "../prompts/dialogs.ts";
import { askForm } from "../prompts/form.ts";

export type Press = Pick<Order, "action" | "seat" | "by"> & { called: boolean; shift: boolean };

class Cancelled extends Error {}

/** Asks only if there is a choice. */
async function one<T>(action: CrewAction, hint: string, choices: readonly Choice<T>[]): Promise<T> {
  const [first, second] = choices;
  if (!first) throw refusalFor("noTarget", action);
  const title = t(`Ship.Action.${hint === "called" ? hint : action}.Label`);
  const [picked] = second
    ? ((await choose({ title, hint: t(`Ship.Ask.${hint}`), button: title, choices })) ?? [])
    : [first.value];
  if (picked === undefined) throw new Cancelled();
  return picked;
}

/** The ships that it could mean: those in the same fight if there are any, and of those the other side's. */
function likelyTargets(ship: Ship, all: boolean, among?: readonly string[]): Choice<string>[] {
  const known = knownActors().filter(
    ({ actor }) => vehicleOf(actor) && actor.uuid !== ship.id && !actor.statuses.has("dead"),
  );
  const narrowed = [
    ({ actor }: (typeof known)[number]): boolean =>
      game.combat?.combatants.some((each) => each.actor === actor) ?? false,
    ({ actor }: (typeof known)[number]): boolean => shipOf(actor).foe !== ship.foe,
    ({ actor }: (typeof known)[number]): boolean => vehicleOf(actor)?.starship === ship.starship,
  ].reduce((list, test) => (!all && !among && list.some(test) ? list.filter(test) : list), known);
  return narrowed
    .filter(({ actor }) => among?.includes(actor.uuid) ?? true)
    .map(({ actor, party }) => ({
      value: actor.uuid,
      label: party.name,
      img: actor.img,
      detail: t(`Ship.Size.${requireVehicle(actor).size}`),
    }));
}

async function targetFor(ship: Ship, { action, called, shift }: Press, now: number): Promise<string> {
  const locked =
    action === "torpedo"
      ? ordnanceTargets(ship, now)
      : called
        ? ship.state.locks.filter(({ aimed }) => aimed).map(({ target }) => target)
        : undefined;
  const [targeted, another] = targetedRefs().filter(
    ({ actor }) => actor !== ship.id && (locked?.includes(actor) ?? true),
  );
  return targeted && !another && !shift ? targeted.actor : one(action, "target", likelyTargets(ship, shift, locked));
}

function partChoices(owner: string, parts: readonly Part[]): Choice<string>[] {
  return parts.map(({ id, name, damage, gun }) => ({
    value: id,
    label: name,
    img: actorByUuid(owner)?.items.get(id)?.img,
    detail: gun && damage ? formatDamage(damage) : "",
  }));
}

async function choicesFor(actor: Actor.Implementation, ship: Ship, press: Press, now: number): Promise<Partial<Order>> {
  const { action, shift } = press;
  if (action === "defend") {
    const torpedoes = ship.state.incoming
      .filter(({ defended }) => !defended)
      .map(({ id, name, shipName }) => ({ value: { subject: id }, label: name, detail: shipName }));
    const small = likelyTargets(ship, false).filter(({ value }) => vehicleOf(actorByUuid(value))?.size === "small");
    const choices: Choice<Partial<Order>>[] = [
      ...torpedoes,
      ...small.map((choice) => ({ ...choice, value: { target: choice.value } })),
    ];
    if (choices.length === 0) throw new Refusal("Ship.nothingIncoming");
    return one(action, "defend", choices);
  }
  if (action === "boostEngines" || action === "boostWeapons") {
    const spare = spareModules(ship, action, now).toSorted((a, b) => Number(a.standard) - Number(b.standard));
    return { subject: await one(action, "off", partChoices(ship.id, spare)) };
  }
  if (action === "juryRig" || action === "repair" || action === "extinguish") {
    const choices = mendable(ship, action, now).map((value) => ({
      value,
      label: textOf(subjectLine(requireVehicle(actor), value)),
    }));
    return { subject: await one(action, "mend", choices) };
  }
  if (action === "destruct") {
    const title = t("Ship.Action.destruct.Label");
    const fields = [{ name: "rounds", label: t("Ship.Ask.rounds"), value: 1 }];
    const rounds = await askForm({
      title,
      hint: t("Ship.Ask.destruct"),
      button: title,
      fields,
      read: (text) => readWhole(text("rounds"), 1, MAX_DELAY),
    });
    if (rounds === null) throw new Cancelled();
    return { rounds };
  }
  if (!NEEDS_TARGET.includes(action)) return {};
  const target = await targetFor(ship, press, now);
  if (action !== "fire") return { target };
  const guns = readyGuns(ship, now);
  const alike = !shift && new Set(guns.map(({ damage }) => JSON.stringify(damage))).size === 1;
  const subject = await one(action, "gun", partChoices(ship.id, alike ? guns.slice(0, 1) : guns));
  const called = press.called
    ? await one(action, "called", partChoices(target, workingParts(shipOf(requireActor(target)), now)))
    : null;
  return { target, subject, called };
}

/** What pressing a seat's button does. The referee's shift-click also overrules a spent turn. */
export async function promptOrder(actor: Actor.Implementation, press: Press): Promise<void> {
  if (actor.pack) throw new Refusal("InPack");
  requireHandler(actor);
  const { action, seat, by, shift } = press;
  const now = game.time.worldTime;
  const overrule = shift && game.user.isGM;
  const actual = shipOf(actor);
  const ship = overrule ? { ...actual, state: { ...actual.state, shots: [] } } : actual;
  const obstacle = obstacleTo(ship, press, now);
  if (obstacle) throw refusalFor(obstacle, action);
  try {
    const chosen = await choicesFor(actor, ship, press, now);
    await giveOrder(
      actor,
      { action, seat, by, target: null, subject: null, called: null, rounds: 1, ...chosen },
      overrule,
    );
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
