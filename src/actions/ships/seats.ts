import * as v from "valibot";
import { missingSight, type TokenLook } from "../../common/token-defaults.ts";
import { crewShipData } from "../../data/actors/defaults.ts";
import { actorByUuid, nameOf, requireActor } from "../../platform/lookup.ts";
import { Refusal, requireOwner } from "../../platform/refusal.ts";
import { type Operation, requireReferee, requireWritable, submit } from "../../platform/relay.ts";
import { workingModule } from "../../rules/ships/ship.ts";
import { SEATS } from "../../rules/ships/terms.ts";
import { setConditions } from "../conditions.ts";
import { requirePerson } from "../saves.ts";
import { requireHandler, requireVehicle } from "./access.ts";
import { shipOf } from "./fleet.ts";

function stateOf(actor: Actor.Implementation): string {
  const source = actor.toObject();
  return JSON.stringify([source.system, source.items, source.effects]);
}

/** The crew has one ship. A lone token that is still its exact copy becomes that ship, and any others stay foes. */
async function sortOutCopies(ship: Actor.Implementation): Promise<void> {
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

/** Makes a ship the crew's, or gives it back to the referee. */
export async function setOurs(ship: Actor.Implementation, ours: boolean): Promise<void> {
  requireReferee();
  const { prototypeToken, ownership } = crewShipData(ours);
  if (ours && !ship.token) await sortOutCopies(ship);
  // Sight that the referee has set is kept.
  const sightOf = (token: TokenLook): TokenLook => (ours ? missingSight(token) : {});
  const { sight: _sight, ...side } = prototypeToken;
  await ship.update({
    system: { ours },
    ownership,
    ...(!ship.token && { prototypeToken: { ...side, ...sightOf(ship.prototypeToken) } }),
  });
  await ship.token?.update({ disposition: side.disposition });
  await Promise.all(ship.getDependentTokens({ linked: !ship.token }).map((token) => token.update(sightOf(token))));
}

const Change = v.variant("kind", [
  v.object({ kind: v.picklist(["sit", "leave"]), seat: v.picklist(SEATS), actor: v.string() }),
  v.object({ kind: v.picklist(["admit", "discharge"]), actor: v.string() }),
  v.object({ kind: v.literal("unlock"), target: v.string() }),
  v.object({ kind: v.literal("dropCourse") }),
]);
export type Berthing = v.InferOutput<typeof Change>;

const Request = v.object({ ship: v.string(), change: Change });

/** Someone's own player or the ship's owner can move them. Anyone aboard can clear the place of someone who is gone. */
function requireSay(ship: Actor.Implementation, uuid: string, user: User.Implementation): void {
  const actor = actorByUuid(uuid);
  if (actor && !ship.testUserPermission(user, "OWNER")) requireOwner(actor, user);
}

async function updateFor(ship: Actor.Implementation, change: Berthing, user: User.Implementation): Promise<object> {
  const { crew, state } = requireVehicle(ship);
  if (change.kind === "unlock")
    return { state: { locks: state.locks.filter(({ target }) => target !== change.target) } };
  if (change.kind === "dropCourse") return { state: { timers: state.timers.filter(({ kind }) => kind !== "plot") } };
  requireSay(ship, change.actor, user);
  const patients = state.patients.filter(({ actor }) => actor !== change.actor);
  if (change.kind === "discharge") return { state: { patients } };
  if (change.kind === "leave") {
    const left = crew.filter(({ seat, actor }) => seat !== change.seat || actor !== change.actor);
    const wings = state.wings.filter(({ by }) => change.seat !== "gunner" || by !== change.actor);
    const jam = change.seat === "comms" && state.jam?.by === change.actor ? null : state.jam;
    return { crew: left, state: { wings, jam } };
  }

  const actor = requireActor(change.actor);
  requireOwner(actor, user);
  const { defence } = requirePerson(actor);
  const name = nameOf(actor);
  if (!("seat" in change)) {
    const now = game.time.worldTime;
    if (!workingModule(shipOf(ship), "sickbay", now)) throw new Refusal("Ship.noSickbay");
    if (defence.dead) throw new Refusal("Dead", { name });
    if (defence.missing.str === 0 && !defence.critical) throw new Refusal("Ship.noPatient", { name });
    if (defence.critical) await setConditions(actor, ["stabilised"], true);
    await setConditions(actor, ["critical"], false);
    const admitted = state.patients.find((each) => each.actor === actor.uuid) ?? {
      actor: actor.uuid,
      name,
      since: now,
      treated: 0,
    };
    return { state: { patients: [...patients, admitted] } };
  }
  // There is room for many gunners, and for one in each other seat.
  const { seat } = change;
  const displaced = crew.filter((member) => member.seat === seat && (seat !== "gunner" || member.actor === actor.uuid));
  const taken = displaced.find((member) => actorByUuid(member.actor)?.testUserPermission(user, "OWNER") === false);
  if (taken && !ship.testUserPermission(user, "OWNER")) throw new Refusal("Ship.seatTaken", { name: taken.name });
  return { crew: [...crew.filter((member) => !displaced.includes(member)), { seat, actor: actor.uuid, name }] };
}

export const berthOperation: Operation<v.InferOutput<typeof Request>> = {
  name: "berth",
  schema: Request,
  async run({ ship: uuid, change }, user) {
    const ship = requireActor(uuid);
    requireHandler(ship, user);
    requireWritable(ship);
    await ship.update({ system: await updateFor(ship, change, user) });
    const boarded = change.kind === "sit" && actorByUuid(change.actor)?.hasPlayerOwner;
    if (boarded && user.isGM && !requireVehicle(ship).ours) await setOurs(ship, true);
  },
};

export function requestBerth(ship: Actor.Implementation, change: Berthing): Promise<void> {
  if (ship.pack) throw new Refusal("InPack");
  return submit(berthOperation, { ship: ship.uuid, change });
}
