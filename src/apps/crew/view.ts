/** What Home shows of the crew, its ship and the tools, for this user. */
import { heirLines } from "../../actions/campaign/deaths.ts";
import { locationOf } from "../../actions/galaxy/location.ts";
import { scoreKey } from "../../actions/ships/labels.ts";
import { newcomers } from "../../actions/ships/seats.ts";
import { countOf, foodOf } from "../../actions/time/world.ts";
import { OFFERS } from "../../chat/offers.ts";
import { formatNumber, t } from "../../common/language.ts";
import { mayObserve, nameOf, ownCharacter } from "../../common/lookup.ts";
import { ringOf } from "../../data/actors/artwork.ts";
import type { CharacterData } from "../../data/actors/character.ts";
import { activeCrew, allCharacters, awaitsHeir, characterOf, isWithCrew, vehicleOf } from "../../data/actors/models.ts";
import { allShips, requireVehicle, shipsSeating } from "../../data/actors/ships.ts";
import { isHiddenFoe } from "../../operations/visibility.ts";
import { chip } from "../../platform/labels.ts";
import { tools } from "../../platform/lazy.ts";
import { SCORES } from "../../rules/characters/change.ts";
import { isFull } from "../../rules/inventory/slots.ts";
import { conditionViews } from "../../sheets/views/conditions.ts";

function figuresOf(actor: Actor.Implementation, { effective, effectiveMax, load, credits }: CharacterData) {
  return {
    scores: SCORES.map((key) => ({
      key,
      value: effective[key],
      max: effectiveMax[key],
      lowered: effective[key] < effectiveMax[key],
    })),
    armor: effective.armor,
    load: { ...load, full: isFull(load) },
    rations: countOf(foodOf(actor)),
    credits: formatNumber(credits),
  };
}

/** A player sees the numbers only of those whom they may observe. */
export function crewRow(actor: Actor.Implementation, chosen: boolean) {
  const character = characterOf(actor);
  if (!character) return null;
  const { assistant, away, effective } = character;
  const seats = shipsSeating(actor).flatMap((ship) =>
    requireVehicle(ship).crew.flatMap((member) =>
      member.actor === actor.uuid && !isHiddenFoe(ship) ? t(`Ship.Seat.${member.seat}`) : [],
    ),
  );
  const dead = actor.statuses.has("dead");
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    ring: ringOf(actor),
    chosen,
    dead,
    absent: !isWithCrew(actor),
    role: [
      ...(assistant ? [t("Creator.Kind.assistant")] : []),
      ...(away && !dead ? [t("FIELDS.away.label")] : []),
      ...new Set(seats),
    ].join(", "),
    ...(mayObserve(actor) && figuresOf(actor, character)),
    conditions: conditionViews(actor).filter(({ on }) => on),
    dying: actor.statuses.has("critical") && effective.str > 0 && (game.user.isGM || (actor.isOwner && !dead)),
  };
}

export function shipCards() {
  return allShips()
    .filter((ship) => vehicleOf(ship)?.ours && mayObserve(ship))
    .sort((a, b) => Number(b.type === "starship") - Number(a.type === "starship"))
    .map((ship) => {
      const { effective, effectiveMax, fuel, credits, starship, defence } = requireVehicle(ship);
      const star = locationOf(ship)?.name;
      return {
        uuid: ship.uuid,
        name: nameOf(ship),
        img: ship.img,
        dead: defence.dead,
        place: star && t("Travel.At", { star }),
        figures: [
          {
            label: t(scoreKey("hp")),
            value: `${effective.hp}/${effectiveMax.hp}`,
            lowered: effective.hp < effectiveMax.hp,
          },
          { label: t(starship ? "Ship.FuelBarrels" : "Ship.FuelLitres"), value: formatNumber(fuel) },
          { label: t("Ship.Purse"), value: formatNumber(credits) },
        ],
        canSeat: starship && !defence.dead && newcomers(ship, game.user).length > 0,
      };
    });
}

/** Every other tool that this user may open. */
export function toolButtons() {
  const mayCreate = game.user.isGM || game.settings.get("plerion", "playersCreate");
  return [...tools]
    .filter(
      ([name, { referee }]) => name !== "crew" && (game.user.isGM || !referee) && (name !== "creator" || mayCreate),
    )
    .map(([name]) => ({ name, ...chip(`Tools.${name}`) }));
}

/** A player is greeted by name, and is shown the next thing to do. */
export function greeting() {
  if (game.user.isGM) return null;
  const own = [ownCharacter(), ...activeCrew()].find((actor) => actor?.isOwner && !actor.statuses.has("dead"));
  const mayCreate = game.settings.get("plerion", "playersCreate");
  const lost = allCharacters().find((actor) => actor.isOwner && awaitsHeir(actor));
  const fresh = t(mayCreate ? "Home.MakeOne" : "Home.AskForOne");
  return {
    title: lost ? t("Death.Title", { name: lost.name }) : t("Home.Welcome", { name: game.user.name }),
    text: lost ? t("Home.Bereaved") : own ? t("Home.Playing", { name: own.name }) : fresh,
    own: !lost && own?.uuid,
    canCreate: !own && !lost && mayCreate,
    heirs:
      lost &&
      heirLines(lost).flatMap(({ offer = "", subject, words }) =>
        OFFERS[offer]?.isFor?.(subject ?? "")
          ? { offer, subject, label: [t(`Report.Offer.${offer}`), words?.name].filter(Boolean).join(": ") }
          : [],
      ),
  };
}
