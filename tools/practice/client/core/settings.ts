/** `game.settings` and `game.time`. World and user settings are Setting documents; client ones stay in the browser. */
import { DataField } from "../../common/field.ts";
import { fail } from "../../common/strict.ts";
import { deepClone } from "../../common/utils.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { Setting } from "../documents/library.ts";
import { announce } from "./activity.ts";
import { configOf, MODE_SETTING, modeChoices, MODES } from "./config.ts";
import { guarded, Hooks } from "./hooks.ts";
import { options, session } from "./session.ts";
import { all } from "./world.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "client" | "world" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: object, userId: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => { render(options: object): Promise<unknown> };
}

const registered = new Map<string, SettingConfig>();

function configFor(id: string): SettingConfig {
  return registered.get(id) ?? fail(`"${id}" is not a registered setting on Foundry ${options.foundry}.`);
}

function ownerOf({ scope }: SettingConfig): string | null {
  return scope === "user" ? session.userId : null;
}

function storedFor(id: string): Setting | undefined {
  return all("Setting").find(({ key, user }) => key === id && user === ownerOf(configFor(id)));
}

/** Tabs of one browser stand for different people's computers. */
function localKey(id: string): string {
  return `${options.user}@${options.foundry}:${id}`;
}

function cast(id: string, value: unknown): unknown {
  const { type } = configFor(id);
  if (type instanceof DataField) {
    const walk = { path: id, source: {}, lenient: false };
    const cleaned = type.cleanAt(value, walk);
    type.validateAt(cleaned, walk);
    return cleaned;
  }
  const isPrimitive = type === String || type === Number || type === Boolean;
  return isPrimitive && value !== null && value !== undefined ? (type as (value: unknown) => unknown)(value) : value;
}

export const settings = {
  settings: registered,
  menus: new Map<string, MenuConfig>(),

  register(namespace: string, key: string, config: SettingConfig): void {
    registered.set(`${namespace}.${key}`, { ...config, scope: config.scope ?? "client" });
  },

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (!(config.type.prototype instanceof ApplicationV2)) fail("A menu's type must be a subclass of ApplicationV2.");
    settings.menus.set(`${namespace}.${key}`, config);
  },

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const json = config.scope === "client" ? localStorage.getItem(localKey(id)) : storedFor(id)?.value;
    return cast(id, json ? JSON.parse(json) : deepClone(config.default));
  },

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const value = JSON.stringify(cast(id, given));
    if (config.scope === "client") {
      localStorage.setItem(localKey(id), value);
      guarded(() => config.onChange?.(settings.get(namespace, key), {}, session.userId));
      announce("Setting");
    } else {
      if (!session.ready) fail(`The setting "${id}" cannot be set before the game is ready.`);
      const data = { key: id, value, user: ownerOf(config) };
      await (storedFor(id)?.update({ value }) ?? configOf("Setting").documentClass.create(data));
    }
    return settings.get(namespace, key);
  },
};

/** Runs on every client when a Setting document is written. */
export function settingChanged({ key, user, value }: Setting, writeOptions: object, userId: string): void {
  const config = registered.get(key);
  if (config && user === ownerOf(config)) config.onChange?.(cast(key, JSON.parse(value)), writeOptions, userId);
}

let knownTime = 0;

export const time = {
  get worldTime(): number {
    return settings.get("core", "time") as number;
  },
  advance: (seconds: number): Promise<unknown> => settings.set("core", "time", time.worldTime + seconds),
  set: (seconds: number): Promise<unknown> => settings.set("core", "time", seconds),
};

export function currentMode(): string {
  return settings.get("core", MODE_SETTING) as string;
}

export function registerCoreSettings(): void {
  settings.register("core", MODE_SETTING, { type: String, default: MODES[0] });
  if (!(currentMode() in modeChoices)) localStorage.removeItem(localKey(`core.${MODE_SETTING}`));
  settings.register("core", "language", { type: String, default: options.lang });
  settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange: (_value, writeOptions, userId) => {
      const delta = time.worldTime - knownTime;
      knownTime = time.worldTime;
      Hooks.callAll("updateWorldTime", knownTime, delta, writeOptions, userId);
    },
  });
  knownTime = time.worldTime;
}
