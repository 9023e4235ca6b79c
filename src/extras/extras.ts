import "./extras.scss";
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
