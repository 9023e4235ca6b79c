/** The settings tab: packages' settings and menus, the world clock, and this tab's URL options. */
import { BUILDS } from "../../common/protocol.ts";
import { runtime } from "../../common/strict.ts";
import { watch } from "../core/activity.ts";
import { button, type Child, field, fill, h, select } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import { options, systemPackage } from "../core/session.ts";
import { type MenuConfig, type SettingConfig, settings, time } from "../core/settings.ts";
import { me } from "../core/world.ts";

const STEPS = { "+10 min": 600, "+1 hour": 3600, "+1 day": 86_400 };

function settingRow(id: string, { name = id, hint, type, choices }: SettingConfig): HTMLElement {
  const [namespace = "", key = ""] = id.split(/\.(.*)/);
  const value = settings.get(namespace, key);
  const onchange = (): unknown =>
    settings.set(namespace, key, type === Boolean ? control.matches(":checked") : control.value);
  const labelled = Object.fromEntries(Object.entries(choices ?? {}).map(([choice, text]) => [choice, label(text)]));
  const control = choices
    ? select({ onchange }, labelled, String(value))
    : h("input", {
        type: type === Boolean ? "checkbox" : type === Number ? "number" : "text",
        checked: value === true,
        value: String(value),
        onchange,
      });
  return h("div", {}, field(label(name), control), hint && h("p", { class: "hint" }, label(hint)));
}

function menuRow({ label: text, hint, type: Menu }: MenuConfig): HTMLElement {
  return h(
    "div",
    {},
    button(label(text), () => new Menu().render({ force: true })),
    hint && h("p", { class: "hint" }, label(hint)),
  );
}

function urlOption(
  text: string,
  name: Exclude<keyof typeof options, "latency">,
  choices: Record<string, string>,
): HTMLElement {
  const onchange = ({ target }: Event): void => {
    const url = new URL(location.href);
    url.searchParams.set(name, (target as HTMLSelectElement).value);
    location.assign(url);
  };
  return field(text, select({ onchange }, choices, options[name]));
}

function clock(): Child[] {
  const shown = `Day ${Math.floor(time.worldTime / 86_400) + 1}, ${new Date(time.worldTime * 1000).toISOString().slice(11, 19)}`;
  const steps = Object.entries(STEPS).map(([text, seconds]) => button(text, () => time.advance(seconds)));
  return [h("h3", {}, "World clock"), h("p", {}, shown), me().isGM && h("div", { class: "flexrow" }, ...steps)];
}

export function settingsTab(): HTMLElement {
  const element = h("section", { id: "settings" });
  const { title, version, languages = [], media = [] } = systemPackage().manifest;
  watch(["Setting"], () => {
    const listed = [...settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || me().isGM));
    fill(
      element,
      h("h3", {}, `${title} ${version}`),
      ...media
        .filter(({ type }) => type === "setup")
        .map(({ url, thumbnail }) => h("img", { src: thumbnail ?? url, alt: "", loading: "lazy" })),
      ...[...settings.menus.values()].filter(({ restricted }) => !restricted || me().isGM).map(menuRow),
      ...listed.map(([id, config]) => settingRow(id, config)),
      ...clock(),
      h("h3", {}, "This tab"),
      urlOption("Theme", "theme", { dark: "Dark", light: "Light" }),
      urlOption("Sidebar theme", "interface", { dark: "Dark", light: "Light" }),
      urlOption("Font size", "font", { 14: "Small", 16: "Normal", 20: "Large" }),
      urlOption("3D dice", "dice3d", { off: "Off", on: "On", stuck: "Never landing" }),
      urlOption("Language", "lang", Object.fromEntries(languages.map(({ lang, name }) => [lang, name]))),
      urlOption("Imitate", "foundry", { 13: "Foundry 13", 14: "Foundry 14" }),
      h(
        "p",
        { class: "hint" },
        `This is the practice table, imitating build ${runtime.generation}.${BUILDS[runtime.generation]}. It is not Foundry.`,
      ),
    );
  });
  return element;
}
