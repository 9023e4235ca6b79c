import "./extras.scss";
import { fetchOrAskToReload } from "../common/loading.ts";
import { registerDungeons } from "./dungeons/register.ts";
import { registerInjuries } from "./injuries/register.ts";
import { registerManoeuvres } from "./manoeuvres/register.ts";
import { registerSettings } from "./shared/settings.ts";
import { registerTpk } from "./tpk/register.ts";

Hooks.once("init", () => {
  registerSettings();
  registerInjuries();
  registerManoeuvres();
  registerDungeons();
  registerTpk();
});

Hooks.on("plerion.selfCheck", (steps, aids) => {
  for (const name of ["checkSheets", "checkWindows", "checkPacks"] as const)
    steps.push({
      label: game.i18n.localize(`PLERION_EXTRAS.SelfCheck.${name}`),
      run: async () => (await fetchOrAskToReload(() => import("./self-check.ts")))[name](aids),
    });
});
