import { canonical } from "../../common/stored.ts";
import type { Line } from "../../data/messages/report.ts";
import type { PlanStep } from "../../operations/steps.ts";
import type { Encounter, ShipEvent } from "../../rules/ships/encounter.ts";
import type { Ship } from "../../rules/ships/ship.ts";
import type { Repairable } from "../../rules/ships/terms.ts";

/** One update for each ship that an encounter has changed. */
export function stepsOf({ fleet }: Encounter, before: readonly Ship[]): PlanStep[] {
  return fleet.flatMap(({ id, scores, state }, index): PlanStep[] => {
    const was = before[index];
    if (!was) return [];
    const by = (score: Repairable): number => scores[score].value - was.scores[score].value;
    const change = { hp: by("hp"), str: by("int"), dex: by("eng"), wil: by("sys") };
    const set = { state, ...(by("armor") !== 0 && { armor: scores.armor }) };
    return canonical([scores, state]) === canonical([was.scores, was.state])
      ? []
      : [{ do: "actor", actor: id, change, set }];
  });
}

/** A foe's scores are left out, since everyone reads the card. */
export function lineOf({ key, ship: id, words, save, results }: ShipEvent, play: Encounter): Line {
  if (!save) return { key: `Ship.Event.${key}`, words, dice: results };
  const ship = play.ship(id);
  const { by, ability, score, stance, passed } = save;
  const parts = [
    ...(ship?.foe ? [] : [{ key: "Save.Against", words: { score } }]),
    ...(stance === "normal" ? [] : [{ key: `Stance.${stance}` }]),
    { key: passed ? "Save.Passed" : "Save.Failed" },
  ];
  return {
    key: "Ship.Event.save",
    words: { name: by || (ship?.name ?? "") },
    labels: { ability: `Ability.${ability}.Short` },
    parts,
    dice: save.results,
    tone: passed ? "pass" : "fail",
  };
}
