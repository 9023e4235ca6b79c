/** The rows of the fight screen, with what this user may see and do. */
import { isDown, isFoe } from "../../actions/combat/sides.ts";
import { attacksOf, profileOf } from "../../actions/combat/strikes.ts";
import { scoreKey } from "../../actions/ships/labels.ts";
import { newcomers } from "../../actions/ships/seats.ts";
import { stepOf } from "../../common/fights.ts";
import { t } from "../../common/language.ts";
import { mayObserve } from "../../common/lookup.ts";
import { ringOf } from "../../data/actors/artwork.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { actorModel, personOf, vehicleOf } from "../../data/actors/models.ts";
import { hitsAwaitingSaves } from "../../data/actors/stray-saves.ts";
import { canControl } from "../../operations/permissions.ts";
import { mayKnow, toParticipant } from "../../operations/visibility.ts";
import { BANDS } from "../../rules/combat/ranges.ts";
import { wielder } from "../../rules/combat/wielding.ts";
import { formatDamage } from "../../rules/dice/damage-dice.ts";
import { aimView, seatViews } from "../../sheets/ships/seats.ts";
import { statusViews } from "../../sheets/ships/status.ts";
import { conditionViews } from "../../sheets/views/conditions.ts";
import { wilCostLabel } from "../../sheets/views/rows.ts";

/** The fight in view or, with none, the running one that moved last among those that this user is in. */
export function currentFight(): Combat.Implementation | undefined {
  const own = game.combats.filter(({ started, combatants }) => started && combatants.some(({ isOwner }) => isOwner));
  return game.combat ?? own.sort((a, b) => stepOf(a) - stepOf(b)).at(-1);
}

export function isShown({ actor, hidden, token }: Combatant.Implementation): boolean {
  if (game.user.isGM || actor?.isOwner) return true;
  return !hidden && actor !== null && mayKnow(toParticipant(actor, token), game.user);
}

/** What someone can point at another: their weapons, bare hands, and the talents that harm or heal. */
export function meansOf(actor: Actor.Implementation): { id: string; name: string; formula: string; empty: boolean }[] {
  const person = personOf(actor);
  if (!person || !actor.isOwner) return [];
  const wield = wielder(person.kits);
  const weapons = [...attacksOf(actor), ...(actor.type === "character" ? [null] : [])].map((weapon) => {
    const { damage } = profileOf(actor, weapon, wield);
    const formula = damage ? formatDamage(damage) : t("Attack.Effect");
    return {
      id: weapon?.id ?? "",
      name: weapon?.name ?? t("Attack.Unarmed"),
      formula,
      empty: weapon?.system.quantity === 0,
    };
  });
  const talents = actor.itemTypes.talent
    .filter(({ system }) => !person.psionicsInhibited && (system.damage !== "" || system.mends))
    .map(({ id, name, system }) => ({ id: id ?? "", name, formula: wilCostLabel(system), empty: false }));
  return [...weapons, ...talents];
}

function figuresOf(actor: Actor.Implementation) {
  const [person, vehicle] = [personOf(actor), vehicleOf(actor)];
  const pool = (label: string, value: number, max: number) => ({
    label: t(label),
    value: `${value}/${max}`,
    lowered: value < max,
  });
  const model = person ?? vehicle;
  if (!model || !mayObserve(actor)) return [];
  return [
    pool(vehicle ? scoreKey("hp") : "Vitals.Hp", model.effective.hp, model.effectiveMax.hp),
    ...(person ? [pool("Ability.str.Short", person.effective.str, person.effectiveMax.str)] : []),
    ...(vehicle ? [pool(scoreKey("int"), vehicle.effective.int, vehicle.effectiveMax.int)] : []),
    { label: t("Vitals.Armor"), value: String(model.effective.armor), lowered: false },
  ];
}

/** A ship's situation, and the seats from which this user can give an order. */
function shipParts(actor: Actor.Implementation) {
  const ship = shipOf(actor);
  const seats = seatViews(actor, ship)
    .map((seat) => ({
      ...seat,
      take: false,
      occupants: seat.occupants
        .filter(({ actions }) => actions.length > 0)
        .map((each) => ({ ...each, canLeave: false })),
    }))
    .filter(({ occupants }) => occupants.length > 0);
  return {
    seats: ship.wreck ? [] : seats,
    situation: mayObserve(actor) ? statusViews(actor, ship) : [],
    aim: !ship.wreck && aimView(actor),
    canSeat:
      !ship.foe && !ship.wreck && ship.crew.length === 0 && canControl(actor) && newcomers(actor, game.user).length > 0,
  };
}

export function rowOf(combatant: Combatant.Implementation) {
  const { id, actor, token, parent: combat } = combatant;
  const scale = vehicleOf(actor) ? actor?.type : "foot";
  const band = combatant.getFlag("plerion", "band") ?? "near";
  const name = actor && !combatant._source.name ? toParticipant(actor, token).name : combatant.name;
  const down = isDown(combatant);
  return {
    id,
    name,
    uuid: actor?.uuid,
    img: actor?.img ?? combatant.img,
    ring: actor && ringOf(actor),
    foe: isFoe(combatant),
    dead: actor?.statuses.has("dead"),
    down,
    unseen: combatant.hidden,
    saveDue: actor && !down && mayObserve(actor) && hitsAwaitingSaves(actor).length > 0,
    acting: combat?.started && combat.combatant === combatant,
    opens: actor?.visible,
    aimable: actorModel(actor) !== null,
    figures: actor ? figuresOf(actor) : [],
    conditions: actor
      ? conditionViews(actor).filter(
          ({ id: name, on }) => on && !(name === "dead" && vehicleOf(actor) && mayObserve(actor)),
        )
      : [],
    band: t(`Fight.Band.${scale}.${band}`),
    bands:
      combatant.isOwner && BANDS.map((word) => ({ word, on: word === band, label: t(`Fight.Band.${scale}.${word}`) })),
    means: actor && !actor.statuses.has("dead") ? meansOf(actor) : [],
    ...(actor && vehicleOf(actor) && shipParts(actor)),
  };
}
