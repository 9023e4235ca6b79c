import { actorByUuid } from "../../common/lookup.ts";
import { showingRefusals } from "../../common/refusal.ts";
import { iconPath } from "../../common/templates.ts";
import { allShipStates } from "../../data/actors/fleet.ts";
import { personOf } from "../../data/actors/models.ts";
import { EVERYONE, referees, reportStep } from "../../operations/cards.ts";
import { runPlan } from "../../operations/plans.ts";
import { mergePlans, type Plan, type PlanStep, withOptionalCards } from "../../operations/steps.ts";
import { isHidden } from "../../operations/visibility.ts";
import { rollAsNeeded } from "../../platform/dice.ts";
import { isSealed } from "../../rules/inventory/equipping.ts";
import { type Burning, passShipTime, treatPatient } from "../../rules/ships/clock.ts";
import { Encounter } from "../../rules/ships/encounter.ts";
import { type Ship, workingModule } from "../../rules/ships/ship.ts";
import { effectDamagePlan } from "../combat/effect-damage.ts";
import { lineOf, stepsOf } from "./encounters.ts";
import { salvoStep } from "./salvos.ts";

/** One jump of the clock puts no more rounds of a fire than this on its card. */
const MAX_BURNS = 12;

/** Patients leave when they are whole, or gone. While the sickbay is out of order their hours pass for nothing. */
function treatPatients(play: Encounter, ship: Ship): PlanStep[] {
  const working = workingModule(ship, "sickbay", play.now);
  const steps: PlanStep[] = [];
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

async function burnPlan({ ship, fire, rounds }: Burning): Promise<Plan> {
  const victim = ship.crew.some(({ actor }) => actor === fire.victim) ? actorByUuid(fire.victim) : null;
  const person = personOf(victim);
  const exposed = victim && person && !person.defence.dead && !isSealed(person.kits);
  return exposed ? effectDamagePlan(victim, "fire", fire.id, Math.min(rounds, MAX_BURNS)) : [];
}

function isHiding(ship: string): boolean {
  const actor = actorByUuid(ship);
  return actor !== null && isHidden(actor);
}

/** Inside the referee's queue: brings every ship up to the clock. */
export async function followClockAboard(from: number): Promise<void> {
  const fleet = allShipStates();
  const { value } = await rollAsNeeded([], false, (dice) => {
    const play = new Encounter(fleet, game.time.worldTime, dice);
    return { play, fires: passShipTime(play, from), cures: play.fleet.flatMap((ship) => treatPatients(play, ship)) };
  });
  const { play, fires, cures } = value;

  // What only concerns foes is the referee's business.
  const isOpen = ({ ship: id, key }: { ship: string; key: string }): boolean =>
    !play.ship(id)?.foe || (["save", "intercepted", "notIntercepted", "ordnanceLost"].includes(key) && !isHiding(id));
  const reports = [true, false].flatMap((open) => {
    const lines = play.events.filter((event) => isOpen(event) === open).map((event) => lineOf(event, play));
    const report = { img: iconPath("spaceship"), title: { key: "Time.Passes" }, lines };
    return lines.length > 0 ? reportStep(report, { speaker: null, audience: open ? EVERYONE : referees() }) : [];
  });
  const salvos = play.salvos.map((salvo) => {
    const id = foundry.utils.randomID();
    return salvoStep({ salvo, strike: id, card: id, dice: {}, audience: [] });
  });
  const burns = await Promise.all(fires.map(burnPlan));
  const plan = [[], [...stepsOf(play, fleet), ...cures], reports, ...mergePlans(burns), salvos];
  await showingRefusals(() => runPlan(withOptionalCards(plan)));
}
