/** The buttons that packages add to the token controls. As in Foundry, they are disabled while there is no scene. */
import { knownOptions } from "../../common/strict.ts";
import { watch } from "../core/activity.ts";
import { canvas } from "../core/canvas.ts";
import { button, fill, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";

interface Tool {
  title: string;
  order: number;
  visible?: boolean;
  onChange: (event: Event, active: boolean) => unknown;
}

export function sceneControls(): HTMLElement {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  const shown = Object.values(tools).filter(({ visible = true }) => visible);
  for (const tool of shown)
    knownOptions("scene control", tool, ["name", "title", "icon", "order", "button", "visible", "onChange"]);
  const menu = h("nav", { id: "scene-controls", "aria-label": "Scene controls" });
  watch(["canvas"], () =>
    fill(
      menu,
      ...shown
        .toSorted((a, b) => a.order - b.order)
        .map(({ title, onChange }) =>
          button(label(title), (event) => onChange(event, true), { disabled: !canvas.scene }),
        ),
    ),
  );
  return menu;
}
