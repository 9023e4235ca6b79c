import { packageTemplates } from "../../common/templates.ts";
import { MODULE_ID } from "./settings.ts";

/** One that `interface.yaml` lists, or that a pack's entry has. What stays in a world without the module uses the system's. */
export function moduleIcon(name: string): string {
  return `modules/${MODULE_ID}/icons/${name}.svg`;
}

const PARTIALS = [
  "dungeons/identity",
  "dungeons/field",
  "dungeons/health",
  "dungeons/attacks",
  "dungeons/gear",
  "dungeons/skills",
  "dungeons/text",
];

/** `<set>/<name>` is the source file `<set>/templates/<name>.hbs`. */
export const renderTemplate = packageTemplates(`modules/${MODULE_ID}`, "dungeons", PARTIALS).renderTemplate;
