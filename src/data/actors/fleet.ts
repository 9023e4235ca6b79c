/** Vehicles and starships as the rules see them. */
import { fightOf } from "../../common/fights.ts";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import { Refusal } from "../../common/refusal.ts";
import { parseDamage } from "../../rules/dice/damage-dice.ts";
import { isShipGun } from "../../rules/inventory/item.ts";
import { excessOf } from "../../rules/inventory/slots.ts";
import { canWorkSeat } from "../../rules/ships/seats.ts";
import { type CrewMember, homeShip, type Part, type Ship } from "../../rules/ships/ship.ts";
import { ROLES_BY_KEY, type Seat } from "../../rules/ships/terms.ts";
import { stoppedBy } from "../conditions.ts";
import { toInventoryItem } from "../items/inventory.ts";
import { ModuleData } from "../items/module.ts";
import { WeaponData } from "../items/weapon.ts";
import { isLoneSpacer, personOf, vehicleOf } from "./models.ts";
import { allShips, buildPrice, requireVehicle } from "./ships.ts";

function memberOf({ seat, actor: uuid, name }: { seat: Seat; actor: string; name: string }): CrewMember {
  const actor = actorByUuid(uuid);
  const person = personOf(actor);
  if (!actor || !person) return { seat, actor: uuid, name, wil: 0, save: 0, able: false };
  const able = canWorkSeat(actor.statuses) && !stoppedBy(actor);
  return {
    seat,
    actor: uuid,
    name: nameOf(actor),
    wil: person.effective.wil,
    save: person.saveScore("wil"),
    able,
    lone: isLoneSpacer(actor),
  };
}

function partOf(item: Item.Implementation): Part[] {
  const { name, system } = item;
  const kit = toInventoryItem(item);
  if (kit.quantity === 0) return [];
  if (system instanceof ModuleData) {
    return [
      {
        id: kit.id,
        name,
        gun: false,
        role: system.role ?? ROLES_BY_KEY[system.key] ?? null,
        standard: system.standard,
        damage: parseDamage(system.damage),
      },
    ];
  }
  const gun = system instanceof WeaponData && isShipGun(kit);
  return gun ? [{ id: kit.id, name, gun, role: null, standard: false, damage: parseDamage(system.damage) }] : [];
}

export function shipOf(actor: Actor.Implementation): Ship {
  const vehicle = requireVehicle(actor);
  const { starship, size, price, hp, armor, abilities, state, ours, load } = vehicle;
  const manned = vehicle.crew.some((member) => actorByUuid(member.actor)?.hasPlayerOwner);
  const fight = fightOf(actor)?.id ?? "";
  return {
    id: actor.uuid,
    name: nameOf(actor),
    starship,
    size,
    // A starship that was given no price would be repaired for nothing.
    price: price === 0 && starship ? buildPrice(actor) : price,
    scores: { hp, armor, ...abilities },
    parts: actor.items.contents.toSorted((a, b) => a.sort - b.sort).flatMap(partOf),
    crew: vehicle.crew.map(memberOf),
    foe: !ours && !manned,
    wreck: abilities.int.value === 0 || actor.statuses.has("dead"),
    overloaded: excessOf(load) > 0,
    fight,
    state: { ...state, shots: state.shots.filter((shot) => shot.fight === fight) },
  };
}

export function allShipStates(): Ship[] {
  return allShips().map(shipOf);
}

/** The starship that the crew lives aboard, if it has one. */
export function homeShipActor(): Actor.Implementation | null {
  const ours = allShips()
    .filter((ship) => vehicleOf(ship)?.ours)
    .map(shipOf);
  // A wreck still holds the purse.
  return actorByUuid((homeShip(ours) ?? homeShip(ours.map((ship) => ({ ...ship, wreck: false }))))?.id);
}

export function requireHomeShip(): Actor.Implementation {
  const home = homeShipActor();
  if (!home) throw new Refusal("Travel.noShip");
  return home;
}
