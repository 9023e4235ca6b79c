/** What the rules of time would change, in words. A preview and its card have the same lines. */
import type { I18nParams } from "../../common/language.ts";
import { actorByUuid, nameOf } from "../../common/lookup.ts";
import type { Line } from "../../data/messages/report.ts";
import { isPublicActor } from "../../operations/visibility.ts";
import { SCORES } from "../../rules/characters/change.ts";
import { MAX_MALFUNCTION_SAVES } from "../../rules/cybernetics/maintenance.ts";
import type { Account } from "../../rules/days/day.ts";
import type { Passing } from "../../rules/days/passing.ts";
import { hasCondition, type TimedPerson, type TimedWorld, type TimeEvent } from "../../rules/days/world.ts";
import { sum } from "../../rules/dice/formula.ts";
import type { ShipEvent } from "../../rules/ships/encounter.ts";
import { growthLine } from "../combat/hit-state.ts";
import { lineOf } from "../ships/encounters.ts";
import { changeBetween } from "./changes.ts";

const counted = (key: string, count: number, words: I18nParams): Line[] => (count > 0 ? [{ key, words }] : []);

function gainParts(before: TimedPerson, after: TimedPerson): Line[] {
  const change = changeBetween(before.pools, after.pools);
  const points = { ...change, wil: (change.wil ?? 0) - (change.spentWil ?? 0) };
  const fatigue = after.fatigue - before.fatigue;
  return [
    ...SCORES.flatMap((score) => counted(`Rest.Gain.${score}`, points[score] ?? 0, { points: points[score] ?? 0 })),
    ...counted("Rest.Gain.fatigue", -fatigue, { points: -fatigue }),
    ...counted("Upkeep.Tired", fatigue, { points: fatigue }),
  ];
}

function dayParts(before: TimedPerson, after: TimedPerson, account: Account): Line[] {
  const { asleep, hungry, airless, living, wage, unpaid, noEmployer } = account;
  const eaten = before.rations - after.rations;
  const employer = actorByUuid(after.employer);
  const payer = employer && isPublicActor(employer.uuid) ? nameOf(employer) : "";
  const revived = hasCondition(before, "deprived") && !hasCondition(after, "deprived");
  return [
    ...counted("Upkeep.Stasis", asleep, { days: asleep }),
    ...counted("Upkeep.Ate", eaten, { eaten, left: after.rations }),
    ...counted("Upkeep.Unfed", hungry, { days: hungry }),
    ...counted("Upkeep.Airless", airless, { days: airless }),
    ...counted("Upkeep.Revived", Number(revived), {}),
    ...counted("Upkeep.Living", living, { paid: living }),
    ...counted(payer ? "Upkeep.Wage" : "Upkeep.WageOnly", wage, { paid: wage, name: payer }),
    ...counted("Upkeep.Short", unpaid, { short: unpaid }),
    ...counted("Upkeep.NoEmployer", Number(noEmployer), {}),
  ];
}

function accountLines(before: TimedPerson, after: TimedPerson, account: Account): Line[] {
  const words = { name: after.name };
  const parts = [...dayParts(before, after, account), ...gainParts(before, after)];
  const troubled = account.hungry + account.airless + account.unpaid > 0 || after.fatigue > before.fatigue;
  const summary =
    parts.length > 0 ? [{ key: "Report.Parts", words, parts, ...(troubled && { tone: "fail" as const }) }] : [];
  if (account.barredBy) return [...summary, { key: `Rest.Barred.${account.barredBy}`, words, tone: "fail" }];
  return parts.length === 0 && account.rest ? [{ key: "Rest.Rested", words }] : summary;
}

function eventLines(person: TimedPerson, events: readonly TimeEvent[]): Line[] {
  const { id: subject, name } = person;
  const treated = events.filter(({ kind }) => kind === "treated");
  const str = sum(treated.map(({ amount = 0 }) => amount));
  const saves = sum(events.filter(({ kind }) => kind === "overload").map(({ amount = 0 }) => amount));
  const lines = events.flatMap(({ kind, item, about = "" }): Line[] => {
    const growth = kind === "scarHealed" && person.scars.find(({ id }) => id === item)?.growth;
    if (growth) {
      const line = growthLine(growth);
      return [{ key: "Report.Parts", words: { name: `${name}, ${about}` }, parts: [line], dice: line.dice ?? [] }];
    }
    if (kind === "bledOut" || kind === "poisonKilled")
      return [
        {
          key: kind === "bledOut" ? "Time.BledOut" : "Time.PoisonKilled",
          words: { name },
          offer: "stabilise",
          tone: "fail",
          subject,
        },
      ];
    if (kind === "recharged") return [{ key: "Time.Recharged", words: { name, item: about } }];
    if (kind !== "recovered" && kind !== "brokeDown") return [];
    return [{ key: kind === "recovered" ? "Time.Recovered" : "Time.BrokeDown", words: { name, implant: about } }];
  });
  const dice = treated.flatMap(({ results = [] }) => results);
  return [
    ...lines,
    ...(str > 0 ? [{ key: "Ship.Event.treated", words: { name, str }, dice }] : []),
    ...counted("Time.SavesDue", saves, { name, count: Math.min(saves, MAX_MALFUNCTION_SAVES) }),
  ];
}

/** Everyone's lines, by person. */
export function linesByPerson(before: TimedWorld, { world, accounts, events }: Passing): [TimedPerson, Line[]][] {
  return world.people.map((person, index) => {
    const account = accounts.get(person.id);
    const own = eventLines(
      person,
      events.filter((event) => event.person === person.id),
    );
    return [person, [...(account ? accountLines(before.people[index] ?? person, person, account) : []), ...own]];
  });
}

/** Ordnance that is stopped or lost happens in plain sight. The rest of what befalls a foe is the referee's business. */
const IN_SIGHT = ["save", "intercepted", "notIntercepted", "ordnanceLost"];

/** The ships' lines that everyone may read, or else those for referees alone. */
export function shipLines({ play }: Passing, open: boolean): Line[] {
  const isOpen = ({ ship, key }: ShipEvent): boolean =>
    (!play.ship(ship)?.foe || IN_SIGHT.includes(key)) && isPublicActor(ship);
  return play.events.filter((event) => isOpen(event) === open).map((event) => lineOf(event, play));
}

/** What the crew that everyone knows of has paid to live. Wages only change hands among them. */
export function spentIn({ accounts }: Passing): number {
  return sum([...accounts].map(([id, { living }]) => (isPublicActor(id) ? living : 0)));
}

/** For days that pass: how they went and what they cost, then trouble and news. Each untroubled person's account is folded away. */
export function outcomeFirst(lines: readonly Line[], spent: number): Line[] {
  const trouble = lines.filter(({ tone }) => tone === "fail");
  const isRoutine = ({ key, dice }: Line): boolean => ["Report.Parts", "Rest.Rested"].includes(key) && !dice;
  return [
    ...(trouble.length > 0 ? trouble : [{ key: "Upkeep.AllWell", tone: "pass" as const }]),
    ...counted("Upkeep.Spent", spent, { spent }),
    ...lines.filter((line) => !trouble.includes(line)).map((line) => ({ ...line, detail: isRoutine(line) })),
  ];
}
