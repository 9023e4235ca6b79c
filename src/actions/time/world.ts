/** Reads the world for the rules of time. */
import { fightOf } from "../../common/fights.ts";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import type { CharacterData } from "../../data/actors/character.ts";
import { allShipStates } from "../../data/actors/fleet.ts";
import { actorModel, allCharacters, characterOf, personOf, requirePerson } from "../../data/actors/models.ts";
import { allShips, requireVehicle } from "../../data/actors/ships.ts";
import { onsetOf } from "../../data/conditions.ts";
import { serviceSetting } from "../../platform/settings.ts";
import type { TimedPerson, TimedWorld } from "../../rules/days/world.ts";
import { sum } from "../../rules/dice/formula.ts";
import { isSealed } from "../../rules/inventory/equipping.ts";
import { homeShip, type Ship } from "../../rules/ships/ship.ts";
import { type Condition, CONDITIONS } from "../../rules/terms.ts";
import { dayOf } from "../../rules/time/clock.ts";

/** The world's people, and the unlinked tokens that have something of their own that time could change. */
export function everyone(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  const marked = tokens.filter((token) => {
    const lists = ["effects", "items"].map((name): unknown =>
      foundry.utils.getProperty(token._source, `delta.${name}`),
    );
    return lists.some((list) => Array.isArray(list) && list.length > 0);
  });
  const patients = allShips().flatMap((ship) =>
    requireVehicle(ship).state.patients.flatMap(({ actor }) => actorByUuid(actor) ?? []),
  );
  const all = new Set([...game.actors, ...marked.flatMap(({ actor }) => actor ?? []), ...patients]);
  return [...all].filter((actor) => personOf(actor));
}

export function foodOf(actor: Actor.Implementation): Item.OfType<"gear">[] {
  return actor.itemTypes.gear.filter(({ system }) => system.food);
}

export const countOf = (items: readonly { system: { quantity: number } }[]): number =>
  sum(items.map(({ system }) => system.quantity));

export function fedDaysOf({ fedDays, fedAt }: CharacterData): number[] {
  return fedDays.length === 0 && fedAt !== null ? [dayOf(fedAt)] : [...fedDays];
}

function gearOf({ itemTypes }: Actor.Implementation): Pick<TimedPerson, "scars" | "implants" | "artifacts"> {
  return {
    scars: itemTypes.scar
      .filter(({ system }) => system.awaitsRecovery)
      .map(({ id, name, system }) => ({ id: id ?? "", name, row: system.row, growth: null })),
    implants: itemTypes.implant
      .filter(({ system }) => system.installed)
      .map(({ id, name, system: { maintenance, lastUse, uses } }) => ({
        id: id ?? "",
        name,
        maintenance,
        lastUse,
        uses,
      })),
    artifacts: itemTypes.gear
      .filter(({ system }) => system.artifact)
      .map(({ id, name, system }) => ({
        id: id ?? "",
        name,
        charge: system.charge,
        rechargeDays: system.activation.rechargeDays,
      })),
  };
}

function onsetsOf(actor: Actor.Implementation): TimedPerson["conditions"] {
  const onsets = [...new Set<Condition>([...CONDITIONS, ...actor.statuses])].flatMap((condition) => {
    const onset = actor.statuses.has(condition) && (onsetOf(actor, condition) ?? {});
    return onset ? [[condition, onset] as const] : [];
  });
  return Object.fromEntries(onsets);
}

function timedPerson(actor: Actor.Implementation, ships: readonly Ship[]): TimedPerson {
  const [person, character] = [requirePerson(actor), characterOf(actor)];

  const starships = ships.filter(({ starship, wreck }) => starship && !wreck);
  const seat = starships.find(({ crew }) => crew.some((member) => member.actor === actor.uuid));
  return {
    id: actor.uuid,
    name: nameOf(actor),
    character: character !== null,
    withCrew: character?.away === false && !actor.isToken,
    fighting: fightOf(actor) !== undefined,
    pools: person.pools,
    scarScores: person.scarScores,
    conditions: onsetsOf(actor),
    fatigue: countOf(actor.itemTypes.fatigue),
    rations: countOf(foodOf(actor)),
    joinedOn: character?.joinedOn ?? null,
    fedDays: character ? fedDaysOf(character) : [],
    careDays: character?.careDays ?? 0,
    assistant: character?.assistant ?? false,
    wage: character?.wage ?? 0,
    lifestyle: character?.lifestyle ?? null,
    employer: character?.employer ?? null,
    training: { subject: "", days: 0, ...character?.training },
    earned: character?.earned.split(";").flatMap((each) => each.trim() || []) ?? [],
    sealed: isSealed(person.kits),
    ship: (seat ?? homeShip(ships))?.id ?? null,
    ...gearOf(actor),
  };
}

/** Characters come in the crew's order, so that an employer pays their own way before an assistant's wage. */
export function readWorld(actors = everyone(), ships = allShipStates()): TimedWorld {
  const order = allCharacters();
  const people = actors
    .toSorted((a, b) => order.indexOf(a) - order.indexOf(b))
    .map((actor) => timedPerson(actor, ships));
  const payers = people.flatMap(({ id, character, employer }) => (character ? [id, employer] : []));
  const purses = payers.flatMap((uuid) => {
    const model = actorModel(actorByUuid(uuid));
    return uuid && model ? [[uuid, model.credits] as const] : [];
  });
  const hulls = ships.flatMap(({ id }) => {
    const actor = actorByUuid(id);
    return actor ? { id, conditions: onsetsOf(actor) } : [];
  });
  return { people, ships, hulls, purses: Object.fromEntries(purses), serviceDays: serviceSetting("serviceDays") };
}
