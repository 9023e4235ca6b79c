/** The scenes to view, and who is at the table. Each absent user is a link that opens a tab as them. */
import { USER_IDS } from "../../seed-api.ts";
import { watch } from "../core/activity.ts";
import { connection } from "../core/connection.ts";
import { button, fill, h } from "../core/dom.ts";
import { all, me } from "../core/world.ts";
import { sceneControls } from "./scene-controls.ts";

function seat([key, id]: [string, string]): HTMLElement {
  const { name, color, active, isSelf } = all("User").get(id) ?? me();
  const url = new URL(location.href);
  url.searchParams.set("user", key);
  const look = { class: `seat${active ? " active" : ""}`, style: `--color: ${color}` };
  if (active) return h("span", look, isSelf ? `${name} (you)` : name);
  return h("a", { ...look, href: url.href, target: "_blank", "data-tooltip-text": `Open a tab as ${name}` }, name);
}

export function topBar(): HTMLElement {
  const [bar, controls] = [h("header", { id: "top-bar" }), sceneControls()];
  watch(["Scene", "User", "canvas", "presence", "connection"], () => {
    const scenes = all("Scene").filter((scene) => scene.active || (scene.navigation && scene.visible));
    fill(
      bar,
      h(
        "nav",
        { "aria-label": "Scenes in view" },
        ...scenes.map((scene) => button(scene.name, () => scene.view(), { "aria-pressed": String(scene.isView) })),
      ),
      controls,
      connection.lost && h("strong", { role: "alert" }, "The connection is lost. Reload the page."),
      h("nav", { "aria-label": "Users" }, ...Object.entries(USER_IDS).map(seat)),
    );
  });
  return bar;
}
