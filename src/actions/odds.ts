/** Gathers what the odds are worked out from. Nothing is rolled or written. */
import { personOf, vehicleOf, victimOf } from "../data/actors/models.ts";
import { mayObserve, targetedTokens } from "../platform/lookup.ts";
import type { Strike } from "../rules/combat/strike.ts";
import type { OddsTarget } from "../rules/odds/chances.ts";
import type { Fighter } from "../rules/odds/simulation.ts";
import { carryOutOrder } from "../rules/ships/actions.ts";
import { Encounter } from "../rules/ships/encounter.ts";
import type { Order } from "../rules/ships/orders.ts";
import { isConcealed, partyOf, refTo } from "./attack/parties.ts";
import { attacksOf, buildStrike, isFollowUp, objectionTo, strikeWith } from "./attack/strikes.ts";
import { theFleet } from "./ships/fleet.ts";
import { attackOf } from "./ships/salvos.ts";

export interface Mark {
  actor: Actor.Implementation;
  name: string;
  defence: OddsTarget;
}

/** The user's targets, but only those whose numbers they may see. */
export function visibleMarks(): Mark[] {
  return targetedTokens().flatMap((token) => {
    const { actor, name } = token;
    const defence = victimOf(actor)?.defence;
    if (!actor || !defence || defence.dead || !mayObserve(actor) || isConcealed(partyOf(actor, token), game.user))
      return [];
    return { actor, name, defence: { ...defence, doomed: actor.itemTypes.scar.some(({ system }) => system.dooms) } };
  });
}

/** The order is played out on a copy of the fleet, so that locks, boosts and jamming count. Firing rolls no dice. */
function gunStrike(ship: Actor.Implementation, gun: Item.Implementation | null, target: string): Strike | null {
  const play = new Encounter(theFleet(), game.time.worldTime, () => 1);
  const by = play.ship(ship.uuid)?.crew.find(({ seat, able }) => seat === "gunner" && able)?.actor ?? "";
  const order: Order = {
    action: "fire",
    seat: "gunner",
    by,
    target,
    subject: gun?.id ?? null,
    called: null,
    rounds: 1,
  };
  if (!play.ship(ship.uuid) || carryOutOrder(play, ship.uuid, order, { id: "odds", targetHasActed: false }, true))
    return null;
  const [salvo] = play.salvos;
  return (salvo && attackOf(salvo, "odds").strikes[0]) ?? null;
}

/** What a click on a weapon, or on bare hands, would bring against a target. Null if it would be refused. */
export function strikeAgainst(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  { actor: target }: Mark,
): Strike | null {
  if (vehicleOf(actor)) return gunStrike(actor, weapon, target.uuid);
  if (actor.pack || !actor.isOwner || objectionTo(actor, weapon, [])) return null;
  const strike = buildStrike(
    { id: "odds", attacker: refTo(actor), weapon: weapon?.uuid ?? null, stance: "normal", clumsyRoll: null },
    [],
    game.user,
  );
  return { ...strike, followUp: isFollowUp(strike, target.uuid) };
}

/** As they stand now. What a fight would use up is left out. */
export function fighterOf(actor: Actor.Implementation): Fighter | null {
  const defence = personOf(actor)?.defence;
  const lasting = attacksOf(actor).filter(
    ({ system }) => system.form !== "thrown" && system.uses.max === 0 && system.quantity > 0,
  );
  return defence ? { defence, strikes: [...lasting, null].map((weapon) => strikeWith(actor, weapon, "odds")) } : null;
}
