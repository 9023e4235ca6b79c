import * as v from "valibot";
import { actorByUuid, nameOf, openSheet, requireActor } from "../../common/lookup.ts";
import { Refusal, requireReferee, saved } from "../../common/refusal.ts";
import { missingSight, type TokenLook } from "../../common/token-defaults.ts";
import { framedFor } from "../../data/actors/artwork.ts";
import { crewShipData } from "../../data/actors/defaults.ts";
import { shipOf } from "../../data/actors/fleet.ts";
import { activeCrew, requirePerson } from "../../data/actors/models.ts";
import { requireVehicle, withoutPlayers } from "../../data/actors/ships.ts";
import { VehicleData } from "../../data/actors/vehicle.ts";
import { controlledActor, requireOwner } from "../../operations/permissions.ts";
import { defineOperation } from "../../operations/requests.ts";
import { defineStep } from "../../operations/steps.ts";
import { isHiddenFoe, isKnownTo } from "../../operations/visibility.ts";
import { dayTime, openDays, timerTime } from "../../platform/clock.ts";
import { needsSickbay } from "../../rules/combat/healing.ts";
import { afterWaking } from "../../rules/days/stasis.ts";
import { afterLeavingSeat, displacedFromSeat, seatsFor } from "../../rules/ships/seats.ts";
import { workingModule } from "../../rules/ships/ship.ts";
import { SEATS, VEHICLE_SEATS } from "../../rules/ships/terms.ts";
import { dayOf } from "../../rules/time/clock.ts";
import { stabiliseSteps } from "../characters/stabilise.ts";

function stateOf(actor: Actor.Implementation): string {
  const source = actor.toObject();
  return JSON.stringify([source.system, source.items, source.effects]);
}

/** The crew has one ship. A lone token that is still its exact copy becomes that ship, and any others stay foes. */
async function linkOrReleaseCopies(ship: Actor.Implementation): Promise<void> {
  const copies = ship.getDependentTokens().filter(({ actorLink }) => !actorLink);
  const [only, another] = copies;
  if (only?.actor && !another && stateOf(only.actor) === stateOf(ship)) {
    await only.update({ name: ship.name, actorLink: true, disposition: crewShipData(true).prototypeToken.disposition });
    return;
  }
  for (const actor of copies.flatMap((token) => token.actor ?? [])) {
    const { ours, crew } = requireVehicle(actor);
    const own = crew.filter((member) => !actorByUuid(member.actor)?.hasPlayerOwner);
    if (!ours)
      await actor.update({ system: { ours, crew: own }, ownership: crewShipData(false).ownership }, { diff: false });
  }
}

/** A token's own actor lives and dies with its scene, so a prize becomes an actor of the world, and the token its link. */
async function claimPrize(ship: Actor.Implementation, token: TokenDocument.Implementation): Promise<void> {
  const { prototypeToken, ownership } = crewShipData(true);
  // A duplicated scene's tokens keep their ids, so the scene's id is part of the prize's.
  const [{ name }, _id] = [token, `${token.parent?.id?.slice(0, 6)}${token.id?.slice(6)}`];
  const prize = new Actor.implementation({ ...ship.toObject(), _id, ownership });
  prize.updateSource({ name, folder: null, system: { ours: true }, prototypeToken: { ...prototypeToken, name } });
  prize.updateSource(framedFor(prize, true));
  if (!game.actors.has(_id)) saved(await Actor.implementation.create(prize.toObject(), { keepId: true }));
  const shown = ship.sheet instanceof foundry.applications.api.ApplicationV2 && ship.sheet.rendered && ship.sheet;
  if (shown) await shown.close();
  saved(
    await token.update({
      actorId: _id,
      actorLink: true,
      disposition: prototypeToken.disposition,
      ...(token.texture.src === ship.img && { texture: { src: prize.img } }),
      ...missingSight(token),
    }),
  );
  for (const { combatants } of game.combats)
    await combatants.find((each) => each.token === token)?.update({ actorId: _id });
  if (shown) await openSheet(game.actors.get(_id));
}

/** Makes a ship the crew's, or gives it back to the referee. */
export async function setOurs(ship: Actor.Implementation, ours: boolean): Promise<void> {
  requireReferee();
  const { prototypeToken, ownership } = crewShipData(ours);
  if (ours && ship.token) return claimPrize(ship, ship.token);
  if (ours && !ship.token) await linkOrReleaseCopies(ship);
  // Sight that the referee has set is kept.
  const sightOf = (token: TokenLook): TokenLook => (ours ? missingSight(token) : {});
  const { sight: _sight, ...side } = prototypeToken;
  const [was, framed] = [ship.img, framedFor(ship, ours)];
  await ship.update({
    ...(framed.img && { img: framed.img }),
    system: { ours, ...(!ours && withoutPlayers(requireVehicle(ship))) },
    ownership,
    ...(!ship.token && { prototypeToken: { ...side, ...framed.prototypeToken, ...sightOf(ship.prototypeToken) } }),
  });
  await ship.token?.update({ disposition: side.disposition });
  const pictureOf = ({ texture }: TokenDocument.Implementation): object =>
    texture.src === was ? (framed.prototypeToken ?? {}) : {};
  const tokens = ship.getDependentTokens({ linked: !ship.token });
  await Promise.all(tokens.map((token) => token.update({ ...sightOf(token), ...pictureOf(token) })));
}

const Change = v.variant("kind", [
  v.object({ kind: v.picklist(["sit", "leave"]), seat: v.picklist(SEATS), actor: v.string() }),
  v.object({ kind: v.picklist(["admit", "discharge", "sleep", "wake"]), actor: v.string() }),
  v.object({ kind: v.literal("unlock"), target: v.string() }),
  v.object({ kind: v.literal("dropCourse") }),
  v.object({ kind: v.literal("seatAll") }),
  v.object({ kind: v.literal("aim"), target: v.nullable(v.string()) }),
]);
export type CrewChange = v.InferOutput<typeof Change>;

const Request = v.object({ ship: v.string(), change: Change });

/** The seats that one click would give: to the whole crew or, for a player who does not own the ship, to their own. */
export function newcomers(ship: Actor.Implementation, user: User.Implementation): VehicleData["crew"] {
  const { crew, starship } = requireVehicle(ship);
  const people = activeCrew()
    .filter((actor) => !isHiddenFoe(actor) && [ship, actor].some((each) => each.testUserPermission(user, "OWNER")))
    .map((actor) => ({ actor: actor.uuid, wil: requirePerson(actor).effective.wil }));
  return seatsFor(crew, people, starship ? SEATS : VEHICLE_SEATS).map((seated) => ({
    ...seated,
    name: nameOf(requireActor(seated.actor)),
  }));
}

/** Someone's own player or the ship's owner can move them. Anyone aboard can clear the place of someone who is gone. */
function requireSeatPermission(ship: Actor.Implementation, uuid: string, user: User.Implementation): void {
  const actor = actorByUuid(uuid);
  if (actor && !ship.testUserPermission(user, "OWNER")) requireOwner(actor, user);
}

function updateFor(ship: Actor.Implementation, change: CrewChange, user: User.Implementation): Record<string, unknown> {
  const { crew, state } = requireVehicle(ship);
  if (change.kind === "unlock")
    return { state: { locks: state.locks.filter(({ target }) => target !== change.target) } };
  if (change.kind === "seatAll") return { crew: [...crew, ...newcomers(ship, user)] };
  if (change.kind === "aim") {
    if (change.target && !isKnownTo(requireActor(change.target), user)) throw new Refusal("Unseen");
    return { state: { target: change.target } };
  }
  if (change.kind === "dropCourse") return { state: { timers: state.timers.filter(({ kind }) => kind !== "plot") } };
  requireSeatPermission(ship, change.actor, user);
  const patients = state.patients.filter(({ actor }) => actor !== change.actor);
  if (change.kind === "discharge") return { state: { patients } };
  const sleepers = state.sleepers.filter(({ actor }) => actor !== change.actor);
  if (change.kind === "wake") return { state: afterWaking(state, change.actor, dayOf(dayTime()), openDays()) };
  if (change.kind === "leave") return afterLeavingSeat(crew, state, change);

  const actor = requireActor(change.actor);
  requireOwner(actor, user);
  const { defence } = requirePerson(actor);
  const name = nameOf(actor);
  if (!("seat" in change)) {
    const now = timerTime();
    if (defence.dead) throw new Refusal("Dead", { name });
    if (change.kind === "sleep") {
      if (!workingModule(shipOf(ship), "stasis", now)) throw new Refusal("Ship.noStasis");
      if (sleepers.length < state.sleepers.length) return {};
      return { state: { patients, sleepers: [...sleepers, { actor: actor.uuid, name, from: dayOf(dayTime()) }] } };
    }
    if (sleepers.length < state.sleepers.length) throw new Refusal("Ship.asleep");
    if (!workingModule(shipOf(ship), "sickbay", now)) throw new Refusal("Ship.noSickbay");
    if (!needsSickbay(defence)) throw new Refusal("Ship.noPatient", { name });
    const admitted = state.patients.find((each) => each.actor === actor.uuid) ?? {
      actor: actor.uuid,
      name,
      since: now,
      treated: 0,
    };
    return { state: { patients: [...patients, admitted] } };
  }
  const { seat } = change;
  const displaced = displacedFromSeat(crew, change);
  const taken = displaced.find((member) => actorByUuid(member.actor)?.testUserPermission(user, "OWNER") === false);
  if (taken && !ship.testUserPermission(user, "OWNER")) throw new Refusal("Ship.seatTaken", { name: taken.name });
  return { crew: [...crew.filter((member) => !displaced.includes(member)), { seat, actor: actor.uuid, name }] };
}

const crewShipStep = defineStep("crewShip", v.object({ ship: v.string() }), {
  write: async ({ ship }) => setOurs(requireActor(ship), true),
});

const changeCrew = defineOperation({
  name: "berth",
  schema: Request,
  once: "state",
  rights: ({ ship }, user) => controlledActor(ship, user),
  run({ change }, ship, { user }) {
    const actor = "actor" in change ? actorByUuid(change.actor) : null;
    const treated = change.kind === "admit" && actor ? stabiliseSteps(actor, true) : [];
    const boarded = change.kind === "sit" && actor?.hasPlayerOwner && user.isGM && !requireVehicle(ship).ours;
    return [
      [{ do: "actor", actor: ship.uuid, set: updateFor(ship, change, user) }, ...treated],
      boarded ? [crewShipStep({ ship: ship.uuid })] : [],
    ];
  },
});

export function requestCrewChange(ship: Actor.Implementation, change: CrewChange): Promise<unknown> {
  if (ship.pack) throw new Refusal("InPack");
  return changeCrew({ ship: ship.uuid, change });
}
