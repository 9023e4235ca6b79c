import { refusalFor, withAble } from "../../actions/ships/orders.ts";
import { t } from "../../common/language.ts";
import { actorByUuid, mayObserve, nameOf } from "../../common/lookup.ts";
import { allShipStates, shipOf } from "../../data/actors/fleet.ts";
import { personOf, vehicleOf } from "../../data/actors/models.ts";
import { canControl } from "../../operations/permissions.ts";
import { isKnownTo } from "../../operations/visibility.ts";
import { timerTime } from "../../platform/clock.ts";
import { actionsAt } from "../../rules/ships/crew-actions.ts";
import { isOffered, obstacleTo } from "../../rules/ships/orders.ts";
import { operatorAt } from "../../rules/ships/seats.ts";
import { aimedLocks, type CrewMember, type Ship } from "../../rules/ships/ship.ts";
import { type Seat, SEATS, VEHICLE_SEATS } from "../../rules/ships/terms.ts";

/** A button that cannot be used stays in reach, and says why. */
function actionViews(ship: Ship, seat: Seat, by: string) {
  const now = timerTime();
  const [aimed, fleet] = [aimedLocks(ship, now).length > 0, seat === "gunner" ? allShipStates() : []];
  return actionsAt(seat)
    .filter((action) => isOffered(ship, { action, seat, by }, now, fleet))
    .flatMap((action) => {
      // Someone who is in no state to act is asked about it on clicking, so that is no obstacle here.
      const obstacle = obstacleTo(withAble(ship, by), { action, seat, by }, now, fleet);
      const why = obstacle && refusalFor(obstacle, action).text;
      const view = (key: string) => ({
        action,
        why,
        called: key === "called",
        label: t(`Ship.Action.${key}.Label`),
        hint: why ?? t(`Ship.Action.${key}.Hint`),
      });
      return action === "fire" && aimed ? [view(action), view("called")] : [view(action)];
    });
}

function occupantView(ship: Ship, { actor: uuid, name, seat, save, able }: CrewMember, owner: boolean) {
  const actor = actorByUuid(uuid);
  const wing = seat === "gunner" && ship.state.wings.find(({ by }) => by === uuid);
  const facts = [
    ...(actor && mayObserve(actor) ? [`${t("Ability.wil.Short")} ${save}`] : []),
    ...(wing ? [t("Ship.Drones", { count: wing.count })] : []),
  ];
  return {
    by: uuid,
    name,
    img: actor?.img,
    fact: facts.join(" · "),
    trouble: !actor ? t("Ship.Missing") : able ? "" : t("Ship.Unable"),
    canLeave: owner || !actor || actor.isOwner,
    actions: actor?.isOwner ? actionViews(ship, seat, uuid) : [],
  };
}

function hasSomeoneElse(members: readonly CrewMember[]): boolean {
  const isFree = (actor: Actor.Implementation): boolean => !members.some((member) => member.actor === actor.uuid);
  return game.user.isGM || game.actors.some((actor) => actor.isOwner && personOf(actor) !== null && isFree(actor));
}

export function seatViews(actor: Actor.Implementation, ship: Ship) {
  const handles = canControl(actor) && !actor.pack;
  return (ship.starship ? SEATS : VEHICLE_SEATS).map((seat) => {
    const members = ship.crew.filter((member) => member.seat === seat);
    const systems = operatorAt(ship, seat, "", timerTime());
    const fact = `${t("Ability.sys.Short")} ${systems?.save}`;
    const stand = systems && {
      by: "",
      name: t(ship.foe ? "Ship.OwnCrew" : "Ship.Role.ai"),
      fact,
      actions: handles ? actionViews(ship, seat, "") : [],
    };
    const label = t(`Ship.Seat.${seat}`);
    const occupants = [
      ...members.map((member) => occupantView(ship, member, actor.isOwner)),
      ...(stand ? [stand] : []),
    ];
    return {
      ship: actor.uuid,
      seat,
      label,
      occupants,
      vacant:
        occupants.length === 0 &&
        actionsAt(seat)
          .filter((action) => isOffered(ship, { action, seat, by: "" }, timerTime()))
          .map((action) => t(`Ship.Action.${action}.Label`))
          .join(", "),
      take:
        handles &&
        (members.length === 0 || (seat === "gunner" && hasSomeoneElse(members))) &&
        t("Ship.TakeSeat", { seat: label }),
    };
  });
}

/** The seats that one person has, for their own sheet. */
export function ownSeatViews(person: Actor.Implementation, ships: readonly Actor.Implementation[]) {
  return ships.flatMap((actor) => {
    const ship = shipOf(actor);
    return ship.crew
      .filter((member) => member.actor === person.uuid)
      .map((member) => ({
        ship: actor.uuid,
        seat: member.seat,
        label: t(`Ship.Seat.${member.seat}`),
        occupants: [
          {
            ...occupantView(ship, member, false),
            name: ship.name,
            img: actor.img,
            fact: "",
            opensShip: actor.visible,
            trouble: member.able ? "" : t("Ship.UnableHere", { name: member.name }),
          },
        ],
      }));
  });
}

/** The label of the button that sets a ship's target, for those who may press it. */
export function aimView(actor: Actor.Implementation): string | null {
  const target = actorByUuid(vehicleOf(actor)?.state.target);
  if (!canControl(actor) || actor.pack) return null;
  const known = target && isKnownTo(target, game.user) && !target.statuses.has("dead");
  return known ? t("Ship.TargetIs", { name: nameOf(target) }) : t("Ship.PickTarget");
}
