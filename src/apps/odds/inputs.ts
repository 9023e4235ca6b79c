/** Gathers what the odds are worked out from. Nothing is rolled or written. */
import { NO_ATTACK } from "../../actions/combat/attack.ts";
import { withTargets } from "../../actions/combat/edit-attack.ts";
import { hitSaveStance } from "../../actions/combat/hit-state.ts";
import { withAdjustments } from "../../actions/combat/hooks.ts";
import { strikeOfUse } from "../../actions/combat/item-strikes.ts";
import { attacksOf, buildStrike, isFollowUp, objectionTo, strikeWith } from "../../actions/combat/strikes.ts";
import { saveStance } from "../../actions/saves/hooks.ts";
import { attackOf } from "../../actions/ships/salvos.ts";
import { mayObserve } from "../../common/lookup.ts";
import { targetedTokens } from "../../common/tokens.ts";
import { allShipStates } from "../../data/actors/fleet.ts";
import { actorModel, personOf, vehicleOf } from "../../data/actors/models.ts";
import type { CardStrike } from "../../data/messages/attack.ts";
import { isConcealed, refTo, type TargetRef, toParticipant } from "../../operations/visibility.ts";
import { timerTime } from "../../platform/clock.ts";
import { conditionsThat } from "../../platform/open-lists.ts";
import { isHarmful } from "../../rules/combat/item-effects.ts";
import { type HitChances, hitChances, isCountable, type OddsTarget } from "../../rules/odds/chances.ts";
import { type Fighter, SQUAD_ATTACKS } from "../../rules/odds/simulation.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { carryOutOrder, type Order } from "../../rules/ships/orders.ts";

export interface Mark {
  actor: Actor.Implementation;
  ref: TargetRef;
  name: string;
  defence: OddsTarget;
}

/** The user's targets, but only those whose numbers they may see. */
export function visibleMarks(): Mark[] {
  return targetedTokens().flatMap((token) => {
    const { actor, name } = token;
    const defence = actorModel(actor)?.defence;
    if (!actor || !defence || defence.dead || !mayObserve(actor) || isConcealed(toParticipant(actor, token), game.user))
      return [];
    const doomed = actor.itemTypes.scar.some(({ system }) => system.dooms);
    return { actor, ref: refTo(actor, token), name, defence: { ...defence, doomed } };
  });
}

/** The order is played out on a copy of the fleet, so that locks, boosts and jamming count. Firing rolls no dice. */
function gunStrike(ship: Actor.Implementation, gun: Item.Implementation | null, target: string): CardStrike | null {
  const play = new Encounter(allShipStates(), timerTime(), () => 1);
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
function strikeAgainst(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  target: Actor.Implementation,
): CardStrike | null {
  if (weapon && weapon.type !== "weapon") {
    const own = actor.isOwner && !actor.pack ? strikeOfUse(actor, weapon, "use", true) : null;
    return own?.kind === "attack" || own?.effects.some(isHarmful) ? own : null;
  }
  if (vehicleOf(actor)) return gunStrike(actor, weapon, target.uuid);
  if (actor.pack || !actor.isOwner || objectionTo(actor, weapon, [])) return null;
  const strike = buildStrike(
    { id: "odds", attacker: refTo(actor), weapon: weapon?.uuid ?? null, stance: "normal", clumsyRoll: null },
    [],
    game.user,
  );
  return { ...strike, followUp: isFollowUp(strike, target.uuid) };
}

/** The attack is aimed as a click would aim it, so that what other modules do to it and to its saves counts. */
export function chancesAgainst(
  actor: Actor.Implementation,
  weapon: Item.Implementation | null,
  mark: Mark,
): HitChances | null {
  const own = strikeAgainst(actor, weapon, mark.actor);
  if (!own || !isCountable(own)) return null;
  const { strikes, targets } = withAdjustments(withTargets({ ...NO_ATTACK, strikes: [own] }, [mark.ref], game.user));
  const [[strike], [target]] = [strikes, targets];
  if (!strike || !target) return null;
  return hitChances({ ...own, adjustments: strike.adjustments }, mark.defence, {
    clumsy: own.clumsySave ? saveStance({ actor, ability: "str", reason: "clumsy" }) : "normal",
    ofTarget: (save) => hitSaveStance(target, save),
  });
}

/** An actor as a fighter, as they stand now. Weapons that a fight would use up are left out. */
export function fighterOf(actor: Actor.Implementation): Fighter | null {
  const defence = personOf(actor)?.defence;
  const lasting = attacksOf(actor).filter(
    ({ system }) => system.form !== "thrown" && system.uses.max === 0 && system.quantity > 0,
  );
  const strikes = (weapons: readonly Item.Implementation[]): CardStrike[] =>
    [...weapons, null].map((weapon) => strikeWith(actor, weapon, "odds"));
  const alone = lasting.filter(({ system }) => !SQUAD_ATTACKS.includes(system.key));
  return defence
    ? {
        defence,
        stoppedBy: conditionsThat("stops"),
        strikes: strikes(lasting),
        ...(alone.length < lasting.length && { alone: strikes(alone) }),
      }
    : null;
}
