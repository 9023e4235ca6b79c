export const MODULE_ID = "plerion-extras";

const SETS = ["injuries", "manoeuvres", "dungeons", "tpk"] as const;
export type RuleSet = (typeof SETS)[number];

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "plerion-extras.injuries": boolean;
    "plerion-extras.manoeuvres": boolean;
    "plerion-extras.dungeons": boolean;
    "plerion-extras.tpk": boolean;
  }
}

export function registerSettings(): void {
  for (const set of SETS) {
    game.settings.register(MODULE_ID, set, {
      name: `PLERION_EXTRAS.Settings.${set}.Name`,
      hint: `PLERION_EXTRAS.Settings.${set}.Hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: true,
      // Armor, cards and sidebar buttons that are already drawn depend on it.
      requiresReload: true,
    });
  }
}

export function isOn(set: RuleSet): boolean {
  return game.settings.get(MODULE_ID, set);
}
