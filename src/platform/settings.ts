export function registerSettings(): void {
  game.settings.register("plerion", "autoDamage", {
    name: "PLERION.Settings.AutoDamage.Name",
    hint: "PLERION.Settings.AutoDamage.Hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  // 0 until a referee first opens the world.
  game.settings.register("plerion", "formatVersion", { scope: "world", config: false, type: Number, default: 0 });
}
