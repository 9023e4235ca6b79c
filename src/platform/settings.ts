import { SERVICE_DAYS, SERVICE_PERCENT } from "../rules/cybernetics/maintenance.ts";
import type { FuelRule } from "../rules/ships/load.ts";

function shown(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `PLERION.Settings.${key}.Name`, hint: `PLERION.Settings.${key}.Hint`, scope: "world", config: true };
}

const KEPT = { scope: "world", config: false } as const;

export function registerSettings(): void {
  const { settings } = game;
  settings.register("plerion", "autoDamage", { ...shown("AutoDamage"), type: Boolean, default: false });
  settings.register("plerion", "contentLanguage", {
    ...shown("ContentLanguage"),
    type: String,
    choices: { en: "PLERION.Language.en", it: "PLERION.Language.it" },
    default: "en",
  });
  settings.register("plerion", "playersCreate", { ...shown("PlayersCreate"), type: Boolean, default: true });
  settings.register("plerion", "serviceDays", { ...shown("ServiceDays"), type: Number, default: SERVICE_DAYS });
  settings.register("plerion", "servicePercent", {
    ...shown("ServicePercent"),
    type: Number,
    default: SERVICE_PERCENT,
  });
  settings.register("plerion", "fuelRule", {
    ...shown("FuelRule"),
    type: String,
    choices: { size: "PLERION.Settings.FuelRule.size", flat: "PLERION.Settings.FuelRule.flat" },
    default: "size",
  });
  settings.register("plerion", "hullAfterFight", { ...shown("HullAfterFight"), type: Boolean, default: false });
  settings.register("plerion", "loneSpacer", { ...shown("LoneSpacer"), type: Boolean, default: false });
  // 0 until a referee first opens the world.
  settings.register("plerion", "formatVersion", { ...KEPT, type: Number, default: 0 });
  // A `Timeline`, as JSON. While it is blank, `followedTo` says what time everyone has been brought up to.
  settings.register("plerion", "timeline", { ...KEPT, type: String, default: "" });
  settings.register("plerion", "followedTo", { ...KEPT, type: Number, default: 0 });
  // As JSON, whom the crew meets next on the ground and in a wreck that is no site, so that a clue can point at them.
  settings.register("plerion", "nextEncounters", { ...KEPT, type: String, default: "" });
  // Where the crew spent the last days that were settled.
  settings.register("plerion", "daysPlace", { ...KEPT, type: String, default: "port" });
  // The first day whose rations, expenses and wages are still open.
  settings.register("plerion", "upkeepDay", { ...KEPT, type: Number, default: 0 });
}

/** Core's form takes any number for these, so one that makes no sense reads as 0. */
export function serviceSetting(key: "serviceDays" | "servicePercent"): number {
  const value = game.settings.get("plerion", key);
  return Number.isFinite(value) ? Math.max(0, value) : 0;
}

export function fuelRule(): FuelRule {
  return game.settings.get("plerion", "fuelRule") === "flat" ? "flat" : "size";
}
