import { personOf } from "../../data/actors/models.ts";
import { kitOf } from "../../data/items/kits.ts";
import { ModuleData } from "../../data/items/module.ts";
import { WeaponData } from "../../data/items/weapon.ts";
import type { Line } from "../../data/messages/report.ts";
import { actorByUuid, nameOf } from "../../platform/lookup.ts";
import { parseDamage } from "../../rules/dice/damage-dice.ts";
import { isShipGun } from "../../rules/inventory/item.ts";
import { excessOf } from "../../rules/inventory/slots.ts";
import type { Encounter, ShipEvent } from "../../rules/ships/encounter.ts";
import type { CrewMember, Part, Ship } from "../../rules/ships/ship.ts";
import type { Seat } from "../../rules/ships/terms.ts";
import type { Step } from "../plans.ts";
import { allShips, requireVehicle } from "./access.ts";
import { buildPrice } from "./pricing.ts";

const DISABLING = ["dead", "critical", "stabilised", "delirious", "paralysed"];

function memberOf({ seat, actor: uuid, name }: { seat: Seat; actor: string; name: string }): CrewMember {
  const actor = actorByUuid(uuid);
  const person = personOf(actor);
  if (!actor || !person) return { seat, actor: uuid, name, wil: 0, save: 0, able: false };
  const able = !DISABLING.some((status) => actor.statuses.has(status));
  return { seat, actor: uuid, name: nameOf(actor), wil: person.effective.wil, save: person.saveScore("wil"), able };
}

function partOf(item: Item.Implementation): Part[] {
  const { name, system } = item;
  const kit = kitOf(item);
  if (kit.quantity === 0) return [];
  if (system instanceof ModuleData) {
    return [
      {
        id: kit.id,
        name,
        gun: false,
        role: system.role,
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
    state,
  };
}

export function theFleet(): Ship[] {
  return allShips().map(shipOf);
}

/** Key order differs between stored data and the rules' own. */
function canonical(value: unknown): string {
  const sorted = (_key: string, each: unknown): unknown =>
    typeof each === "object" && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => a.localeCompare(b)))
      : each;
  return JSON.stringify(value, sorted);
}

/** One update for each ship that an encounter has changed. */
export function stepsOf({ fleet }: Encounter, before: readonly Ship[]): Step[] {
  return fleet.flatMap(({ id, scores, state }, index): Step[] => {
    const was = before[index];
    if (!was) return [];
    const change = { hp: scores.hp.value - was.scores.hp.value, wil: scores.sys.value - was.scores.sys.value };
    const same = change.hp === 0 && change.wil === 0 && canonical(state) === canonical(was.state);
    return same ? [] : [{ do: "actor", actor: id, change, set: { state } }];
  });
}

/** A foe's scores are left out, since everyone reads the card. */
export function lineOf({ key, ship: id, words, save, results }: ShipEvent, play: Encounter): Line {
  if (!save) return { key: `Ship.Event.${key}`, words, dice: results };
  const ship = play.ship(id);
  const { by, ability, score, stance, passed } = save;
  const parts = [
    ...(ship?.foe ? [] : [{ key: "Save.Against", words: { score } }]),
    ...(stance === "normal" ? [] : [{ key: `Stance.${stance}` }]),
    { key: passed ? "Save.Passed" : "Save.Failed" },
  ];
  return {
    key: "Ship.Event.save",
    words: { name: by || (ship?.name ?? "") },
    labels: { ability: `Ability.${ability}.Short` },
    parts,
    dice: save.results,
  };
}
