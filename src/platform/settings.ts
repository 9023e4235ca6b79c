import { showingRefusals } from "../common/refusal.ts";
import { SERVICE_DAYS, SERVICE_PERCENT } from "../rules/cybernetics/maintenance.ts";
import type { FuelRule } from "../rules/ships/load.ts";
import { forgetHouseRules } from "./house-rules.ts";
import { forgetOwnTerms } from "./open-lists.ts";

function shown(key: string): { name: string; hint: string; scope: "world"; config: true } {
  return { name: `PLERION.Settings.${key}.Name`, hint: `PLERION.Settings.${key}.Hint`, scope: "world", config: true };
}

const KEPT = { scope: "world", config: false } as const;

/** `onRulesChange` is called on every client when what actors are prepared from has changed. */
export function registerSettings(onRulesChange: () => void, onPacksChange: () => void): void {
  const { settings } = game;
  settings.register("plerion", "autoDamage", { ...shown("AutoDamage"), type: Boolean, default: false });
  settings.register("plerion", "contentLanguage", {
    ...shown("ContentLanguage"),
    type: String,
    choices: { en: "PLERION.Language.en", it: "PLERION.Language.it" },
    default: "en",
    onChange: onPacksChange,
  });
  settings.register("plerion", "allPacks", {
    ...shown("AllPacks"),
    scope: "client",
    type: Boolean,
    default: false,
    onChange: onPacksChange,
  });
  settings.register("plerion", "playersCreate", { ...shown("PlayersCreate"), type: Boolean, default: true });
  // These five and `houseRules` are set in the window of house rules.
  settings.register("plerion", "serviceDays", { ...KEPT, type: Number, default: SERVICE_DAYS });
  settings.register("plerion", "servicePercent", {
    ...KEPT,
    type: Number,
    default: SERVICE_PERCENT,
  });
  settings.register("plerion", "fuelRule", {
    ...KEPT,
    type: String,
    default: "size",
  });
  settings.register("plerion", "hullAfterFight", { ...KEPT, type: Boolean, default: false });
  settings.register("plerion", "loneSpacer", { ...KEPT, type: Boolean, default: false });
  const onChange = (): void => {
    forgetHouseRules();
    forgetOwnTerms();
    onRulesChange();
  };
  settings.register("plerion", "houseRules", { ...KEPT, type: Object, default: {}, onChange });
  // The tags, conditions and damage types that the referee has added.
  settings.register("plerion", "ownTerms", { ...KEPT, type: Object, default: {}, onChange });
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

/** A macro may store any number for these, so one that makes no sense reads as 0. */
export function serviceSetting(key: "serviceDays" | "servicePercent"): number {
  const value = game.settings.get("plerion", key);
  return Number.isFinite(value) ? Math.max(0, value) : 0;
}

export function fuelRule(): FuelRule {
  return game.settings.get("plerion", "fuelRule") === "flat" ? "flat" : "size";
}

/** A referee's entry among the settings. Core wants an application, and this one only runs `open`. */
export function registerMenu(
  key: string,
  texts: { name: string; hint: string },
  icon: string,
  open: () => Promise<unknown>,
): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await showingRefusals(open);
      return this;
    }
  }
  game.settings.registerMenu("plerion", key, {
    ...texts,
    label: texts.name,
    icon: `fa-solid fa-${icon}`,
    type: Menu,
    restricted: true,
  });
}
