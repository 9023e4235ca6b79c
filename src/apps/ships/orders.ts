import { subjectLine } from "../../actions/ships/jobs.ts";
import { giveOrder, MAX_DELAY, refusalFor } from "../../actions/ships/orders.ts";
import { textOf } from "../../chat/report.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, requireActor } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { vehicleOf } from "../../data/actors/models.ts";
import { requireVehicle } from "../../data/actors/ships.ts";
import { requireControl } from "../../operations/permissions.ts";
import { knownActors, targetedRefs } from "../../operations/visibility.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import type { Station } from "../../rules/ships/crew-action.ts";
import { type CrewAction, ruleOf } from "../../rules/ships/crew-actions.ts";
import { obstacleTo, type Order } from "../../rules/ships/orders.ts";
import { type Part, type Ship, workingParts } from "../../rules/ships/ship.ts";
import { type Choice, chooseOne } from "../prompts/dialogs.ts";
import { askNumber } from "../prompts/form.ts";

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

function isEnemyShip(ship: Ship, uuid: string | undefined): boolean {
  const other = actorByUuid(uuid);
  return other !== null && vehicleOf(other) !== null && opposes(ship, other);
}

interface Search {
  all?: boolean;
  among?: readonly string[] | undefined;
  /** Those on foot count too, when no enemy ship is known. */
  people?: boolean;
}

/** The targets that an order could mean: the other side, and of those the ones in the fight and on the same scale. */
function likelyTargets(ship: Ship, { all = false, among, people = false }: Search = {}): Choice<string>[] {
  const living = knownActors().filter(({ actor }) => actor.uuid !== ship.id && !actor.statuses.has("dead"));
  const ships = living.filter(({ actor }) => vehicleOf(actor));
  const anyone = people && (all || !ships.some(({ actor }) => opposes(ship, actor)));
  const tests: ((each: (typeof living)[number]) => boolean)[] = [
    ({ actor }) => opposes(ship, actor),
    ({ actor }) => game.combat?.combatants.some((each) => each.actor === actor) ?? false,
    ({ actor }) => vehicleOf(actor)?.starship === ship.starship,
  ];
  const narrowed = tests.reduce(
    (list, test) => (!all && !among && list.some(test) ? list.filter(test) : list),
    anyone ? [...new Set([...ships, ...living])] : ships,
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
  const aimed = ship.state.locks.flatMap((lock) => (lock.aimed ? lock.target : []));
  const locked = called ? aimed : rule.lockedTargets?.(station);
  const [targeted, another] = targetedRefs().filter(
    ({ actor }) => actor !== ship.id && (locked?.includes(actor) ?? true),
  );
  if (targeted && !another && !shift) return targeted.actor;
  const choices = likelyTargets(ship, { all: shift, among: locked, people: rule.target === "anyone" });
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

async function choicesFor(actor: Actor.Implementation, ship: Ship, press: Press, now: number): Promise<Partial<Order>> {
  const { action, shift } = press;
  const [rule, station] = [ruleOf(action), { ship, by: press.by, now }];
  const [kind, options] = [rule.subject?.kind, rule.subject?.options(station) ?? []];
  const parts = ship.parts.filter(({ id }) => options.includes(id));
  if (kind === "torpedo") {
    const torpedoes = ship.state.incoming
      .filter(({ id }) => options.includes(id))
      .map(({ id, name, shipName }) => ({ value: { subject: id }, label: name, detail: shipName }));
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
    const alike = !shift && new Set(parts.map(({ damage }) => JSON.stringify(damage))).size === 1;
    picked.subject = await one(action, "gun", partChoices(ship.id, alike ? parts.slice(0, 1) : parts));
  }
  if (press.called && picked.target)
    picked.called = await one(
      action,
      "called",
      partChoices(picked.target, workingParts(shipOf(requireActor(picked.target)), now)),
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

/** What pressing a seat's button does. The referee's shift-click also overrules a spent turn. */
export async function promptOrder(actor: Actor.Implementation, press: Press): Promise<void> {
  if (actor.pack) throw new Refusal("InPack");
  requireControl(actor);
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
