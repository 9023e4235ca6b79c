import { subjectLine } from "../../actions/ships/jobs.ts";
import { giveOrder, MAX_DELAY, refusalFor, withAble } from "../../actions/ships/orders.ts";
import { requestCrewChange } from "../../actions/ships/seats.ts";
import { stoppedBy } from "../../data/conditions.ts";
import { textOf } from "../../platform/lines.ts";
import { combatantOf, fightOf } from "../../common/fights.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { isTouchScreen } from "../../common/window-setup.ts";
import { allShipStates, shipOf } from "../../data/actors/fleet.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { requireControl } from "../../operations/permissions.ts";
import { knownActors, shownName, targetedRefs } from "../../operations/visibility.ts";
import { timerTime } from "../../platform/clock.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import type { Station } from "../../rules/ships/crew-action.ts";
import { type CrewAction, ruleOf } from "../../rules/ships/crew-actions.ts";
import { aimsAtPeople, obstacleTo, type Order } from "../../rules/ships/orders.ts";
import { callableParts, readyModules } from "../../rules/ships/parts.ts";
import { whyNotSeated } from "../../rules/ships/seats.ts";
import { aimedLocks, type Part, type Ship } from "../../rules/ships/ship.ts";
import { confirmAnyway } from "../prompts/care.ts";
import { type Choice, chooseOne, confirm } from "../prompts/dialogs.ts";
import { askNumber } from "../prompts/form.ts";
import { askForRepair, carryOut, hasManyRepairs } from "./repairs.ts";

export type Press = Pick<Order, "action" | "seat" | "by"> & { called: boolean; shift: boolean };

class Cancelled extends Error {}

/** Asks only if there is a choice, or if the only one is not `obvious`. */
async function one<T>(action: CrewAction, hint: string, choices: readonly Choice<T>[], obvious = true): Promise<T> {
  const [first, second] = choices;
  if (!first) throw refusalFor("noTarget", action);
  const title = t(`Ship.Action.${hint === "called" ? hint : action}.Label`);
  const picked = second || !obvious ? await chooseOne(title, t(`Ship.Ask.${hint}`), title, choices) : first.value;
  if (picked === undefined) throw new Cancelled();
  return picked;
}

function opposes(ship: Ship, other: Actor.Implementation): boolean {
  return (vehicleOf(other) ? shipOf(other).foe : other.type === "creature" && !other.hasPlayerOwner) !== ship.foe;
}

/** A lone choice needs no question if it is an enemy ship on the same scale. */
function isEnemyShip(ship: Ship, uuid: string | undefined): boolean {
  const other = actorByUuid(uuid);
  return other !== null && vehicleOf(other)?.starship === ship.starship && opposes(ship, other);
}

interface Search {
  all?: boolean;
  among?: readonly string[] | undefined;
  /** Those on foot count too. */
  people?: boolean;
}

/** The targets that an order could mean: the other side, and of those the ones in the fight and on the same scale. */
function likelyTargets(ship: Ship, { all = false, among, people = false }: Search = {}): Choice<string>[] {
  const living = knownActors().filter(({ actor }) => actor.uuid !== ship.id && !actor.statuses.has("dead"));
  const fight =
    [actorByUuid(ship.id), ...ship.crew.map(({ actor }) => actorByUuid(actor))].flatMap(
      (each) => (each && fightOf(each)) ?? [],
    )[0] ?? game.combat;
  // The fight comes first, so that a ship which is not in it is never taken for the enemy.
  const tests: ((each: (typeof living)[number]) => boolean)[] = [
    ({ actor }) => opposes(ship, actor),
    ({ actor }) => Boolean(fight && combatantOf(fight, actor)),
    ({ actor }) => (vehicleOf(actor)?.starship ?? false) === ship.starship,
  ];
  const narrowed = tests.reduce(
    (list, test) => (!all && !among && list.some(test) ? list.filter(test) : list),
    living
      .filter(({ actor }) => people || vehicleOf(actor))
      .sort((a, b) => Number(!vehicleOf(a.actor)) - Number(!vehicleOf(b.actor))),
  );
  return narrowed
    .filter(({ actor }) => among?.includes(actor.uuid) ?? true)
    .map(({ actor, party }) => ({
      value: actor.uuid,
      label: party.name,
      img: actor.img,
      detail: vehicleOf(actor) ? t(`Ship.Size.${requireVehicle(actor).size}`) : "",
    }));
}

async function targetFor(station: Station, { action, called, shift }: Press): Promise<string> {
  const [{ ship }, rule] = [station, ruleOf(action)];
  const aimed = aimedLocks(ship, station.now).map(({ target }) => target);
  const locked = called ? aimed : rule.lockedTargets?.(station);
  const [targeted, another] = targetedRefs().filter(
    ({ actor }) => actor !== ship.id && (locked?.includes(actor) ?? true),
  );
  if (targeted && !another && !shift) return targeted.actor;
  const people = aimsAtPeople(ship, action);
  const remembered = likelyTargets(ship, { all: true, among: locked, people }).find(
    ({ value }) => value === ship.state.target,
  );
  if (remembered && !shift) return remembered.value;
  const choices = likelyTargets(ship, { all: shift, among: locked, people });
  return one(action, "target", choices, !shift && (locked !== undefined || isEnemyShip(ship, choices[0]?.value)));
}

function partChoices(owner: string, parts: readonly Part[]): Choice<string>[] {
  return parts.map(({ id, name, damage, gun }) => ({
    value: id,
    label: name,
    img: actorByUuid(owner)?.items.get(id)?.img,
    detail: gun && damage ? formatDamage(damage) : "",
  }));
}

function calledParts(ship: Ship, target: string, now: number): Part[] {
  const parts = callableParts(ship, shipOf(requireActor(target)), now);
  if (parts.length === 0) throw new Refusal("Ship.notScanned");
  return parts;
}

async function choicesFor(actor: Actor.Implementation, ship: Ship, press: Press, now: number): Promise<Partial<Order>> {
  const { action, shift } = press;
  const [rule, station] = [ruleOf(action), { ship, by: press.by, now, fleet: allShipStates() }];
  const [kind, options] = [rule.subject?.kind, rule.subject?.options(station) ?? []];
  const parts = ship.parts.filter(({ id }) => options.includes(id));
  if (kind === "torpedo") {
    const torpedoes = ship.state.incoming
      .filter(({ id }) => options.includes(id))
      .map(({ id, name, from, shipName }) => ({
        value: { subject: id },
        label: name,
        detail: shownName(from, shipName),
      }));
    const small = likelyTargets(ship).filter(({ value }) => vehicleOf(actorByUuid(value))?.size === "small");
    const choices: Choice<Partial<Order>>[] = [
      ...torpedoes,
      ...small.map((choice) => ({ ...choice, value: { target: choice.value } })),
    ];
    if (choices.length === 0) throw new Refusal("Ship.nothingIncoming");
    return one(action, "defend", choices, torpedoes.length > 0 || isEnemyShip(ship, small[0]?.value));
  }
  const picked: Partial<Order> = {};
  if (rule.target) picked.target = await targetFor(station, press);
  if (kind === "module") {
    const spare = parts.toSorted((a, b) => Number(a.standard) - Number(b.standard));
    picked.subject = await one(action, "off", partChoices(ship.id, spare));
  } else if (kind === "damage") {
    const choices = options.map((value) => ({ value, label: textOf(subjectLine(requireVehicle(actor), value)) }));
    picked.subject = await one(action, "mend", choices);
  } else if (kind === "gun") {
    // The kind of damage matters only to a living target.
    const living = !vehicleOf(actorByUuid(picked.target));
    const kinds = parts.map(({ damage, name }) => JSON.stringify([damage, living && name.replace(/ \d+$/, "")]));
    const alike = !shift && new Set(kinds).size === 1;
    picked.subject = await one(action, "gun", partChoices(ship.id, alike ? parts.slice(0, 1) : parts));
  }
  if (action === "torpedo") {
    const launchers = readyModules(ship, "torpedoes", now);
    const kinds = launchers.filter(({ name }, index) => launchers.findIndex((each) => each.name === name) === index);
    picked.subject = await one(action, "gun", partChoices(ship.id, kinds));
  }
  if (press.called && picked.target)
    picked.called = await one(
      action,
      "called",
      partChoices(picked.target, calledParts(ship, picked.target, now)),
      false,
    );
  if (rule.delay) picked.rounds = await askDelay(action);
  return picked;
}

async function askDelay(action: CrewAction): Promise<number> {
  const title = t(`Ship.Action.${action}.Label`);
  const texts = { title, hint: t(`Ship.Ask.${action}`), button: title };
  const rounds = await askNumber(texts, t("Ship.Ask.rounds"), 1, MAX_DELAY);
  if (rounds === null) throw new Cancelled();
  return rounds;
}

/** What pressing a seat's button does. The referee's shift-click also overrules a spent turn, and by touch they are asked. */
export async function promptOrder(actor: Actor.Implementation, press: Press): Promise<void> {
  if (actor.pack) throw new Refusal("InPack");
  requireControl(actor);
  const { action, seat, by, shift } = press;
  const now = timerTime();
  const spent = (): boolean => obstacleTo(shipOf(actor), press, now, allShipStates()) === "turnSpent";
  const overrule =
    game.user.isGM &&
    (shift ||
      (isTouchScreen() &&
        spent() &&
        (await confirm(t("Prompt.Anyway"), refusalFor("turnSpent", action).text, "cancel"))));
  const operator = actorByUuid(by);
  const despite = operator && (stoppedBy(operator) ?? whyNotSeated(operator.statuses));
  if (operator && despite && !(await confirmAnyway(operator, despite))) return;
  const actual = despite ? withAble(shipOf(actor), by) : shipOf(actor);
  const ship = overrule ? { ...actual, state: { ...actual.state, shots: [] } } : actual;
  const obstacle = obstacleTo(ship, press, now, allShipStates());
  if (obstacle) throw refusalFor(obstacle, action);
  try {
    const repair = action === "repair" && hasManyRepairs(ship) ? await askForRepair(actor, ship) : undefined;
    if (repair === null) return;
    const chosen = repair?.choices ?? (await choicesFor(actor, ship, press, now));
    const id = await giveOrder(
      actor,
      { action, seat, by, target: null, subject: null, called: null, rounds: 1, ...chosen },
      overrule,
      Boolean(despite),
    );
    if (repair?.atOnce) await carryOut(actor, id);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}

/** Sets what the crew's orders mean when no token is targeted. */
export async function promptTarget(actor: Actor.Implementation): Promise<void> {
  requireControl(actor);
  const ship = shipOf(actor);
  const [likely, all] = [false, true].map((every) => likelyTargets(ship, { all: every, people: !ship.starship }));
  const others = all?.filter(({ value }) => !likely?.some((each) => each.value === value)) ?? [];
  const choices: Choice<string | null>[] = [...(likely ?? []), ...others, { value: null, label: t("Ship.NoTarget") }];
  const target = await chooseOne(t("Ship.Target"), t("Ship.TargetHint"), t("Prompt.Confirm"), choices);
  if (target !== undefined) await requestCrewChange(actor, { kind: "aim", target });
}
