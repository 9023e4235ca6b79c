import { personOf } from "../../data/actors/models.ts";
import type { Line } from "../../data/messages/report.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { actorByUuid } from "../../platform/lookup.ts";
import { iconPath } from "../../platform/templates.ts";
import { isSealed } from "../../rules/inventory/equipping.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { type Burning, passShipTime, treatPatient } from "../../rules/ships/clock.ts";
import { type Ship, workingModule } from "../../rules/ships/ship.ts";
import { EVERYONE, isHidden, postReport, referees } from "../cards.ts";
import { runPlan, type Step } from "../plans.ts";
import { lineOf, stepsOf, theFleet } from "./fleet.ts";
import { hurtByEffect } from "./hits.ts";
import { fireSalvo } from "./salvos.ts";

/** One jump of the clock puts no more rounds of a fire than this on its card. */
const MAX_BURNS = 12;

/** Patients leave when they are whole, or gone. While the sickbay is out of order their hours pass for nothing. */
function treatPatients(play: Encounter, ship: Ship): Step[] {
  const working = workingModule(ship, "sickbay", play.now);
  const steps: Step[] = [];
  ship.state.patients = ship.state.patients.flatMap((before) => {
    const defence = personOf(actorByUuid(before.actor))?.defence;
    if (!defence || defence.dead) return [];
    const { patient, str, results } = treatPatient(
      before,
      working && !defence.deprived ? defence.missing.str : 0,
      play.now,
      play.dice,
    );
    if (str > 0) {
      steps.push({ do: "actor", actor: patient.actor, change: { str } });
      play.tell(ship, "treated", { name: patient.name, str }, results);
    }
    return str < defence.missing.str ? patient : [];
  });
  return steps;
}

async function burn({ ship, fire, rounds }: Burning): Promise<void> {
  const victim = ship.crew.some(({ actor }) => actor === fire.victim) ? actorByUuid(fire.victim) : null;
  const person = personOf(victim);
  if (victim && person && !person.defence.dead && !isSealed(person.kits))
    await hurtByEffect(victim, "fire", fire.id, Math.min(rounds, MAX_BURNS));
}

function isHiding(ship: string): boolean {
  const actor = actorByUuid(ship);
  return actor !== null && isHidden(actor);
}

/** Inside the referee's queue: brings every ship up to the clock. */
export async function followClockAboard(from: number): Promise<void> {
  const fleet = theFleet();
  const { value } = await rollAsNeeded([], false, (dice) => {
    const play = new Encounter(fleet, game.time.worldTime, dice);
    return { play, fires: passShipTime(play, from), cures: play.fleet.flatMap((ship) => treatPatients(play, ship)) };
  });
  const { play, fires, cures } = value;
  await runPlan(foundry.utils.randomID(), [], [...stepsOf(play, fleet), ...cures]);

  // What only concerns foes is the referee's business.
  const isOpen = ({ ship: id, key }: { ship: string; key: string }): boolean =>
    !play.ship(id)?.foe || (["save", "intercepted", "notIntercepted", "ordnanceLost"].includes(key) && !isHiding(id));
  for (const open of [true, false]) {
    const lines: Line[] = play.events.filter((event) => isOpen(event) === open).map((event) => lineOf(event, play));
    const report = { img: iconPath("spaceship"), title: { key: "Time.Passes" }, lines };
    if (lines.length > 0) await postReport(report, { speaker: null, audience: open ? EVERYONE : referees() });
  }
  for (const salvo of play.salvos) {
    const id = foundry.utils.randomID();
    await fireSalvo(salvo, { strike: id, card: id, dice: {}, audience: EVERYONE });
  }
  for (const fire of fires) await burn(fire);
}
