/** What runs out by itself: conditions and the sickbay within hours, and implants and artifacts over days. */
import { valueOf } from "../characters/change.ts";
import { ageImplant, IMPLANT_DIE, usesRenewed } from "../cybernetics/maintenance.ts";
import type { Dice } from "../dice/seeded.ts";
import { chargeAt } from "../inventory/artifacts.ts";
import { treatPatient } from "../ships/clock.ts";
import { type Ship, workingModule } from "../ships/ship.ts";
import { DAY, dayOf, SHIP_ROUND } from "../time/clock.ts";
import { endsWithTheFight, timerOf } from "../time/durations.ts";
import {
  type Conditioned,
  endConditions,
  hasCondition,
  type NamedDice,
  type TimedImplant,
  type TimedPerson,
  type TimeEvent,
} from "./world.ts";

/** Ends the conditions that have run out, and kills whoever had no aid. `from` dates those that had no date. */
export function passConditions(person: TimedPerson, from: number, now: number): TimeEvent[] {
  const events: TimeEvent[] = [];
  for (const [condition, onset] of Object.entries(person.conditions)) {
    const timer = onset && timerOf(condition, onset);
    if (!timer) continue;
    // One that came from a world with a later clock starts again here, or it would never end.
    const since = onset.since === undefined ? from : onset.since > now + SHIP_ROUND ? now : onset.since;
    onset.since = since;
    if (now < since + timer.lasts || (person.fighting && endsWithTheFight(condition, onset))) continue;
    // Venom wears off, but DEX 0 still paralyses.
    if (condition === "paralysed" && valueOf(person.pools, "dex") === 0) onset.lasts = 0;
    else if (!timer.fatal) endConditions(person, [condition]);
    else if (!hasCondition(person, "dead")) {
      person.conditions.dead = { fatal: true };
      events.push({ kind: condition === "critical" ? "bledOut" : "poisonKilled", person: person.id });
    }
  }
  return events;
}

/** Nothing else that a ship can have runs on the clock as a condition. */
export function passBonuses(hull: Conditioned, now: number): void {
  const over = Object.entries(hull.conditions).filter(
    ([, onset]) => onset?.lasts && now >= (onset.since ?? 0) + onset.lasts,
  );
  endConditions(
    hull,
    over.map(([condition]) => condition),
  );
}

/** Patients leave when they are whole, or gone. While the sickbay is out of order their hours pass for nothing. */
export function passSickbay(ship: Ship, people: readonly TimedPerson[], now: number, dice: NamedDice): TimeEvent[] {
  const events: TimeEvent[] = [];
  ship.state.patients = ship.state.patients.flatMap((before) => {
    const person = people.find(({ id }) => id === before.actor);
    if (!person || hasCondition(person, "dead")) return [];
    const missing = Math.max(0, person.pools.str.max - person.pools.str.value);
    const heals = workingModule(ship, "sickbay", now) && !hasCondition(person, "deprived");
    let hour = before.treated;
    const hourly: Dice = (faces) => dice("sickbay", person.id, before.since, hour++)(faces);
    const { patient, str, results } = treatPatient(before, heals ? missing : 0, now, hourly);
    person.pools.str.value += str;
    if (str > 0) events.push({ kind: "treated", person: person.id, amount: str, results });
    return str < missing ? patient : [];
  });
  return events;
}

/**
 * Moves back the dates that lie days ahead, by whole days. They come of something begun while days were open, when the
 * clock is then turned back or only the date is set, and of imports from a world with a later clock.
 */
export function pullDatesBack(person: TimedPerson, now: number): void {
  const lead = (time: number, from = now): number => Math.max(0, dayOf(time) - dayOf(from)) * DAY;
  const { deprived } = person.conditions;
  if (deprived) deprived.since = (deprived.since ?? now) - lead(deprived.since ?? now);
  if (person.joinedOn !== null) person.joinedOn = Math.min(person.joinedOn, dayOf(now));
  person.fedDays = [...new Set(person.fedDays.map((day) => Math.min(day, dayOf(now))))];
  for (const { maintenance, lastUse } of person.implants) {
    const ahead = lead(maintenance.servicedAt ?? now);
    for (const key of ["servicedAt", "recoveringUntil", "nextSaveAt"] as const) {
      const time = maintenance[key];
      if (time !== null) maintenance[key] = time - Math.max(ahead, lead(time, now + IMPLANT_DIE * DAY));
    }
    if (lastUse.at !== null) lastUse.at -= lead(lastUse.at);
  }
  for (const { charge, rechargeDays } of person.artifacts)
    if (charge.readyAt !== null) charge.readyAt -= lead(charge.readyAt, now + rechargeDays * DAY);
}

export function renewUses(implant: TimedImplant): void {
  implant.uses.value = implant.uses.max;
  implant.lastUse = { at: null, running: 0 };
}

/** Brings implants and artifacts up to `now`, on the time for days. */
export function passGear(
  person: TimedPerson,
  span: { from: number; now: number },
  serviceDays: number,
  dice: NamedDice,
): TimeEvent[] {
  const events: TimeEvent[] = [];
  const tell = (kind: TimeEvent["kind"], { id, name }: { id: string; name: string }, amount?: number): void =>
    void events.push({ kind, person: person.id, item: id, about: name, amount });
  // An undated item of someone who joined later is as old as their time with the crew.
  const from = Math.max(span.from, Math.min(span.now, (person.joinedOn ?? -Infinity) * DAY));
  if (person.joinedOn !== null && span.now < person.joinedOn * DAY) return events;
  for (const artifact of person.artifacts) {
    const charge = chargeAt(artifact.charge, { minWil: 0, rechargeDays: artifact.rechargeDays }, span.now, from);
    if (charge.uses.value > artifact.charge.uses.value) tell("recharged", artifact);
    artifact.charge = charge;
  }
  for (const implant of hasCondition(person, "dead") ? [] : person.implants) {
    const { nextSaveAt, servicedAt } = implant.maintenance;
    // Each wait is named by the date that it runs from, so that it is the same however the days are stepped.
    let since = nextSaveAt ?? (servicedAt ?? from) + serviceDays * DAY;
    const days: Dice = (faces) => {
      const wait = dice("implant", person.id, implant.id, since)(faces);
      since += wait * DAY;
      return wait;
    };
    // Nobody keeps the service book of a creature, or of someone who is away.
    const aged = ageImplant(implant.maintenance, { from, now: span.now }, person.withCrew ? serviceDays : 0, days);
    implant.maintenance = aged.state;
    if (usesRenewed(implant.lastUse, span.now)) renewUses(implant);
    if (aged.recovered) tell("recovered", implant);
    if (aged.brokeDown) tell("brokeDown", implant);
    if (aged.saves > 0) tell("overload", implant, aged.saves);
  }
  return events;
}
