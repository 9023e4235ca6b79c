/** A rest, taken by someone as time sees them. */
import { bounded, changed } from "../characters/change.ts";
import { type Recovery, type Rest, takeRest } from "../characters/rest.ts";
import { growthChange, outliveScar, scarRule, WALLOPED } from "../characters/scars.ts";
import { renewUses } from "./timers.ts";
import {
  endConditions,
  hasCondition,
  isScarredWith,
  type NamedDice,
  type TimedPerson,
  type TimeEvent,
} from "./world.ts";

/** A few hours' rest is what the Walloped wait for. It ends their deprivation, unless something else causes it too. */
function sleepOffScars(person: TimedPerson, dice: NamedDice): TimeEvent[] {
  return person.scars
    .filter(({ row, growth }) => row === WALLOPED && !growth)
    .map((scar): TimeEvent => {
      const results = scarRule(WALLOPED).dice.map(dice("scar", person.id, scar.id));
      const growth = outliveScar(WALLOPED, results, person.scarScores);
      scar.growth = growth;
      person.scarScores[growth.score] = growth.after;
      person.pools = changed(person.pools, bounded(growthChange([growth]), person.pools));
      const { hunger, airless } = person.conditions.deprived ?? {};
      if (!hunger && !airless && !isScarredWith(person, "deprived")) endConditions(person, ["deprived"]);
      return { kind: "scarHealed", person: person.id, item: scar.id, about: scar.name };
    });
}

/** Changes the person in place. Gives why they recovered nothing, if so, and the scars that healed. */
export function restPerson(
  person: TimedPerson,
  rest: Rest,
  dice: NamedDice,
): { barredBy: Recovery["barredBy"]; events: TimeEvent[] } {
  const events = rest === "short" || hasCondition(person, "dead") ? [] : sleepOffScars(person, dice);
  const conditions = new Set(Object.keys(person.conditions));
  const { barredBy, change, lifted, clearsFatigue } = takeRest(rest, person.pools, conditions);
  person.pools = changed(person.pools, change);
  endConditions(person, lifted);
  if (clearsFatigue) person.fatigue = 0;
  // A table that never moves the clock still gets its daily uses back by sleeping.
  for (const implant of person.implants.filter(({ lastUse }) => lastUse.at !== null)) {
    if (rest === "short") implant.lastUse.running = 0;
    else renewUses(implant);
  }
  return { barredBy, events };
}
