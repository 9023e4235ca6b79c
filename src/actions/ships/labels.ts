import type { Line } from "../../data/messages/report.ts";
import type { ShipEffect } from "../../rules/ships/ship.ts";
import type { Repairable } from "../../rules/ships/terms.ts";

export function scoreKey(score: Repairable): string {
  return score === "hp" ? "Ship.Hull" : score === "armor" ? "Vitals.Armor" : `Ability.${score}.Short`;
}

export function effectLine({ kind, name }: ShipEffect): Line {
  const effect = `Ship.Effect.${kind}.Label`;
  return name ? { key: "Ship.EffectOn", words: { name }, labels: { effect } } : { key: effect };
}
